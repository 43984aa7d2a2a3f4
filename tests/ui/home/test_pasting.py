"""Coming back to a thread: the list says who is awaited, and takes what is pasted on it."""

import pytest

from sfrp_tui.storage import library
from sfrp_tui.storage.demos import demo_battle
from sfrp_tui.ui.home import pages
from sfrp_tui.ui.widgets.lines import plain
from tests.core.playing import play
from tests.ui.home.visitor import SHEETS, against_a_guest, keep, visiting, write_sheet

SHEET = "Name: Kestrel\nHP: 120\nTalon: Low Wind damage"


@pytest.mark.parametrize(
    ("commands", "said"),
    [
        ("", "▶ Marlow to play"),
        ("attack Splash; end", "▶ Marlow's Summary is ready"),
        ("attack Splash; end; next", "… Waiting for Nyx"),
        ("end; next; incoming Poke: Low", "▶ Marlow to play"),
        ("end; next; incoming Poke: Low; take", "▶ Marlow to play"),
        ("end; next; next", "▶ Marlow to play"),
    ],
)
def test_the_list_says_when_a_guest_has_yet_to_post(commands, said):
    entry = library.battle_entry(keep(against_a_guest(commands)))
    assert plain(pages.waiting(entry.standing)) == said


async def test_a_post_pasted_at_home_goes_to_the_battle_that_waits_for_it():
    keep(against_a_guest("end; next"))
    async with visiting() as me:
        await me.paste("She grins.\nPoke: Low")
        assert "A post in Marlow vs Nyx" in me.text
        await me.press("enter")
        await me.see("Attack: Poke")
        await me.press("enter")
        assert "Answer Poke" in me.text


async def test_a_sheet_pasted_at_home_is_imported_and_its_toast_stays_behind():
    keep(play("take; end", demo_battle()))  # Both sides are played here, so it awaits no post.
    async with visiting() as me:
        await me.paste(SHEET)
        await me.see("Adds: Name Kestrel")
        await me.press("enter", "ctrl+s", "escape")
        assert "▸ Kestrel" in me.text
        assert "Ctrl+Z" not in me.text
    assert [entry.name for entry in library.my_files(SHEETS)] == ["Kestrel"]


async def test_a_file_dropped_at_home_is_opened_and_a_stray_word_is_explained():
    path = write_sheet("Ash")
    async with visiting() as me:
        await me.paste("hello")
        assert "paste a whole post or sheet" in me.text
        await me.paste(f"'{path}' ")
        assert "▸ Ash" in me.text
