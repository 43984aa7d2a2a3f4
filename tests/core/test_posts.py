from contextlib import suppress

import pytest
from attrs import evolve
from hypothesis import given
from hypothesis import strategies as st

from sfrp_tui.core.battle.summaries import (
    correction_note,
    finished_posts,
    round_of,
    summary,
    with_removed,
)
from sfrp_tui.core.errors import Impossible, Problem, Unreadable
from tests.core.playing import attempt, begin, lines_of, play


def first_line(posted):
    return posted.report.sections[0].lines[0]


def test_a_summary_is_frozen_when_its_post_is_left():
    assert play("throw Bo; end").posts == ()
    [posted] = play("throw Bo; end; next").posts
    assert (posted.post, posted.poster, first_line(posted)) == (1, "Ann", "Hit Bo. Warmth 10 -> 8")


def test_copying_it_first_does_not_keep_it_twice():
    assert len(play("next", play("end").frozen().frozen()).posts) == 1


def test_an_unfinished_post_is_not_frozen_and_has_no_summary():
    battle = play("throw Bo")
    assert battle.frozen().posts == ()
    with pytest.raises(Impossible, match="No post is finished"):
        summary(battle)


def test_undoing_past_a_summary_keeps_it_as_superseded_until_it_is_redone():
    undone = play("throw Bo; end; next; undo; undo")
    assert [posted.superseded for posted in undone.posts] == [True]
    assert [posted.superseded for posted in play("redo", undone).posts] == [False]


def test_a_post_played_again_stands_beside_the_one_it_replaces():
    battle = play("throw Bo; end; next; undo; undo; undo; throw Ann; end; next")
    assert [posted.superseded for posted in battle.posts] == [True, False]
    assert first_line(summary(battle)) == "Hit Ann. Warmth 10 -> 8"


def test_an_amendment_corrects_later_summaries_and_keeps_the_record():
    battle = play("end; next; throw Ann; end; next; amend 3 throw Bo")
    assert [posted.superseded for posted in battle.posts] == [False, True]
    assert first_line(summary(battle, 2)) == "Hit Bo. Warmth 10 -> 8"
    assert first_line(summary(battle, 2).posted) == "Hit Ann. Warmth 10 -> 8"
    assert first_line(summary(play("undo", battle), 2)) == "Hit Ann. Warmth 10 -> 8"


def changes(battle):
    return [each.name for each in with_removed(battle) if each.change]


@pytest.mark.parametrize(
    ("correction", "names", "warning"),
    [
        ("1 delete", ["Post 1 (corrected)", "Post 2 (corrected)"], "changes posts 1 (Ann) and 2"),
        ("3 insert note late", ["Post 1 (corrected)"], "changes post 1 (Ann)."),
        ("6 insert end & 6 insert next", ["Post 4 (added)"], "adds post 4 (Bo)."),
        ("6 delete & 7 delete", ["Post 3 (removed)"], "removes post 3 (Ann)."),
    ],
)
def test_the_posts_to_edit_are_named(correction, names, warning):
    before = play("throw Bo; end; next; end; next; end; next")
    result = attempt(before, f"amend {correction}")
    assert (changes(result.battle), warning in result.warnings[-1]) == (names, True)
    assert finished_posts(play("undo", result.battle)) == finished_posts(before)


def test_a_summary_that_no_correction_touched_keeps_an_older_releases_words():
    battle = play("note a; end; next; end; next; end; next")
    older = [evolve(p, report=evolve(p.report, title="Old words")) for p in battle.posts]
    amended = play("amend 1 note b", evolve(battle, posts=tuple(older)))
    titles = [each.report.title for each in finished_posts(amended)]
    assert titles == ["Ann - Turn 1", "Old words", "Old words"]


def test_a_copied_summary_is_the_record_though_its_post_is_left_after_the_correction():
    battle = play("amend 1 throw Ann; next", play("throw Bo; end").frozen(copied=True))
    assert (first_line(summary(battle).posted), changes(battle)) == (
        "Hit Bo. Warmth 10 -> 8",
        ["Post 1 (corrected)"],
    )


STEP = st.sampled_from(["throw Bo", "set Ann 9", "note a", "end", "next", "end", "next"])
EDIT = STEP | STEP.map("insert {}".format) | st.just("delete")
LINE = STEP | STEP | st.builds("amend {} {}".format, st.integers(1, 12), EDIT) | st.just("undo")


@given(st.lists(LINE, min_size=20, max_size=60))
def test_the_summaries_are_those_of_the_same_steps_played_without_a_slip(lines):
    battle = play("end; next; throw Ann; end; next; end; next")
    for line in lines:
        with suppress(Problem):
            battle = play(line, battle)
    clean = play("; ".join(lines_of(battle))) if battle.steps else begin()
    wanted = [(each.post, each.report) for each in finished_posts(clean)]
    assert [(each.post, each.report) for each in finished_posts(battle)] == wanted
    assert [(post, summary(battle, post).report) for post, _ in wanted] == wanted


def test_in_mid_post_the_latest_summary_is_the_one_before():
    assert summary(play("end; next; throw Ann")).poster == "Ann"
    assert summary(play("end; next; end")).poster == "Bo"


def test_a_post_that_has_not_happened_is_not_understood():
    with pytest.raises(Unreadable, match="latest finished post is 1"):
        summary(play("end"), 2)


def test_a_round_goes_back_to_the_posters_last_summary():
    assert [posted.post for posted in round_of(play("end; next; end; next; end"))] == [2, 3]


def test_the_correction_note_is_that_of_the_amendment_in_force():
    battle = play("throw Bo; amend 1 delete")
    assert correction_note(battle).sections[0].lines[0].startswith("Ann's turn 1: the post no")
    with pytest.raises(Impossible, match="no correction"):
        correction_note(play("undo", battle))
