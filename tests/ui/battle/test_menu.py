"""Making choices by digit, arrows and mouse, and the questions that a choice may ask."""

import pytest
from textual import events

from sfrp_tui.core.errors import Refusal
from sfrp_tui.core.view.choices import Choice, Menu
from sfrp_tui.ui.widgets.lines import plain
from sfrp_tui.ui.widgets.menu import MenuView
from tests.ui.battle.fancy import LONG_REASON, fancy
from tests.ui.battle.player import playing


async def test_a_digit_makes_the_choice_and_its_preview_comes_true():
    async with playing() as player:
        assert "Hit Bo. Warmth 10 -> 8" in player.text
        await player.press("2")
        assert player.steps == ["throw at Bo"]
        assert " 8/10" in player.text


async def test_arrows_and_enter_make_a_choice():
    async with playing() as player:
        await player.press("up", "up", "enter")
        assert player.steps == ["throw at Bo"]


async def test_a_click_makes_a_choice_and_the_footer_undoes_it():
    async with playing() as player:
        await player.click("2 throw at Bo")
        assert player.steps == ["throw at Bo"]
        await player.click("Undo")
        assert player.steps == []
        await player.press("ctrl+y")
        assert player.steps == ["throw at Bo"]


async def test_a_digit_is_text_once_something_is_typed():
    async with playing() as player:
        await player.press(*"set Bo 2", "enter")
        assert player.steps == ["set Bo 2"]


async def test_an_unavailable_choice_keeps_its_number_and_its_whole_reason_can_be_read():
    async with playing(fancy()) as player:
        assert (
            "1 Sledge" in player.text and "▸ 0 Finish" in player.text and "2 Throw" in player.text
        )
        await player.press("up")
        assert LONG_REASON in " ".join(player.text.split())
        await player.press("1", "0")
        assert player.steps == ["end"]


async def test_a_submenu_opens_in_place_and_escape_goes_back():
    async with playing(fancy()) as player:
        await player.press("2")
        assert "At whom?" in player.text
        await player.press("escape")
        assert "▸ 2 Throw" in player.text
        await player.press("2", "3")
        assert player.steps == ["throw at Cy"]
        assert "What now?" in player.text


async def test_several_are_picked_in_order_with_a_preview():
    async with playing(fancy()) as player:
        await player.press("3", "3", "0")
        assert "Pick 1 more." in player.text
        await player.press("2", "backspace", "1")
        assert "Note: cheers for Cy, Ann" in player.text
        await player.press("2", "enter")
        assert player.steps == ["note cheers for Cy, Ann, Bo"]


async def test_a_form_suggests_previews_and_stays_open_on_a_fault():
    async with playing(fancy()) as player:
        await player.press("f4", "enter")
        await player.press("down", "enter", "x", "enter")
        assert "✗ Give the warmth as a whole number" in player.text
        await player.press("backspace", "3")
        assert "Override: set Bo 3 (was 10)." in player.text
        await player.press("enter")
        assert player.steps == ["set Bo 3"]


async def test_the_palette_finds_an_override():
    async with playing(fancy()) as player:
        await player.press("ctrl+p", *"warm", "enter")
        await player.press("c", "enter", "4", "enter")
        assert player.steps == ["set Cy 4"]


async def test_the_highlighted_choice_lights_its_squares_with_a_mark():
    async with playing(fancy()) as player:
        assert "◇" not in player.text
        await player.press("down", "down", "down")
        assert " 1 ◇A  ◇  ·  · " in player.text


async def test_a_square_is_picked_with_the_arrows_and_the_cursor_stays_on_the_map():
    async with playing(fancy()) as player:
        await player.press("4", "right", "down", "down")
        assert "Map · C3" in player.text and "Note: dug 2 2" in player.text
        await player.press("enter")
        assert player.steps == ["note dug 2 2"]


async def test_a_square_is_picked_with_the_mouse():
    async with playing(fancy()) as player:
        await player.press("4")
        await player.pilot.hover(offset=player.find("雪"))
        await player.see("Note: dug 3 2")
        await player.click("雪")
        assert player.steps == ["note dug 3 2"]


async def test_a_form_keeps_its_buttons_in_the_smallest_terminal():
    async with playing(fancy(), size=(60, 18)) as player:
        await player.press("f4", "enter", "enter", "3")
        await player.click("OK")
        assert player.steps == ["set Ann 3"]


@pytest.mark.parametrize(
    ("brief", "shown"), [("on cooldown", "✗ on cooldown"), ("", "✗ Jab is resting.")]
)
def test_a_narrow_list_gives_a_refusals_brief_or_else_its_cause(brief, shown):
    refusal = Refusal("Jab is resting.", "Use another attack, or wait for two turns.", brief=brief)
    menu = MenuView()
    menu.offer(Menu("Action", (Choice("Jab", "attack Jab", refusal=refusal),)))
    [row], _ = menu.body(40, 5)
    assert plain(row).strip().endswith(shown)


async def test_keys_typed_ahead_in_a_form_reach_the_next_field():
    async with playing(fancy()) as player:
        await player.press("f4", "enter")
        for key, character in (("B", "B"), ("enter", "\r"), ("7", "7"), ("enter", "\r")):
            player.app.post_message(events.Key(key, character))
        await player.see("Override: set Bo 7")
