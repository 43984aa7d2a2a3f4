import asyncio
import re
import tomllib
from pathlib import Path

from sfrp_tui.storage.demos import start_demo
from sfrp_tui.storage.session import Session
from sfrp_tui.ui.app import TrackerApp
from tests.skills.arena import read
from tests.ui.battle.player import playing

PAGE = Path(__file__).parents[2] / "docs" / "systems" / "skills.md"


async def play_to_the_end():
    async with playing(start_demo("skills")) as player:
        await player.press("4", "right", "enter")  # Move next to Marrow.
        await player.press("1", "2", "2")  # Twin Cut, boosted, is a Critical.
        assert "Marrow would take 4 damage" in player.text
        await player.press("1")  # Crystal Skin.
        assert "11/20" in player.text  # 20 - (4 - 2) - 4 - 3
        await player.press("0", "0", "2")  # Marrow's turn opens with Bleeding, unopposed.
        assert "9/20" in player.text
        await player.press("0", "0", "1", "2", "1", "2", "2", "2")  # 4 + 4 + 3, unopposed.
        assert "Kestrel wins." in player.text
        return player.session.path


def test_the_demo_is_played_to_its_end_by_keyboard_and_saved():
    assert Session.open(asyncio.run(play_to_the_end())).battle.state.winners == ("Kestrel",)


def test_a_blast_is_previewed_on_the_map(snap_compare):
    app = TrackerApp(start_demo("skills"))
    assert snap_compare(app, press=["2"], terminal_size=(80, 24))


def test_the_sheet_in_the_manual_reads_without_fault():
    (text,) = re.findall(r"```toml\n(.*?)```", PAGE.read_text(encoding="utf-8"), re.DOTALL)
    sheet, faults = read(tomllib.loads(text))
    assert (sheet.skills[0].name, faults) == ("Skewer", [])
