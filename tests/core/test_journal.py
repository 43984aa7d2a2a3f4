import pytest

from sfrp_tui.core import limits
from sfrp_tui.core.battle.journal import Source
from sfrp_tui.core.errors import Impossible
from tests.core.playing import ANN, FROSTY, begin, lines_of, play


def test_undo_and_redo_move_one_step():
    assert play("throw Bo; throw Bo; undo").state == play("throw Bo").state
    assert play("throw Bo; throw Bo; undo; undo; redo; redo").state.warmth == (10, 6)


@pytest.mark.parametrize("script", ["undo", "redo", "throw Bo; redo", "end; undo; throw Bo; redo"])
def test_they_are_refused_when_there_is_nothing_to_do(script):
    with pytest.raises(Impossible, match="nothing to"):
        play(script)


def test_a_turn_that_plays_by_itself_is_recorded_as_ordinary_steps():
    battle = play("end; next", begin(ANN, FROSTY))
    assert lines_of(battle) == ["end", "next", "throw at Ann", "end"]
    assert [step.source for step in battle.steps[2:]] == [Source.AUTO] * 2


def test_one_undo_takes_it_back_and_one_redo_brings_it_again():
    battle = play("end; next", begin(ANN, FROSTY))
    assert lines_of(play("undo", battle)) == ["end"]
    assert play("undo; redo", battle).state == battle.state


def test_undo_reaches_every_earlier_state_of_a_long_battle():
    battles = [begin()]
    for number in range(70):
        battles.append(play(f"set Bo {number}", battles[-1]))
    battle = battles.pop()
    for earlier in reversed(battles):
        battle = play("undo", battle)
        assert battle.state == earlier.state


def test_steps_left_behind_by_an_undo_can_be_recovered_and_so_can_their_rivals():
    recovered = play("throw Bo; throw Bo; end; undo; undo; throw Ann; recover 1")
    assert lines_of(recovered) == ["throw at Bo", "throw at Bo", "end"]
    assert recovered.state.warmth == (10, 6)
    assert play("recover 1", recovered).state.warmth == (8, 8)


def test_recover_says_how_many_runs_there_are():
    with pytest.raises(Impossible, match="0 abandoned runs"):
        play("throw Bo; recover 1")


def test_the_journal_only_grows():
    before = play("throw Bo; end")
    after = play("undo; amend 1 throw Ann; undo; note hm", before)
    assert after.journal.entries[:2] == before.journal.entries
    assert [entry.id for entry in after.journal.entries] == [1, 2, 3, 5]


def test_a_full_journal_takes_no_more(monkeypatch):
    monkeypatch.setattr(limits, "STEPS", 2)
    with pytest.raises(Impossible, match="at most 2 steps"):
        play("note a; note b; note c")
