import pytest

from sfrp_tui.core.errors import Impossible, Refusal
from tests.ranks.arena import PASS, RANKS, ROUND, drained, facing, technique, with_ash

KEPT = {"hold": "maintained"}


@pytest.mark.parametrize(
    ("rank", "upkeep"), [*zip(RANKS, (2, 3, 3, 4, 4, 5, 5, 6, 6), strict=True)]
)
def test_an_open_ended_hold_drains_two_a_turn_and_one_for_every_two_ranks(rank, upkeep):
    arena = with_ash(technique(rank=rank, tactic="boost", **KEPT)).do("use Jab maintained")
    before = arena.ash["stamina"]
    assert before - arena.do(*ROUND * 4).ash["stamina"] == 4 * upkeep


def test_a_technique_that_declares_the_whole_battle_drains_double_and_no_more():
    ash = with_ash(technique(tactic="boost", hold="battle")).do("use Jab", *ROUND * 4).ash
    assert (drained(ash), ash["speed"], ash["occupied"]) == (10, 6, {"Support": 1})


def test_strain_and_a_hold_for_the_battle_multiply():
    arena = with_ash(technique(rank="Delta", tactic="boost"), attributes={"Power": 12})
    assert "28 stamina (7, x2 strain, x2 for the battle)" in arena.do("use Jab").said


def test_an_occupied_card_misses_each_refresh_until_the_one_after_its_release():
    arena = with_ash(technique(tactic="boost", **KEPT)).do("use Jab maintained", *ROUND)
    assert (arena.ash["cards"]["Support"], arena.ash["locked_slots"]) == (8, 0)
    assert arena.do("release Jab").ash["cards"]["Support"] == 8
    assert arena.do(*ROUND).ash["cards"]["Support"] == 9


def test_only_what_allows_it_can_be_maintained():
    with pytest.raises(Refusal, match="not approved to be maintained"):
        with_ash(technique()).do("use Jab maintained")
    with pytest.raises(Refusal, match="no ability to maintain"):
        with_ash().do("free attack 8 maintained")
    arena = with_ash(maintains_free_form=True).do("free boost 8 of Speed maintained", *ROUND)
    assert drained(arena.ash) == 7 + 3


def test_a_maintained_move_with_no_damage_takes_support_cards():
    arena = with_ash(technique(tactic="effect", range="self", card="map", **KEPT))
    assert arena.do("use Jab").ash["cards"]["Map"] == 8
    assert arena.do("use Jab maintained").ash["occupied"] == {"Support": 1}


def ray():
    return with_ash(technique("Ray", **KEPT)).do("use Ray maintained", *PASS)


def test_a_maintained_attack_locks_a_slot_and_strikes_once_each_turn():
    arena = ray().do("take all", *PASS)
    assert (arena.ash["slots"], arena.ash["occupied"]) == (8, {"Offensive": 1})
    assert arena.do(*PASS, "take all").bryn["damage"] == 20


def test_releasing_it_frees_the_slot_and_spares_the_target():
    arena = ray().do("take", *PASS, "release Ray")
    assert (arena.ash["slots"], arena.do("end").pending) == (9, [])


def test_releasing_it_in_its_first_turn_gives_no_slot_back():
    assert with_ash(technique(**KEPT)).do("use Jab maintained", "release Jab").ash["slots"] == 8


def test_only_its_user_can_release_it():
    with pytest.raises(Impossible, match="Only Ash"):
        ray().do("release Ray")


@pytest.mark.parametrize(("answer", "goes_on"), [("dodge", 1), ("block 10", 1), ("block 11", 0)])
def test_a_maintained_attack_is_defeated_only_by_losing_a_clash(answer, goes_on):
    assert len(ray().do(answer).ash["passives"]) == goes_on


def test_a_maintained_attack_does_not_strike_beyond_its_travel():
    assert ray().do("take", "distance 12", *PASS, "end").pending == []


def test_a_maintained_block_answers_for_nothing_until_it_is_overcome():
    arena = facing("free attack 5", technique("Wall", tactic="block", **KEPT))
    arena.do("defend with Wall maintained", *PASS, "free attack 10", "free attack 11", *PASS)
    assert (arena.bryn["slots"], arena.bryn["occupied"]) == (8, {"Defensive": 1})
    assert [*arena.do("guard").bryn["passives"]] == ["Wall"]
    bryn = arena.do("guard").bryn
    assert (bryn["damage"], bryn["passives"], drained(bryn)) == (1, {}, 5 + 2)


def test_a_move_that_alters_values_each_turn_grows_and_locks_a_slot():
    arena = with_ash(technique(tactic="boost", each_turn=True, **KEPT))
    ash = arena.do("use Jab maintained", *ROUND * 2).ash
    assert (ash["speed"], ash["slots"]) == (8, 8)
