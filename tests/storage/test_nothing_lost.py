"""Each fault here is caused for real."""

import os
import re
import shutil
import tempfile
import time
from pathlib import Path

import pytest

from sfrp_tui.core.errors import FileFault
from sfrp_tui.storage import crash, folders, library
from sfrp_tui.storage.session import Conflict, Session, WriteFault
from tests.core.playing import lines_of
from tests.storage.saving import give, process, saved

WRITER = """
session = Session.open(path)
while True:
    session.commit(session.attempt("note " + "x" * 2000).battle)
    print(len(session.battle.steps), flush=True)
"""
DYING_WRITER = """
import os
session = Session.open(path)
session.commit(session.attempt("note first").battle)
battle, countdown = session.attempt("note second").battle, int(sys.argv[2])

def die_in_time(event, _):
    global countdown
    countdown -= event == "open" or event.startswith("os.")
    if not countdown:
        os._exit(9)

sys.addaudithook(die_in_time)
session.commit(battle)
os._exit(0)
"""
RACER = """
session = Session.open(path)
print("ready", flush=True)
input()
for number in range(25):
    while True:
        try:
            session.commit(session.attempt(f"note {sys.argv[2]} {number}").battle)
            break
        except Conflict:
            session.reconcile()
"""
ON_A_FULL_DISK = """
import resource
session = Session.open(path)
_, hard = resource.getrlimit(resource.RLIMIT_FSIZE)
resource.setrlimit(resource.RLIMIT_FSIZE, (path.stat().st_size // 2, hard))
try:
    session.commit(session.attempt("next").battle)
except WriteFault as fault:
    print(session.unsaved, len(session.battle.steps), fault)
resource.setrlimit(resource.RLIMIT_FSIZE, (hard, hard))
session.save_as(path.parent / "elsewhere" / "duel.toml")
"""
WITHOUT_PERMISSION = """
import os
session = Session.open(path)
Session.create(session.battle)  # Loads all that writing needs, while it can still be read.
if os.getuid() == 0:
    os.setuid(65534)  # Permissions do not bind root.
try:
    session.commit(session.attempt("next").battle)
except WriteFault as fault:
    print(session.unsaved, len(session.battle.steps), fault)
"""


@pytest.mark.parametrize("pause", [0, 0.001, 0.003, 0.007])
def test_a_killed_writer_leaves_every_step_that_it_acknowledged(pause):
    path = saved().path
    with process(WRITER, path) as writer:
        acknowledged = [writer.stdout.readline() for _ in range(5)]
        time.sleep(pause)
        writer.kill()
        acknowledged += writer.stdout.readlines()
    session = Session.open(path)
    assert len(session.battle.steps) - int(acknowledged[-1]) in (0, 1)
    give(session, "next")


def test_a_writer_that_dies_before_any_one_of_its_system_calls_loses_nothing():
    outcomes = []
    while not outcomes or outcomes[-1][0]:
        path = saved("end").path
        with process(DYING_WRITER, path, str(len(outcomes) + 1)) as writer:
            outcomes.append((writer.wait(), len(Session.open(path).battle.steps)))
        assert lines_of(Session.open(folders.last_good(path)).battle)[0] == "end"
    assert set(outcomes) == {(9, 2), (9, 3), (0, 3)}


def test_two_processes_that_race_keep_each_others_steps():
    path = saved().path
    with process(RACER, path, "a") as one, process(RACER, path, "b") as other:
        assert one.stdout.readline() == other.stdout.readline() == "ready\n"
        for racer in one, other:
            print(file=racer.stdin, flush=True)
    notes = {f"note {name} {number}" for name in "ab" for number in range(25)}
    assert sorted(lines_of(Session.open(path).battle)[2:]) == sorted(notes)


def test_the_second_of_two_windows_takes_in_the_others_steps():
    one = saved("throw Bo")
    other = Session.open(one.path)
    give(one, "throw Bo")
    assert (one.changed_outside(), other.changed_outside()) == (False, True)
    with pytest.raises(Conflict):
        give(other, "end")
    assert lines_of(other.battle) == ["throw at Bo"]
    assert other.reconcile() == ""
    give(other, "end")
    assert lines_of(Session.open(one.path).battle) == ["throw at Bo", "throw at Bo", "end"]


def test_a_file_replaced_by_one_of_the_same_size_and_date_is_noticed():
    session, rival = saved("note a"), saved("note b")
    shutil.copystat(session.path, rival.path)
    shutil.copy2(rival.path, session.path)
    with pytest.raises(Conflict):
        give(session, "end")


def test_a_full_disk_keeps_the_old_save_and_the_battle_can_go_elsewhere():
    pytest.importorskip("resource")
    path = saved().path
    before = path.read_bytes()
    with process(ON_A_FULL_DISK, path) as writer:
        assert writer.stdout.read().startswith(f"True 3 {path} was not saved: file too large.")
    assert path.read_bytes() == before
    assert not (path.parent / ".sfrp.new").exists()
    assert lines_of(Session.open(path.parent / "elsewhere" / "duel.toml").battle)[-1] == "next"


def test_after_a_failed_write_the_next_one_catches_up():
    session = saved()
    (obstacle := session.path.parent / ".sfrp.new").mkdir()
    with pytest.raises(WriteFault):
        give(session, "next")
    obstacle.rmdir()
    give(session, "throw Ann")
    assert (session.unsaved, len(Session.open(session.path).battle.steps)) == (False, 4)


