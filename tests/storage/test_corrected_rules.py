"""A save whose steps today's rules would refuse, or work out otherwise, stands as it was saved."""

import pytest
from attrs import evolve

from sfrp_tui.core.battle.logbook import log_report
from sfrp_tui.core.battle.summaries import summary
from sfrp_tui.core.errors import Impossible
from sfrp_tui.storage import save_frame
from sfrp_tui.storage.session import Session
from tests.core import toy
from tests.core.playing import ANN, FROSTY, begin, lines_of, play
from tests.storage.saving import edit, give, same, saved


@pytest.fixture
def older(monkeypatch):
    """Save a script as a release did whose `throw` worked in that other way, and open it."""

    def opened(script, throw, battle=None):
        with monkeypatch.context() as then:
            then.setattr(save_frame, "__version__", "0.9")
            then.setattr(toy.Throw, "apply", throw)
            path = Session.create(play(script, battle)).path
        return Session.open(path)

    return opened


def harder(action, turn):
    before = turn.state.warmth[action.at]
    turn.set_warmth(action.at, before - 3)
    turn.change(thrown=turn.state.thrown + 1)
    turn.emit(toy.Chilled("Bo", before, before - 3))


def unlimited(action, turn, throw=toy.Throw.apply):
    thrown = turn.state.thrown
    turn.change(thrown=0)
    throw(action, turn)
    turn.change(thrown=thrown + 1)


def test_a_changed_result_stands_through_undo_and_redo(older):
    battle = older("throw Bo; note on; end", harder).battle
    assert battle.state.warmth == (10, 7)
    assert play("undo; undo", battle).state.warmth == (10, 7)
    assert play("undo; undo; undo", battle).state.warmth == (10, 10)
    assert play("undo; undo; undo; redo; redo; redo", battle).state == battle.state


def test_its_post_keeps_its_words_and_the_log_says_why(older):
    battle = older("throw Bo; end", harder).battle
    assert summary(battle).report.sections[0].lines == ("Hit Bo. Warmth 10 -> 7",)
    assert log_report(battle).sections[0].lines[:4] == (
        "1. throw at Bo",
        "2. end",
        "A replay now comes out otherwise. The post stands as it was saved:",
        "   Hit Bo. Warmth 10 -> 7",
    )


def test_it_stands_through_a_correction_of_another_step_but_not_of_its_own(older):
    battle = older("note on; throw Bo; end", harder).battle
    assert play("amend 1 note off", battle).state.warmth == (10, 7)
    assert play("amend 2 throw Bo", battle).state.warmth == (10, 8)
    assert play("amend 2 delete", battle).state.warmth == (10, 10)


def test_a_step_that_is_now_refused_stands_unmarked_and_blocks_no_correction(older):
    battle = older("note on; throw Bo; throw Bo; throw Bo; end", unlimited).battle
    amended = play("undo; redo; amend 1 note off", battle)
    assert (amended.state.warmth, lines_of(amended)[3]) == ((10, 4), "throw at Bo")
    assert "Override" not in str(amended.report)
    with pytest.raises(Impossible, match="later step illegal"):
        play("amend 1 insert throw Ann", battle)


def test_a_turn_that_played_itself_otherwise_is_not_played_afresh(monkeypatch):
    with monkeypatch.context() as then:
        then.setattr(save_frame, "__version__", "0.9")
        then.setattr(
            toy.Snowballs, "follow_up", lambda _, s: [toy.End()][: s.poster * (s.stage == "action")]
        )
        path = Session.create(play("note on; end; next", begin(ANN, FROSTY))).path
    assert play("amend 1 note off", Session.open(path).battle).state.warmth == (10, 10)


def test_what_is_kept_is_saved_and_found_again(older):
    session = older("throw Bo; end", harder)
    give(session, "next; throw Ann")
    opened = Session.open(session.path).battle
    assert same(opened, session.battle)
    assert play("undo; undo; undo", opened).state.warmth == (10, 7)


def test_a_step_that_has_lost_its_meaning_does_nothing():
    battle = play("throw Bo; end")
    journal = evolve(
        battle.journal, entries=(evolve(battle.steps[0], line="juggle"), battle.steps[1])
    )
    opened = Session.open(Session.create(evolve(battle, journal=journal)).path).battle
    assert play("undo", opened).state == play("throw Bo").state


def test_an_edited_setup_leaves_what_was_played_and_rules_what_follows():
    path = saved().path
    edit(path, "chill = 2", "chill = 3")
    give(Session.open(path), "next; throw Ann")
    give(session := Session.open(path), "undo; redo")
    assert session.battle.state.warmth == (7, 8)
