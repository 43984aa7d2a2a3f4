"""Pasting a post on the battle screen."""

import pyperclip

from tests.sfrp import ring
from tests.ui.battle.player import playing
from tests.ui.home.visitor import against_a_guest

POST = "Rival grins, low and mean.\nTurn 1\nFlare: Moderate Fire [Break]\nHP: 80"


def battle(*guests):
    guests = guests or ("Rival",)
    return ring.duel(f"Ash vs {' '.join(guests)}", guests=guests).do("done").battle


async def test_a_post_is_shown_first_taken_in_on_enter_and_undone_in_one():
    async with playing(battle()) as player:
        await player.paste(POST)
        await player.see("Attack: Flare: [Moderate] 5% Fire, Ranged [Break].")
        assert "· Rival grins, low and mean." in player.text
        assert player.saved_steps == ["end", "next"]
        await player.press("enter")
        assert "incoming Flare: Moderate Fire [Break]" in player.saved_steps
        await player.press("ctrl+z")
        assert player.saved_steps == ["end", "next"]


async def test_a_doubt_is_put_right_in_the_box():
    async with playing(battle()) as player:
        await player.paste("Rival grins.\nFlare: Mod")
        await player.see("Did you mean Moderate or")
        await player.press(*"est")
        await player.see("[Modest] 7%")
        await player.press("tab", "enter")
        assert player.steps[-1] == "incoming Flare: Modest"


async def test_the_menu_opens_an_empty_box_that_can_read_the_clipboard():
    async with playing(battle()) as player:
        await player.choose("Paste their post")
        await player.see("story and all")
        pyperclip.copy(POST)
        await player.click("From the clipboard")
        await player.see("HP 80/100")
        await player.press("escape")
        assert (player.in_battle, player.steps) == (True, ["end", "next"])


async def test_an_edited_post_is_a_correction_only_once_i_say_so():
    async with playing(battle()) as player:
        await player.paste(POST)
        await player.press("enter")
        await player.paste(POST.replace("Moderate", "High"))
        await player.see("Did they edit their post?")
        await player.press("enter", "enter", "enter")
        assert "incoming Flare: Moderate Fire [Break]" in player.steps
        await player.press("enter")
        await player.click("Yes, it is an edit")
        await player.see("Make the correction")
        await player.press("enter")
        assert [step for step in player.steps if "Flare" in step] == [
            "incoming Flare: High Fire [Break]"
        ]


async def test_it_asks_whose_an_unsigned_post_is():
    async with playing(battle("Rival", "Imp")) as player:
        await player.paste("Hiss.\nPoke: Low")
        await player.see("Whose post is it?")
        await player.press("down", "enter")
        await player.see("Imp, turn 1")


async def test_markup_and_terminal_controls_stay_text():
    async with playing(battle()) as player:
        await player.paste("[/b] \x1b[31m[red]Grr\nPoke: Low [Break]")
        await player.see("Ranged [Break]")
        assert "\x1b" not in player.text
        assert "[red]Grr" in player.text


async def test_the_cursor_waits_at_the_end_of_the_line_in_doubt():
    story = "The wind howls.\n" * 12
    async with playing(against_a_guest("end; next")) as player:
        await player.paste(f"{story}[b]Action 1:[/b] [i]Shadow Bolt[/i]\n{story}")
        await player.press(*": Low")
        await player.see("Attack: Shadow Bolt: [Low] 3%")
