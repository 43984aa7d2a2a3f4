import pytest

from tests.sfrp.ring import duel, sheet


def chain(effects="", **keys):
    return duel(ash={"Slash": f"Great [3 Hits] [Avoided Separately] {effects}"}, **keys)


def test_each_hit_takes_an_action_gains_one_and_meets_defense_alone():
    ring = chain(bryn=sheet(defense=2)).volley("Slash")
    assert (ring.damages, ring["Ash"]["actions"]) == ([5, 5, 5], 0)
    assert [ring.do("take")["Bryn"]["hp"] for _ in range(3)] == [97, 93, 88]
    assert "hit for 5% (5 + 2 chain - 2 Defense)" in ring.said


def test_an_evaded_hit_neither_ends_the_chain_nor_resets_its_bonus():
    ring = chain(bryn=sheet(warps=1)).volley("Slash").do("take", "dodge", "take")
    assert ring["Bryn"]["hp"] == 89


@pytest.mark.parametrize(("boost", "each"), [("+1 full", 7), ("+3%", 6)])
def test_boosts_are_shared_among_the_hits(boost, each):
    assert chain().do(f"attack Slash {boost}").damages == [each] * 3


def test_with_too_few_actions_or_on_request_it_is_shorter_at_the_same_damage():
    assert chain().do("wait", "attack Slash").damages == [5, 5]
    assert chain().do("attack Slash for 2 hits", "attack basic").damages == [5, 5, 1]


def test_gained_actions_do_not_lengthen_it():
    ring = duel(ash={"Slash": "Immense [4 Hits] [Avoided Separately]"})
    assert ring.do("set Ash actions 5", "attack Slash").damages == [5, 5, 5]


def test_a_second_held_charge_makes_it_one_action():
    ring = chain("[2-Turn Held Charge]").do("charge Slash").idle(2).do("charge Slash").idle(2)
    assert (ring.do("attack Slash").damages, ring["Ash"]["actions"]) == ([5, 5, 5], 2)


def test_a_parry_must_meet_the_hit_with_its_bonus_and_then_cancels_the_rest():
    bryn = {"Flare": "Moderate", "Surge": "6"}
    weaker = chain(bryn=bryn).volley("Slash").do("take", "parry with Flare")
    assert (weaker["Bryn"]["hp"], weaker.damages) == (94, [5])
    equal = chain(bryn=bryn).volley("Slash").do("take", "parry with Surge")
    assert (equal["Bryn"]["hp"], equal.damages) == (95, [])


def test_its_status_lands_once_with_the_first_hit_that_connects():
    ring = chain("[Poison]", bryn=sheet(warps=1)).volley("Slash").do("dodge", "take all")
    assert ring.said.count("Poison") == 1


def test_each_hit_has_its_true_damage_level():
    assert chain("[1 TDL]", bryn=sheet(defense=5)).hit("Slash")["Bryn"]["hp"] == 82


def test_an_undershirt_holds_against_one_hit_only():
    assert chain(bryn=sheet(hp=8, undershirts=1)).hit("Slash")["Bryn"]["hp"] == 0
