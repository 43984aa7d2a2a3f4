"""The one door to the screen. Nothing else in the program imports Textual."""

from collections.abc import Callable

from sfrp_tui.cli import console
from sfrp_tui.core.errors import Unreadable
from sfrp_tui.storage import folders
from sfrp_tui.storage.session import Session


def launch(opening: Callable[[], Session | None]) -> int:
    """`opening` may write a file, so it is called only once there is a terminal to show it in."""
    if not console.is_terminal():
        raise Unreadable(
            "The screen needs a terminal, but the input or output here is a pipe or a file.\n"
            "These work without one: sfrp new, do, show, summary, log, check and rules. "
            "See: sfrp --help"
        )
    folders.check_home()
    session = opening()
    from sfrp_tui.ui import app

    return app.launch(session)
