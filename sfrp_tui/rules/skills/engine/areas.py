"""The squares that each shape of area covers."""

from collections.abc import Iterator
from functools import lru_cache

from sfrp_tui.core.view.board import Square
from sfrp_tui.kit.grid import COMPASS, ORTHOGONAL, Direction, Grid, distance, orthogonal_distance
from sfrp_tui.rules.skills.model.ranges import Range, Shape


def directions(area: Range) -> tuple[Direction, ...]:
    return ORTHOGONAL if area.shape is Shape.BLAST else COMPASS


def shifts(area: Range) -> range:
    """How far a blast may slide sideways and still touch its origin, corner to corner at most."""
    if area.shape is not Shape.BLAST:
        return range(1)
    left = _left_of_centre(area)
    return range(left - area.size, left + 2)


def _left_of_centre(area: Range) -> int:
    return (area.size - 1) // 2


@lru_cache(maxsize=1024)
def area_squares(
    grid: Grid, area: Range, origin: Square, direction: Direction | None = None, shift: int = 0
) -> frozenset[Square]:
    """Walls are never covered, and shelter what lies behind them from the origin."""
    shape = _shape(grid, area, origin, direction, shift)
    return frozenset(at for at in shape if grid.is_open(at) and grid.sees(origin, at))


@lru_cache(maxsize=256)
def squares_within(grid: Grid, start: Square, reach: int | None) -> frozenset[Square]:
    near = (at for at in grid if reach is None or distance(start, at) <= reach)
    return frozenset(at for at in near if grid.is_open(at) and grid.sees(start, at))


def _shape(
    grid: Grid, area: Range, origin: Square, direction: Direction | None, shift: int
) -> Iterator[Square]:
    if not area.pointed:
        apart = distance if area.shape is Shape.BURST else orthogonal_distance
        yield from (at for at in grid if apart(origin, at) <= area.size)
    elif direction and area.shape is Shape.LINE:
        yield from (direction.beyond(origin, steps) for steps in range(1, area.size + 1))
    elif direction:
        first = shift - _left_of_centre(area)
        for aside in range(first, first + area.size):
            lane = direction.turned(2).beyond(origin, aside)
            yield from (direction.beyond(lane, steps) for steps in range(1, area.depth + 1))
