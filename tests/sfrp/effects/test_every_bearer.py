"""Every effect on everything that can carry one: it changes the battle, or the player is told.

Each trial is played with the effect and without it. An effect that needs a situation which no
trial sets up fails here until one is added.
"""

import re
from functools import cache
from typing import NamedTuple

import pytest

from sfrp_tui.core.errors import Problem
from sfrp_tui.rules.sfrp.engine.hooks import book
from sfrp_tui.rules.sfrp.engine.hooks.effect import EffectRule, profile_of, read_effect
from sfrp_tui.rules.sfrp.notation.tags import split_tags
from tests.sfrp.ring import duel, horde, sheet

BEARERS = ("attack", "card", "support", "virus", "guest")
# The attacks that the effects' examples name.
OTHERS = dict.fromkeys(("Jab", "Kick", "Low Sweep", "High Sweep", "Pistol Shot"), "Low")
DEFENSES = {kind: f"Harmless [{kind} (Low)]" for kind in ("Shield", "Barrier")}
BRYN = {
    "Poke": "Moderate",
    "Smash": "Low [Break] [Cut]",
    "Nova": "Low [2-Action Charge]",
    **DEFENSES,
}


class Trial(NamedTuple):
    """In each round Bryn posts, then her ally Cora, then the bearer's USER."""

    beside: str = ""  # The bearer's other effects.
    melee: bool = False
    before: str = ""  # Bryn's first post.
    cora: str = ""
    uses: str = "attack Probe at Bryn; attack Jab at Bryn"
    answers: str = ""  # Whatever is left is taken.
    rounds: int = 1


CLOSE = "set USER melee Bryn"  # So that a virus aims every attack at her.
SMASH = "take all; attack Poke at USER; attack Smash at USER"
TRIALS = (
    Trial(),
    Trial(before="afflict USER Poison; afflict USER Ground; afflict Bryn Burn"),
    Trial(before=f"{CLOSE}; set Bryn defense 50"),
    Trial(before=f"{CLOSE}; set Bryn warps 1", answers="dodge; dodge"),
    Trial(before="set Bryn warps 1; set Bryn evades 2", answers="dodge; dodge"),
    Trial(before="set Bryn charge Nova 1; use Barrier"),
    Trial(before="use Shield", answers="block with Shield"),
    Trial(before=f"{CLOSE}; set Bryn hp 12; set Bryn undershirts 1"),
    Trial(before="set Bryn hp 2; set Bryn undershirts 1; set USER hp 9"),
    Trial(before="set Bryn hp 25; set Bryn charge Nova 1"),
    Trial(before="set Bryn defense 2", uses="attack Probe at Bryn; attack Pin at Bryn"),
    Trial(before="attack Poke at USER", cora="attack basic at USER"),
    Trial(before=f"{CLOSE}; set Bryn defense 2", uses="attack Probe at Bryn; attack Probe at Bryn"),
    Trial(uses="attack Jab at Bryn; attack Probe at Bryn; attack Low Sweep at Bryn"),
    Trial(uses="rebound Probe at Bryn; attack Probe at Bryn", rounds=2),
    Trial(uses="combo Probe at Bryn, Jab at Bryn"),
    Trial(uses="move Grass; attack Probe at Bryn"),
    Trial(before="guest Dana with USER"),
    Trial(answers="intercept by Cora"),
    Trial(before=CLOSE, beside="[1-Turn CD]", uses="attack Slow at Bryn; attack Probe at Bryn"),
    Trial(before=f"{CLOSE}; set Bryn panel Grass; {CLOSE}", melee=True),
    Trial(before="set USER panel Grass", melee=True),
    Trial(beside="[Burn]", answers="take all; use Mend"),
    Trial(beside="[2 Hits]", uses="attack Probe at Bryn, Cora"),
    Trial(beside="[2 Hits]"),
    Trial(beside="[Shield (Great)]", answers=SMASH, rounds=2),
    Trial(beside="[Barrier (Great)]", answers=SMASH, rounds=2),
)
OWN = {**OTHERS, "Slow": "Low [1-Turn CD]", "Pin": "Low [Pinpoint]"}


