import pytest

from tests.sfrp.ring import duel, sheet

ASH = {
    "Glacier": "Great [1-Turn Held Charge]",
    "Lance": "Modest [1-Action Charge]",
    "Nova": "Immense [Full-Turn Charge]",
}
BRYN = {
    "Surge": "High [1-Turn CD]",
    "Lance": "Modest [1-Action Charge]",
    "Slash": "Low [3 Hits] [Avoided Separately]",
}


def holding(*names, **keys):
    return duel(ash=sheet(ASH, **keys), bryn=BRYN).do(*(f"charge {name}" for name in names), "done")


def lanced(ring):
    return ring.do("charge Lance").volley("Lance")


@pytest.mark.parametrize("name", ["Glacier", "Lance", "Nova", "basic"])
def test_damage_from_a_charged_attack_strips_any_kind_of_charge(name):
    assert lanced(holding(name)).do("take")["Ash"]["charges"] == {}


def test_it_strips_one_from_each_attack():
    ring = lanced(holding("Glacier", "basic", "basic")).do("take")
    assert ring["Ash"]["charges"] == {"basic": 1}
    assert "Loses 1 charge on Glacier (hit by a charged attack)." in ring.said


def test_a_charged_basic_attack_strips_too():
    assert holding("Glacier").do("charge basic").hit("basic")["Ash"]["charges"] == {}


def test_a_whole_chain_strips_one():
    assert holding(*["basic"] * 3).hit("Slash")["Ash"]["charges"] == {"basic": 2}


def test_an_uncharged_attack_strips_none():
    assert holding("Glacier").hit("Surge")["Ash"]["charges"] == {"Glacier": 1}


def test_nor_does_a_hit_for_nothing():
    assert lanced(holding("Glacier", defense=7)).do("take")["Ash"]["charges"] == {"Glacier": 1}


def test_a_held_charge_can_parry_unless_it_was_stripped_first():
    ring = holding("Glacier").volley("Surge").do("parry with Glacier")
    assert (ring.damages, ring["Ash"]["charges"]) == ([5], {})
    ring = holding("Glacier").do("set Bryn actions 4", "charge Lance", "attack Lance", "wait")
    ring.volley("Surge").do("take").refuses("parry with Glacier", "needs 1 charge")


def test_a_charge_that_parries_is_spent_and_not_lost():
    ring = lanced(holding("basic")).do("parry with basic")
    assert (ring["Ash"]["hp"], "Loses" in ring.said) == (95, False)
