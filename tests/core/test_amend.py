from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from sfrp_tui.core.battle.journal import steps_of
from sfrp_tui.core.errors import Impossible, Problem, Unreadable
from tests.core.playing import ANN, BO, FROSTY, attempt, begin, lines_of, play

ROUND = "throw Bo; end; next; throw Ann; end; next"


@pytest.mark.parametrize(
    ("amendment", "warmth", "steps"),
    [
        ("amend 1 throw Ann", (6, 10), 6),
        ("amend 1 insert throw Bo", (8, 6), 7),
        ("amend 7 insert throw Bo", (8, 6), 7),
        ("amend 4 delete", (10, 8), 5),
        ("amend 1 delete & 4 throw Bo", (10, 8), 5),
    ],
)
def test_an_amendment_replays_the_rest(amendment, warmth, steps):
    battle = play(f"{ROUND}; {amendment}")
    assert (battle.state.warmth, len(battle.steps), battle.state.post) == (warmth, steps, 3)


def test_one_undo_takes_it_back_and_redo_makes_it_again():
    amended = play(f"{ROUND}; amend 1 delete & 4 delete")
    assert play("undo", amended).state == play(ROUND).state
    assert play("undo; redo", amended).state == amended.state


def test_the_note_gives_the_turn_the_reason_and_the_numbers():
    assert attempt(play(ROUND), "amend 1 throw Ann # misread").lines == (
        'Ann\'s turn 1: the post now says "Hit Ann. Warmth 10 -> 8", not "Hit Bo. Warmth 10 -> 8".',
        "Reason: misread.",
        "Ann now: Warmth 6/10 (was 8/10).",
        "Bo now: Warmth 10/10 (was 8/10).",
    )


def test_it_is_refused_by_name_if_a_later_step_would_be():
    with pytest.raises(Impossible, match=r"Step 2 \(throw at Bo\): A kid has two"):
        play("throw Bo; throw Bo; amend 1 insert throw Ann")


def test_a_refused_replacement_says_how_to_force_it():
    battle = play("throw Bo; throw Bo; end")
    with pytest.raises(Impossible, match="amend 3 force throw Bo"):
        play("amend 3 throw Bo", battle)
    assert play("amend 3 force throw Bo", battle).state.warmth == (10, 4)


def test_a_refused_insertion_says_how_to_force_an_insertion():
    with pytest.raises(Impossible, match="amend 3 insert force throw Bo"):
        play("throw Bo; throw Bo; end; amend 3 insert throw Bo")


def test_a_later_override_that_hides_the_change_is_named():
    [warning] = attempt(play("throw Bo; set Bo 5"), "amend 1 delete").warnings
    assert warning.startswith("Step 2 (set Bo 5) is an override that hides the change")


@pytest.mark.parametrize("line", ["amend 0 end", "amend 7 end", "amend 1 end & 1 delete", "amend"])
def test_a_step_that_is_not_there_or_is_changed_twice_is_not_understood(line):
    with pytest.raises(Unreadable):
        play(f"{ROUND}; {line}")


def test_a_turn_that_played_by_itself_is_played_afresh():
    battle = play("throw Bo; end; next; end; next", begin(ANN, BO, FROSTY))
    assert lines_of(battle)[5] == "throw at Ann"
    assert lines_of(play("amend 1 throw Ann", battle))[5] == "throw at Bo"


def test_a_moderators_change_to_such_a_turn_outlasts_a_later_amendment():
    battle = play("note a; end; next; amend 5 insert throw Ann", begin(ANN, FROSTY))
    assert battle.state.warmth == (6, 10)
    assert play("amend 1 note b", battle).state.warmth == (6, 10)


def test_the_setup_can_be_corrected_from_the_start_and_that_undone():
    battle = play("throw Bo; amend setup join cy")
    assert (battle.setup.kids[2].name, battle.state.warmth) == ("Cy", (10, 8, 7))
    assert play("undo", battle).state == play("throw Bo").state


def test_a_command_that_changes_no_definition_corrects_no_setup():
    with pytest.raises(Unreadable, match="amend 1 insert"):
        play("throw Bo; amend setup throw Bo")


STEP = st.sampled_from(["throw Bo", "throw Ann", "end", "next", "end", "next", "set Bo 9"])
EDIT = st.builds("amend {} {}".format, st.integers(1, 9), STEP | STEP.map("insert {}".format))
OTHER = st.sampled_from(
    ["undo", "undo", "redo", "recover 1", "amend 2 delete", "amend setup join x"]
)


@given(st.lists(STEP | STEP | EDIT | OTHER, min_size=10, max_size=50))
def test_the_journal_always_leads_to_the_state(lines):
    battle = begin(ANN, FROSTY, BO)
    for line in lines:
        with suppress(Problem):
            battle = play(line, battle)
        assert battle.steps == steps_of(battle.journal.path())
        states = [battle.opening().state]
        states += (each.outcome.state for each in battle.replay(battle.opening()))
        assert states[-1] == battle.state
        assert not battle.system.follow_up(battle.state)
