import pytest

from tests.sfrp.ring import duel, sheet

DAZE = {"Daze": "Harmless [Confuse]"}


@pytest.mark.parametrize("attack", ["Dart", "Jab [Homing]", "basic [Seek]"])
def test_it_strips_printed_and_added_breakers(attack):
    ring = duel(ash=sheet(DAZE, warps=1), bryn={"Dart": "Low [Seek]", "Jab": "Low"})
    assert ring.hit("Daze").volley(attack).do("dodge")["Ash"]["hp"] == 100


def test_bane_is_not_a_breaker():
    ring = duel(ash=DAZE, bryn={"Hex": "Low [Bane] [Cut]"}).hit("Daze").do("attack Hex")
    assert ring.json["pending"][0]["effects"] == ["Bane"]


def test_it_covers_two_action_stages():
    ring, kept = duel(ash=DAZE, bryn={"Dart": "Low [Seek]"}).hit("Daze"), []
    for _ in range(3):
        kept.append(ring.volley("Dart").json["pending"][0]["effects"])
        ring.idle()
    assert kept == [[], [], ["Seek"]]
