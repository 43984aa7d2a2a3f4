"""A square grid, which knows no game's rules: its squares, directions, sight and paths."""

import math
import re
from collections.abc import Collection, Iterator
from enum import StrEnum
from functools import lru_cache

from sfrp_tui.core.command.words import Words
from sfrp_tui.core.errors import Unreadable
from sfrp_tui.core.frozen import frozen
from sfrp_tui.core.text import shortened
from sfrp_tui.core.view.board import Square

SQUARE = re.compile(r"([A-Za-z])([1-9][0-9]?)(?![\w'])")
LEAST_SIDE, MOST_SIDE = 2, 26  # One letter names a column.

Path = tuple[Square, ...]  # Each square stepped on, without the one it starts from.


class Direction(StrEnum):
    """Clockwise from the top of the map."""

    NORTH = "north"
    NORTHEAST = "northeast"
    EAST = "east"
    SOUTHEAST = "southeast"
    SOUTH = "south"
    SOUTHWEST = "southwest"
    WEST = "west"
    NORTHWEST = "northwest"

    @property
    def step(self) -> Square:
        return ("east" in self) - ("west" in self), ("south" in self) - ("north" in self)

    @property
    def short(self) -> str:
        return "".join(way[0] for way in ("north", "south", "east", "west") if way in self).upper()

    @property
    def arrow(self) -> str:
        return "↑↗→↘↓↙←↖"[COMPASS.index(self)]

    def turned(self, eighths: int) -> "Direction":
        """Clockwise by eighths of a circle: 2 is a right turn and -2 a left one."""
        return COMPASS[(COMPASS.index(self) + eighths) % len(COMPASS)]

    def beyond(self, square: Square, steps: int = 1) -> Square:
        """The square that lies so many steps this way. It may be off the grid."""
        across, down = self.step
        return square[0] + across * steps, square[1] + down * steps


COMPASS = tuple(Direction)
ORTHOGONAL = COMPASS[::2]


def square_name(square: Square) -> str:
    return f"{chr(ord('A') + square[0])}{square[1] + 1}"


def square_named(name: str) -> Square:
    if not (found := SQUARE.fullmatch(name.strip())):
        typed = shortened(name.strip(), 20)
        cause = f'"{typed}" is not a square.' if typed else "No square is named."
        raise Unreadable(cause, "Name a square by its column and row, such as C4.")
    return ord(found[1].upper()) - ord("A"), int(found[2]) - 1


def read_direction(words: Words, among: tuple[Direction, ...] = COMPASS) -> Direction:
    """Read `northeast`, or `NE` for short."""
    short = {way.short: way for way in among}
    if letters := words.accept(*short):
        return short[letters]
    return words.leading({way.value: way for way in among}, "direction")


def distance(one: Square, other: Square) -> int:
    """Steps apart, where a diagonal counts as one."""
    return max(abs(one[0] - other[0]), abs(one[1] - other[1]))


def orthogonal_distance(one: Square, other: Square) -> int:
    """Steps apart, where no step is diagonal."""
    return abs(one[0] - other[0]) + abs(one[1] - other[1])


def direction_to(start: Square, end: Square, among: tuple[Direction, ...] = COMPASS) -> Direction:
    """The direction that points most nearly at `end`. A tie goes to the first of `among`."""
    across, down = end[0] - start[0], end[1] - start[1]
    return max(
        among, key=lambda way: (across * way.step[0] + down * way.step[1]) / math.hypot(*way.step)
    )


@frozen(cache_hash=True)
class Grid:
    width: int
    height: int
    walls: tuple[Square, ...] = ()

    def __contains__(self, square: Square) -> bool:
        return 0 <= square[0] < self.width and 0 <= square[1] < self.height

    def __iter__(self) -> Iterator[Square]:
        """Every square, in reading order."""
        return ((column, row) for row in range(self.height) for column in range(self.width))

    def is_open(self, square: Square) -> bool:
        return square in self and square not in self.walls

    def check(self) -> None:
        """Raise Unreadable unless this could be a real grid."""
        if not all(LEAST_SIDE <= side <= MOST_SIDE for side in (self.width, self.height)):
            raise Unreadable(f"Each side of the grid must be {LEAST_SIDE} to {MOST_SIDE} squares.")
        if not all(wall in self for wall in self.walls):
            raise Unreadable("A wall lies outside the grid.")

    def named(self, name: str) -> Square:
        """The square of this grid with a name such as C4."""
        if (square := square_named(name)) not in self:
            last = square_name((self.width - 1, self.height - 1))
            raise Unreadable(f"{square_name(square)} is off the grid. It runs from A1 to {last}.")
        return square

    def read(self, words: Words) -> Square:
        found = words.match(SQUARE)
        return self.named(found[0] if found else words.left)

    def neighbours(self, square: Square, ways: tuple[Direction, ...] = COMPASS) -> list[Square]:
        """The adjacent squares that are on the grid and not walls."""
        return [near for way in ways if self.is_open(near := way.beyond(square))]

    def sees(self, one: Square, other: Square, blocked: Collection[Square] = ()) -> bool:
        """Whether the line between two centres is clear of walls and `blocked` squares.

        It may graze one corner, but cannot slip between two that touch. Sight is mutual.
        """
        return not any(
            all(square in self.walls or square in blocked for square in crossing)
            for crossing in _crossings(one, other)
        )

    def paths(
        self,
        start: Square,
        blocked: Collection[Square] = (),
        ways: tuple[Direction, ...] = COMPASS,
    ) -> dict[Square, Path]:
        """A shortest path to every square that can be reached around walls and `blocked`.

        A diagonal step cannot squeeze between two walls.
        """
        return dict(_paths(self, start, frozenset(blocked), ways))

    def path(
        self,
        start: Square,
        end: Square,
        blocked: Collection[Square] = (),
        ways: tuple[Direction, ...] = COMPASS,
    ) -> Path | None:
        return _paths(self, start, frozenset(blocked), ways).get(end)


# A menu previews a move to every square, and each preview asks the same question.
@lru_cache(maxsize=32)
def _paths(
    grid: Grid, start: Square, blocked: frozenset[Square], ways: tuple[Direction, ...]
) -> dict[Square, Path]:
    steps = _steps(grid, ways)
    found: dict[Square, Path] = {start: ()}
    edge, closed = [start], {start, *blocked}
    for here in edge:  # It grows as it is read.
        for near in steps[here]:
            if near not in closed:
                closed.add(near)
                found[near] = (*found[here], near)
                edge.append(near)
    return found


@lru_cache(maxsize=8)
def _steps(grid: Grid, ways: tuple[Direction, ...]) -> dict[Square, list[Square]]:
    """Where one step can lead from each square, the straight ones first."""
    ways = tuple(sorted(ways, key=lambda way: way not in ORTHOGONAL))
    return {at: [to for to in grid.neighbours(at, ways) if grid.sees(at, to)] for at in grid}


def _crossings(one: Square, other: Square) -> Iterator[tuple[Square, ...]]:
    """What the line meets between its ends: a square, or the two that flank a corner."""
    column, row = one
    wide, tall = abs(other[0] - column), abs(other[1] - row)
    across, down = (1 if other[0] > column else -1), (1 if other[1] > row else -1)
    while (column, row) != other:
        # Which edge of this square the line leaves by, compared without division.
        lead = (2 * abs(column - one[0]) + 1) * tall - (2 * abs(row - one[1]) + 1) * wide
        if lead == 0:
            yield (column + across, row), (column, row + down)
        column += across if lead <= 0 else 0
        row += down if lead >= 0 else 0
        if (column, row) != other:
            yield ((column, row),)
