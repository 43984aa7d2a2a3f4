"""A list with a page beside it. The page tells of the highlighted row, and has its buttons."""

from collections.abc import Callable, Iterable, Sequence

from sfrp_tui.core.frozen import frozen
from sfrp_tui.ui.screens import Action, ActionScreen
from sfrp_tui.ui.widgets import lines
from sfrp_tui.ui.widgets.canvas import Layout
from sfrp_tui.ui.widgets.lines import Line, Span, line
from sfrp_tui.ui.widgets.listing import Item, Listing
from sfrp_tui.ui.widgets.panel import PAGING, Panel

MAIN = "main"  # The row action that Enter does.


@frozen
class RowAction:
    """Something to do with a row. Its name is that of a `row_key` among the screen's actions."""

    name: str
    label: str
    run: Callable[[], object]


@frozen
class ShelfRow:
    key: object  # Finds the row again after the list has changed.
    label: str
    page: Layout = lambda _: ()
    actions: Sequence[RowAction] = ()
    mark: Line = ()
    tail: Line = ()
    under: Layout = lambda _: ()  # Further lines in the list itself.
    value: Line = ()  # A tail that moves to a line of its own, sooner than be cut.
    spaced: bool = False  # A blank line comes before it, unless a heading does.
    button: bool = False  # One click does it. Otherwise the first only shows its page.
    heading: bool = False  # It cannot be highlighted. If it has no label, it is just `under`.


def heading(label: str) -> ShelfRow:
    return ShelfRow(None, label, heading=True, spaced=True)


def note(text: str) -> ShelfRow:
    return ShelfRow(
        None, "", under=lambda width: lines.paragraphs(text, width, lines.QUIET), heading=True
    )


def button(label: str, page: Layout, run: Callable[[], object], mark: str = "+") -> ShelfRow:
    return ShelfRow(
        label, label, page, [RowAction(MAIN, label, run)], line(mark, lines.KEY), button=True
    )


def row_key(name: str, label: str, help: str, keys: str) -> Action:
    """An action that applies whenever the highlighted row has a RowAction of that name."""
    return Action(
        f"on_row('{name}')", label, help, keys, when=lambda screen: screen.row_action(name)
    )


class Shelf(Listing):
    """A Listing whose rows may take several lines."""

    rows: Sequence[ShelfRow] = ()

    def stock(self, rows: Sequence[ShelfRow], index: int) -> None:
        top, self.rows = self.top, rows
        self.fill([Item(row.label, heading=row.heading) for row in rows], index)
        self.top = top
        self.redraw()

    def body(self, width: int, height: int) -> tuple[Sequence[Line], int]:
        if not self.rows:
            return super().body(width, height)
        # The highlight stays in view, with its heading, and no room is wasted at the end.
        lead = self.index - (self.index > 0 and self.rows[self.index - 1].heading)
        latest = min(lead, self._first_with(len(self.rows) - 1, width, height))
        self.top = max(min(self.top, latest), self._first_with(self.index, width, height))
        shown: list[Line] = []
        for at in range(self.top, len(self.rows)):
            drawn = self._drawn(at, width)
            if at > self.top and self._gap_before(at):
                drawn.insert(0, ())
            # A heading is not left alone at the foot.
            leads = self.rows[at].heading and at + 1 < len(self.rows)
            below = self._drawn(at + 1, width) if leads else []
            if shown and len(shown) + len(drawn) + len(below) > height:
                return shown, sum(not row.heading for row in self.rows[at:])
            shown += drawn
        return shown, 0

    def _gap_before(self, index: int) -> bool:
        return self.rows[index].spaced and not (index and self.rows[index - 1].heading)

    def _first_with(self, last: int, width: int, height: int) -> int:
        """The earliest row from which `last` is still in view."""
        for at in range(last, -1, -1):
            if (height := height - len(self._drawn(at, width))) < 0:
                return min(at + 1, last)
            height -= self._gap_before(at)
        return 0

    def _drawn(self, index: int, width: int) -> list[Line]:
        row, lit = self.rows[index], index == self.index
        if row.heading:
            remark = [(Span("  "), *each) for each in row.under(width - 2)]
            return remark or [line(row.label, lines.HEADING)]
        label = lines.joined((row.mark, line(row.label, lines.BOLD if lit else "")), " ")
        tail, under = lines.clipped(row.tail, width // 2), row.under(width - 2)
        if lines.width_of((*label, *row.value)) + 5 > width and row.value:
            under = [lines.spread((), (*lines.clipped(row.value, width - 5), Span(" ")), width - 2)]
        else:
            tail = tail or row.value
        tail = (Span(" "), *tail, Span(" ")) if tail else ()
        first = lines.spread((Span("▸ " if lit else "  ", lines.KEY), *label), tail, width)
        rest = (lines.fitted((Span("  "), *each), width) for each in under)
        return [
            lines.inked(each, lines.LIT if lit else "", f"clicked({index})")
            for each in (first, *rest)
        ]

    def action_clicked(self, index: int) -> None:
        self.click_picks = self.rows[index].button
        super().action_clicked(index)


class ShelfPage(Panel):
    """Its buttons stay at the foot while the text scrolls."""

    buttons: Sequence[Line] = ()

    def body(self, width: int, height: int) -> tuple[Sequence[Line], int]:
        foot = [(), *lines.flowed(self.buttons, width, " ")] if self.buttons else []
        room = max(1, height - len(foot))
        rows, below = super().body(width, room)
        return [*rows, *[()] * (room - len(rows)), *foot], below


class ShelfScreen(ActionScreen):
    """Write `rows`, lay out `shelf` and `page`, and call `restock` after any change."""

    BINDINGS = PAGING
    DEFAULT_CSS = """
    ShelfScreen Shelf { width: 55%; max-width: 64; }
    ShelfScreen ShelfPage { width: 1fr; }
    """

    def __init__(self) -> None:
        super().__init__()
        self.shelf, self.page = Shelf(focusable=True), ShelfPage()

    def rows(self) -> Iterable[ShelfRow]:
        raise NotImplementedError

    @property
    def row(self) -> ShelfRow | None:
        return self.shelf.rows[self.shelf.index] if self.shelf.rows else None

    def restock(self, key: object = None) -> None:
        """List the rows afresh, and highlight the one with that key, or the same as before."""
        rows, key = [*self.rows()], key or (self.row and self.row.key)
        found = (at for at, row in enumerate(rows) if key and row.key == key)
        self.shelf.stock(rows, next(found, self.shelf.index))
        self.on_listing_highlighted()

    def on_listing_highlighted(self) -> None:
        row = self.row or ShelfRow(None, "")
        self.page.buttons = [*map(self._button, row.actions)]
        self.page.present(row.label, row.page)

    def _button(self, each: RowAction) -> Line:
        name = f"on_row('{each.name}')"
        key = next(action.key for action in self.ACTIONS if action.name == name)
        if each.name == MAIN:
            return line(f" {key}  {each.label} ", lines.CHIP, f"screen.{name}")
        spans = Span(f" {key}", lines.KEY), Span(f" {each.label} ")
        return lines.inked(spans, "on $panel", f"screen.{name}")

    def on_listing_picked(self) -> None:
        self.action_on_row(MAIN)

    def row_action(self, name: str) -> RowAction | None:
        return next((d for d in self.row.actions if d.name == name), None) if self.row else None

    def action_on_row(self, name: str) -> None:
        # A double click, or keys typed ahead, must not open a second screen over the first.
        if (found := self.row_action(name)) and self.app.screen is self:
            self.tracker.attempt(found.run)
