"""What a search needs: the legal actions, and a key for each position."""

import pytest

from sfrp_tui.rules.ranks.system import SYSTEM
from tests.ranks.arena import PASS, ROUND, facing, sheet, technique, with_ash

TECHNIQUES = (
    technique(),
    technique("Poke", damage=3),
    technique("Ray", hold="maintained"),
    technique("Dash", tactic="boost"),
    technique("Leap", tactic="boost", alters="Agility"),
    technique("Rage", tactic="boost", alters="Vitality"),
)


def legal(arena):
    state = arena.battle.state
    return [SYSTEM.spell(state, each) for each in SYSTEM.legal(state)]


def position(*commands):
    return SYSTEM.position(with_ash(*TECHNIQUES).do(*commands).battle.state)


def test_the_legal_moves_are_the_versions_that_can_be_paid_for():
    arena = with_ash(technique(rank=["Delta", "Beta"]), deck={"offensive": 1})
    assert legal(arena) == ["use Jab rank Delta at Bryn", "end"]
    assert legal(arena.do("end")) == ["next"]
    assert legal(arena.do("next", "forfeit")) == []


def test_the_legal_answers_are_the_defences_that_can_be_paid_for():
    arena = facing(technique(), technique("Wall", tactic="block"), deck={"defensive": 1})
    assert legal(arena) == ["take", "take all", "defend with Wall rank Epsilon"]


@pytest.mark.parametrize(
    ("one", "other"),
    [
        (["use Dash", "use Rage"], ["use Rage", "use Dash"]),
        (
            ["use Jab", "use Poke", *PASS, "take all"],
            ["use Poke", "use Jab", *PASS, "take all"],
        ),
        (["distance 5", "distance 2"], []),
        (ROUND, ROUND * 2),
    ],
)
def test_two_ways_to_one_position_give_one_key(one, other):
    assert len({position(*one), position(*other)}) == 1


@pytest.mark.parametrize(
    ("one", "other"),
    [
        (["use Jab", "use Poke"], ["use Poke", "use Jab"]),  # The order of the answers.
        (["use Dash", "use Leap"], ["use Leap", "use Dash"]),  # Which one is redundant.
        (["use Dash"], ["use Dash", "set Ash turns Dash 1"]),
        (["set Ash cards dodge 1"], []),
        (["distance 3"], []),
        (PASS, []),
    ],
)
def test_positions_that_play_on_differently_differ(one, other):
    assert position(*one) != position(*other)


def test_a_corrected_sheet_makes_another_position():
    arena = with_ash(*TECHNIQUES).resheet(sheet(*TECHNIQUES, attributes={"Power": 1}))
    assert SYSTEM.position(arena.battle.state) != position()
