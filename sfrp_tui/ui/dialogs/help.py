"""Pages to read: the help, and anything that is too long for its place on the screen."""

from collections.abc import Sequence
from typing import ClassVar

from rich.cells import cell_len
from textual.app import ComposeResult
from textual.binding import BindingType

from sfrp_tui.core.frozen import frozen
from sfrp_tui.core.text import fold
from sfrp_tui.ui.dialogs.base import Dialog, LineInput
from sfrp_tui.ui.widgets.canvas import Layout
from sfrp_tui.ui.widgets.lines import HEADING, KEY, Line, Span, line, paragraphs, wrapped
from sfrp_tui.ui.widgets.panel import Panel

_WIDEST_TERM = 24


@frozen
class Topic:
    """A part of the help: a few words, and a table of terms with what they do."""

    heading: str
    text: str = ""
    rows: tuple[tuple[str, str], ...] = ()


class Reader(Dialog[bool]):
    BINDINGS: ClassVar[list[BindingType]] = [("enter", "cancel")]
    HINT = "↑↓ scroll · Esc closes"

    def __init__(self, heading: str, layout: Layout) -> None:
        super().__init__(heading)
        self.page = Panel(layout=layout, boxed=False, id="page")

    def parts(self) -> ComposeResult:
        yield self.page


class Help(Reader):
    """Hands back True if the player asks for the rules reference."""

    BINDINGS: ClassVar[list[BindingType]] = [("f1", "cancel"), ("ctrl+r", "rules")]
    HINT = "↑↓ scroll · Ctrl+R rules reference · Esc closes"

    def __init__(self, topics: Sequence[Topic]) -> None:
        super().__init__("Help", self._found)
        self.topics = topics
        self.entry = LineInput(placeholder="Type to search the help")

    def parts(self) -> ComposeResult:
        yield from (self.entry, self.page)

    def on_input_changed(self) -> None:
        self.page.present("", self._found)

    def _found(self, width: int) -> list[Line]:
        query, rows = fold(self.entry.value), []
        for topic in self.topics:
            found = [row for row in topic.rows if query in fold(" ".join((topic.heading, *row)))]
            text = topic.text if query in fold(topic.text) else ""
            if found or text:
                rows += [line(topic.heading, HEADING), *paragraphs(text, width)]
                rows += [*_table(found, width), ()]
        return rows[:-1] or [line("Nothing matches. Ctrl+R searches the rules.")]

    def action_rules(self) -> None:
        self.answer(True)


def _table(rows: Sequence[tuple[str, str]], width: int) -> list[Line]:
    """Terms in a column. One that is too long for it takes a line of its own."""
    sizes = (cell_len(term) for term, _ in rows if cell_len(term) <= _WIDEST_TERM)
    column, table = max(sizes, default=0) + 4, []
    for term, meaning in rows:
        lead = f"  {term}{' ' * (column - 2 - cell_len(term))}"
        if cell_len(term) > _WIDEST_TERM:
            table += wrapped(line(lead, KEY), width, 4)
            lead = " " * column
        table += wrapped((Span(lead, KEY), Span(meaning)), width, column)
    return table
