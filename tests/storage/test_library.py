import os

import pytest

from sfrp_tui.core.errors import Ambiguous, FileFault
from sfrp_tui.core.view.board import Meter
from sfrp_tui.storage import disk, folders, library
from sfrp_tui.storage.finding import find_battle, find_file
from sfrp_tui.storage.session import Session
from tests.core.playing import BO, begin
from tests.core.toy import SYSTEM, Kid
from tests.storage.saving import edit, give, saved

KID = SYSTEM.files[0]


def test_a_battle_is_listed_with_how_it_stands():
    saved("throw Bo; end; next")
    [entry] = library.battles()
    assert (entry.title, entry.system, entry.standing.poster) == ("Ann vs Bo", "toy", "Bo")
    assert entry.health == (Meter("Ann", 10, 10), Meter("Bo", 8, 10))


def test_the_last_played_comes_first_and_a_bad_file_does_not_break_the_list():
    good = saved().path
    (bad := good.with_name("bad.toml")).write_bytes(b"\xff\xfe\xfd")
    good.with_name("folder.toml").mkdir()
    os.utime(good.with_name("folder.toml"), (1e9, 1e9))
    os.utime(bad, (1.1e9, 1.1e9))
    listed = [(entry.title, bool(entry.fault)) for entry in library.battles()]
    assert listed == [("Ann vs Bo", False), ("bad", True), ("folder", True)]


def test_an_edited_save_is_listed_by_its_state_and_not_by_its_old_header():
    edit(saved().path, "    8,\n", "    3,\n")
    assert library.battles()[0].health[1].value == 3


def test_a_renamed_battle_keeps_its_title_and_is_found_by_it():
    path = saved().path
    library.rename(path, "The  Big One")
    give(Session.open(path), "next")
    assert library.battles()[0].title == "The Big One"
    assert find_battle("the big one").resolve() == find_battle("ann-vs-bo").resolve() == path


def test_a_duplicate_goes_its_own_way():
    path = saved().path
    give(copy := Session.open(library.duplicate(path)), "next")
    assert (copy.title, len(Session.open(path).battle.steps)) == ("Ann vs Bo (copy)", 2)


def test_archiving_takes_the_last_good_copy_along_and_overwrites_nothing():
    first = library.archive(saved().path)
    second = library.archive(saved("end").path)
    assert (library.battles(), len(library.archived())) == ([], 2)
    assert folders.last_good(first).exists()
    assert len(Session.open(library.unarchive(second)).battle.steps) == 1


def test_every_bundled_example_opens_as_a_copy():
    for entry in library.examples():
        assert library.open_copy(entry.path).path.parent == folders.battles().resolve()


def test_a_title_that_two_battles_share_is_ambiguous():
    saved(), saved()
    with pytest.raises(Ambiguous):
        find_battle("Ann vs Bo")


@pytest.mark.parametrize("name", ["nothing", "", "x" * 5000, "a\0b", "\x1b[2J", "~nobody/x"])
def test_a_name_that_is_nowhere_is_a_printable_fault(name):
    with pytest.raises(FileFault, match="There is no battle") as caught:
        find_battle(name)
    assert str(caught.value).isprintable()


def test_my_files_are_listed_with_their_faults_and_found_by_either_name():
    disk.write(path := folders.mine(KID) / "one.toml", 'name = "Cy Young"')
    disk.write(folders.mine(KID) / "two.toml", "warmth = -1")
    listed = [(entry.name, len(entry.document.errors)) for entry in library.my_files(KID)]
    assert listed == [("Cy Young", 0), ("two", 2)]
    assert find_file("ONE", KID) == find_file("cy young", KID) == path


def test_a_command_finds_a_sheet_beside_the_save_and_passes_on_its_warnings():
    session = saved()
    disk.write(session.path.with_name("friend.toml"), 'name = "Cy"\nhat = "red"')
    result = session.attempt("join cy")
    assert result.lines == ("Cy joins.",)
    assert "line 2 (hat)" in result.warnings[0]


def test_a_fighters_name_is_never_taken_for_a_path(tmp_path):
    disk.write(secret := tmp_path / "secret.toml", 'name = "Secret"')
    session = Session.create(begin(Kid(str(secret)), BO))
    with pytest.raises(FileFault, match="There is no sheet"):
        session.attempt(f'join "{secret}"')
