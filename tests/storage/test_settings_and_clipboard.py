import os
import platform
import subprocess
import sys
from pathlib import Path

import pyperclip
import pytest

from sfrp_tui.storage import clipboard, disk, folders, settings
from sfrp_tui.storage.settings import Settings


def test_each_change_is_remembered_beside_the_others():
    settings.remember(theme="nord")
    settings.remember(compact=True)
    assert settings.load() == Settings(theme="nord", compact=True)


@pytest.mark.parametrize("text", ["theme = [", "\0\0\0", "theme = 3", "x = " + "[" * 5000])
def test_a_broken_file_gives_the_defaults(text):
    disk.write(settings.path(), text)
    assert settings.load() == Settings()


def test_one_bad_value_does_not_lose_the_rest():
    disk.write(settings.path(), 'compact = "very"\nformat = "plain"\nfuture = 1')
    assert settings.load() == Settings(format="plain")


def test_with_nowhere_to_write_settings_and_copying_still_work(sfrp_home, copied):
    sfrp_home.write_text("A file where the folder should be.")
    assert settings.remember(theme="nord").theme == "nord"
    assert clipboard.copy("text", "post").message().startswith("Copied to the clipboard. ")
    assert copied == ["text"]


def test_a_copy_is_also_a_file_whose_name_cannot_leave_the_folder():
    result = clipboard.copy("[b]é[/b]", "../Ash post 1")
    assert result.path == folders.summaries() / "ash-post-1.txt"
    assert (result.on_clipboard, result.path.read_text("utf-8")) == (True, "[b]é[/b]\n")


@pytest.mark.parametrize("copy", [lambda text: 1 / 0, lambda text: None], ids=["raises", "silent"])
def test_a_copy_that_failed_is_never_claimed(monkeypatch, copy):
    monkeypatch.setattr(pyperclip, "copy", copy)
    result = clipboard.copy("text", "post")
    assert result.message() == f"No clipboard could be reached. The text is in {result.path}"
    assert "Copied" not in result.message(asked_terminal=True)


# Like the real one, it stays behind after a copy with the output that it was given.
XCLIP = """#!/bin/sh
case "$*" in *-o*) read -r _ < "$0.stalled"; cat "$0.text";;
*) cat > "$0.text"; (read -r _ < "$0.owner") & ;; esac
"""
RUN_PYPERCLIP = clipboard.run_pyperclip


@pytest.fixture
def xclip(tmp_path, monkeypatch):
    if sys.platform != "linux" or "microsoft" in platform.release().lower():
        pytest.skip("pyperclip uses xclip only on Linux")
    (path := tmp_path / "xclip").write_text(XCLIP)
    path.chmod(0o755)
    os.mkfifo(f"{path}.owner")
    monkeypatch.setenv("PATH", f"{tmp_path}{os.pathsep}{os.environ['PATH']}")
    monkeypatch.setenv("DISPLAY", "none")
    yield path
    for pipe in filter(Path.is_fifo, tmp_path.iterdir()):
        os.close(os.open(pipe, os.O_RDWR))  # Whoever waits on it ends.


def test_xclip_does_not_keep_the_programs_output_open(xclip):
    code = "from sfrp_tui.storage import clipboard; print(clipboard.to_clipboard('é 火'))"
    done = subprocess.run([sys.executable, "-c", code], capture_output=True, timeout=60)
    assert done.stdout == b"True\n"


def test_a_stalled_clipboard_is_given_up(xclip, monkeypatch):
    os.mkfifo(f"{xclip}.stalled")
    monkeypatch.setattr(clipboard, "_WAIT_SECONDS", 2)
    assert RUN_PYPERCLIP("paste") is None
