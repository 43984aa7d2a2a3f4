"""The one place that copies. The text also goes to a file, so it needs no clipboard."""

import subprocess
import sys
from pathlib import Path

from sfrp_tui.core.errors import FileFault
from sfrp_tui.core.frozen import frozen
from sfrp_tui.storage import disk, folders

_WAIT_SECONDS = 4  # Under WSL each use starts PowerShell, which is slow.
_SCRIPTS = {
    "copy": "pyperclip.copy(sys.stdin.buffer.read().decode())",
    "paste": "sys.stdout.buffer.write(pyperclip.paste().encode(errors='replace'))",
}


@frozen
class Copied:
    on_clipboard: bool  # Known for sure: the text was read back.
    path: Path | None  # None if the file could not be written.
    fault: str = ""  # Why not.

    def message(self, *, asked_terminal: bool = False) -> str:
        """What is known. A terminal that is asked to copy never says whether it did."""
        if self.on_clipboard:
            copied = "Copied to the clipboard."
        elif asked_terminal:
            copied = "Asked the terminal to copy it, which not every terminal does."
        else:
            copied = "No clipboard could be reached."
        return (
            f"{copied} The text is in {disk.shown(self.path)}"
            if self.path
            else f"{copied} {self.fault}"
        )


def copy(text: str, name: str) -> Copied:
    """Copy the text, and write it among the summaries under a safe form of `name`."""
    try:
        path = folders.summaries() / f"{folders.safe_stem(name, 62)}.txt"
        disk.write(path, f"{text}\n")
    except FileFault as fault:
        return Copied(to_clipboard(text), None, str(fault))
    return Copied(to_clipboard(text), path)


def to_clipboard(text: str) -> bool:
    """It is read back, because some of pyperclip's helpers fail in silence."""
    asked = run_pyperclip("copy", text) is not None
    return asked and from_clipboard().splitlines() == text.splitlines()


def from_clipboard() -> str:
    """What the clipboard holds. Empty if it cannot be reached."""
    return run_pyperclip("paste") or ""


def run_pyperclip(action: str, text: str = "") -> str | None:
    """What pyperclip gives, or None if it fails or takes too long.

    It runs in a process of its own. It would wait for ever on a clipboard whose owner has stalled,
    and xclip, which stays behind to hold what was copied, would keep our output open.
    """
    try:
        done = subprocess.run(
            [sys.executable, "-P", "-c", f"import sys, pyperclip; {_SCRIPTS[action]}"],
            input=text.encode(errors="replace"),
            stdout=subprocess.PIPE if action == "paste" else subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
            timeout=_WAIT_SECONDS,
            start_new_session=True,  # So that the copy outlasts the terminal.
            check=True,
        )
    except (OSError, subprocess.SubprocessError):
        return None
    return (done.stdout or b"").decode(errors="replace")
