import pytest

from sfrp_tui.core.battle.summaries import correction_note, round_of, summary
from sfrp_tui.core.errors import Impossible, Unreadable
from tests.core.playing import play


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


def test_an_amendment_marks_later_summaries_but_never_rewords_them():
    battle = play("end; next; throw Ann; end; next; amend 3 throw Bo")
    assert [posted.superseded for posted in battle.posts] == [False, True]
    assert first_line(summary(battle, 2)) == "Hit Ann. Warmth 10 -> 8"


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
    assert correction_note(battle).sections[0].lines[0] == "Step 1 is deleted: throw at Bo."
    with pytest.raises(Impossible, match="no correction"):
        correction_note(play("undo", battle))
