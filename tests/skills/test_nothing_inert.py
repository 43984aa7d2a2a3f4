"""Whatever a sheet accepts works, is refused with its cause, or is shown as a reminder."""

import pytest

from sfrp_tui.rules.skills.model.entries import Clause, Does, Happening
from sfrp_tui.rules.skills.system import SYSTEM
from tests.skills.arena import SWORD, Arena, fighter, reaction, read, skill, strike

CLAUSES = (
    *("7 damage", "heal 2", "gain 1 SP", "lose 1 SP", "push 1", "pull 1", "move to the square"),
    *("apply Cursed", "cure Sore", "interrupt", "cancel", "reduce damage by 1", "+1d", "it rains"),
)
FAR = {"target": "1 enemy in range", "range": "ranged 5sq"}
AMMO = {"tags": "instant, ammo", "charges": 1}
IDLE = "gain 0 morale"
# Each place where a clause can stand: the skill that holds it, and the steps that reach it.
PLACES = {
    "hit": (lambda c: strike("X", **FAR, hit=c), ["use X", "hit"]),
    "critical": (lambda c: strike("X", **FAR, critical=f"1: {c}"), ["use X", "hit 1"]),
    "miss": (lambda c: strike("X", **FAR, miss=c), ["use X", "miss"]),
    "effect": (lambda c: skill("X", **FAR, effect=c), ["use X"]),
    "aftereffect": (lambda c: skill("X", **FAR, effect=IDLE, aftereffect=c), ["use X"]),
    "boost": (lambda c: strike("X", **FAR, boost=f"1: {c}"), ["use X boost", "miss"]),
    "on hit": (lambda c: strike("X", **FAR, boost=f"1: on hit, {c}"), ["use X boost", "hit"]),
    "charge": (lambda c: skill("X", **FAR, **AMMO, spend="free", per_charge=c), ["use X", "spend"]),
    "charge on hit": (
        lambda c: skill("X", **AMMO, spend="on hit", per_charge=c),
        ["use X", "use Cut", "hit"],
    ),
}
CUT = strike("Cut", **FAR, tags="instant, weapon")
# Ann sets off each trigger of Bo's, who stands two squares away.
TRIGGERS = {
    "self is attacked": ["use Cut"],
    "self is hit": ["use Cut", "hit"],
    "self is missed": ["use Cut", "miss"],
    "self takes damage": ["use Cut", "hit"],
    "an enemy uses a skill": ["use Cut"],
    "an enemy moves": ["move E4"],
    "an enemy enters range": ["set Ann square D5", "move E5"],
    "an enemy leaves range": ["move D5"],
}


def refused(values):
    return [fault.message for fault in read(values)[1] if not fault.warning]


def ann_with(*skills):
    return fighter("Ann", "E5", *skills, CUT, weapons=[SWORD], morale=1, actions=2)


def test_the_walk_covers_every_clause_and_trigger():
    assert {Clause.from_text(each).does for each in CLAUSES} == set(Does)
    assert all(any(each.endswith(happening) for each in TRIGGERS) for happening in Happening)


@pytest.mark.parametrize("place", PLACES)
@pytest.mark.parametrize("clause", CLAUSES)
def test_every_clause_in_every_entry(clause, place):
    holding, steps = PLACES[place]

    def played(text):
        arena = Arena(ann_with(holding(text)), fighter("Bo", "G5", skill("Hum", tags="activated")))
        arena.pass_turns().do("use Hum").pass_turns()
        return arena.do("set Bo hp 15", "set Bo sp 2", "afflict Bo Sore", *steps)

    if causes := refused(ann_with(holding(clause))[0]):
        assert all("works only" in cause for cause in causes)
    else:
        arena = played(clause)
        shown = "4d (3 STR + 1 Boost)" if clause == "+1d" else "Reminder"
        assert arena["Bo"] != played(IDLE)["Bo"] or shown in arena.said


@pytest.mark.parametrize("trigger", TRIGGERS)
@pytest.mark.parametrize("priority", ["interrupt", "followup"])
@pytest.mark.parametrize("target", ["self", "the attacker", "the triggering creature"])
def test_every_trigger_offers_its_reaction_whatever_the_target(trigger, priority, target):
    answer = reaction("X", trigger, priority, target=target, range="ranged 2sq", effect="7 damage")
    arena = Arena(ann_with(), fighter("Bo", "G5", answer)).do(*TRIGGERS[trigger])
    if priority == "followup" and arena.waiting.startswith("Roll"):
        arena.do("miss")
    assert "takes 7 damage" in arena.do("react").said


@pytest.mark.parametrize("trigger", TRIGGERS)
@pytest.mark.parametrize("clause", ["cancel", "reduce damage by 3"])
def test_every_trigger_can_be_undone_and_those_that_hurt_can_be_lessened(trigger, clause):
    answer = reaction("X", trigger, "interrupt", target="self", range="ranged 2sq", effect=clause)
    bo = fighter("Bo", "G5", answer)
    if causes := refused(bo[0]):
        assert "works only" in causes[0] and not trigger.startswith("self")
        return
    ann = fighter("Ann", "E5", CUT | {"miss": "3 damage"}, weapons=[SWORD])
    *first, last = TRIGGERS[trigger]
    arena = Arena(ann, bo).do(*first)
    square = arena["Ann"]["square"]
    if arena.do(last, "react").waiting:
        arena.do("hit")
    assert (arena["Bo"]["hp"], arena["Ann"]["square"]) == (20, square)


@pytest.mark.parametrize("trigger", ["self enters range", "self leaves range"])
def test_a_trigger_that_could_never_be_seen_is_left_to_the_player(trigger):
    answer = reaction("X", trigger, "followup", target="self", range="melee", effect="7 damage")
    arena = Arena(ann_with(), fighter("Bo", "G5", answer))
    assert "X" in [choice.label for choice in SYSTEM.menu(arena.state).choices]
    assert f"Reminder, Trigger: {trigger}." in arena.do("react X").lines
