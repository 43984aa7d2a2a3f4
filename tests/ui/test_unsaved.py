"""Work that was not saved when the terminal closed is offered at the next start.

Leaving `async with` stops the app without a question, as a hang-up does.
"""

import shutil
import tempfile

import pytest

from sfrp_tui.storage import folders, library, unsaved
from sfrp_tui.storage.demos import demo_battle
from sfrp_tui.storage.session import Session
from tests.ui.battle.player import fill_the_disk, in_another_window, playing
from tests.ui.editor.writer import ASH, editing, mine
from tests.ui.home.visitor import visiting
from tests.ui.workshop.maker import workshop

OFFER = "Unsaved work"


@pytest.fixture(autouse=True)
def own_temporary_folder(monkeypatch, tmp_path_factory):
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path_factory.mktemp("temporary")))


def titles():
    return [work.title for work, _ in unsaved.left_behind()]


def steps_in(path):
    return [step.line for step in Session.open(path).battle.steps]


async def hang_up_with_an_unsaved_note(monkeypatch):
    async with playing(demo_battle()) as player:
        with monkeypatch.context() as patch:
            fill_the_disk(patch)
            await player.enter("note mine")
            await player.press("escape")
            assert "NOT SAVED" in player.text
    return player.session


async def hang_up_in_the_editor(path):
    async with editing(path) as writer:
        await writer.press("enter", "down", *"75")


async def test_unsaved_steps_go_back_into_their_own_battle(monkeypatch):
    session = await hang_up_with_an_unsaved_note(monkeypatch)
    async with playing(Session.open(session.path)) as player:
        await player.see(OFFER)
        await player.press("enter")
        assert "Note: mine" in player.text and "✓ saved" in player.text
    assert steps_in(session.path)[-1] == "note mine"
    assert (len(library.battles()), titles()) == (1, [])


async def test_a_battle_that_has_moved_on_keeps_both_lines_of_play(monkeypatch):
    session = await hang_up_with_an_unsaved_note(monkeypatch)
    in_another_window(session.path, "note theirs")
    async with visiting() as me:
        await me.see(OFFER)
        await me.press("enter")
        assert me.app.session.identity == session.identity
    assert {steps_in(each.path)[-1] for each in library.battles()} == {"note mine", "note theirs"}


async def test_steps_go_back_into_a_file_that_was_only_away():
    async with playing(demo_battle()) as player:
        away = (path := player.session.path).rename(path.with_suffix(".away"))
        await player.enter("note mine")
    away.rename(path)
    async with visiting() as me:
        await me.see(OFFER)
        await me.press("enter")
    assert (steps_in(path)[-1], len(library.battles())) == ("note mine", 1)


async def test_steps_are_kept_although_the_players_whole_folder_is_out_of_reach():
    async with playing(demo_battle()) as player:
        shutil.rmtree(folders.home())
        folders.home().write_text("A file stands where the folder was.", "utf-8")
        await player.enter("note mine")
    folders.home().unlink()
    async with visiting() as me:
        await me.see(OFFER)
        await me.press("enter")
    assert [steps_in(each.path)[-1] for each in library.battles()] == ["note mine"]


async def test_an_editors_changes_come_back_unsaved_and_then_save_into_their_file():
    await hang_up_in_the_editor(path := mine())
    async with visiting() as me:
        await me.see(OFFER)
        await me.press("enter")
        assert "● unsaved" in me.text and path.read_text("utf-8") == ASH
        await me.press("ctrl+s")
    assert (path.read_text("utf-8"), titles()) == (ASH.replace("90", "75"), [])


async def test_changes_that_come_back_never_overwrite_a_newer_file_unasked():
    await hang_up_in_the_editor(mine())
    path = mine(newer := ASH.replace("Kick", "Stomp"))
    async with visiting() as me:
        await me.see(OFFER)
        await me.press("enter", "ctrl+s")
        assert "The file has changed" in me.text and path.read_text("utf-8") == newer


async def test_a_workshops_attack_comes_back():
    async with workshop() as maker:
        await maker.press("e 'cut enter")
    async with visiting() as me:
        await me.see(OFFER)
        await me.press("enter")
        assert me.app.screen.bench == maker.screen.bench and "[Cut]" in me.text


@pytest.mark.parametrize(("answer", "left"), [("Not now", ["Ash"]), ("Discard them", [])])
async def test_the_offer_can_wait_or_be_turned_down(answer, left):
    await hang_up_in_the_editor(mine())
    async with visiting() as me:
        await me.see(OFFER)
        await me.click(answer)
    assert titles() == left


@pytest.mark.parametrize("way_out", [("escape", "escape"), ("ctrl+q",)])
async def test_nothing_is_offered_from_an_open_window_or_after_discarding_on_purpose(way_out):
    async with editing(mine()) as writer:
        await writer.press("enter", "down", *"75")
        assert titles() == []
        await writer.press(*way_out, "right", "enter")
    assert titles() == []
