import pytest

from sfrp_tui.core.battle import history
from sfrp_tui.core.command.order import Order
from sfrp_tui.core.errors import Impossible, Unreadable
from tests.roster.brawl import BRAWL, Sheet, after


@pytest.mark.parametrize(
    ("typed", "line"),
    [
        ("set br hea 1", "set Bryn health 1 (Bryn's health was 2)"),
        ("set ash angry y", "set Ash angry yes (Ash's angry was no)"),
        ("set ash hand r", "set Ash hand right (Ash's hand was left)"),
        ("set round 7", "set round 7 (it was round 1)"),
    ],
)
def test_an_override_is_posted_with_the_old_value(typed, line):
    assert after(typed).now.post[-1].text == f"Override: {line}."


def test_a_value_out_of_range_is_unreadable():
    with pytest.raises(Unreadable, match="from 0 to 2"):
        after("set Ash health 3")


def test_an_override_can_decide_the_battle_and_another_reopen_it():
    assert after("set Bryn health 0").state.winners == ("Ash",)
    battle = after("set Bryn health 0", "revive Bryn")
    assert (battle.standing.stage, battle.state.fighters[1].health) == ("action", 1)
    with pytest.raises(Impossible, match="still in the fight"):
        after("revive Bryn")


def test_setting_a_value_of_a_fallen_fighter_says_how_to_bring_them_back():
    [warning] = history.run(after("defeat Bryn"), "set Bryn health 2").warnings
    assert "`revive`" in warning


def test_a_corrected_sheet_reaches_all_who_use_it_and_no_path_is_recorded():
    new = Sheet("Ash", 9)
    battle = after("resheet my/ash.toml", teams=("Ash,Ash", "Bryn"), fetch=lambda *_: new)
    assert battle.state.setup.sheets == (new, new, Sheet("Bryn"))
    assert battle.steps[0].line == "resheet Ash"
    assert history.redo(history.undo(battle).battle).battle.state == battle.state


def test_a_renamed_sheet_needs_its_fighter_named():
    new = Sheet("Ashley")
    with pytest.raises(Unreadable, match="resheet SHEET with NAME"):
        after("resheet ashley", fetch=lambda *_: new)
    assert after("resheet ashley with Ash", fetch=lambda *_: new).state.setup.sheets[0] == new


def test_the_fields_and_the_fighters_are_completed():
    assert history.complete(after(), "set Ash h").options == ("health", "hand")
    assert history.complete(after(), "resheet B").options == ("Bryn",)


@pytest.mark.parametrize(("value", "alike"), [("+1", True), ("1", False)])
def test_only_a_value_that_is_lost_tells_two_overrides_apart(value, alike):
    states = (after(f"set Ash speed {was}").state for was in (2, 3))
    one, other = (BRAWL.step(each, Order(f"set Ash speed {value}")).about for each in states)
    assert (one == other) is alike
