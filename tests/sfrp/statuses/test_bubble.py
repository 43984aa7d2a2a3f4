from tests.sfrp.ring import duel, sheet

ASH = {"Trap": "Harmless [Bubble]", "Tap": "Harmless", "Jab": "Low", "Spark": "High Elec"}


def test_it_costs_one_action_stage_and_the_next_parry():
    ring = duel(ash=ASH).hit("Trap")
    ring.refuses("attack basic", "Bubble stops Bryn")
    ring.do("done").volley("Tap").refuses("parry with basic", "Bubble stops Bryn")
    assert ring.do("take", "attack basic").damages == [1]


def test_damage_pops_it_and_is_dealt_in_full():
    ring = duel(ash=ASH).hit("Trap", "Jab")
    assert (ring["Bryn"]["hp"], ring["Bryn"]["statuses"]) == (97, {})
    assert ring.do("attack basic")["Bryn"]["actions"] == 2


def test_neither_a_harmless_hit_nor_the_one_that_brings_it_pops_it():
    ring = duel(ash={**ASH, "Trap": "High [Bubble]"}).hit("Trap", "Tap")
    assert "Bubble" in ring["Bryn"]["statuses"]


def test_status_damage_pops_it():
    ring = duel(ash=ASH).do("afflict Bryn Burn").hit("Trap").do("next")
    assert [*ring["Bryn"]["statuses"]] == ["Burn"]


def test_elec_is_the_victims_weakness():
    ring = duel(ash=ASH, bryn=sheet(hp=10, undershirts=1)).hit("Trap", "Spark")
    assert ring["Bryn"]["hp"] == 0
