"""A list with one row highlighted. It draws only the rows in view, however many there are."""

from collections.abc import Collection, Sequence
from typing import ClassVar

from rich.cells import cell_len
from textual.binding import BindingType
from textual.message import Message

from sfrp_tui.core.frozen import frozen
from sfrp_tui.ui.widgets import lines
from sfrp_tui.ui.widgets.lines import Line, Span, fitted, inked, line, spread
from sfrp_tui.ui.widgets.panel import Panel

_LEAST_DETAIL = 12
_NARROW, _ROOMY = 34, 60


@frozen
class Item:
    label: str
    detail: str = ""
    mark: str = ""  # Before the label: its digit, or its place in an order.
    tail: str = ""  # At the right edge: its key.
    ink: str = ""
    unavailable: bool = False
    heading: bool = False  # It cannot be highlighted.
    brief: str = ""  # Stands in for a detail that does not fit.
    detail_ink: str = lines.QUIET


class _AboutRow(Message):
    def __init__(self, listing: "Listing", index: int) -> None:
        super().__init__()
        self.listing, self.index = listing, index

    @property
    def control(self) -> "Listing":
        return self.listing


class Listing(Panel):
    BINDINGS: ClassVar[list[BindingType]] = [
        ("enter", "pick"),
        ("home", "move(-1000000)"),
        ("end", "move(1000000)"),
    ]

    class Highlighted(_AboutRow):
        pass

    class Picked(_AboutRow):
        pass

    items: Sequence[Item] = ()
    index = 0
    in_view = range(0)
    empty = "Nothing matches."
    click_picks = True  # Otherwise a click highlights, and only a second one picks.
    _mark_width = 0
    _label_widths: Collection[int] = ()
    _look_ahead = True  # Keep a row in view beyond the highlight.

    def fill(self, items: Sequence[Item], index: int = 0) -> None:
        self.items, self.top = items, 0
        self._mark_width = max((len(item.mark) for item in items), default=0)
        self._label_widths = {
            cell_len(each.label) for each in items if each.detail and not each.heading
        }
        self.index = self._nearest(index, 1)
        self.redraw()

    def _nearest(self, index: int, direction: int) -> int:
        """The closest row that can be highlighted, looking that way first."""
        index = max(0, min(index, len(self.items) - 1))
        down, up = range(index, len(self.items)), range(index, -1, -1)[: len(self.items)]
        ways = (down, up) if direction > 0 else (up, down)
        return next((at for way in ways for at in way if not self.items[at].heading), 0)

    def highlight(self, index: int, *, scroll: bool = True) -> None:
        """Without `scroll`, the rows stay put, as they must under a mouse pointer."""
        index = self._nearest(index, index - self.index)
        if index != self.index:
            self.index, self._look_ahead = index, scroll
            self.redraw()
            self.post_message(self.Highlighted(self, index))

    def point_at(self, index: int) -> None:
        """Move the highlight without announcing it."""
        with self.prevent(self.Highlighted):
            self.highlight(index)

    def body(self, width: int, height: int) -> tuple[Sequence[Line], int]:
        if not self.items:
            return lines.paragraphs(self.empty, width, lines.QUIET), 0
        if not self.boxed and len(self.items) > height:
            height -= 1
        margin = int(self._look_ahead and height > 3)
        top = max(min(self.top, self.index - margin), self.index + margin + 1 - height)
        self.top, self._page = max(0, min(top, len(self.items) - height)), height
        self.in_view = range(self.top, min(self.top + height, len(self.items)))
        # Wrapped rows are harder to scan, so a narrow list makes do with the brief details.
        roomy = width >= (_ROOMY if any(item.brief for item in self.items[:height]) else _NARROW)
        if len(self.items) < height and roomy:
            whole = [row for at in self.in_view for row in self._rows(at, width, wrap=True)]
            if len(whole) <= height:
                return whole, 0
        rows = [self._rows(at, width, wrap=False)[0] for at in self.in_view]
        return rows, len(self.items) - self.in_view.stop

    def _rows(self, index: int, width: int, *, wrap: bool) -> list[Line]:
        """An item on one row, or if there is room to `wrap`, on as many as it needs."""
        item, lit = self.items[index], index == self.index
        if item.heading:
            return [(Span(item.label, lines.HEADING), Span(f"  {item.detail}", lines.QUIET))]
        tail = line(f" {item.tail}", item.ink or lines.KEY) if item.tail else ()
        width_left = width - lines.width_of(tail)
        column = max((each for each in self._label_widths if each <= width * 9 // 20), default=0)
        mark = f"{item.mark:>{self._mark_width}} " if self._mark_width else ""
        ink = f"{lines.QUIET if item.unavailable else item.ink} {lines.BOLD if lit else ''}"
        # A long label pushes its detail along, as it matters more.
        gap = " " * (max(0, column - cell_len(item.label)) + 2)
        start: Line = (
            Span("▸ " if lit else "  ", lines.KEY),
            Span(mark, lines.QUIET if item.unavailable else lines.KEY),
            Span(item.label, ink.strip()),
        )
        if item.brief and not wrap:
            start = lines.clipped(start, max(width_left * 3 // 5, len(mark) + column + 2))
        left = (*start, *_detail(item, gap, width_left - lines.width_of(start), wrap=wrap))
        hang = len(mark) + column + 4
        first, *rest = lines.wrapped(left, width_left, hang) if wrap and self.boxed else [left]
        rows = (spread(first, tail, width), *(fitted(row, width) for row in rest))
        return [inked(row, lines.LIT if lit else "", f"clicked({index})") for row in rows]

    def action_move(self, rows: int) -> None:
        self.highlight(self.index + rows)

    def action_pick(self) -> None:
        if self.items:
            self.post_message(self.Picked(self, self.index))

    def action_clicked(self, index: int) -> None:
        again = index == self.index
        self.highlight(index, scroll=False)
        if again or self.click_picks:
            self.action_pick()


def _detail(item: Item, gap: str, room: int, *, wrap: bool) -> Line:
    """As much of the detail as there is room for after the label."""
    gap, text = f"{gap}✗ " if item.unavailable else gap, item.detail
    if item.brief and not wrap and len(gap) + cell_len(text) > room:
        text = item.brief
    if not text or room < len(gap) + min(cell_len(text), _LEAST_DETAIL):
        return line(" ✗" if item.unavailable else "", lines.QUIET)
    shown = text if wrap else lines.leading_parts(text, room - len(gap))
    return line(gap + shown, f"italic {lines.QUIET}" if item.unavailable else item.detail_ink)
