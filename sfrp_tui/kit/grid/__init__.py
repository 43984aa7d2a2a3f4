"""A square grid for the systems that are played on one. It knows no game's rules."""

from sfrp_tui.kit.grid.drawing import draw, glyphs
from sfrp_tui.kit.grid.field import Grid
from sfrp_tui.kit.grid.options import grid_options, read_layout, read_squares
from sfrp_tui.kit.grid.squares import (
    COMPASS,
    ORTHOGONAL,
    Direction,
    direction_to,
    distance,
    orthogonal_distance,
    read_direction,
    square_name,
    square_named,
)

__all__ = [
    "COMPASS",
    "ORTHOGONAL",
    "Direction",
    "Grid",
    "direction_to",
    "distance",
    "draw",
    "glyphs",
    "grid_options",
    "orthogonal_distance",
    "read_direction",
    "read_layout",
    "read_squares",
    "square_name",
    "square_named",
]
