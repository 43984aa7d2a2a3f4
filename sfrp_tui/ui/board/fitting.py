"""Fitting every combatant, the gauges and the notices into the rows that can be spared."""

from collections.abc import Iterator, Sequence
from functools import lru_cache, partial
from itertools import chain
from math import ceil

from rich.cells import cell_len

from sfrp_tui.core.view.board import Board, Pane
from sfrp_tui.ui.board import panes
from sfrp_tui.ui.widgets.lines import KEY, Line, beside, flowed, inked, line, spread

_NARROWEST_BOX = 26
_GOOD_BOX = 38
_NARROWEST_LINE = 19
_GOOD_LINE = 38
_CUT_NAME = 12
_USUAL_STRIP = 4  # Rows of gauges and notices that come before any box.
_LEAST_BOX = 5  # Rows, with the frame. A lower box says no more than a line does.


def board_lines(board: Board, width: int, most: int) -> list[Line]:
    """The board in at most so many rows."""
    strip = strip_lines(board, width)
    least = max(1, min(_line_rows(board.panes, width), most - min(len(strip), 2)))
    room = max(1, min(most - least, max(_USUAL_STRIP, most - _wanted(board.panes, width))))
    if len(strip) > room:
        strip = [*strip[: room - 1], _with_more(strip[room - 1], "more", width)]
    boxed, listed, boxes = _arranged(board.panes, width, most - len(strip))
    if boxes or not boxed:
        return [*boxes, *_listed(listed, width, most - len(strip) - len(boxes)), *strip]
    # With few lines beside the box, the strip goes under them and the box can be taller.
    right = _shares(width, 2)[1]
    if len(beneath := strip_lines(board, right)) + len(listed) <= most and beneath:
        return _box_beside(boxed[0], [*_listed(listed, right, most), *beneath], width, most)
    most -= len(strip)
    return [*_box_beside(boxed[0], _listed(listed, right, most), width, most), *strip]


def least_height(board: Board, width: int) -> int:
    """The rows that it takes with one line for each combatant."""
    return _line_rows(board.panes, width) + len(strip_lines(board, width))


def height_beside(board: Board, width: int) -> int:
    """The rows that it takes with one box, and a line for everyone else beside it."""
    return max(len(board.panes) - 1, _LEAST_BOX + 1) + len(strip_lines(board, width))


