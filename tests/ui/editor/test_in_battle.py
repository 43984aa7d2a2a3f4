import shutil
from pathlib import Path

import pytest
from attrs import evolve

from sfrp_tui.cli import main
from sfrp_tui.storage import documents, folders, library
from sfrp_tui.storage.session import Session
from sfrp_tui.ui.sfrp import rewards
from tests.core.playing import play
from tests.sheets.reading import SHEET
from tests.storage.test_format_1 import FOLDER
from tests.ui.battle.player import playing
from tests.ui.editor.writer import ASH, mine

ASKS = "Add the rewards to Ash's sheet?"
# A win against v0 pays 50 Exp and 650z, and a win within the first Custom 200 and 2,000z more.
WON = (250, 2650)
WIN = "set Bo hp 1; attack Jab; end; next; take"


@pytest.fixture
def ash(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    mine('name = "Bo"', "bo")
    return mine()


def duel(commands="", name="duel"):
    assert main(["new", "duel", "Ash", "Bo", "--me", "Ash", "--save", name]) == 0
    session = Session.open(folders.battles() / f"{name}.toml")
    if commands:
        session.commit(play(commands, session.battle))
    return session


def sheet_at(path):
    return documents.load(path, SHEET)[0]


async def pick(player, label):
    await player.press("ctrl+p")
    await player.enter(label)


@pytest.mark.parametrize(("answer", "hp"), [("enter", 70), ("escape", 90)])
async def test_an_edited_sheet_reaches_the_battle_only_if_asked(ash, answer, hp):
    async with playing(duel()) as player:
        await pick(player, "Edit Ash's sheet")
        await player.press("enter", "down", *"70", "ctrl+s", "escape", "escape")
        await player.see("Use it in this battle?")
        await player.press(answer)
        assert (sheet_at(ash).hp, Session.open(player.session.path).battle.state[0].hp) == (70, hp)


async def test_a_fighter_with_no_file_is_edited_from_the_battles_copy(ash):
    session = duel()
    ash.unlink()
    async with playing(session) as player:
        await pick(player, "Edit Ash's sheet")
        await player.press("ctrl+s")
    assert sheet_at(ash) == session.battle.state.setup.members[0].sheet


async def test_the_rewards_are_added_once_and_the_file_keeps_its_comments(ash):
    async with playing(session := duel(WIN)) as player:
        await player.see(ASKS)
        await player.press("enter")
        await player.press("ctrl+z", "ctrl+y")
        assert ASKS not in player.text
    copy = library.duplicate(session.path)
    for path in (session.path, copy):
        async with playing(Session.open(path)) as player:
            assert ASKS not in player.text
            await pick(player, "Add the rewards")
            assert "rewards already" in player.text
    assert (sheet_at(ash).exp, sheet_at(ash).zenny) == WON
    assert set(ASH.splitlines()) < set(ash.read_text("utf-8").splitlines())


async def test_rewards_that_were_put_off_stay_on_offer(ash):
    async with playing(duel(WIN)) as player:
        await player.see(ASKS)
        await player.press("escape")
        assert ash.read_text("utf-8") == ASH
        await pick(player, "Add the rewards")
        await player.press("enter")
    assert sheet_at(ash).exp == WON[0]


def test_another_ending_is_still_the_same_battle(ash):
    sheet = rewards.paid(session := duel(WIN), 0, sheet_at(ash))
    session.commit(play("undo; forfeit", session.battle))
    assert not rewards.owed(Session.open(session.path), 0, sheet)


async def test_a_second_battle_that_goes_exactly_like_the_first_pays_too(ash):
    for session in duel(WIN, "first"), duel(WIN, "twin"):
        async with playing(session) as player:
            await player.see(ASKS)
            await player.press("enter")
    assert sheet_at(ash).exp == 2 * WON[0]


def test_a_receipt_that_the_first_release_wrote_is_still_known(ash, tmp_path):
    session = Session.open(Path(shutil.copy(FOLDER / "won.toml", tmp_path)))
    sheet = evolve(sheet_at(ash), rewarded=("a7eeaa0c60-5-651fbca8f1",))
    assert rewards.owed(session, 0, sheet_at(ash))
    assert not rewards.owed(session, 0, sheet)
    session.commit(play("undo; redo", session.battle))
    assert not rewards.owed(Session.open(library.duplicate(session.path)), 0, sheet)


def test_a_threads_cards_and_frags_are_added(ash):
    assert main(["new", "horde", "Ash", "--viruses", "samples", "--save", "horde"]) == 0
    session = Session.open(folders.battles() / "horde.toml")
    session.battle = play(
        "auto off; wave giant Clank; defeat Clank A; end; next; leave", session.battle
    )
    sheet = rewards.paid(session, 0, sheet_at(ash))
    # A Giant v1 pays 20 Exp, double Zenny, a Frag, and its card if no Undershirt was set off.
    assert (sheet.exp, sheet.zenny, sheet.frags, sheet.won_cards) == (20, 400, 1, ("Clank",))


async def test_a_thread_that_goes_on_after_it_has_paid_pays_the_rest_once(ash):
    assert main(["new", "horde", "Ash", "--viruses", "samples", "--save", "horde"]) == 0
    session = Session.open(folders.battles() / "horde.toml")
    session.commit(play("auto off; wave giant Clank; defeat Clank A; end; next", session.battle))
    session.commit(play("leave", session.battle))
    async with playing(session) as player:
        await player.see(ASKS)
        await player.press("enter")
    session.commit(play("undo; wave Clank, Clank; defeat Clank B; defeat Clank C", session.battle))
    session.commit(play("end; next; leave", session.battle))
    async with playing(session) as player:
        await player.see("has paid 20 Exp, 400z")
        await player.press("enter")
        await pick(player, "Add the rewards")
        assert "rewards already" in player.text
    sheet = sheet_at(ash)
    # The Giant, and then two plain v1 viruses at 20 Exp and 200z each.
    assert (sheet.exp, sheet.zenny, sheet.frags, sheet.won_cards) == (60, 800, 1, ("Clank",))


async def test_a_receipt_with_no_amount_is_not_paid_again(ash):
    session = duel(WIN)
    ash.write_text(f'rewarded = ["{session.identity}"]\n{ASH}', "utf-8")
    async with playing(session) as player:
        await pick(player, "Add the rewards")
        await player.see("not how much")
    assert sheet_at(ash).exp == 0
