import pytest

from tests.sfrp.ring import duel, sheet

ASH = {"Lance": "Harmless [Freeze]", "Tap": "Harmless", "Jab": "Low"}


@pytest.mark.parametrize("command", ["attack basic", "charge basic", "engage", "wait"])
def test_the_victim_can_spend_no_action(command):
    duel(ash=ASH).hit("Lance").refuses(command, "Freeze stops Bryn")


def test_it_lasts_through_the_next_response():
    ring = duel(ash=ASH, bryn=sheet(warps=1)).hit("Lance").idle().volley("Jab")
    ring.refuses("parry with basic", "Freeze")
    assert ring.do("dodge", "attack basic")["Bryn"]["statuses"] == {}


def test_even_a_harmless_hit_thaws_it_at_once():
    assert duel(ash=ASH).hit("Lance", "Tap").do("attack basic").damages == [1]


def test_status_damage_does_not_thaw_it():
    ring = duel(ash=ASH).do("afflict Bryn Burn").hit("Lance").do("next")
    assert (ring["Bryn"]["hp"], "Freeze" in ring["Bryn"]["statuses"]) == (98, True)


@pytest.mark.parametrize(
    ("effect", "hp"), [("Powerful (Low)", 0), ("Break", 0), ("Destroy", 0), ("Cut", 1)]
)
def test_the_victim_is_weak_to_what_shatters(effect, hp):
    ring = duel(ash={**ASH, "Maul": f"High [{effect}]"}, bryn=sheet(hp=10, undershirts=1))
    assert ring.hit("Lance", "Maul")["Bryn"]["hp"] == hp


def test_what_costs_no_action_is_allowed_with_a_warning():
    ring = duel(ash=ASH, bryn=sheet({"Drone": "Low [Automatic]"}, charge=1)).hit("Lance")
    ring.do("charge basic", "attack Drone")
    assert (ring["Bryn"]["charges"], ring.damages) == ({"basic": 1}, [3])
    assert "costs no Action" in ring.warnings[0]


def test_cooldowns_run_on():
    ring = duel(ash={"Surge": "Low [1-Turn CD]"}, bryn=ASH).hit("Surge").hit("Lance").do("end")
    assert ring["Ash"]["cooldowns"] == {}
