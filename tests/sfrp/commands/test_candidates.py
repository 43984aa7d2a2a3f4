"""What is listed as legal is all that can be done, once each, and the viruses choose from it."""

from itertools import product

import pytest

from sfrp_tui.core.battle.replay import follow_ups
from sfrp_tui.core.command.names import quoted
from sfrp_tui.core.errors import Problem
from sfrp_tui.rules.sfrp.engine.hooks import book
from sfrp_tui.rules.sfrp.system import SYSTEM
from tests.sfrp.ring import duel, horde, sheet

OWN = [{"name": "Ammo", "counter": 2}, {"name": "Rage", "transformation": True}]
PLAIN = sheet(
    {"Jab": "Low melee", "Beam": "High [Action Charge]", "Bomb": "High [2-Turn Cooldown]"},
    {"Wall": "Harmless [Shield (Low)]", "Cannon": "Modest"},
    warps=2,
    charge=1,
    abilities=OWN,
)
MEDIC = sheet({"Mend": "Harmless [Restore (1)]", "Pal": "Harmless [Summon (Low)]"})
SPRAY = {"Wide": "Low [Spread]", "Rain": "Low [Hits All]", "Darts": "12 [2 Hits] [Split Targets]"}
CHAINS = {
    "Open": "Low [Combo]",
    "Ball": "Low [Rebound]",
    "Flurry": "12 [3 Hits] [Avoided Separately]",
}
SEVEN = sheet(cards={f"Card {n}": "Low" for n in range(7)})
AILING = ("afflict Ash Burn", "afflict Ash Blind", "afflict Ash Poison")

POSITIONS = {
    "the first turn": lambda: duel(ash=PLAIN, panels="Grass,Sand"),
    "charged and cooling": lambda: duel(ash=PLAIN).do("attack Bomb", "charge basic", "engage"),
    "a chase": lambda: duel(ash=PLAIN, panels="Grass").do("engage", "done", "move Grass", "done"),
    "transformed": lambda: duel(ash=PLAIN).do("transform", "spend Ammo 2", "end"),
    "attacked": lambda: duel("Ash vs Bryn Cora", ash=PLAIN, bryn=PLAIN).volley(
        "Bomb at Bryn", "Cannon at Bryn"
    ),
    "behind a summon": lambda: duel(ash=MEDIC, bryn=PLAIN).do("use Pal", "done").volley("Bomb"),
    "ailing": lambda: duel("Ash Cora vs Bryn", ash=MEDIC).do("next", *AILING),
    "being cured": lambda: duel("Cora Ash vs Bryn", cora=MEDIC).do(
        *AILING, "use Mend at Ash", "done"
    ),
    "several targets": lambda: duel("Ash vs Bryn Cora", ash=SPRAY).do("next"),
    "blinded": lambda: duel("Ash vs Bryn Cora", ash=SPRAY).do("next", "afflict Ash Blind"),
    "chains": lambda: duel(ash=CHAINS).volley("Ball").idle().do("next"),
    "between waves": lambda: horde(),
    "a virus by hand": lambda: horde().do("auto off", "wave Gnasher", "next"),
}


def commands_for(state):
    """Whatever a player might type from the sheet alone."""
    yield from ("next", "end", "take", "take 2", "take all", "dodge", "dodge 2")
    yield from ("wave roll", "wave harder roll", "boss", "leave")
    names = [quoted(fighter.name) for fighter in state.fighters]
    aims = ["", *(f" at {name}" for name in names)]
    pairs = [f" at {one}, {two}" for one, two in product(names, names) if one != two]
    for fighter in state.posting():
        own = state.sheet(fighter)
        attacks = [each.name for each in own.attacks] if fighter.virus else [*own.arsenal]
        cures = [f" curing {status.name}" for status in fighter.statuses]
        lines = ["wait", "disengage", "transform", "revert", "spend Ammo", "gain Ammo 2"]
        lines += [f"take{cure}" for cure in cures] + [f"move {panel}" for panel in book.PANELS]
        lines += map(" ".join, product(("engage", "chase", "intercept by"), (*names, *attacks)))
        lines += map(" ".join, product(("charge", "drop", "cool", "parry", "block"), attacks))
        uses = attacks + [f"basic [{b}]" for b in ("Seek", "Break", "Cut") if not fighter.virus]
        choices = ("", *cures, " for 1 hit", " for 2 hits")
        lines += map("".join, product(("attack ", "rebound "), uses, choices, aims + pairs))
        combos = (run for size in (2, 3) for run in product(attacks, repeat=size))
        lines += (f"combo {', '.join(run)}" for run in combos)
        yield from (f"as {quoted(fighter.name)} {line}" for line in lines)


