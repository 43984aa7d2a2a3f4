"""A grid as the screen's Map."""

import string
from collections.abc import Iterable, Mapping, Sequence

from sfrp_tui.core.view.board import Cell, Map, Square, Tone
from sfrp_tui.kit.grid.field import Grid

WALL = Cell("#", Tone.QUIET)
_MARKS = string.ascii_uppercase + string.digits  # Each is one column wide in every terminal.


def glyphs(names: Iterable[str]) -> list[str]:
    """A different character for each name: its initial where that is free."""
    given: list[str] = []
    for name in names:
        initials = [word[0] for word in name.upper().split()]
        wanted = (*initials, *name.upper(), *_MARKS)
        given.append(next((mark for mark in wanted if mark in _MARKS and mark not in given), "?"))
    return given


def draw(grid: Grid, cells: Mapping[Square, Cell], legend: Sequence[str] = ()) -> Map:
    """The map, with `cells` over the walls. A square that has no cell is open ground."""
    walls = (f"{WALL.glyph} wall",) if grid.walls else ()
    shown = dict.fromkeys(grid.walls, WALL) | dict(cells)
    return Map(grid.width, grid.height, shown, (*legend, *walls))
