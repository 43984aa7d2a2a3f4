import pytest

from tests.sfrp.ring import duel, sheet

ASH = {"Jab": "Low", "Poke": "Low", "Spark": "Low Elec", "Arc": "Low Elec"}


def pool(*wet, **sheets):
    start = [f"{name}=Water" for name in wet]
    return duel("Ash vs Bryn Cora Dov", ash=ASH, panels="Water", start=start, **sheets)


def targets(ring):
    return [strike["to"] for strike in ring.json["pending"]]


@pytest.mark.parametrize(("trait", "left"), [("Aqua", 1), ("Fire", 0)])
def test_aqua_characters_evade_one_more_attack_with_each_warp(trait, left):
    ring = pool("Bryn", bryn=sheet(traits=[trait], warps=2)).volley("Jab at Bryn", "Poke at Bryn")
    assert ring.do("dodge 2")["Bryn"]["warps"] == left


def test_the_first_elec_attack_on_an_occupant_reaches_everyone_on_water():
    ring = pool("Bryn", "Dov").do("attack Spark at Bryn", "attack Arc at Bryn")
    assert targets(ring) == ["Bryn", "Dov", "Bryn"]
    assert [s["effects"] for s in ring.json["pending"]] == [["Hits All"], ["Hits All"], []]


def test_so_does_the_first_by_an_occupant():
    assert targets(pool("Ash", "Dov").do("attack Spark at Bryn")) == ["Bryn", "Dov"]


def test_elec_is_a_weakness_there_and_reverts_it():
    ring = pool("Bryn").hit("Spark at Bryn")
    assert "Weakness: Water panel." in ring.said
    assert ring.do("next")["Bryn"]["panel"] == "Null"
