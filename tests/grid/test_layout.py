import pytest

from sfrp_tui.core.errors import Unreadable
from sfrp_tui.core.files.plan import Entrant, Plan
from sfrp_tui.kit.battlefield import read_layout
from sfrp_tui.kit.grid import Grid, square_name


def layout(sides=(0, 1), **options):
    entrants = tuple(Entrant(f"Pawn {n}", side) for n, side in enumerate(sides, 1))
    grid, squares = read_layout(Plan("duel", entrants, options), Grid(8, 6))
    return grid, [square_name(square) for square in squares]


def test_two_sides_start_in_facing_columns():
    assert layout((0, 0, 1, 1)) == (Grid(8, 6), ["B3", "B4", "G3", "G4"])


def test_twelve_sides_all_find_a_square():
    assert len(set(layout(range(12))[1])) == 12


def test_walls_are_single_squares_or_blocks():
    grid, _ = layout(grid=["5 x 4"], walls=["a1, C2 - C3", "E4"])
    assert grid == Grid(5, 4, ((0, 0), (2, 1), (2, 2), (4, 3)))


def test_a_default_place_gives_way_to_a_chosen_square_and_to_walls():
    assert layout(square=["Pawn 2=B3"], walls=["B4"])[1] == ["B2", "B3"]


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"grid": ["big"]}, "columns by rows"),
        ({"grid": ["27x4"]}, "2 to 26"),
        ({"walls": ["Z9"]}, "off the grid"),
        ({"walls": ["A1-H6"]}, "no room"),
        ({"square": ["C4"]}, "NAME=C4"),
        ({"square": ["Rook=C4"]}, "no fighter"),
        ({"square": ["Pawn 1=C4", "Pawn 2=C4"]}, "C4 is taken"),
        ({"square": ["Pawn 1=C4"], "walls": ["C4"]}, "C4 is a wall"),
    ],
)
def test_a_bad_layout_names_its_fault(options, message):
    with pytest.raises(Unreadable, match=message):
        layout(**options)


def test_two_fighters_of_one_name_are_placed_by_the_names_that_the_battle_gives_them():
    plan = Plan("duel", (Entrant("Ash", 0), Entrant("Ash", 1)), {"square": ("Ash=A1", "Ash 2=C2")})
    assert read_layout(plan, Grid(8, 6))[1] == ((0, 0), (2, 1))
