"""Typing into a form, and into a list of which several are picked."""

from sfrp_tui.core.view.choices import Several
from sfrp_tui.ui.dialogs.several import SeveralDialog
from tests.ui.battle.player import playing
from tests.ui.home.visitor import against_a_guest

TO_THE_END = ["enter"] * 5


async def test_an_empty_form_is_not_yet_scolded_and_a_half_typed_word_is_finished():
    async with playing(against_a_guest("end; next")) as player:
        await player.choose("Enter an attack")
        assert "incoming" not in player.text
        await player.press(*"Nova", "enter", *"gre", *TO_THE_END)
        assert player.steps[-1] == "incoming Nova: Great"


async def test_a_word_that_could_be_two_is_not_guessed_and_the_cursor_goes_back_to_it():
    async with playing(against_a_guest("end; next")) as player:
        await player.choose("Enter an attack")
        await player.press(*"Nova", "enter", *"mod", *TO_THE_END)
        assert "Moderate or Modest" in player.text
        await player.press(*"modest", *TO_THE_END)
        assert player.steps[-1] == "incoming Nova: Modest"


async def test_a_field_of_fixed_choices_holds_on_to_what_is_none_of_them():
    async with playing(against_a_guest("end; next")) as player:
        await player.choose("Enter an attack")
        await player.press(*"Nova", "enter", *"Low", "enter", "enter", *"far", "enter")
        assert '✗ There is no range "far"' in player.text
        await player.press("m", "enter", "enter", "enter")
        assert player.steps[-1] == "incoming Nova: Low Melee"


async def test_a_name_is_found_by_typing_and_an_unknown_one_picks_nothing():
    options = tuple((name, "") for name in ("Clank", "Recover 10", "Recover 30", "Whirl"))
    picked = []
    async with playing() as player:
        ask = Several("Pick", options, least=1, most=4, compose=" ".join)
        player.app.ask(SeveralDialog(ask), picked.extend)
        await player.press(*"whx", "backspace", "enter", *"zz", "enter", *"recover 30", "enter")
        await player.press("2", "0")
    assert picked == ["Whirl", "Recover 30", "Recover 10"]
