from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from sfrp_tui.core.battle import history
from sfrp_tui.core.command.order import Order
from sfrp_tui.core.errors import Impossible, Problem, Refusal, Unreadable
from tests.core.playing import attempt, begin, lines_of, play


def test_force_and_a_note_are_split_off():
    assert Order.read("FORCE throw Bo # agreed # twice") == Order(
        "throw Bo", True, "agreed # twice"
    )


def test_a_hash_in_quotes_or_in_a_word_starts_no_note():
    assert Order.read('throw "No # 1"').note == Order.read("throw Unit #5").note == ""


def test_an_endless_command_is_refused():
    with pytest.raises(Unreadable, match="too long"):
        Order.typed("note " + "x" * 4000)


def test_a_step_is_recorded_with_whole_names():
    assert lines_of(play("THR b")) == ["throw at Bo"]


def test_a_refusal_can_be_forced_and_the_post_says_so():
    battle = play("throw Bo; throw Bo")
    with pytest.raises(Refusal, match="two snowballs"):
        play("throw Bo", battle)
    assert attempt(battle, "force throw Bo # a dare").lines == (
        "Hit Bo. Warmth 6 -> 4",
        "Override: throw at Bo. Set aside: A kid has two snowballs a turn. Reason: a dare.",
    )


def test_a_command_in_the_wrong_stage_cannot_be_forced():
    with pytest.raises(Impossible, match="Summary stage"):
        play("force next")


def test_a_misspelt_history_command_draws_a_suggestion():
    with pytest.raises(Unreadable, match="Did you mean undo"):
        play("unod")


PARTS = "undo redo amend recover force insert delete setup throw at Bo Ann set join end next note"
WORDS = st.sampled_from([*PARTS.split(), "-1", *'012&;#,"“%']) | st.text(max_size=4)


@given(st.lists(st.lists(WORDS, max_size=6).map(" ".join), max_size=8))
def test_no_line_gives_anything_but_a_result_or_a_problem(lines):
    battle = play("throw Bo; end; next", begin())
    for line in lines:
        history.complete(battle, line)
        with suppress(Problem):
            battle = attempt(battle, line).battle
    assert battle.moment(len(battle.steps)).state == battle.state
