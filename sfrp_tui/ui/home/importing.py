"""Taking in a file from elsewhere, whatever it is. The original is never touched."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from sfrp_tui import rules
from sfrp_tui.core.errors import FileFault
from sfrp_tui.core.text import clean
from sfrp_tui.storage import documents, folders, library, recognising
from sfrp_tui.storage.session import Session
from sfrp_tui.ui.home.paths import ask_for_file

if TYPE_CHECKING:
    from sfrp_tui.ui.home.screen import HomeScreen


def open_file(home: "HomeScreen") -> None:
    def take(path: Path) -> None:
        home.attempt(lambda: _taking(home, path)())

    ask_for_file(home.tracker, "Open a battle or a sheet", partial(_taking, home), take)


def _taking(home: "HomeScreen", path: Path) -> Callable[[], object]:
    """What to do with the file. Raises a Problem if it is of no use."""
    if library.is_save(path):
        session = Session.open(path)
        own = session.path.parent == folders.battles().resolve()
        return lambda: home.play(session if own else library.open_copy(path))
    _, _, kind = recognising.recognise(str(path), rules.names())
    # One with faults is let in, since the editor is the place to mend them.
    if not kind.marker and not documents.name_in(path):
        raise FileFault(
            f"{clean(path.name)} is not a saved battle, and names no character. "
            "Choose a .toml file from this tracker."
        )
    own = path.resolve().parent == folders.mine(kind).resolve()
    return lambda: home.reveal_file(path if own else library.copy_file(path, kind))
