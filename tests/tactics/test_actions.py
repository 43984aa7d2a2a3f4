"""Actions, events and positions as data."""

from random import Random

import pytest

from sfrp_tui.core.command.order import Order
from sfrp_tui.core.view.choices import OnMap, Submenu
from sfrp_tui.rules.tactics.engine.events import Did, Harmed, Limit
from sfrp_tui.rules.tactics.present import wording
from sfrp_tui.rules.tactics.system import SYSTEM
from tests.tactics.field import Field, brawl, skill


def states(seed, steps):
    random, state = Random(seed), SYSTEM.start(brawl(seed))
    for _ in range(steps):
        yield state
        if moves := [*SYSTEM.successors(state)]:
            state = random.choice(moves)[1].state


def offered(menu):
    for choice in menu.choices:
        if isinstance(choice.ask, Submenu):
            yield from offered(choice.ask.open())
        elif isinstance(choice.ask, OnMap):
            yield from (choice.ask.choose(square).command for square in choice.squares)
        elif choice.command and not choice.refusal:
            yield choice.command


@pytest.mark.parametrize("seed", range(4))
def test_a_legal_action_is_read_back_from_its_spelling_and_does_the_same(seed):
    for state in states(seed, 30):
        legal = {SYSTEM.spell(state, action): action for action in SYSTEM.legal(state)}
        assert bool(legal) != state.over
        for text, action in legal.items():
            assert {SYSTEM.parse(state, text)} == {action}
            typed, outcome = SYSTEM.step(state, Order.read(text)), SYSTEM.apply(state, action)
            assert (typed.state, typed.lines) == (outcome.state, outcome.lines)


def test_the_menus_offer_only_legal_actions():
    for state in states(1, 12):
        legal = {SYSTEM.spell(state, action) for action in SYSTEM.legal(state)}
        assert set(offered(SYSTEM.menu(state))) <= legal


@pytest.mark.parametrize(
    "text",
    [
        *("afflict Bo Frightened by Ash for 2", "cure Bo Mid-Air", "boost Bo Near Sight -2 for 3"),
        *("check Fear on Bo by Ash", "check Fall on Bo", "tile A1 big fire", "rule ap=carry"),
        *("set Bo cooldown Trick +2", "set Bo weapon held", "set Bo ap -1", "touch a door"),
        *("yes no perfect", "result 7", "cancel", "turn north"),
    ],
)
def test_what_is_in_no_menu_is_spelt_as_it_is_read(text):
    state = Field(bo=skill()).state
    assert SYSTEM.spell(state, SYSTEM.parse(state, text)) == text


def test_a_hit_is_told_as_numbers():
    state = Field({"might": 12}).do("attack", "no no no no yes").state
    (harm,) = SYSTEM.apply(state, SYSTEM.parse(state, "no")).events(Harmed)
    assert (harm.unit, harm.damage, harm.old, harm.new) == ("Bo", 22, 100, 78)


def test_every_kind_of_incident_and_obstacle_has_words():
    assert ({*wording.INCIDENTS}, {*wording.LIMITS}) == ({*Did}, {*Limit})


def position(*commands):
    return SYSTEM.position(Field(cy={}).do(*commands).state)


@pytest.mark.parametrize(
    "pair",
    [
        ("scan", "walk to C2"),
        ("afflict Bo deaf", "afflict Bo hurt"),
        ("boost Bo wit 1", "boost Bo luck 1"),
        ("tile A1 oil", "tile B1 fire"),
    ],
)
def test_two_orders_of_the_same_steps_reach_one_position(pair):
    assert len({position(*pair), position(*pair[::-1])}) == 1


def test_positions_that_play_on_differently_differ():
    ways = [
        *((), ("scan",), ("turn left",), ("attack at Bo",), ("attack at Cy",), ("end",)),
        *(("tile A1 wall",), ("tile A1 oil",), ("rule ap=carry",), ("set Ash chain 1",)),
        ("afflict Bo shocked", "afflict Bo down"),  # Their checks come in this order.
        ("afflict Bo down", "afflict Bo shocked"),
    ]
    assert len({position(*way) for way in ways}) == len(ways)


def test_a_position_counts_cooldowns():
    field = Field(skill())
    ready = SYSTEM.position(field.state)
    assert SYSTEM.position(field.do("set Ash cooldown Trick 2").state) != ready
