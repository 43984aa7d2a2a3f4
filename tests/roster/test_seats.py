import pytest
from attrs import evolve

from sfrp_tui.core.errors import Unreadable
from sfrp_tui.core.files.plan import Entrant, Plan
from tests.random_play import RandomPlayer
from tests.roster.brawl import BRAWL, Sheet, after, setup_of


def test_a_repeated_name_takes_the_first_free_number():
    seats = setup_of("Ash,ash", "Ash 2,Ash").seats
    assert [seat.name for seat in seats] == ["Ash", "ash 3", "Ash 2", "Ash 4"]


@pytest.mark.parametrize(
    ("teams", "message"),
    [((), "two sides"), (("Ash,Bryn",), "two sides"), (tuple("ABCDEFGHIJKLM"), "at most 12")],
)
def test_a_roster_has_two_sides_and_twelve_fighters_at_most(teams, message):
    with pytest.raises(Unreadable, match=message):
        setup_of(*teams)


def test_a_fighter_without_a_sheet_is_turned_away_by_name():
    with pytest.raises(Unreadable, match="Rival has no sheet"):
        BRAWL.create(Plan("duel", (Entrant("Ash", 0, Sheet("Ash")), Entrant("Rival", 1))))


def test_the_headline_and_the_panes_show_teams_only_where_there_are_some():
    teams = after(teams=("Ash,Cy", "Bryn")).state
    assert BRAWL.headline(teams) == "Ash and Cy vs Bryn"
    assert [pane.side for pane in BRAWL.board(teams).panes] == ["Side 1", "Side 1", "Side 2"]
    assert [pane.side for pane in BRAWL.board(after().state).panes] == ["", ""]


def test_the_standing_says_whether_the_poster_is_mine():
    assert after().standing.mine
    assert not after("end", "next").standing.mine


@pytest.mark.parametrize("change", [{"active": 5}, {"stage": "tea"}, {"fighters": ()}])
def test_a_state_that_refers_to_what_it_lacks_is_unreadable(change):
    with pytest.raises(Unreadable):
        BRAWL.check(evolve(after().state, **change))


@pytest.mark.parametrize("seed", range(4))
def test_random_play_with_awkward_names_keeps_every_promise(seed):
    player = RandomPlayer(BRAWL, seed, extras=0.2)
    player.play(setup_of('round,"Q"', "[/b]", "Ash at Sea"), 200, must_end=True)
    assert player.verbs
