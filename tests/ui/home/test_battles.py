from datetime import datetime, timedelta

import pytest

from sfrp_tui.storage import folders, library, settings
from sfrp_tui.storage.demos import demo_battle, demos
from sfrp_tui.storage.save_frame import FORMAT
from sfrp_tui.ui.home import pages
from tests.core.playing import play
from tests.ui.home.visitor import damaged, keep, stock, visiting


def titles(entries=library.battles):
    return [entry.title for entry in entries()]


async def test_an_empty_folder_gets_a_welcome_and_nothing_is_written(sfrp_home):
    async with visiting() as me:
        assert "Welcome" in me.text
        assert "▸ ✦ Guided first duel" in me.text
        await me.press("5", "enter", "down", "delete")
        assert "Nothing is put away" in me.text
    assert not sfrp_home.exists()


async def test_a_battle_is_listed_with_who_is_waiting_the_round_the_hp_and_when():
    keep(play("set Marlow hp 61", demo_battle()), hours_ago=50)
    async with visiting() as me:
        _, y = me.find("▸ Cinder vs Marlow")
        assert "2 days ago" in me.rows[y]
        assert "Marlow to play · round 1" in me.rows[y + 1]
        assert "100 · 61" in me.rows[y + 1]
        assert "61/100" in me.text


async def test_enter_resumes_the_last_played_and_coming_home_shows_how_it_stands_now():
    keep(demo_battle("horde"), hours_ago=5)
    path = keep(demo_battle(), hours_ago=1)
    async with visiting() as me:
        await me.press("enter")
        assert me.app.session.path == path
        await me.enter("take")
        await me.enter("end")
        await me.press("escape", "escape")
        assert "Marlow's Summary is ready" in me.text
        assert "just now" in me.rows[me.find("▸ Cinder vs Marlow")[1]]


async def test_renaming_refuses_an_empty_name_and_keeps_markup_as_text():
    keep(demo_battle(), hours_ago=3)
    async with visiting() as me:
        await me.press("r", "backspace", "enter")
        assert "Give the battle a name" in me.text
        await me.enter("[/b] [Break] 星")
        assert "3 hours ago" in me.rows[me.find("▸ [/b] [Break] 星")[1]]
    assert titles() == ["[/b] [Break] 星"]


async def test_a_battle_is_duplicated_archived_and_brought_back_by_mouse():
    keep(demo_battle(), hours_ago=1)
    async with visiting() as me:
        await me.click("D Duplicate")
        await me.click("A Archive")
        assert titles() == ["Cinder vs Marlow"]
        assert titles(library.archived) == ["Cinder vs Marlow (copy)"]
        await me.click("5 Archive")
        await me.click("Bring back")
        assert "[1 Battles]" in me.text
        assert "▸ Cinder vs Marlow (copy)" in me.text
        await me.click("1 hour ago")
        assert not me.in_battle
        await me.click("1 hour ago")
        assert me.app.session.title == "Cinder vs Marlow"


async def test_only_an_archived_battle_can_be_deleted_and_a_stray_enter_keeps_it():
    keep(demo_battle())
    async with visiting() as me:
        await me.press("delete", "a", "5", "delete", "enter")
        assert len(library.archived()) == 1
        await me.press("delete", "left", "enter")
        assert "Nothing is put away" in me.text
    assert library.archived() == []


async def test_a_damaged_battle_gives_its_cause_and_goes_on_from_the_last_good_copy():
    path = damaged()
    before = path.read_bytes()
    async with visiting() as me:
        assert "cut short" in me.page
        await me.press("enter", "enter")
        assert me.battle.steps[-1].line == "next"
    assert path.read_bytes() == before


async def test_files_that_cannot_be_opened_are_listed_and_explained():
    newer = keep(demo_battle())
    newer.write_text(newer.read_text("utf-8").replace(f"format = {FORMAT}", "format = 99"), "utf-8")
    (folders.battles() / "junk.toml").write_bytes(b"\xff\xfe\xfd")
    async with visiting() as me:
        await me.open("junk")
        assert "no good copy" in me.prose
        await me.press("enter")
        assert "Needs a newer tracker" in me.text
        await me.open("cinder-vs-marlow")
        assert "Update sfrp-tui" in me.prose


async def test_a_battle_that_vanished_meanwhile_is_reported():
    path = keep(demo_battle())
    async with visiting() as me:
        path.unlink()
        await me.press("d")
        assert "There is no file" in me.text
        await me.press("enter")
        assert "None yet" in me.text


@pytest.mark.parametrize("size", [(60, 18), (80, 24)])
async def test_the_highlight_stays_in_view_through_every_section(size):
    stock()
    async with visiting(size) as me:
        for _ in range(5):
            for key in ("end", "up", "home"):
                await me.press(key)
                assert "▸" in me.text
            await me.press("right")


async def test_every_demo_opens_from_its_section():
    async with visiting() as me:
        for demo in demos():
            await me.press("4")
            await me.open(demo.title)
            assert me.battle.system.name == demo.system
            await me.press("escape", "escape")
    assert len(library.battles()) == len(demos())


async def test_the_palette_finds_a_battle_and_the_help_names_the_keys():
    keep(demo_battle(), hours_ago=9, title="Old grudge")
    keep(demo_battle())
    async with visiting((100, 44)) as me:
        await me.press("f1")
        assert all(word in me.text for word in ("Rename", "Duplicate", "Archive", "Theme"))
        await me.press("escape", "ctrl+p")
        await me.enter("archive")
        assert titles(library.archived) == ["Cinder vs Marlow"]
        await me.press("ctrl+p")
        await me.enter("resume old")
        assert me.app.session.title == "Old grudge"


async def test_a_theme_is_remembered():
    async with visiting() as me:
        await me.press("t")
        await me.enter("daylight")
    assert settings.load().theme == "daylight"
    async with visiting() as me:
        assert me.app.theme == "daylight"


async def test_a_battles_location_can_be_copied_to_send_it(copied):
    path = keep(demo_battle())
    async with visiting() as me:
        await me.press("l")
    assert copied == [str(path)]


@pytest.mark.parametrize(
    ("minutes", "told"),
    [(-5, "just now"), (1, "1 minute ago"), (119, "1 hour ago"), (60 * 24 * 65, "2 months ago")],
)
def test_when_a_battle_was_played_is_told_roughly(minutes, told):
    now = datetime(2030, 6, 1)
    assert pages.ago(now - timedelta(minutes=minutes), now) == told
