import pytest
from attrs import evolve

from sfrp_tui.core.battle.battle import READ_ONLY, Doubt
from sfrp_tui.core.errors import Impossible
from tests.core.playing import attempt, play


def astray(script="throw Bo; end; next"):
    """A battle whose steps do not lead to its state."""
    battle = play(script)
    return evolve(battle, state=evolve(battle.state, warmth=(10, 3)), doubt=Doubt.WHOLE)


def test_a_battle_that_replays_needs_no_checkpoint():
    assert evolve(play("throw Bo"), doubt=Doubt.WHOLE).verified().checkpoint is None


def test_one_that_does_not_plays_on_from_its_state_and_the_player_is_told_once():
    first = attempt(astray(), "throw Bo")
    assert (first.battle.state.warmth, first.warnings) == ((10, 1), (READ_ONLY,))
    assert attempt(first.battle, "end").warnings == ()


def test_a_step_that_is_now_refused_also_makes_a_checkpoint():
    battle = play("throw Bo")
    stale = evolve(battle, steps=(evolve(battle.steps[0], line="juggle"),), doubt=Doubt.WHOLE)
    assert stale.verified().checkpoint.mark.state == battle.state


def test_later_steps_can_be_undone_and_amended():
    assert play("throw Bo; undo", astray()).state.warmth == (10, 3)
    assert play("throw Bo; amend 4 throw Ann", astray()).state.warmth == (8, 3)


@pytest.mark.parametrize("line", ["undo", "amend 3 delete", "amend setup join cy"])
def test_earlier_ones_are_read_only(line):
    with pytest.raises(Impossible, match="read-only"):
        play(line, astray())


def test_an_undone_amendment_of_earlier_steps_cannot_be_redone():
    with pytest.raises(Impossible, match="read-only"):
        play("redo", astray("throw Bo; end; amend 1 throw Ann; undo"))
