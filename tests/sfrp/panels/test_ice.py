import pytest

from tests.sfrp.ring import duel, sheet

ASH = {"Jab": "Low", "Splash": "Low Aqua", "Spray": "Low Aqua"}


def rink(who, **sheets):
    return duel(panels="Ice", start=[f"{who}=Ice"], **sheets)


@pytest.mark.parametrize("occupant", ["Ash", "Bryn"])
def test_only_the_first_aqua_attack_by_or_on_its_occupant_gains_freeze(occupant):
    ring = rink(occupant, ash=ASH).volley("Jab", "Splash", "Spray")
    assert [strike["effects"] for strike in ring.json["pending"]] == [[], ["Freeze (panel)"], []]


def test_that_freeze_neither_checks_nor_starts_a_natural_cooldown():
    ring = rink("Ash", ash=ASH).hit("Splash").idle().hit("Splash")
    assert "Freeze" in ring["Bryn"]["statuses"]
    assert "Freeze" in ring.idle().hit("Jab [Freeze]")["Bryn"]["statuses"]


def test_aqua_is_a_weakness_there_and_reverts_it():
    ring = rink("Bryn", ash=ASH).hit("Splash")
    assert "Weakness: Ice panel." in ring.said
    assert ring.do("next")["Bryn"]["panel"] == "Null"


@pytest.mark.parametrize(("trait", "speed"), [("Aqua", 4), ("Fire", 1)])
def test_it_holds_all_but_aqua_at_their_base_speed(trait, speed):
    ash = sheet({"Dash": "Harmless [Augment (Speed +3)]"}, traits=[trait], speed=1)
    assert rink("Ash", ash=ash).do("use Dash").stat("Ash", "Speed") == speed