def probe(bearer, trial, effect):
    head = "Harmless" if bearer == "support" else "High"
    gift = "[Augment (Regen +1, tier 1, ally)]" if bearer == "support" else ""
    return f"{head} {'melee' if trial.melee else ''} {gift} {trial.beside} {effect}"


def begin(bearer, text):
    bryn = sheet({**BRYN, "Mend": "Harmless [Restore (3)]"}, priority=1, hp=300)
    if bearer == "virus":
        (row,) = sheet({"Probe": text})["attacks"]
        del row["damage"]
        species = [{"name": "Mite", "attack": row}]
        return horde("Bryn Cora", species=species, panels="Grass", bryn=bryn).do("wave Mite")
    cards = {"Cannon": "Low", **({"Probe": text} if bearer == "card" else {})}
    attacks = OWN if bearer == "card" else {**OWN, "Probe": text}
    ash = sheet(attacks, cards, abilities=[{"name": "Ammo", "counter": 3}])
    ash["cards"] += ash["cards"][1:]
    guests = ("Ash",) if bearer == "guest" else ()
    return duel("Bryn Cora vs Ash", guests=guests, panels="Grass", ash=ash, bryn=bryn)


def script(bearer, trial, text):
    """A virus plays by itself, and a guest's attacks are entered as they were posted."""
    uses = trial.uses.split("; ")
    if bearer == "support":
        uses = [use.replace("Probe at Bryn", "Probe") for use in uses]
    if bearer == "guest":
        named = (re.fullmatch(r"attack (.+) at Bryn", use) for use in uses)
        entries = {**OWN, "Probe": text}
        own_post = [f"incoming {each[1]}: {entries[each[1]]}" for each in named if each]
    elif bearer == "virus":
        own_post = ["next"]
    else:
        own_post = ["block with Probe", "block with Probe", "take all", *uses, "end", "next"]
    rest = ["end", "next", "take all", trial.cora, "end", "next", *own_post]
    round = [*rest, *trial.answers.split("; "), "take all"]
    commands = filter(None, [*trial.before.split("; "), *round * trial.rounds, "end"])
    return [each.replace("USER", "Mite A" if bearer == "virus" else "Ash") for each in commands]


class Played(NamedTuple):
    course: list  # The battle after each command, without the effects' names.
    said: str
    made: bool  # Whether the bearer was ever used.


@cache
def play(bearer, trial, effect=""):
    text = probe(bearer, trial, effect)
    ring, course, said, made = begin(bearer, text), [], [], False
    for command in script(bearer, trial, text):
        try:
            ring.do(command)
        except Problem as problem:
            said.append(str(problem))
            continue
        said += [*ring.lines, *ring.warnings]
        made |= any("Probe" in each.tally.used for each in ring.state.fighters)
        battle = ring.json
        for strike in (*battle["pending"], *battle["awaiting"]):
            del strike["effects"]
        course.append(battle)
    return Played(course, "\n".join(said), made)


def verdict(bearer, rule):
    effect = read_effect(rule.example or rule.name)
    tag = f"[{effect.text}]"
    told = "Reminder:|Loses" if bearer == "virus" else "Reminder:"
    for trial in TRIALS:
        if rule in (each.rule for each in profile_of((*split_tags(trial.beside),)).effects):
            continue
        played, plain = play(bearer, trial, tag), play(bearer, trial)
        if bearer == "virus" and plain.made and not played.made:
            if rule.name in played.said:
                return "refused"
        elif played.course != plain.course:
            return "works"
        if re.search(rf"({told}) .*{re.escape(tag)}", played.said):
            return "reminder"
    return "inert"


@pytest.mark.parametrize("bearer", BEARERS)
def test_no_effect_is_accepted_and_then_ignored(bearer):
    assert [name for name, rule in book.EFFECTS.items() if verdict(bearer, rule) == "inert"] == []


@pytest.mark.parametrize("bearer", BEARERS)
def test_the_walk_finds_out_an_effect_that_does_nothing(bearer, monkeypatch):
    class Sparkle(EffectRule):
        name = "Sparkle"

    monkeypatch.setitem(book.EFFECT_SPELLINGS, "sparkle", rule := Sparkle())
    assert verdict(bearer, rule) == "inert"
