"""The program as a real process, with real pipes and signals."""

import os
import signal
import subprocess
import sys
from pathlib import Path

import pytest

from sfrp_tui.storage import demos, folders
from sfrp_tui.storage.session import Session

posix_only = pytest.mark.skipif(os.name != "posix", reason="it needs POSIX signals and devices")


@pytest.fixture
def path():
    session = demos.start_demo()
    session.commit(session.attempt("note é → 火").battle)
    return str(session.path)


def start(*arguments, python=(), env=None, **streams):
    streams = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE) | streams
    command = [sys.executable, *python, "-m", "sfrp_tui", *arguments]
    return subprocess.Popen(command, env=os.environ | (env or {}), **streams)


def finish(process):
    out, err = process.communicate()
    assert b"Traceback" not in err
    assert b"Exception ignored" not in err
    return process.returncode, out, err


@pytest.mark.parametrize("name", ["new", "do", "show", "summary", "log", "check", "rules"])
def test_a_headless_command_never_imports_the_screen(path, name):
    sheets = [str(each) for each in folders.toml_files(folders.demos().with_name("sheets"))]
    special = {
        "new": ["duel", *sheets[:2]],
        "do": [path, "note hm"],
        "check": sheets[:1],
        "rules": [],
    }
    status, _, err = finish(start(name, *special.get(name, [path]), python=["-X", "importtime"]))
    imported = {line.rpartition(b"|")[2].strip().partition(b".")[0] for line in err.splitlines()}
    assert status in (0, 1)
    assert b"sfrp_tui" in imported
    assert not imported & {b"textual", b"rich", b"tomlkit", b"pyperclip"}


@posix_only
def test_a_closed_pipe_ends_it_quietly(path):
    reader, writer = os.pipe()
    os.close(reader)
    process = start("log", path, stdout=writer)
    os.close(writer)
    assert finish(process) == (141, None, b"")


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="it needs a device that is always full")
def test_output_to_a_full_disk_is_a_fault(path):
    with Path("/dev/full").open("wb") as full:
        status, _, err = finish(start("log", path, stdout=full))
    assert (status, err.startswith(b"The output could not be written")) == (2, True)


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="it needs a device that is always full")
@pytest.mark.parametrize("streams", [["stdout"], ["stdout", "stderr"]])
def test_a_step_that_was_saved_exits_0_though_the_disk_takes_no_output(path, streams):
    with Path("/dev/full").open("wb") as full:
        lost = dict.fromkeys(streams, full)
        with start("do", path, "note dry", "--dry-run", **lost) as dry:
            assert dry.wait() == 2
        with start("do", path, "note kept", **lost) as done:
            assert done.wait() == 0
            assert not done.stderr or b"was saved" in done.stderr.read()
        with start("new", "duel", "Cinder", "--guest", "Rival", "--save", "x", **lost) as new:
            assert new.wait() == 0
    assert Session.open(Path(path)).battle.steps[-1].line == "note kept"
    assert (folders.battles() / "x.toml").exists()


@posix_only
def test_a_step_that_was_saved_exits_0_though_its_reader_has_left(path):
    reader, writer = os.pipe()
    os.close(reader)
    process = start("do", path, "note kept", stdout=writer)
    os.close(writer)
    assert finish(process) == (0, None, b"")


@posix_only
def test_ctrl_c_stops_it_and_keeps_the_save(path):
    before = Path(path).read_bytes()
    keyboard, terminal = os.openpty()
    # A test run in the background passes on that the signal is ignored.
    listen = {"preexec_fn": lambda: signal.signal(signal.SIGINT, signal.SIG_DFL)}
    process = start("do", path, stdin=terminal, **listen)
    assert process.stderr.readline().startswith(b"Type one command")
    process.send_signal(signal.SIGINT)
    assert finish(process)[0] == 130
    assert Path(path).read_bytes() == before
    os.close(keyboard), os.close(terminal)


@pytest.mark.parametrize(("encoding", "shown"), [("ascii", b"? ? ?"), ("cp1252", b"\xe9 ? ?")])
def test_a_terminal_that_is_not_utf8_shows_what_it_can(path, encoding, shown):
    status, out, _ = finish(start("log", path, env={"PYTHONIOENCODING": encoding}))
    assert (status, shown in out) == (0, True)


def test_a_pipe_gets_utf8_whatever_the_locale(path):
    env = {"LC_ALL": "C", "PYTHONCOERCECLOCALE": "0", "PYTHONUTF8": "0"}
    assert "é → 火".encode() in finish(start("log", path, env=env))[1]
