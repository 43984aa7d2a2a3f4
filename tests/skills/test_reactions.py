import pytest

from sfrp_tui.core.errors import Refusal
from tests.skills.arena import Arena, fighter, reaction, skill, strike

BACK = {"target": "the attacker", "range": "melee", "effect": "2 damage"}


def duel(*reactions, at="F5", **keys):
    ann = fighter("Ann", "E5", strike(), skill("Hum", effect="gain 1 morale"), actions=3)
    return Arena(ann, fighter("Bo", at, *reactions, **keys))


def test_a_reaction_is_offered_at_its_trigger_and_may_be_passed_over():
    arena = duel(reaction("Spite", "self is hit", "followup", cost=2, **BACK))
    assert arena.do("use Strike", "miss").waiting == ""
    assert arena.do("use Strike", "hit").waiting == "Bo may react with Spite"
    assert arena.do("pass")["Ann"]["hp"] == 20
    arena.do("use Strike", "hit", "react")
    assert (arena["Ann"]["hp"], arena["Bo"]["sp"], arena["Bo"]["reactions"]) == (18, 3, 0)


def test_a_reaction_is_refused_without_its_trigger():
    arena = duel(reaction("Spite", "self is hit", "followup", **BACK))
    with pytest.raises(Refusal, match="Its trigger is: self is hit"):
        arena.do("react Spite at Ann")
    assert arena.do("force react Spite at Ann")["Ann"]["hp"] == 18


def test_a_forced_reaction_cannot_be_passed_over():
    arena = duel(reaction("Spite", "self is hit", "followup", tags="instant, forced", **BACK))
    with pytest.raises(Refusal, match="Bo must use it"):
        arena.do("use Strike", "hit", "pass")
    assert arena.do("force pass").waiting == ""


@pytest.mark.parametrize(
    "hindrance", ["set Bo sp 0", "set Bo reactions 0", "afflict Bo Incapacitated"]
)
def test_a_forced_reaction_is_not_asked_for_if_it_is_not_possible(hindrance):
    spite = reaction("Spite", "self is hit", "followup", tags="instant, forced", cost=1, **BACK)
    assert duel(spite).do(hindrance, "use Strike", "hit").waiting == ""


def test_interrupts_come_before_the_trigger_and_followups_after_it():
    late, early = (
        reaction("Late", "self is hit", "followup"),
        reaction("Early", "self is hit", "interrupt"),
    )
    arena = duel(late, early, reactions=2).do("use Strike", "hit")
    assert (arena.waiting, arena["Bo"]["hp"]) == ("Bo may react with Early", 20)
    assert (arena.do("react").waiting, arena["Bo"]["hp"]) == ("Bo may react with Late", 17)


def test_a_forced_reaction_is_asked_for_before_one_that_could_use_up_the_reaction():
    must = reaction("Must", "self is hit", "followup", tags="instant, forced")
    arena = duel(reaction("May", "self is hit", "followup"), must).do("use Strike", "hit")
    assert arena.waiting == "Bo must react with Must"
    assert arena.do("react").waiting == ""


@pytest.mark.parametrize("effect", ["cancel", "push 1", "20 damage", "Incapacitated for 1 turn"])
def test_an_interrupt_can_stop_the_attack(effect):
    arena = duel(reaction("Foil", "self is attacked", "interrupt", **BACK | {"effect": effect}))
    assert (arena.do("use Strike", "react").waiting, arena["Bo"]["hp"]) == ("", 20)


def test_an_interrupt_can_lessen_damage_and_the_sum_shows_it():
    guard = reaction("Guard", "self takes damage", "interrupt", effect="reduce damage by 2")
    arena = duel(guard).do("use Strike", "hit", "react")
    assert arena.lines[-1] == "Hit: Bo takes 1 damage (3 - 2 Guard). HP 20 -> 19."


def test_a_cancelled_skill_is_paid_for_and_sets_off_no_followup():
    hush = reaction("Hush", "an enemy uses a skill", "interrupt", effect="cancel")
    arena = duel(hush, reaction("Jeer", "an enemy uses a skill", "followup"), reactions=2)
    arena.do("use Hum", "react")
    assert (arena["Ann"]["actions"], arena["Ann"]["morale"], arena.waiting) == (2, 0, "")


@pytest.mark.parametrize(
    ("trigger", "at", "commands", "offered"),
    [
        ("an enemy leaves range", "F5", ["move D5"], True),
        ("an enemy leaves range", "F5", ["move E4"], False),
        ("an enemy enters range", "H5", ["move G5"], True),
        ("an enemy enters range", "H5", ["move F5"], False),
        ("an enemy in range moves", "F5", ["move E4"], True),
        ("an enemy within 2sq moves", "H5", ["move E4"], False),
        ("self is missed", "F5", ["use Strike", "miss"], True),
        ("an ally is hit", "F5", ["use Strike", "hit"], False),
        ("when a friendly creature is hit by an attack", "F5", ["use Strike", "hit"], True),
    ],
)
def test_a_trigger_watches_only_what_it_names(trigger, at, commands, offered):
    arena = duel(reaction("Watch", trigger, "followup", target="self", range="melee"), at=at)
    assert bool(arena.do(*commands).waiting) == offered


