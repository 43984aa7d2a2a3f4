"""A widget that draws its own lines, and repaints only those that changed."""

from collections.abc import Callable, Sequence

from rich.cells import cell_len
from rich.segment import Segment
from rich.style import Style as RichStyle
from textual import events
from textual.geometry import Offset, Region, Size
from textual.strip import Strip
from textual.widget import Widget

from sfrp_tui.core.text import clean
from sfrp_tui.ui.widgets.lines import Line, fitted

# Lays some text out for a width.
Layout = Callable[[int], Sequence[Line]]


class Canvas(Widget):
    """Give it a layout to `show`, or override `draw` and call `redraw` after a change."""

    ALLOW_SELECT = False

    def __init__(self, layout: Layout = lambda _: (), *, id: str | None = None) -> None:
        super().__init__(id=id)
        self.text_layout = layout
        self._lines: Sequence[Line] = ()
        self._drawn_at: Size | None = None
        self._inks: dict[str, RichStyle] = {}

    def draw(self, width: int, height: int) -> Sequence[Line]:
        return self.text_layout(width)

    def show(self, layout: Layout) -> None:
        self.text_layout = layout
        self.redraw()

    @property
    def lines(self) -> Sequence[Line]:
        size = self.size
        if size != self._drawn_at:
            self._drawn_at, self._lines = size, self.draw(*size) if size.area else ()
        return self._lines

    def redraw(self) -> None:
        old, self._drawn_at = self._lines, None
        if not self.is_mounted:
            return
        if self.styles.auto_dimensions:
            self.refresh(layout=True)
            return
        new, (width, height) = self.lines, self.size
        changed = [y for y in range(height) if old[y : y + 1] != new[y : y + 1]]
        if changed:
            self.refresh(*(Region(0, y, width, 1) for y in changed))

    def set_height(self, rows: int) -> None:
        """Setting a style lays the whole screen out again, so do it only for a real change."""
        if self.styles.height is None or self.styles.height.cells != rows:
            self.styles.height = rows

    def get_content_height(self, container: Size, viewport: Size, width: int) -> int:
        return len(self.text_layout(width))

    def render_line(self, y: int) -> Strip:
        lines, width = self.lines, self.size.width
        spans = fitted(lines[y] if y < len(lines) else (), width)
        return Strip([Segment(clean(span.text), self._ink(span.ink)) for span in spans])

    def _ink(self, ink: str) -> RichStyle:
        if ink not in self._inks:
            style = self.visual_style + self.app.stylesheet.parse_style(ink)
            self._inks[ink] = style.rich_style
        return self._inks[ink]

    def notify_style_update(self) -> None:
        super().notify_style_update()
        self._inks.clear()

    def action_at(self, offset: Offset | None) -> str:
        if offset is None or offset.y >= len(self.lines):
            return ""
        x = offset.x
        for span in self.lines[offset.y]:
            if (x := x - cell_len(span.text)) < 0:
                return span.click
        return ""

    async def on_click(self, event: events.Click) -> None:
        if action := self.action_at(event.get_content_offset(self)):
            event.stop()
            await self.run_action(action)