def positions_within(state, steps):
    reached, edge = {SYSTEM.position(state)}, [state]
    for _ in range(steps):
        after = (outcome.state for each in edge for _, outcome in SYSTEM.successors(each))
        fresh = {SYSTEM.position(each): each for each in after}
        edge = [each for key, each in fresh.items() if key not in reached]
        reached |= fresh.keys()
    return reached


def is_senseless(state):
    """The rules allow a support for an enemy, and melee with a friend."""
    gifts = ((s.attacker, s.target) for s in state.pending if s.kind == "support")
    melee = ((fighter.id, other) for fighter in state.fighters for other in fighter.melee)
    return any(state[a].side != state[b].side for a, b in gifts) or any(
        state[a].side == state[b].side for a, b in melee
    )


def spelt(fight, actions):
    return [SYSTEM.spell(fight.state, action) for action in actions(fight.state)]


@pytest.mark.parametrize("name", POSITIONS)
def test_whatever_is_accepted_is_listed_or_comes_to_the_same(name):
    state, accepted = POSITIONS[name]().state, {}
    for line in commands_for(state):
        try:
            after = SYSTEM.apply(state, SYSTEM.parse(state, line)).state
        except Problem:
            continue
        if not is_senseless(after):
            accepted[line] = after
    reached = positions_within(state, 2)
    assert accepted
    assert [line for line, after in accepted.items() if SYSTEM.position(after) not in reached] == []


@pytest.mark.parametrize("name", POSITIONS)
def test_no_two_legal_actions_come_to_the_same(name):
    seen = {}
    for action, outcome in SYSTEM.successors(POSITIONS[name]().state):
        assert seen.setdefault(SYSTEM.position(outcome.state), action) is action


def test_what_is_only_refused_for_now_is_a_candidate_but_not_legal():
    fight = duel(ash=PLAIN).do("attack Bomb")
    refused = {*spelt(fight, SYSTEM.candidates)} - {*spelt(fight, SYSTEM.legal)}
    assert {"attack Bomb at Bryn", "attack Beam at Bryn", "attack Jab at Bryn"} <= refused
    assert not {"charge Jab", "disengage", "take", "move Null", "drop Beam"} & refused


def test_each_way_of_the_wind_is_listed():
    fight = duel(ash={"Gust": "Low [Wind (2, push)]"}, panels="Grass,Sand")
    ways = ("2, push, Grass", "2, push, Sand", "2, pull", "1, push", "1, pull")
    gusts = {line for line in spelt(fight, SYSTEM.legal) if "Gust" in line}
    assert gusts == {f"attack Gust [Wind ({way})] at Bryn" for way in ways}


def test_every_full_hand_of_a_small_folder_is_listed():
    hands = [line for line in spelt(duel(ash=SEVEN), SYSTEM.legal) if line.startswith("custom")]
    assert len(hands) == 7


def test_a_large_folder_lists_few_hands_which_hold_every_card_between_them():
    fight = duel(ash=sheet(cards={f"Card {n}": "Low" for n in range(30)}))
    hands = [each.hand for each in SYSTEM.legal(fight.state) if each.verb() == "custom"]
    assert len(hands) == len({card for hand in hands for card in hand}) == 30


@pytest.mark.parametrize("wave", ["Clank", "Gnasher", "giant Dewdrop"])
def test_the_viruses_choose_among_the_legal_actions(wave):
    state = horde("Ash Bryn").do("auto off", f"wave {wave}").state
    state = SYSTEM.apply(state, SYSTEM.parse(state, "auto on")).state
    played = [*follow_ups(SYSTEM, state)]
    assert any("attack" in outcome.recorded for outcome in played)
    for outcome in played:
        assert SYSTEM.parse(state, outcome.recorded) in SYSTEM.legal(state)
        state = outcome.state
