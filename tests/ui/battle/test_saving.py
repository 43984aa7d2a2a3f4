"""Nothing is lost when the file changes, cannot be written, or the tracker itself fails."""

import shutil

import pytest

from sfrp_tui import cli
from sfrp_tui.storage.session import Session
from sfrp_tui.ui import app
from sfrp_tui.ui.battle import screen
from tests.core.playing import begin
from tests.core.toy import Snowballs
from tests.ui.battle.player import fill_the_disk, in_another_window, playing

pytestmark = pytest.mark.usefixtures("toy")


@pytest.fixture(autouse=True)
def unwatched(monkeypatch):
    """So that a test decides when an outside change is noticed."""
    monkeypatch.setattr(screen, "WATCH_SECONDS", 3600)


async def test_every_step_is_saved_at_once():
    async with playing() as player:
        await player.press("2")
        assert player.saved_steps == ["throw at Bo"] and "✓ saved" in player.text


async def test_a_conflict_shows_the_other_step_and_offers_mine_again():
    async with playing() as player:
        in_another_window(player.session.path, "note theirs")
        await player.press("2")
        assert "The battle has changed" in player.text and player.steps == ["note theirs"]
        await player.press("enter")
        assert player.saved_steps == ["note theirs", "throw at Bo"]


async def test_a_change_from_outside_is_noticed_without_a_key(monkeypatch):
    monkeypatch.setattr(screen, "WATCH_SECONDS", 0.05)
    async with playing() as player:
        in_another_window(player.session.path, "note theirs")
        await player.see("Note: theirs")
        assert "Another window" in player.text


async def test_a_file_mangled_from_outside_is_left_alone_and_the_battle_is_kept():
    async with playing() as player:
        player.session.path.write_text("not a save", "utf-8")
        await player.press("2")
        assert "Not saved" in player.text and player.steps == ["throw at Bo"]
        assert player.session.path.read_text("utf-8") == "not a save"


async def test_a_full_disk_keeps_the_battle_on_screen_and_the_next_step_saves_all(monkeypatch):
    async with playing() as player:
        with monkeypatch.context() as patch:
            fill_the_disk(patch)
            await player.press("2")
            assert "Not saved" in player.text
            await player.press("escape", "2")
            assert "NOT SAVED" in player.text and " 6/10" in player.text
            assert player.saved_steps == []
        await player.press("3")
        assert player.saved_steps == ["throw at Bo", "throw at Bo", "end"]
        assert "✓ saved" in player.text


async def test_a_folder_that_is_gone_offers_to_save_elsewhere(tmp_path):
    async with playing() as player:
        shutil.rmtree(folder := player.session.path.parent)
        folder.write_text("A file stands where the folder was.", "utf-8")
        await player.press("2", "enter")
        await player.enter(str(folder / "again.toml"))
        assert "✗" in player.text and not player.in_battle
        await player.press("ctrl+u")
        await player.enter(str(tmp_path / "rescued.toml"))
        assert player.session.path.name == "rescued.toml"
        assert player.saved_steps == ["throw at Bo"] and "✓ saved" in player.text


async def test_unsaved_steps_are_not_dropped_for_those_of_another_window(monkeypatch):
    async with playing() as player:
        with monkeypatch.context() as patch:
            fill_the_disk(patch)
            await player.press("2", "escape")
        in_another_window(player.session.path, "note theirs")
        theirs = player.session.path
        await player.press("3")
        assert "Both lines of play are kept" in player.text
        assert player.saved_steps == ["throw at Bo", "end"]
        assert [step.line for step in Session.open(theirs).battle.steps] == ["note theirs"]


async def test_an_older_copy_put_in_place_drops_no_step_and_the_player_is_told(monkeypatch):
    monkeypatch.setattr(screen, "WATCH_SECONDS", 0.05)
    async with playing() as player:
        older = player.session.path.read_bytes()
        await player.press("2")
        player.session.path.write_bytes(older)
        await player.see("Both lines of play are kept")
        assert player.steps == player.saved_steps == ["throw at Bo"]


async def test_quitting_with_unsaved_steps_asks_first(monkeypatch):
    async with playing() as player:
        exits = []
        with monkeypatch.context() as patch:
            fill_the_disk(patch)
            patch.setattr(player.app, "exit", lambda: exits.append(True))
            await player.press("2", "escape", "ctrl+q")
            assert "If you leave now" in player.text and not exits
            await player.click("Leave and lose them")
            assert exits


def test_an_unexpected_error_keeps_the_save_and_leaves_a_report_but_no_traceback(
    monkeypatch, capfd, sfrp_home
):
    async def play_until_it_breaks(pilot):
        await pilot.press("2")
        monkeypatch.setattr(Snowballs, "report", lambda *_: 1 / 0)
        await pilot.press("3")

    run, session = app.TrackerApp.run, Session.create(begin())
    monkeypatch.setattr(
        app.TrackerApp,
        "run",
        lambda self: run(self, headless=True, auto_pilot=play_until_it_breaks),
    )
    assert app.launch(session) == cli.CRASHED
    printed = "".join(capfd.readouterr())
    [report] = (sfrp_home / "crashes").iterdir()
    assert report.name in printed and "Traceback" not in printed
    assert "ZeroDivisionError" in report.read_text("utf-8")
    assert [step.line for step in Session.open(session.path).battle.steps] == ["throw at Bo", "end"]