def _line_rows(listed: Sequence[Pane], width: int) -> int:
    return ceil(len(listed) / max(1, width // _GOOD_LINE))


def strip_lines(board: Board, width: int) -> list[Line]:
    rows = [row for gauge in board.gauges for row in panes.gauge_lines(gauge, width)]
    for notice in board.notices:
        own = panes.notice_lines(notice, width)
        rows[-1:] = flowed((*rows[-1:], *own), width) if len(own) == 1 else (*rows[-1:], *own)
    return [inked(row, click="screen.details") for row in rows]


def _with_more(row: Line, words: str, width: int) -> Line:
    return spread(row, line(f" {words}: F3 ", KEY, "screen.details"), width)


def _wanted(everyone: Sequence[Pane], width: int) -> int:
    columns = max(1, min(len(everyone), width // _GOOD_BOX))
    return sum(_heights(everyone, width, columns))


def _arranged(
    everyone: Sequence[Pane], width: int, most: int
) -> tuple[Sequence[Pane], Sequence[Pane], list[Line]]:
    """Who has a box, who has a line, and the boxes. A box that stands beside lines is not drawn."""
    for boxed, listed in _ways(everyone):
        if len(boxed) == 1 and 0 < len(listed) <= most >= _LEAST_BOX and width >= 2 * _GOOD_BOX:
            return boxed, listed, []
        # A crowd has boxes only where that cramps nobody.
        whole = any(pane.minor for pane in boxed) and len(boxed) > width // _GOOD_BOX
        if boxes := _boxes(tuple(boxed), width, most - _line_rows(listed, width), whole=whole):
            return boxed, listed, boxes
    return (), everyone, []


def _box_beside(pane: Pane, rows: Sequence[Line], width: int, most: int) -> list[Line]:
    left, right = _shares(width, 2)
    box = _box(pane, left, min(most, max(panes.needed_height(pane, left), len(rows), _LEAST_BOX)))
    return beside([box, [(), *rows] if len(rows) < len(box) else rows], [left, right])


def _ways(everyone: Sequence[Pane]) -> Iterator[tuple[Sequence[Pane], Sequence[Pane]]]:
    """Who has a box and who has a line, from the roomiest way to the tightest."""
    yield everyone, ()
    yield [p for p in everyone if not p.minor], [p for p in everyone if p.minor]
    leading = [pane for pane in everyone if pane.active and not pane.minor][:1]
    yield leading, [pane for pane in everyone if pane not in leading]


def _rows_of(boxed: Sequence[Pane], columns: int) -> list[Sequence[Pane]]:
    return [boxed[at : at + columns] for at in range(0, len(boxed), columns)]


def _shares(width: int, columns: int) -> list[int]:
    return [(width + at) // columns for at in range(columns)]


def _heights(boxed: Sequence[Pane], width: int, columns: int) -> list[int]:
    return [
        max(len(panes.in_full(pane, width // columns - 4)) for pane in row) + 2
        for row in _rows_of(boxed, columns)
    ]


@lru_cache(maxsize=16)  # Sharing out the rows and drawing ask for the same grid.
def _boxes(boxed: tuple[Pane, ...], width: int, most: int, *, whole: bool) -> list[Line]:
    """The panes as a grid of boxes, or nothing if they would be too cramped."""
    for narrowest in (_GOOD_BOX, _NARROWEST_BOX) if boxed else ():
        rows = ceil(len(boxed) / max(1, width // narrowest))
        columns = ceil(len(boxed) / rows)
        if most // rows < 3:
            continue
        heights = _heights(boxed, width, columns)
        box = partial(_box, terse=sum(heights) > most)  # Neighbours should look alike.
        if sum(heights) > most:
            grid = _rows_of(boxed, columns)
            if most // rows < _LEAST_BOX:
                continue
            if whole and sum(_needs(grid, width // columns, spare=False)) > most:
                continue
            heights = _trimmed(heights, grid, width // columns, most)
        widths = _shares(width, columns)
        return [
            tuple(chain.from_iterable(parts))
            for row, height in zip(_rows_of(boxed, columns), heights, strict=True)
            for parts in zip(*map(box, row, widths, [height] * columns), strict=True)
        ]
    return []


def _needs(grid: Sequence[Sequence[Pane]], width: int, *, spare: bool) -> list[int]:
    return [max(panes.needed_height(pane, width, spare=spare) for pane in row) for row in grid]


def _trimmed(
    heights: list[int], grid: Sequence[Sequence[Pane]], width: int, most: int
) -> list[int]:
    """Rows of boxes give up their blank lines first, then spare ones. The poster's gives last."""
    telling, vital = (_needs(grid, width, spare=spare) for spare in (True, False))
    waiting = [not any(pane.active for pane in row) for row in grid]

    def slack(at: int) -> tuple[bool, bool, int, bool]:
        return heights[at] > telling[at], heights[at] > vital[at], heights[at], waiting[at]

    while sum(heights) > most:
        heights[max(range(len(grid)), key=slack)] -= 1
    return heights


@lru_cache(maxsize=256)
def _box(pane: Pane, width: int, height: int, *, terse: bool = False) -> list[Line]:
    return [_opening(row, pane) for row in panes.as_box(pane, width, height, terse)]


def _opening(row: Line, pane: Pane) -> Line:
    return inked(row, click=f"screen.details({pane.key!r})")


def _listed(listed: Sequence[Pane], width: int, most: int) -> list[Line]:
    """One line each, in as few columns as will fit. Those who are out go first if none will."""
    if not listed or most < 1:
        return []
    columns = min(ceil(len(listed) / most), max(1, width // _NARROWEST_LINE))
    columns = max(columns, min(len(listed) // 2, width // (2 * _GOOD_LINE - 10)))
    shown = listed
    if len(listed) > columns * most:
        shown = sorted(listed, key=lambda pane: (not pane.active, pane.out))[: columns * most - 1]
    figure_width = max((len(m.figures) for pane in shown for m in pane.meters[:1]), default=0)
    widths = _shares(width - 1, columns)
    # One long name is cut short, rather than pushing everyone's figures aside.
    names = (cell_len(pane.title) for pane in shown)
    name_width = max((n if n <= widths[0] * 9 // 20 else _CUT_NAME for n in names), default=0)
    cells = [
        _opening(panes.as_line(pane, widths[0] - 1, name_width, figure_width), pane)
        for pane in shown
    ]
    if hidden := len(listed) - len(shown):
        cells.append(line(f"  {hidden} more: F3", KEY, "screen.details"))
    rows = ceil(len(cells) / columns)
    return beside([(), *(cells[at : at + rows] for at in range(0, len(cells), rows))], [1, *widths])