def test_a_move_that_an_interrupt_makes_impossible_is_lost():
    trip = {"target": "the triggering creature", "range": "melee", "effect": "apply Lame"}
    lame = [{"name": "Lame", "speed": -3}]
    arena = duel(reaction("Trip", "an enemy leaves range", "interrupt", **trip), conditions=lame)
    assert arena.do("move C5", "react")["Ann"]["square"] == "E5"


def test_a_reaction_may_be_answered_by_another():
    spite = reaction("Spite", "self takes damage", "followup", **BACK)
    arena = Arena(fighter("Ann", "E5", strike(), spite), fighter("Bo", "F5", spite))
    arena.do("use Strike", "hit", "react", "react")
    assert (arena["Ann"]["hp"], arena["Bo"]["hp"], arena.waiting) == (18, 15, "")


def test_a_trigger_that_the_tracker_cannot_see_is_declared_by_the_player():
    arena = duel(reaction("Gloat", "someone lies", "followup", effect="gain 1 morale"))
    assert arena.choice("Gloat").actor == "Bo"
    assert arena.do("react Gloat")["Bo"]["morale"] == 1
    assert "Reminder, Trigger: someone lies." in arena.lines


@pytest.mark.parametrize("trigger", ["self is hit", "self is attacked"])
@pytest.mark.parametrize(("by", "taken"), [(2, 4), (4, 2), (9, 0)])
def test_an_interrupt_lessens_an_attacks_damage_once_over_all_its_hits(trigger, by, taken):
    guard = reaction("Guard", trigger, "interrupt", effect=f"reduce damage by {by}")
    blow = strike(attack="STR, 2 hits", hit="3 damage; 1 damage to self")
    arena = Arena(fighter("Ann", "E5", blow), fighter("Bo", "F5", guard)).do("use Strike")
    arena.do(*(("hit", "react") if trigger == "self is hit" else ("react", "hit")))
    assert (arena["Bo"]["hp"], arena["Ann"]["hp"]) == (20 - taken, 18)


def test_lessening_a_hit_shows_in_its_sum_and_spares_neither_the_effect_nor_another_target():
    guard = reaction("Guard", "self is hit", "interrupt", effect="reduce damage by 5")
    blow = strike(target="all enemies in range", effect="1 damage")
    arena = Arena(fighter("Ann", "E5", blow), fighter("Bo", "F5", guard), fighter("Bea", "D5"))
    arena.do("use Strike", "hit", "react", "hit")
    assert "Hit: Bo takes 0 damage (3 - 3 Guard). HP 20 -> 20." in arena.lines
    assert (arena["Bo"]["hp"], arena["Bea"]["hp"]) == (19, 16)


@pytest.mark.parametrize(
    ("limit", "first"),
    [
        ({"cost": 6}, ()),
        ({"tags": "instant, weapon"}, ()),
        ({"tags": "instant, arts"}, ()),
        ({"require": "self is infected"}, ()),
        ({"require": "target is below half HP"}, ()),
        ({"range": "ranged 0sq"}, ()),
        ({}, ("afflict Bo Incapacitated",)),
        ({"tags": "activated"}, ("end", "next", "use Hum", "end", "next")),
    ],
)
@pytest.mark.parametrize("trigger", ["self is hit", "someone lies"])
def test_whatever_limits_a_use_limits_a_reaction(trigger, limit, first):
    spite = reaction("Spite", trigger, "followup", **BACK | limit)
    arena = duel(spite, skill("Hum", tags="activated")).do(*first, "use Strike", "hit")
    assert arena.waiting == ""
    with pytest.raises(Refusal):
        arena.do("react Spite at Ann")


@pytest.mark.parametrize("target", ["1 enemy in range", "all enemies in range"])
def test_a_skill_with_no_attack_loses_a_target_that_an_interrupt_puts_out_of_range(target):
    shove = reaction("Shove", "an enemy uses a skill", "interrupt", **BACK | {"effect": "push 1"})
    zap = skill("Zap", target=target, range="melee", effect="3 damage")
    arena = Arena(fighter("Ann", "E5", zap), fighter("Bo", "F5", shove)).do("use Zap", "react")
    assert (arena.lines[-1], arena["Bo"]["hp"]) == ("Zap no longer reaches Bo.", 20)


def test_a_forced_command_lets_a_waiting_reaction_go_in_the_open():
    arena = duel(reaction("Guard", "self is hit", "interrupt")).do("use Strike", "hit")
    with pytest.raises(Refusal, match="Bo may react with Guard"):
        arena.do("end")
    assert (arena.do("force end")["Bo"]["hp"], arena.json["stage"]) == (17, "summary")
    assert arena.lines[-1] == "Override: end. Set aside: Bo may react with Guard."
