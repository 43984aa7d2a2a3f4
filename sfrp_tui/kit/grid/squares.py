"""Squares and their names, the eight directions, and distances."""

import math
import re
from enum import StrEnum

from sfrp_tui.core.command.words import Words
from sfrp_tui.core.errors import Unreadable
from sfrp_tui.core.text import shortened
from sfrp_tui.core.view.board import Square

SQUARE = re.compile(r"([A-Za-z])([1-9][0-9]?)(?![\w'])")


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
