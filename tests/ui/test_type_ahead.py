"""Keys that arrive all at once do what they would have done one at a time."""

from textual import events

from sfrp_tui.storage import library
from sfrp_tui.storage.demos import demo_battle
from tests.ui.home.visitor import SHEETS, keep, visiting, write_sheet


async def burst(me, *keys):
    for key in keys:
        me.app.post_message(events.Key(key, key if len(key) == 1 else None))
    await me.pilot.pause()
    await me.app.workers.wait_for_complete()
    await me.pilot.pause()


async def test_keys_reach_a_dialog_that_is_still_opening_and_the_screen_after_it():
    keep(demo_battle())
    async with visiting() as me:
        await burst(me, "r", *"Grand", "enter", "d")
    assert {entry.title for entry in library.battles()} == {"Grand", "Grand (copy)"}


async def test_a_whole_first_post_can_be_typed_blind(copied):
    async with visiting() as me:
        character = ("c", *"Ash", "ctrl+n", "enter", *"Jab", "enter", *"Low", "ctrl+s")
        duel = ("n", "enter", "enter", *"Rival", "enter", "enter")
        await burst(me, *character, "escape", "escape", *duel, "1", "0", "1")
    assert [entry.name for entry in library.my_files(SHEETS)] == ["Ash"]
    assert "Jab: [Low] 3%" in copied[0]


async def test_a_paste_keeps_its_place_among_the_keys():
    write_sheet("Ash")
    async with visiting() as me:
        for key in ("n", "enter", "enter"):
            me.app.post_message(events.Key(key, key if len(key) == 1 else None))
        me.app.post_message(events.Paste("Nyx Umbra"))
        await burst(me, "enter", "enter")
        assert me.app.session.title == "Ash vs Nyx Umbra"
