"""Undo and redo across a change that takes the scroll bar away."""

from tests.ui.battle.player import playing
from tests.ui.editor.writer import editing, mine
from tests.ui.home.visitor import against_a_guest

STORY = "The wind howls.\n" * 30


async def test_a_long_paste_into_a_post_can_be_undone_and_redone():
    async with playing(against_a_guest("end; next")) as player:
        await player.press("ctrl+v", "A")
        await player.paste(f"{STORY}Flare: Mod")
        await player.press("ctrl+z")
        assert "The wind howls." not in player.app.screen.box.text
        await player.press("ctrl+y")
        assert player.app.screen.box.text == f"A{STORY}Flare: Mod"


async def test_erasing_a_long_import_can_be_undone_and_redone():
    async with editing(mine()) as writer:
        await writer.press("f3")
        await writer.paste(STORY)
        box = writer.app.screen.area
        await writer.press("shift+tab", "ctrl+z")
        assert box.text == ""
        await writer.press("ctrl+y", "f7", "backspace", "ctrl+z")
        assert box.text == STORY.strip()
        await writer.press("ctrl+y", "escape")
        assert (box.text, writer.editing) == ("", True)
