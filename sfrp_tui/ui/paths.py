"""Asking for a file from someone who may never have typed a path."""

import re
from collections.abc import Callable
from pathlib import Path
from urllib.parse import urlsplit
from urllib.request import url2pathname

from sfrp_tui.core.errors import FileFault, Unreadable
from sfrp_tui.core.text import clean, shortened
from sfrp_tui.storage import finding
from sfrp_tui.ui.base_app import BaseApp
from sfrp_tui.ui.dialogs.prompt import Prompt

_HOW = "Drag the file onto this window, or type or paste where it is."


def dropped(typed: str) -> Path:
    """The file meant. A terminal quotes, escapes or makes a URL of what is dropped on it."""
    text = typed.strip().removeprefix("& ")  # PowerShell adds that.
    bare = text.strip("'\"“”")
    if not bare:
        raise Unreadable(_HOW)
    readings = [text, bare, bare.replace("'\\''", "'"), re.sub(r"\\(.)", r"\1", bare)]
    if bare.startswith("file:///"):
        readings.append(url2pathname(urlsplit(bare).path))
    if path := next(filter(None, map(finding.as_path, readings)), None):
        return path.absolute()
    raise FileFault(f'There is no file "{shortened(clean(bare), 200)}". {_HOW}')


def ask_for_file(
    app: BaseApp, title: str, check: Callable[[Path], object], then: Callable[[Path], object]
) -> None:
    """`check` raises a Problem if the file will not do, and the question then stays open."""
    found: list[Path] = []

    def look(typed: str) -> None:
        found.append(dropped(typed))
        check(found[-1])

    app.ask(Prompt(title, _HOW, accept="Open", check=look), lambda _: then(found[-1]))
