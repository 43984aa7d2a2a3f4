"""A roster on a grid: where everyone starts, who stands where, and the map of it."""

import re
import string
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from sfrp_tui.core.command.events import Event
from sfrp_tui.core.command.names import find
from sfrp_tui.core.command.words import Words
from sfrp_tui.core.errors import Impossible, Unreadable
from sfrp_tui.core.files.plan import Option, Plan
from sfrp_tui.core.text import plain_marks, shortened
from sfrp_tui.core.view.board import Cell, Map, Square, Tone
from sfrp_tui.kit.grid import Grid, distance, square_name
from sfrp_tui.kit.roster import FighterT, RosterPlay, StateT, seats_of
from sfrp_tui.kit.tracked import TrackedField
from sfrp_tui.kit.verbs import argument

_SIZE = re.compile(r"([0-9]{1,3}) ?(?:x|by) ?([0-9]{1,3})", re.IGNORECASE)
_DASH = re.compile(r"\s*-\s*")
WALL = Cell("#", Tone.QUIET)
_MARKS = string.ascii_uppercase + string.digits  # Each is one column wide in every terminal.


A_SQUARE = argument(lambda play, words: play.grid.read(words), lambda _, at: square_name(at))


class GridPlay(RosterPlay[StateT, FighterT]):
    """For a setup that has a `grid`, and fighters that each have a `square`."""

    @property
    def grid(self) -> Grid:
        setup: Any = self.state.setup
        grid: Grid = setup.grid
        return grid

    def occupants(self) -> dict[Square, int]:
        fighters: Any = self.state.fighters
        return {each.square: each.id for each in fighters if not each.out}

    def is_free(self, square: Square) -> bool:
        return self.grid.is_open(square) and square not in self.occupants()

    def must_be_free(self, square: Square) -> None:
        if (who := self.occupants().get(square)) is not None:
            cause = f"{square_name(square)} is where {self.name(who)} stands."
            raise Impossible(cause, brief="taken")
        if not self.grid.is_open(square):
            raise Impossible(f"{square_name(square)} is a wall.", brief="a wall")

    def room_for(self, who: int) -> Square | None:
        """The nearest square to theirs that nobody else has taken, if there is one."""
        fighters: Any = self.state.fighters
        taken = {each.square for each in fighters if each.id != who and not each.out}
        free = (at for at in self.grid if self.grid.is_open(at) and at not in taken)
        return min(free, key=lambda at: distance(at, fighters[who].square), default=None)


class TrackedSquare(TrackedField[GridPlay[Any, Any], Square]):
    usage = "SQUARE"

    def read(self, play: GridPlay[Any, Any], who: int, words: Words) -> Square:
        return play.grid.read(words)

    def spell(self, value: Square) -> str:
        return square_name(value)

    def put(self, play: GridPlay[Any, Any], who: int, value: Square) -> Event:
        if value != self.get(play, who):
            play.must_be_free(value)
        return super().put(play, who, value)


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
    inset = 1 if min(grid.width, grid.height) > 4 else 0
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
