"""Ann walks along row 5, past Bo at E4, whose melee range covers D5, E5 and F5."""

import pytest

from tests.skills.arena import Arena, fighter, reaction, read

JAB = {"target": "the triggering creature", "range": "melee", "effect": "2 damage"}


def passing(trigger, priority="interrupt", to="H5", bo=None, **entries):
    watch = reaction("Watch", trigger, priority, **JAB | entries)
    ann = fighter("Ann", "B5", speed=8)
    return Arena(ann, fighter("Bo", "E4", watch, reactions=9, **bo or {})).do(f"move {to}")


@pytest.mark.parametrize(
    ("trigger", "square"),
    [
        ("an enemy enters range", "D5"),
        ("an enemy in range moves", "D5"),
        ("an enemy leaves range", "F5"),
    ],
)
def test_a_move_through_a_range_is_interrupted_once_on_the_way(trigger, square):
    arena = passing(trigger)
    assert (arena.waiting, arena["Ann"]["square"]) == ("Bo may react with Watch", square)
    arena.do("react")
    assert (arena.waiting, arena["Ann"]["square"], arena["Ann"]["hp"]) == ("", "H5", 18)
    assert arena.state.fighters[0].moved == 6


def test_an_interrupt_reaches_a_mover_who_ends_on_the_first_square_in_range():
    arena = passing("an enemy enters range", to="D5").do("react")
    assert (arena.waiting, arena["Ann"]["square"], arena["Ann"]["hp"]) == ("", "D5", 18)


@pytest.mark.parametrize(
    ("trigger", "effect", "square"),
    [
        ("an enemy enters range", "cancel", "C5"),
        ("an enemy leaves range", "cancel", "F5"),
        ("an enemy enters range", "push 1", "C6"),
        ("an enemy enters range", "Incapacitated for 1 turn", "D5"),
    ],
)
def test_an_interrupt_may_end_the_move_short(trigger, effect, square):
    arena = passing(trigger, effect=effect).do("react")
    assert (arena.waiting, arena["Ann"]["square"]) == ("", square)


def test_a_followup_to_a_step_waits_for_the_whole_move():
    arena = passing("an enemy within 1sq moves", "followup", range="ranged 5sq")
    assert (arena.waiting, arena["Ann"]["square"]) == ("Bo may react with Watch", "H5")
    assert arena.do("react").waiting == ""


def test_a_move_that_nobody_can_interrupt_is_one_line():
    arena = passing("an enemy enters range", cost=1, bo={"sp": 0})
    assert arena.lines == ["Ann moves B5 -> H5 (6 sq)."]


def test_a_followup_that_could_never_reach_its_target_draws_a_warning():
    bound = JAB | {"target": "the triggering creature in range"}
    late = reaction("Late", "an enemy leaves range", "followup", **bound)
    _, (fault,) = read({"name": "Bo", "skills": [late]})
    assert fault.warning and "out of range" in fault.message
