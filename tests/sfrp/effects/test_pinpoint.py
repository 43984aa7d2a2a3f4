from tests.sfrp.ring import duel, sheet

ASH = {"One": "Moderate [Pinpoint]", "Two": "Moderate [Pinpoint]", "Jab": "Moderate"}


def test_pinpoint_attacks_meet_defense_once_and_others_meet_it_alone():
    assert duel(ash=ASH, bryn=sheet(defense=7)).hit("One", "Jab", "Two")["Bryn"]["hp"] == 97


def test_levels_come_off_the_total():
    ring = duel(ash=ASH, panels="Holy", start=["Bryn=Holy"])
    assert ring.hit("One", "Two")["Bryn"]["hp"] == 95


def test_each_volley_is_its_own_pool():
    assert duel(ash=ASH, bryn=sheet(defense=7)).hit("One").idle().hit("Two")["Bryn"]["hp"] == 100


def test_the_pools_own_sum_is_shown():
    ring = duel(ash=ASH, bryn=sheet(defense=2)).hit("One", "Two")
    assert "Pinpoint: 8% in all (10 - 2 Defense), of which 3% is dealt already." in ring.said
