import pytest

from tests.sfrp.ring import duel, sheet

ASH = {
    "Dune": "Harmless [Panel (Sand, self)]",
    "Glacier": "Great [1-Turn Held Charge]",
    "Gust": "High Wind",
    "Gale": "High Wind",
}


@pytest.mark.parametrize("attack", ["basic", "Glacier"])
def test_no_attack_can_be_charged(attack):
    duel(ash=ASH).do("use Dune").refuses(f"charge {attack}", "cannot be charged")


def test_a_defense_still_can():
    ring = duel(ash={**ASH, "Wall": "Harmless [Shield (High)] [1-Action Charge]"})
    assert ring.do("use Dune", "charge Wall")["Ash"]["charges"] == {"Wall": 1}


def test_a_stored_charge_may_fire_but_adds_nothing_to_the_basic_attack():
    ring = duel(ash=ASH).do("charge Glacier", "charge basic", "use Dune").idle(2)
    assert ring.do("attack basic", "attack Glacier").damages == [1, 15]


@pytest.mark.parametrize("occupant", ["Ash", "Bryn"])
def test_the_first_wind_attack_deals_true_damage_and_takes_no_boost(occupant):
    ring = duel(ash=ASH, bryn=sheet(defense=4), panels="Sand", start=[f"{occupant}=Sand"])
    ring.volley("Gust +5%", "Gale +5%")
    assert [ring.do("take")["Bryn"]["hp"] for _ in range(2)] == [90, 79]


def test_wind_is_a_weakness_there_and_reverts_it():
    ring = duel(ash=ASH, panels="Sand", start=["Bryn=Sand"]).hit("Gust")
    assert "Weakness: Sand panel." in ring.said
    assert ring.do("next")["Bryn"]["panel"] == "Null"
