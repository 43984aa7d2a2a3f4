"""No way of making a file leaves two characters with one name."""

from sfrp_tui.storage import library
from tests.sheets.reading import SHEET
from tests.ui.editor.writer import ASH, editing, mine
from tests.ui.home.visitor import visiting


def hp_by_name():
    return sorted((each.name, each.document.value.hp) for each in library.my_files(SHEET))


async def test_a_conflict_copy_gets_a_name_of_its_own():
    async with editing(mine()) as writer:
        await writer.press("enter", "down", *"75")
        mine(ASH.replace("90", "60"))
        await writer.press("ctrl+s")
        await writer.click("Save mine as a copy")
        assert "Ash 2 · ash-2.toml" in writer.text
    assert hp_by_name() == [("Ash", 60), ("Ash 2", 75)]


async def test_a_new_character_is_asked_about_a_name_that_is_taken():
    mine()
    async with editing() as writer:
        await writer.press(*"ash", "ctrl+s")
        assert "That name is taken" in writer.text and hp_by_name() == [("Ash", 90)]
        await writer.press("enter")
    assert hp_by_name() == [("Ash", 90), ("ash 2", 100)]


async def test_a_sheet_that_is_dragged_in_gets_a_name_of_its_own(tmp_path):
    mine()
    (sent := tmp_path / "sent.toml").write_text('name = "Ash"', "utf-8")
    async with visiting() as me:
        await me.paste(str(sent))
    assert hp_by_name() == [("Ash", 90), ("Ash 2", 100)]
