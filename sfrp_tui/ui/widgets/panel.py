"""Text in a titled box, which scrolls when it is too long."""

from collections.abc import Sequence
from typing import ClassVar

from textual import events
from textual.binding import Binding, BindingType

from sfrp_tui.ui.widgets.canvas import Canvas, Layout
from sfrp_tui.ui.widgets.lines import BOLD, FAINT, KEY, PRIMARY, Line, framed, joined, line

# For a screen whose Panel scrolls while something else has the focus.
PAGING: list[BindingType] = [
    Binding("pageup", "page(-1)", priority=True),
    Binding("pagedown", "page(1)", priority=True),
]
_WHEEL = 2


class Panel(Canvas):
    BINDINGS: ClassVar[list[BindingType]] = [
        ("up", "move(-1)"),
        ("down", "move(1)"),
        ("pageup", "page(-1)"),
        ("pagedown", "page(1)"),
    ]

    def __init__(
        self,
        title: str = "",
        layout: Layout = lambda _: (),
        *,
        id: str | None = None,
        boxed: bool = True,
        focusable: bool = False,
    ) -> None:
        super().__init__(layout, id=id)
        self.title, self.boxed, self.can_focus = title, boxed, focusable
        self.foot: Line = ()
        self.stressed = False
        self.top = 0
        self._page = 1
        self._sequel: Layout | None = None
        self._at_end = False

    def present(self, title: str, layout: Layout, *, followed_by: Layout | None = None) -> None:
        """Show another text from its start, or with `followed_by`, from where it ends."""
        self.title, self.top, self._sequel = title, 0, followed_by
        self._at_end = followed_by is not None
        self.show(layout)

    def body(self, width: int, height: int) -> tuple[Sequence[Line], int]:
        """The rows in view, and how many more lie below."""
        rows = self.text_layout(width)
        if self._at_end:
            self.top = len(rows) - height
        if self._sequel:
            rows = [*rows, *self._sequel(width)]
        if not self.boxed and len(rows) > height:
            height -= 1  # The last row says how much more there is.
        self.top, self._page = max(0, min(self.top, len(rows) - height)), height
        return rows[self.top : self.top + height], len(rows) - self.top - height

    def draw(self, width: int, height: int) -> Sequence[Line]:
        if not self.boxed:
            rows, below = self.body(width, height)
            return [*rows, self._more(below)]
        rows, below = self.body(width - 4, height - 2)
        title = line(self.title, BOLD) if self.title else ()
        ink = PRIMARY if self.stressed or self.has_focus else FAINT
        return framed(rows, (width, height), title, joined((self.foot, self._more(below))), ink)

    def _more(self, below: int) -> Line:
        up = line(f"▲ {self.top} more", KEY, "page(-1)") if self.top else ()
        return joined((up, line(f"▼ {below} more", KEY, "page(1)") if below > 0 else ()))

    def action_move(self, rows: int) -> None:
        self.top, self._at_end = max(0, self.top + rows), False
        self.redraw()

    def action_page(self, pages: int) -> None:
        self.action_move(pages * max(1, self._page - 1))

    def on_mouse_scroll_down(self, event: events.MouseScrollDown) -> None:
        event.stop()
        self.action_move(_WHEEL)

    def on_mouse_scroll_up(self, event: events.MouseScrollUp) -> None:
        event.stop()
        self.action_move(-_WHEEL)

    def watch_has_focus(self, _: bool) -> None:
        self.redraw()
