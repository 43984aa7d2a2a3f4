import pytest

from tests.sfrp.ring import duel, sheet

FLARE = {"Flare": "Harmless [Burn]"}


def test_it_deals_two_for_three_turns_from_the_next_post_through_defense():
    ring = duel(ash=FLARE, bryn=sheet(defense=5)).hit("Flare")
    assert ring.hp_each_turn("Bryn", 5) == [100, 98, 96, 94, 94]
    assert ring["Bryn"]["statuses"] == {}


def test_a_second_stack_adds_damage_from_the_next_post_and_restarts_the_timer():
    ring = duel(ash=FLARE).hit("Flare").idle(2).do("afflict Bryn Burn")
    assert ring.hp_each_turn("Bryn", 5) == [98, 94, 90, 86, 86]


def test_it_stops_at_five_stacks():
    ring = duel().do(*["afflict Bryn Burn"] * 6, "done", "next")
    assert ring["Bryn"]["statuses"]["Burn"]["stacks"] == 5
    assert ring["Bryn"]["hp"] == 90


@pytest.mark.parametrize(("damage", "turns"), [("Pathetic", 2), ("Pitiful", 1), ("Low", None)])
def test_each_point_of_aqua_damage_takes_a_turn_off(damage, turns):
    ring = duel(ash={**FLARE, "Splash": f"{damage} Aqua"}).hit("Flare", "Splash")
    assert ring["Bryn"]["statuses"].get("Burn", {}).get("turns") == turns


def test_aqua_is_the_victims_weakness():
    ring = duel(ash={**FLARE, "Wave": "High Aqua"}, bryn=sheet(hp=10, undershirts=1))
    assert ring.hit("Flare", "Wave")["Bryn"]["hp"] == 0


def test_the_summary_names_each_tick_and_the_end():
    ring = duel(ash=FLARE).hit("Flare").idle(6).do("end")
    assert "Burn: 2% True Damage. HP 96 -> 94\nBurn ends." in ring.summary