@pytest.mark.skipif(os.name != "posix", reason="it needs POSIX permissions")
@pytest.mark.parametrize(("folder_mode", "file_mode"), [(0o555, 0o666), (0o777, 0o444)])
def test_what_may_not_be_written_is_left_as_it_is(folder_mode, file_mode):
    content = saved().path.read_bytes()
    with tempfile.TemporaryDirectory() as folder:  # Unlike tmp_path, any user can reach it.
        (path := Path(folder, "duel.toml")).write_bytes(content)
        path.chmod(file_mode)
        path.parent.chmod(folder_mode)
        with process(WITHOUT_PERMISSION, path) as writer:
            assert re.match("True 3 .* was not saved: (permission|the file)", writer.stdout.read())
        assert path.read_bytes() == content


def test_a_deleted_save_leaves_the_battle_in_hand():
    session = saved()
    session.path.unlink()
    with pytest.raises(WriteFault, match="moved or deleted"):
        give(session, "next")
    session.save_as()
    assert len(Session.open(session.path).battle.steps) == 3


def test_a_path_through_a_file_is_a_fault():
    session = saved()
    with pytest.raises(FileFault, match="was not saved"):
        session.save_as(session.path / "inside.toml")


def lines_in_files():
    paths = folders.toml_files(folders.battles())
    return {path.stem: lines_of(Session.open(path).battle) for path in paths}


def test_an_older_copy_put_in_place_of_an_open_battle_drops_no_step():
    session = saved("note a")
    older = session.path.read_bytes()
    give(session, "note b; note c")
    session.path.write_bytes(older)
    assert "ann-vs-bo-older-copy.toml" in session.reconcile()
    give(session, "note d")
    assert lines_in_files() == {
        "ann-vs-bo": ["note a", "note b", "note c", "note d"],
        "ann-vs-bo-older-copy": ["note a"],
    }


@pytest.mark.parametrize("script", ["end", "end; next; undo"])
def test_an_older_copy_that_lacks_only_a_copied_summary_does_not_unpost_it(script):
    session = saved(script)
    older = session.path.read_bytes()
    session.commit(session.battle.frozen(copied=True))
    session.path.write_bytes(older)
    assert session.reconcile()
    assert [each.copied for each in Session.open(session.path).battle.posts] == [True]


def test_a_forked_copy_keeps_the_file_and_the_open_battle_goes_on_beside_it(tmp_path):
    session = saved("note a")
    path = session.path
    elsewhere = Session.open(Path(shutil.copy(path, tmp_path)))
    give(session, "note mine; note too")
    give(elsewhere, "note theirs")
    shutil.copy(elsewhere.path, path)
    assert "ann-vs-bo-my-line.toml" in session.reconcile()
    give(session, "note b")
    give(Session.open(path), "note more")
    assert lines_in_files() == {
        "ann-vs-bo": ["note a", "note theirs", "note more"],
        "ann-vs-bo-my-line": ["note a", "note mine", "note too", "note b"],
    }
    assert {each.title for each in library.battles()} == {"Ann vs Bo", "Ann vs Bo (my line)"}
    assert Session.open(path).identity == Session.open(session.path).identity


def test_another_battle_with_the_same_steps_is_not_taken_for_this_one():
    session, other = saved("note a"), saved("note a; note b")
    other.path.replace(session.path)
    assert session.reconcile()
    assert lines_of(session.battle) == ["note a"]


def test_a_window_that_is_several_steps_behind_makes_no_second_file():
    session = saved("note a")
    behind = Session.open(session.path)
    give(session, "note b; note c")
    with pytest.raises(Conflict):
        give(behind, "note d")
    assert behind.reconcile() == ""
    give(behind, "note d")
    assert lines_in_files() == {"ann-vs-bo": ["note a", "note b", "note c", "note d"]}


def test_an_undo_in_another_window_is_taken_in_and_makes_no_second_file():
    session = saved("note a; note b")
    give(Session.open(session.path), "undo")
    assert session.reconcile() == ""
    assert lines_in_files() == {"ann-vs-bo": ["note a"]}


def test_a_last_good_copy_that_another_program_holds_does_not_block_the_save(monkeypatch):
    session, replace = saved("note a"), Path.replace

    def as_on_windows(source, target):
        if target.suffix == ".bak":
            raise PermissionError(13, "The process cannot access the file")
        return replace(source, target)

    monkeypatch.setattr(Path, "replace", as_on_windows)
    give(session, "note b")
    assert lines_in_files() == {"ann-vs-bo": ["note a", "note b"]}
    assert not (session.path.parent / ".sfrp.old").exists()


def test_a_crash_report_names_the_code_at_fault_and_nothing_private(monkeypatch):
    monkeypatch.setenv("SECRET", "swordfish")
    code = compile("def fail(): open(r'C:\\Users\\Swordfish\\x')", "/home/swordfish/a.py", "exec")
    exec(code, names := {"__name__": "module"})
    try:
        try:
            names["fail"]()
        except OSError as error:
            error.add_note("file:///home/sword%66ish")
            raise ExceptionGroup("SWORDF~1", [KeyError("\x1b[2J swordfish")]) from error
    except ExceptionGroup as error:
        message = crash.report(error)
    [report] = folders.crashes().iterdir()
    text = report.read_text("utf-8")
    assert str(report) in message
    assert all(part in text for part in ("KeyError", "module, line 1, in fail"))
    assert not re.search(r"(?i)sword|[/\\]", text)
