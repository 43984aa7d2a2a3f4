"""Positions are equal however they were reached, and only if they play on alike."""

from collections import defaultdict
from itertools import islice
from random import Random

import pytest
from attrs import evolve

from sfrp_tui.rules.sfrp.system import SYSTEM
from tests.sfrp.ring import duel, horde, sample, sample_species, sheet

ASH = sheet(
    {
        "Jab": "Low",
        "Poke": "Low",
        "Slam": "High [3-Turn Cooldown]",
        "Crash": "High [3-Turn Cooldown]",
        "Beam": "High [2 Action Charge]",
        "Ray": "High [2 Action Charge]",
        "Flurry": "High [3 Hits] [Avoided Separately]",
        "Sting": "Low [Poison]",
        "Fang": "Low [Poison]",
        "Gash": "Low [Bleed]",
        "Slash": "Low [Bleed]",
        "Wall": "[Shield (High)]",
        "Gate": "[Shield (Low)]",
    },
    actions=5,
)
COOLING = ("attack Slam", "attack Crash", "done", "idle")


def after(*commands, ring=None):
    return SYSTEM.position((ring or duel(ash=ASH, panels="Null, Grass")).do(*commands).battle.state)


@pytest.mark.parametrize(
    ("one", "other"),
    [
        (("charge Beam", "charge Ray"), ("charge Ray", "charge Beam")),
        ((*COOLING, "cool Slam", "cool Crash"), (*COOLING, "cool Crash", "cool Slam")),
        (("charge Beam", "engage"), ("engage", "charge Beam")),
        (("attack Jab", "charge Beam"), ("charge Beam", "attack Jab")),
        (("use Wall", "use Gate"), ("use Gate", "use Wall")),
        (("charge Beam", "drop Beam"), ("wait",)),
        (("engage", "disengage", "done", "idle"), ("done", "idle")),
        (("move Grass", "move Null", "done", "idle"), ("done", "idle")),
        (("wait", "attack Slam", "end"), ("wait", "wait", "attack Slam", "end")),
        (("attack Jab", "done", "take"), ("attack Poke", "done", "take")),
        (("attack Sting", "done", "take"), ("attack Fang", "done", "take")),
        (
            ("use Wall", "attack Flurry", "done", "take"),
            ("attack Flurry", "use Wall", "done", "take"),
        ),
    ],
)
def test_two_ways_to_one_position(one, other):
    assert after(*one) == after(*other)
    assert hash(after(*one)) == hash(after(*other))


@pytest.mark.parametrize(
    ("one", "other"),
    [
        (("charge Beam",), ("charge Ray",)),
        (("attack Jab", "attack Slam"), ("attack Slam", "attack Jab")),
        # Phase meets the Action that comes straight after Slam.
        (("attack Slam", "attack Jab", "wait"), ("attack Slam", "wait", "attack Jab")),
        (("attack Slam", "wait"), ("wait", "attack Slam")),
        # An attack cannot open a second wound.
        (("attack Gash", "done", "take"), ("attack Slash", "done", "take")),
        (("done", "idle"), ()),
    ],
)
def test_what_the_rules_can_still_read_tells_positions_apart(one, other):
    assert after(*one) != after(*other)


@pytest.mark.parametrize(("third", "same"), [("High", True), ("High [Only After (Wall)]", False)])
def test_the_latest_attack_counts_only_where_another_must_follow_it(third, same):
    ash = {"Wall": "[Shield (High)]", "Gate": "[Shield (Low)]", "Third": third}
    one = after("use Wall", "use Gate", ring=duel(ash=ash))
    assert (one == after("use Gate", "use Wall", ring=duel(ash=ash))) == same


@pytest.mark.parametrize(("pyre", "same"), [("High", True), ("High [Card Sacrifice]", False)])
def test_the_order_of_a_hand_counts_only_where_a_sacrifice_takes_its_first_card(pyre, same):
    ash = sheet({"Pyre": pyre}, {"Cannon": "High", "Sword": "Low"})
    one = after("custom Cannon, Sword", ring=duel(ash=ash))
    assert (one == after("custom Sword, Cannon", ring=duel(ash=ash))) == same


def test_attacks_on_two_warriors_may_be_made_in_either_order():
    one, other = (duel("Ash vs Bryn Cora", ash=ASH) for _ in range(2))
    first, second = "attack Jab at Bryn", "attack Poke at Cora"
    assert after(first, second, ring=one) == after(second, first, ring=other)


def _duel():
    return duel(ash=sample("Cinder"), bryn=sample("Marlow"), panels="Null, Grass")


def _teams():
    sheets = {"ash": sample("Bramble"), "bryn": sample("Volta"), "cora": ASH}
    return duel("Ash vs Bryn Cora", rules={"phase_outlasts_turn": "true"}, **sheets)


def _horde():
    return horde("Ash Bryn", species=sample_species(), ash=sample("Volta"), bryn=ASH)


def _options(state):
    """Where each legal action leads. They go by their spelling, since a virus's id may differ."""
    return {SYSTEM.spell(state, action): each.state for action, each in SYSTEM.successors(state)}


def _pick(random, options):
    going_on = [text for text in sorted(options) if not text.startswith(("forfeit", "leave"))]
    ends = [text for text in going_on if text in ("end", "next")]
    return random.choice(ends if ends and random.random() < 0.2 else going_on)


def _alike(one, other):
    mine, theirs = _options(one), _options(other)
    assert mine.keys() == theirs.keys()
    for text, state in mine.items():
        assert SYSTEM.position(state) == SYSTEM.position(theirs[text]), text
    return mine, theirs


@pytest.mark.parametrize("ring", [_duel, _teams, _horde])
def test_ids_clocks_and_the_post_number_never_show(ring):
    random, one = Random(1), ring().battle.state
    fighters = tuple(evolve(each, clock=each.clock + 7 + each.id) for each in one.fighters)
    other = evolve(one, next_id=one.next_id + 50, post=9, fighters=fighters)
    for _ in range(40):
        mine, theirs = _alike(one, other)
        text = _pick(random, mine)
        one, other = mine[text], evolve(theirs[text], next_id=theirs[text].next_id + 1)


@pytest.mark.parametrize("seed", range(2))
@pytest.mark.parametrize("ring", [_duel, _teams, _horde])
def test_equal_positions_have_the_same_actions_and_lead_to_equal_positions(ring, seed):
    random, state, compared = Random(seed), ring().battle.state, 0
    for step in range(30):
        options = _options(state)
        for one, other in islice(_transpositions(random, options), 2) if step % 5 == 4 else ():
            compared += 1
            for _ in range(4):
                mine, theirs = _alike(one, other)
                text = _pick(random, mine)
                one, other = mine[text], theirs[text]
        state = options[_pick(random, options)]
    assert compared


def _transpositions(random, options):
    """Pairs of states, two actions on, that differ and yet have one position."""
    found = defaultdict(list)
    going_on = [state for state in options.values() if not SYSTEM.standing(state).over]
    for first in random.sample(going_on, min(6, len(going_on))):
        for state in _options(first).values():
            if not SYSTEM.standing(state).over and state not in found[SYSTEM.position(state)]:
                found[SYSTEM.position(state)].append(state)
    pairs = [(states[0], states[-1]) for states in found.values() if states[1:]]
    return random.sample(pairs, len(pairs))
