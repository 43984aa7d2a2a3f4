import pytest

from sfrp_tui.core.errors import Refusal
from tests.ranks.arena import RANKS, Arena, sheet, technique, with_ash

VOLUMES = (15, 18, 21, 24, 27, 30, 33, 36, 39)
TRAVELS = (15, 20, 25, 30, 35, 40, 45, 50, 55)


def reaches(jab, metres, command="use Jab"):
    try:
        with_ash(jab, distance=metres).do(command)
    except Refusal:
        return False
    return True


def furthest(jab, command="use Jab"):
    return max(metres for metres in range(60) if reaches(jab, metres, command))


@pytest.mark.parametrize(("rank", "volume"), [*zip(RANKS, VOLUMES, strict=True)])
def test_a_ranks_volume_bounds_length_width_and_height_together(rank, volume):
    assert reaches(technique(rank=rank, size=f"{volume - 3}x2x1"), 2)
    assert not reaches(technique(rank=rank, size=f"{volume - 2}x2x1"), 2)


@pytest.mark.parametrize(("rank", "travel"), [*zip(RANKS, TRAVELS, strict=True)])
def test_each_metre_of_width_and_height_costs_two_of_travel_except_on_a_map_card(rank, travel):
    for card, most in ((None, travel - 6), ("map", travel)):
        jab = technique(rank=rank, size="9x2x1", card=card)
        assert (reaches(jab, most), reaches(jab, most + 1)) == (True, False)


def test_an_epsilon_free_form_action_has_fifteen_metres_split_evenly_or_as_a_beam():
    assert "area 5x5x5 m" in with_ash().do("free attack 4 area").said
    assert "projectile 13x1x1 m, travels 11 m" in with_ash().do("free attack 4 size beam").said
    with pytest.raises(Refusal, match="adds up to 16 m, and Epsilon allows 15"):
        with_ash().do("free attack 4 area size 6x5x5")


def test_a_map_card_carries_a_bulky_free_form_projectile_its_whole_way():
    assert furthest(technique(), "free attack 4 projectile") == 0
    assert furthest(technique(), "free attack 4 projectile paying map") == 15


def test_melee_an_area_and_a_declared_travel_each_set_their_own_reach():
    assert furthest(technique(range="melee")) == 2
    assert furthest(technique(range="area", size="7x4x4")) == 7
    assert furthest(technique(travel=6)) == 6


@pytest.mark.parametrize(
    ("apart", "where", "allowed"),
    [(9, "3", True), (9, "2", False), (9, "under", False), (0, "1", True), (0, "under", True),
     (18, "3", True), (19, "3", False), (9, "12", False)],
)  # fmt: skip
def test_nothing_spawns_within_three_metres_or_underfoot_without_contact(apart, where, allowed):
    assert reaches(technique(spawns=True), apart, f"use Jab from {where}") == allowed


def test_what_comes_from_the_body_may_start_right_beside_the_opponent():
    assert reaches(technique(), 1)


@pytest.mark.parametrize(
    ("keys", "weight"),
    [
        ({"size": "1x1x1"}, 50),
        ({"size": "12x1x2"}, 250),
        ({"size": "3x1x1"}, 50),
        ({"weight": 7}, 7),
    ],
)
def test_every_three_metres_of_a_solid_weigh_fifty_pounds_unless_it_says_otherwise(keys, weight):
    assert f", {weight} lb." in with_ash(technique(solid=True, **keys)).do("use Jab").said


def test_a_distance_is_the_same_from_both_ends():
    arena = with_ash().do("distance 7")
    assert (arena.ash["distances"], arena.bryn["distances"]) == ({"Bryn": 7}, {"Ash": 7})


def test_only_an_area_has_several_targets():
    with pytest.raises(Refusal, match="one target"):
        Arena(sheet(technique()), None, sheet(name="Cy")).do("use Jab at Bryn, Cy")


@pytest.mark.parametrize(("rank", "travel"), [*zip(RANKS, TRAVELS, strict=True)])
def test_a_projectile_technique_with_no_size_travels_as_far_as_its_rank_allows(rank, travel):
    jab = technique(rank=rank, size=None)
    assert f"projectile, travels {travel} m." in with_ash(jab, distance=travel).do("use Jab").said
    assert not reaches(jab, travel + 1)


@pytest.mark.parametrize(
    ("command", "fix"),
    [
        ("free attack 4 projectile", "fills its rank's volume. Add: size 1x1x1"),
        ("free attack 4", "Get closer with `distance 2`"),
        ("free attack 4 size 1x2x2", "Get closer with `distance 7`"),
        ("free attack 4 size 1x2x2 from 8", "Get closer with `from 7`"),
    ],
)
def test_a_move_that_falls_short_says_what_to_type(command, fix):
    with pytest.raises(Refusal, match=fix):
        with_ash(distance=10).do(command)
