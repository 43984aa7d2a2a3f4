"""The map: lettered columns, lit squares, and a cursor when a square is being asked for."""

from collections.abc import Sequence

from rich.cells import cell_len
from textual import events

from sfrp_tui.core.view.board import Cell, Map, Square, Tone
from sfrp_tui.ui.widgets import lines
from sfrp_tui.ui.widgets.canvas import Canvas
from sfrp_tui.ui.widgets.lines import FAINT, QUIET, TONES, Line, Span, fitted, line

CELL = 3
_MARGIN = 7  # The frame and the row numbers.
_EMPTY = Cell("·", Tone.QUIET)
_MARK = "◇"
_LIT = "on $warning 30%"


def room_for(grid: Map) -> tuple[int, int]:
    """The width and height of the box that shows the whole map."""
    return grid.width * CELL + _MARGIN, grid.height + 3


def map_lines(
    grid: Map,
    columns: range,
    rows: range,
    lit: frozenset[Square] = frozenset(),
    cursor: Square | None = None,
) -> list[Line]:
    def square(at: Square) -> Line:
        cell = grid.cells.get(at, _EMPTY)
        ink = TONES[cell.tone] + (" bold" if cell.tone is not Tone.QUIET else "")
        # The marks say the same as the colours, for those who see none.
        mark, glow = (
            ("▸", lines.CHIP) if at == cursor else (_MARK, _LIT) if at in lit else (" ", "")
        )
        if mark == _MARK and cell.glyph == _EMPTY.glyph:
            mark, cell, ink = " ", Cell(mark), lines.ALERT
        elif mark == _MARK and cell_len(grid.cells.get((at[0] - 1, at[1]), _EMPTY).glyph) > 1:
            mark, ink = " ", f"{ink} underline"  # The mark would join the two into one token.
        spans = (Span(mark, lines.ALERT), *fitted(line(cell.glyph, ink), CELL - 1))
        click = f"screen.square({at[0]}, {at[1]})" if cursor else "screen.whole_map"
        return lines.inked(spans, glow, click)

    letters = "".join(f" {_name_of((x, 0))[:-1]:<2}" for x in columns)
    return [
        line(f"   {letters}", QUIET),
        *(
            (Span(f"{y + 1:>2} ", QUIET), *(span for x in columns for span in square((x, y))))
            for y in rows
        ),
    ]


def legend_lines(grid: Map, width: int) -> list[Line]:
    parts = (part for text in grid.legend for part in lines.paragraphs(text, width, QUIET))
    return lines.flowed(parts, width)


class MapView(Canvas):
    """A map that is too large for its box shows the part around the cursor, or the fighting."""

    grid: Map | None = None
    lit: frozenset[Square] = frozenset()
    cursor: Square | None = None
    _corner: Square | None = None

    def draw(self, width: int, height: int) -> Sequence[Line]:
        if not (grid := self.grid):
            return ()
        across = min(grid.width, (width - _MARGIN) // CELL)
        down = min(grid.height, height - 3)
        x, y = self.cursor or self._middle(grid)
        left, top = (self.cursor and self._corner) or (x - across // 2, y - down // 2)
        left = max(0, min(max(left, x - across + 1), x, grid.width - across))
        top = max(0, min(max(top, y - down + 1), y, grid.height - down))
        self._corner = left, top
        columns, rows = range(left, left + across), range(top, top + down)
        body = [
            *map_lines(grid, columns, rows, self.lit, self.cursor),
            *legend_lines(grid, width - 4),
        ]
        cut = (across, down) != (grid.width, grid.height)
        more = "whole map: F3" if cut else "legend: F3" if len(body) > height - 2 else ""
        title = line(f"Map · {_name_of(self.cursor)}" if self.cursor else "Map", lines.BOLD)
        foot = line(more, QUIET, "screen.whole_map") if more else ()
        return lines.framed(
            body, (width, height), title, foot, lines.PRIMARY if self.cursor else FAINT
        )

    def _middle(self, grid: Map) -> Square:
        marked = self.lit or [at for at, cell in grid.cells.items() if cell.tone is not Tone.QUIET]
        xs, ys = zip(*(marked or [(0, 0)]), strict=True)
        return (min(xs) + max(xs)) // 2, (min(ys) + max(ys)) // 2

    async def on_mouse_move(self, event: events.MouseMove) -> None:
        action = self.action_at(event.get_content_offset(self))
        if self.cursor and "square" in action:
            await self.run_action(action.replace("square", "point"))


def _name_of(square: tuple[int, int]) -> str:
    from sfrp_tui.kit.grid import square_name  # Only a battle with a map needs the kit.

    return square_name(square)
