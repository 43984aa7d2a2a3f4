import pytest

from tests.sfrp.ring import duel, sheet


def drift(who, **sheets):
    return duel(panels="Snow", start=[f"{who}=Snow"], **sheets)


@pytest.mark.parametrize(("trait", "hp"), [("Aqua", 94), ("Wood", 91)])
def test_all_but_aqua_enter_phase_once_a_turn(trait, hp):
    heavy = "Low [1-Turn CD]"
    ash = sheet({"One": heavy, "Two": "Low", "Three": heavy, "Four": "Low"}, actions=4)
    ring = drift("Bryn", ash=ash, bryn=sheet(traits=[trait])).hit("One", "Two", "Three", "Four")
    assert ring["Bryn"]["hp"] == hp


@pytest.mark.parametrize("occupant", ["Ash", "Bryn"])
def test_only_the_first_basic_attack_by_or_on_its_occupant_gains_freeze(occupant):
    ring = drift(occupant, ash=sheet({"Jab": "Low"}, rate=2)).volley("Jab", "basic", "basic")
    assert [strike["effects"] for strike in ring.json["pending"]] == [[], ["Freeze"], []]


def test_that_freeze_keeps_to_its_natural_cooldown():
    assert drift("Ash").hit("basic").idle().hit("basic")["Bryn"]["statuses"] == {}


def test_fire_is_a_weakness_there_and_reverts_it():
    ring = drift("Bryn", ash={"Ember": "Low Fire"}).hit("Ember")
    assert "Weakness: Snow panel." in ring.said
    assert ring.do("next")["Bryn"]["panel"] == "Null"
