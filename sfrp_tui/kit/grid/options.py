"""Setting up a grid: its size, its walls, and where everyone starts."""

import re
from collections.abc import Iterable, Sequence

from sfrp_tui.core.command.names import find
from sfrp_tui.core.errors import Unreadable
from sfrp_tui.core.files.plan import Option, Plan
from sfrp_tui.core.text import plain_marks, shortened
from sfrp_tui.core.view.board import Square
from sfrp_tui.kit.grid.field import Grid
from sfrp_tui.kit.grid.squares import distance, square_name
from sfrp_tui.kit.roster import seats_of

_SIZE = re.compile(r"([0-9]{1,3}) ?(?:x|by) ?([0-9]{1,3})", re.IGNORECASE)
_DASH = re.compile(r"\s*-\s*")


def grid_options(default: Grid) -> tuple[Option, ...]:
    size = f"Columns by rows. The default is {default.width}x{default.height}."
    walls = "Squares that block movement and sight, such as D2,D5-D7."
    start = "A fighter's starting square. By default the sides face each other."
    return (
        Option("grid", "Grid size", size, metavar="WIDTHxHEIGHT"),
        Option("walls", "Walls", walls, "list", metavar="SQUARE,..."),
        Option("square", "Starting square", start, "each", metavar="NAME=SQUARE"),
    )


def read_layout(plan: Plan, default: Grid) -> tuple[Grid, tuple[Square, ...]]:
    """The grid that a plan asks for, and a starting square for each entrant, in order."""
    sizes = [size for size in plan.options.get("grid", ()) if size.strip()]
    bare = _sized(sizes[-1]) if sizes else Grid(default.width, default.height)
    grid = Grid(bare.width, bare.height, read_squares(bare, plan.options.get("walls", ())))
    chosen = _chosen(grid, [seat.name for seat in seats_of(plan)], plan.options.get("square", ()))
    sides = sorted({entrant.side for entrant in plan.entrants})
    for index, entrant in enumerate(plan.entrants):
        if index not in chosen:
            home = _home(grid, sides.index(entrant.side))
            chosen[index] = _nearest_free(grid, home, chosen.values())
    return grid, tuple(chosen[index] for index in range(len(plan.entrants)))


def _sized(text: str) -> Grid:
    if not (found := _SIZE.fullmatch(plain_marks(text).strip())):
        raise Unreadable(
            f'"{shortened(text)}" is not a grid size.', "Write columns by rows, such as 8x6."
        )
    grid = Grid(int(found[1]), int(found[2]))
    grid.check()
    return grid


def read_squares(grid: Grid, texts: Sequence[str]) -> tuple[Square, ...]:
    """Single squares, and blocks given by two corners."""
    squares: set[Square] = set()
    for block in _DASH.sub("-", plain_marks(" ".join(texts))).replace(",", " ").split():
        columns, rows = zip(*map(grid.named, block.split("-", 1)), strict=True)
        squares |= {
            (column, row)
            for column in range(min(columns), max(columns) + 1)
            for row in range(min(rows), max(rows) + 1)
        }
    return tuple(sorted(squares))


def _chosen(grid: Grid, names: Sequence[str], texts: Sequence[str]) -> dict[int, Square]:
    known = {name: index for index, name in enumerate(names)}
    chosen: dict[int, Square] = {}
    for text in texts:
        name, equals, place = text.rpartition("=")
        if not equals:
            raise Unreadable(
                f'"{shortened(text)}" is not a starting square.', "Write it as NAME=C4."
            )
        index, square = find(name.strip(), known, "fighter"), grid.named(place)
        chosen.pop(index, None)
        if square in grid.walls or square in chosen.values():
            cause = "a wall" if square in grid.walls else "taken"
            raise Unreadable(
                f"{square_name(square)} is {cause}.", f"Start {names[index]} somewhere else."
            )
        chosen[index] = square
    return chosen


def _home(grid: Grid, side: int) -> Square:
    """West, east, north and south, a step in from the edge, and then the corners."""
    right, bottom = grid.width - 1, grid.height - 1
    inset = int(min(grid.width, grid.height) > 4)
    homes = (
        *((inset, bottom // 2), (right - inset, bottom // 2)),
        *((right // 2, 0), (right // 2, bottom)),
        *((0, 0), (right, bottom), (right, 0), (0, bottom)),
    )
    return homes[side % len(homes)]


def _nearest_free(grid: Grid, home: Square, taken: Iterable[Square]) -> Square:
    if not (free := set(grid).difference(grid.walls, taken)):
        raise Unreadable(
            "The grid has no room for everyone.", "Make it larger, or use fewer walls."
        )
    # Allies line up in a column before they stand in front of one another.
    return min(free, key=lambda at: (distance(at, home), abs(at[0] - home[0]), -at[1], at[0]))
