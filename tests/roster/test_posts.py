import pytest

from sfrp_tui.core.errors import Impossible
from sfrp_tui.kit.wording import result
from tests.roster.brawl import BRAWL, after

THREE = ("Ash", "Bryn", "Cy")


def where(battle):
    now = battle.standing
    return now.post, now.round, now.poster, now.stage


def test_a_post_stops_at_its_summary_and_the_next_starts_empty():
    assert where(after("end", "end")) == (1, 1, "Ash", "summary")
    battle = after("end", "next")
    assert where(battle) == (2, 1, "Bryn", "action")
    assert [event.text for event in battle.now.post] == ["Bryn steps up."]


def test_the_round_rises_when_everyone_has_posted():
    assert where(after("skip", "next", "next", "next")) == (3, 2, "Ash", "action")


def test_a_change_of_order_gives_nobody_a_second_post_in_the_round():
    first = ("set Ash speed 9", "set Cy speed 5", "end", "next")
    assert where(after(*first, teams=THREE)) == (2, 1, "Cy", "action")
    assert where(after(*first, "end", "next", teams=THREE)) == (3, 1, "Bryn", "action")


def test_a_fighter_who_is_out_is_passed_over_and_nobody_else_is():
    assert where(after("defeat Bryn", "end", "next", teams=THREE)) == (2, 1, "Cy", "action")


def test_a_poster_who_forfeits_goes_straight_to_their_summary():
    assert where(after("forfeit", teams=THREE)) == (1, 1, "Ash", "summary")
    with pytest.raises(Impossible, match="already out by forfeit"):
        after("forfeit", "forfeit", teams=THREE)


def test_the_whole_of_the_last_side_wins():
    battle = after("defeat Cy", "punch Bryn", "punch Bryn", teams=("Ash,Cy", "Bryn"))
    assert battle.standing.finished
    assert BRAWL.as_json(battle.state)["winners"] == ["Ash", "Cy"]
    assert result(battle.state) == "Ash and Cy win."


def test_it_is_a_draw_when_nobody_is_left():
    state = after("punch Ash, Bryn", "punch Ash, Bryn").state
    assert (state.over, state.winners, result(state)) == (True, (), "The battle is a draw.")


@pytest.mark.parametrize("command", ["next", "end", "skip", "forfeit"])
def test_no_post_moves_on_after_the_end(command):
    with pytest.raises(Impossible, match="battle is over"):
        after("forfeit", command)
