import pytest

from sfrp_tui.core.command.words import Words
from sfrp_tui.core.errors import Unreadable
from sfrp_tui.core.view.board import Cell
from sfrp_tui.kit.battlefield import draw, glyphs
from sfrp_tui.kit.grid import (
    COMPASS,
    ORTHOGONAL,
    Direction,
    Grid,
    direction_to,
    distance,
    orthogonal_distance,
    read_direction,
    square_name,
    square_named,
)


def test_a_square_is_named_by_column_letter_and_row_number():
    assert square_name((2, 3)) == "C4"
    assert square_named(" c4 ") == (2, 3)


@pytest.mark.parametrize("name", ["", "4C", "C0", "CC4", "C4x", "C100"])
def test_a_bad_name_shows_how_to_write_one(name):
    with pytest.raises(Unreadable, match="such as C4"):
        Grid(8, 6).read(Words(name))


def test_a_square_off_the_grid_says_where_the_grid_ends():
    with pytest.raises(Unreadable, match="A1 to H6"):
        Grid(8, 6).named("I1")


def test_reading_a_square_leaves_the_rest_of_the_command():
    words = Words("b2, c3")
    assert (Grid(8, 6).read(words), words.left) == ((1, 1), ", c3")


def test_a_diagonal_is_one_step_or_two_orthogonal_ones():
    assert (distance((0, 0), (3, 2)), orthogonal_distance((0, 0), (3, 2))) == (3, 5)


@pytest.mark.parametrize("way", COMPASS)
def test_a_direction_is_read_long_or_short_and_points_back_at_itself(way):
    assert read_direction(Words(way.value)) is read_direction(Words(way.short.lower())) is way
    assert direction_to((5, 5), way.beyond((5, 5), 3)) is way
    assert way.turned(4).beyond(way.beyond((5, 5))) == (5, 5)


def test_north_is_up_and_a_right_turn_from_it_faces_east():
    assert Direction.NORTH.beyond((2, 2)) == (2, 1)
    assert Direction.NORTH.turned(2) is direction_to((0, 0), (5, 4), ORTHOGONAL) is Direction.EAST


def test_every_fighter_has_a_different_narrow_glyph():
    assert glyphs(["Ash", "Ash Two", "Ada", "星"]) == ["A", "T", "D", "B"]


def test_the_map_shows_walls_and_explains_them():
    drawn = draw(Grid(3, 2, ((1, 0),)), {(0, 0): Cell("A")}, ["A Ash"])
    assert {at: cell.glyph for at, cell in drawn.cells.items()} == {(0, 0): "A", (1, 0): "#"}
    assert drawn.legend == ("A Ash", "# wall")
