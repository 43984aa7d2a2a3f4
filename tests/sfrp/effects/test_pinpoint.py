from tests.sfrp.ring import duel, sheet

ASH = {"One": "Moderate [Pinpoint]", "Two": "Moderate [Pinpoint]", "Jab": "Moderate"}


def test_pinpoint_attacks_meet_defense_once_and_others_meet_it_alone():
    assert duel(ash=ASH, bryn=sheet(defense=7)).hit("One", "Jab", "Two")["Bryn"]["hp"] == 97


def test_levels_come_off_the_total():
    ring = duel(ash=ASH, panels="Holy", start=["Bryn=Holy"])
    assert ring.hit("One", "Two")["Bryn"]["hp"] == 95


def test_each_volley_is_its_own_pool():
    assert duel(ash=ASH, bryn=sheet(defense=7)).hit("One").idle().hit("Two")["Bryn"]["hp"] == 100
