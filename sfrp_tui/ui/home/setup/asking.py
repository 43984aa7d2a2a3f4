"""What the rows of the set-up have in common."""

from collections.abc import Callable, Sequence

from sfrp_tui.ui.app import TrackerApp
from sfrp_tui.ui.dialogs.picker import Item, Picker
from sfrp_tui.ui.home import pages
from sfrp_tui.ui.home.shelf import MAIN, Deed, Row
from sfrp_tui.ui.widgets.lines import BOLD, PRIMARY, QUIET, Line, line

Pick = tuple[Item, Callable[[], object]]


def pick(app: TrackerApp, title: str, picks: Sequence[Pick], index: int = 0) -> None:
    app.ask(Picker(title, [item for item, _ in picks], index), lambda at: picks[at][1]())


def marked(value: str, changed: bool) -> Line:
    """A value that is not the usual one stands out."""
    return line(f"• {value}", f"bold {PRIMARY}") if changed else line(value, QUIET)


def setting(
    label: str, value: str, help: str, ask: Callable[[], object], changed: bool = False
) -> Row:
    page = pages.stacked(pages.words(value, BOLD), pages.words(help))
    return Row(label, label, page, [Deed(MAIN, "Change", ask)], value=marked(value, changed))
