from itertools import product

from sfrp_tui.kit.grid import ORTHOGONAL, Grid


def test_a_wall_between_two_squares_blocks_sight():
    grid = Grid(5, 5, ((2, 2),))
    assert not grid.sees((0, 2), (4, 2))
    assert not grid.sees((0, 0), (4, 4))
    assert grid.sees((0, 1), (4, 1))
    assert grid.sees((0, 2), (2, 2))


def test_sight_grazes_one_corner_but_cannot_slip_between_two():
    assert Grid(3, 3, ((1, 0),)).sees((0, 0), (2, 2))
    assert not Grid(3, 3, ((1, 0), (0, 1))).sees((0, 0), (2, 2))


def test_other_things_may_block_sight_too():
    assert not Grid(3, 3).sees((0, 0), (2, 0), blocked=[(1, 0)])


def test_sight_is_mutual():
    grid = Grid(6, 6, ((2, 2), (3, 3), (1, 4), (4, 0)))
    assert all(grid.sees(a, b) == grid.sees(b, a) for a, b in product(grid, grid))


def test_a_corner_has_three_neighbours_and_a_wall_is_not_one():
    assert Grid(3, 3).neighbours((0, 0)) == [(1, 0), (1, 1), (0, 1)]
    assert Grid(3, 3, ((1, 0),)).neighbours((0, 0), ORTHOGONAL) == [(0, 1)]


def test_a_path_goes_around_walls_and_blocked_squares():
    grid = Grid(3, 3, ((1, 0),))
    assert grid.path((0, 0), (2, 0)) == ((1, 1), (2, 0))
    assert grid.path((0, 0), (2, 0), blocked=[(1, 1)]) == ((0, 1), (1, 2), (2, 1), (2, 0))
    assert len(grid.path((0, 0), (2, 0), ways=ORTHOGONAL)) == 4


def test_there_is_no_path_between_two_walls_that_touch():
    assert Grid(3, 3, ((1, 0), (0, 1))).paths((0, 0)) == {(0, 0): ()}
