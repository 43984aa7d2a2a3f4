import os

import pytest

from sfrp_tui import rules
from sfrp_tui.core.errors import FileFault
from sfrp_tui.storage import documents, finding, folders, library
from sfrp_tui.storage.demos import demo_battle
from sfrp_tui.storage.session import Session
from sfrp_tui.ui.paths import dropped
from tests.ui.home.visitor import SHEETS, VIRUSES, visiting, write_sheet


def names(kind=SHEETS):
    return [entry.name for entry in library.my_files(kind)]


async def test_my_characters_are_listed_with_their_faults():
    write_sheet("Ash", 'hp = "lots"')
    write_sheet("Bryn", 'hp = 120\n[[attacks]]\nname = "Jab"')
    async with visiting() as me:
        await me.press("2")
        await me.go_to("Ash")
        assert "has 1 fault" in me.text
        assert "line 2" in me.page
        await me.go_to("Bryn")
        assert "HP 120 Attacks Jab" in me.page


async def test_a_sample_becomes_mine_under_a_new_name_and_opens_in_the_editor():
    write_sheet("Taken")
    async with visiting() as me:
        await me.press("2")
        await me.open("Cinder")
        await me.enter("taken")
        assert "already" in me.text
        await me.press("ctrl+u")
        await me.enter('Ember\'s "Kin"')
        assert type(me.app.screen).__name__ == "EditorScreen"
    assert names() == ['Ember\'s "Kin"', "Taken"]
    sample, _ = documents.load(finding.find_sample("Cinder", SHEETS), SHEETS)
    assert library.my_files(SHEETS)[0].document.value.attacks == sample.attacks


async def test_a_system_without_an_editor_says_which_file_to_open():
    async with visiting() as me:
        await me.press("2")
        await me.open("Wick")
        await me.press("enter")
        assert "any text editor" in me.prose
    assert names(rules.load("ranks").files[0]) == ["Wick"]


async def test_the_sample_viruses_can_be_copied():
    async with visiting() as me:
        await me.press("3")
        await me.go_to("Sample viruses")
        assert "Dewdrop" in me.page
        await me.press("enter", "enter")
    assert [entry.usable for entry in library.my_files(VIRUSES)] == [True]


async def test_a_character_is_deleted_only_after_asking():
    write_sheet("Ash")
    async with visiting() as me:
        await me.press("2")
        await me.go_to("Ash")
        await me.press("delete")
        assert names() == ["Ash"]
        await me.press("left", "enter")
    assert names() == []


async def test_a_file_from_elsewhere_is_taken_in_as_a_copy_whatever_it_is(tmp_path):
    (sheet := tmp_path / "a friend.toml").write_text('# Hers.\nname = "Bryn"', "utf-16")
    (junk := tmp_path / "notes.txt").write_text("Dear diary", "utf-8")
    save = Session.create(demo_battle(), tmp_path / "sent.toml").path
    async with visiting() as me:
        await me.press("o")
        await me.enter(str(junk))
        assert "names no character" in me.prose
        await me.press("ctrl+u")
        await me.enter(f'"{sheet}"')
        assert "▸ Bryn" in me.text
        await me.press("o")
        await me.enter(str(save))
        assert me.app.session.path.parent == folders.battles().resolve()
    assert "# Hers." in library.my_files(SHEETS)[0].path.read_text("utf-8")


def test_a_dropped_file_is_found_however_the_terminal_spells_it(tmp_path):
    (path := tmp_path / "my sheet.toml").touch()
    spellings = [f"{path} ", f"'{path}'", f'"{path}"', f"& '{path}'", path.as_uri()]
    if os.sep == "/":
        spellings.append(str(path).replace(" ", "\\ "))
    assert {dropped(each) for each in spellings} == {path}


@pytest.mark.parametrize("typed", ["nowhere", "a\0b", "x" * 5000, "file:///[", "file:///%00"])
def test_a_file_that_is_not_there_is_a_plain_fault(typed):
    with pytest.raises(FileFault, match="There is no file"):
        dropped(typed)
