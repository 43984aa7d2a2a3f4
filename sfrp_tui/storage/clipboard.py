"""The one place that copies. The text also goes to a file, so it needs no clipboard."""

from pathlib import Path

from attrs import frozen

from sfrp_tui.core.errors import FileFault
from sfrp_tui.storage import disk, folders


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
    path = folders.summaries() / f"{folders.safe_stem(name, 62)}.txt"
    try:
        disk.write(path, f"{text}\n")
    except FileFault as fault:
        return Copied(to_clipboard(text), None, str(fault))
    return Copied(to_clipboard(text), path)


def to_clipboard(text: str) -> bool:
    try:
        import pyperclip

        pyperclip.copy(text)
        # Some of its helpers fail in silence.
        return bool(pyperclip.paste().splitlines() == text.splitlines())
    except Exception:  # It raises far more than its own exception.
        return False


def from_clipboard() -> str:
    """What the clipboard holds. Empty if it cannot be reached."""
    try:
        import pyperclip

        return str(pyperclip.paste())
    except Exception:
        return ""
