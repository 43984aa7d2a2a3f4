import pytest

from tests.tactics.field import Field


def open_ground(**options):
    return Field(**options).do("set Bo square N6")


@pytest.mark.parametrize(("gait", "half", "full"), [("run", 5, 10), ("walk", 2, 5)])
def test_tile_movement_is_speed_and_a_full_move_takes_all_ap(gait, half, full):
    assert open_ground().do(f"{gait} {half}").ash.ap == 4
    assert open_ground().do(f"{gait} {half + 1}").ash.ap == 0
    assert open_ground().do(f"{gait} {full}").ash.square == f"{chr(ord('C') + full)}3"
    open_ground().refuses(f"{gait} {full + 1}", f"{full} tiles at most")


def test_a_full_move_needs_full_ap_and_comes_every_second_turn():
    open_ground().do("scan").refuses("walk 3", "needs full AP")
    field = open_ground().do("walk 3").to("Ash")
    field.refuses("walk 3", "once in 2 turns")
    assert field.to("Ash").do("walk 3").ash.square == "I3"


def test_a_unit_moves_once_a_turn_in_a_straight_line_and_not_through_things():
    open_ground().do("walk 1").refuses("walk 1", "already moved")
    open_ground().refuses("walk to D4", "straight line")
    open_ground().refuses("walk to B3", "behind Ash")
    open_ground(walls="E3").refuses("run 3", "blocked at E3")
    Field().refuses("run 3", "blocked at D3")
    Field().refuses("force walk 1", "D3 is not free")


def test_one_quarter_turn_is_free():
    field = Field().do("turn left")
    assert (field.ash.facing, field.ash.ap) == ("north", 6)
    field.refuses("turn right", "has had this turn's quarter turn")


def test_a_move_to_the_side_uses_the_quarter_turn():
    assert Field().do("walk to C5").ash.facing == "south"
    Field().do("turn left").refuses("walk to B3", "quarter turn")


def test_turning_around_takes_all_ap():
    field = Field().do("turn around")
    assert (field.ash.facing, field.ash.ap) == ("west", 0)


def test_running_leaves_a_unit_moving_for_one_turn_and_walking_does_not():
    assert not open_ground().do("walk 1").ash.conditions
    field = Field().do("set Bo square F3", "run 2")
    assert field.ash.speed == 13
    field.refuses("attack", "Moving")
    assert field.to("Bo").hit()[0] == "Hit"
    assert not field.to("Ash").ash.conditions


def test_an_advancing_jump_clears_a_unit_and_lands_by_the_next_turn():
    field = Field().do("jump 2")
    assert (field.ash.square, field.due) == ("E3", "Sight")
    assert [*field.ash.conditions] == ["Mid-Air"]
    assert not field.to("Ash").ash.conditions


def test_a_jump_is_invisible_to_whoever_fails_the_sight_check():
    field = Field({"finesse": 5}, {"wit": 7}).do("jump")
    assert field.opposed == "Ash's Finesse 5 vs Bo's Wit 7"
    field.do("no").to("Bo").refuses("attack as rising", "lost sight")


def test_crossing_oil_calls_for_a_fall_check():
    field = open_ground(oil="D3").do("walk 2")
    assert field.due == "Fall"
    assert "Down" in field.do("yes").ash.conditions


def test_a_projected_unit_damages_the_unit_or_wall_that_stops_it():
    field = Field(cy={}).do("set Cy square F3", "afflict Bo projected by Ash")
    assert (field.bo.square, field.cy.vitality) == ("E3", 95)
    assert "E3 takes 5 damage" in Field(walls="E3").do("afflict Bo projected by Ash").told


def test_a_jump_clears_fire_but_lands_in_it():
    assert not open_ground(fire="D3").do("jump 2").to("Ash").ash.conditions
    assert "Burning" in open_ground(fire="E3").do("jump 2").to("Ash").ash.conditions
