"""Legal actions and positions, which need no text."""

import pytest
from attrs import evolve

from sfrp_tui.core.errors import Problem
from sfrp_tui.rules.skills.engine import events
from sfrp_tui.rules.skills.system import SYSTEM
from tests.skills.arena import BOW, SWORD, Arena, fighter, reaction, skill, strike

HEX = skill("Hex", target="1 enemy", effect="Sore for 2 turns", aftereffect="1 damage")
HUM = skill("Hum", action="quick", tags="activated", target="1 enemy", effect="apply Dazed")
JAB = strike("Jab", target="1 enemy in range")
GUARD = reaction("Guard", "self is hit", "interrupt", effect="reduce damage by 1")


def duel(*skills, **keys):
    ann = fighter("Ann", "E5", *skills or (HEX, HUM, JAB), **keys)
    return Arena(ann, fighter("Bo", "F5", GUARD))


def legal(arena):
    return [SYSTEM.spell(arena.state, action) for action in SYSTEM.legal(arena.state)]


def position(*commands):
    return SYSTEM.position(duel().do(*commands).state)


def test_a_turn_lists_each_aim_that_can_be_paid_for():
    cut = strike("Cut", tags="instant, weapon", target="1 enemy in range", boost="1: push 1")
    arena = duel(cut, skill("Dear", cost=6), weapons=[SWORD, BOW], morale=1, speed=0)
    assert legal(arena) == [
        *(
            f"use Cut at Bo with {each}"
            for each in ("Bow", "Bow boost 1", "Sword", "Sword boost 1")
        ),
        *("wield Sword", "wield Bow", "wield nothing", "end"),
    ]


@pytest.mark.parametrize(
    ("target", "reach", "count"),
    [
        ("all creatures in range", "close line 2", 8),
        ("all creatures in range", "close blast 3x2", 4 * 5),
        ("all creatures in range", "burst 1 within 1sq", 9),
        ("2 creatures in range", "melee", 3),
        ("1 square in range", "melee", 9),
    ],
)
def test_every_way_to_aim_is_listed(target, reach, count):
    arena = duel(strike(target=target, range=reach), speed=0)
    assert len(legal(arena)) == count + 1  # And `end`.


def test_a_question_lists_only_its_answers():
    arena = duel(strike(hit="1d4+STR damage", critical="2: push 1")).do("use Strike")
    assert legal(arena) == ["hit 0", "hit 2", "miss"]
    assert legal(arena.do("hit")) == ["react Guard by Bo", "pass"]
    assert legal(arena.do("pass")) == ["rolled 4", "rolled 5", "rolled 6", "rolled 7"]


@pytest.mark.parametrize("since", [("end", "next"), ("use Jab",), ("end",)])
def test_an_action_is_refused_once_its_moment_has_passed(since):
    arena = duel()
    action = SYSTEM.parse(arena.state, "use Hex")
    with pytest.raises(Problem):
        SYSTEM.apply(arena.do(*since).state, action)


def test_what_happens_is_told_as_facts():
    state = duel(strike(hit="STR+2 fire damage")).do("use Strike", "hit").state
    (hurt,) = SYSTEM.apply(state, SYSTEM.parse(state, "pass")).events(events.Damaged)
    assert (hurt.name, hurt.kind, hurt.amount.total, hurt.hp) == ("Bo", "fire", 5, (20, 15))


@pytest.mark.parametrize(
    ("one", "other"),
    [
        (["use Hex", "use Hum"], ["use Hum", "use Hex"]),
        (["move E4", "move F4"], ["move F4", "set Ann moved 2"]),
        (["use Hum", "stop", "use Jab", "hit"], ["set Ann quick actions 0", "use Jab", "hit"]),
        (["use Jab", "miss", "end"], ["end"]),
        (["end", "next", "end", "next"], []),
        (["afflict Bo Sore for 2", "end", "next", "end", "next"], ["afflict Bo Sore for 1"]),
    ],
)
def test_positions_are_equal_however_they_were_reached(one, other):
    assert len({position(*one), position(*other)}) == 1


@pytest.mark.parametrize(
    ("one", "other"),
    [
        (["use Hex"], ["set Ann actions 0", "afflict Bo Sore for 2"]),  # The Aftereffect.
        (["use Jab", "hit 0"], ["use Jab"]),
        (["use Jab", "miss"], []),
        (["move E4", "move E5"], []),
        (["afflict Ann Sore for 1"], ["end", "afflict Ann Sore for 1", "next", "end", "next"]),
        (["end", "next"], []),
    ],
)
def test_positions_that_play_on_differently_differ(one, other):
    assert position(*one) != position(*other)


def test_a_position_depends_on_the_sheets():
    state = duel().state
    sheets = tuple(evolve(each, stats={"str": 9}) for each in state.setup.sheets)
    stronger = evolve(state, setup=evolve(state.setup, sheets=sheets))
    assert SYSTEM.position(state) != SYSTEM.position(stronger)
