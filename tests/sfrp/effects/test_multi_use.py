from tests.sfrp.ring import duel, sheet


def twin(effects=""):
    return duel(ash={"Twin": f"Low [Multi-Use (1)] {effects}", "Burst": "Low [Blowback (Twin)]"})


def test_without_a_cooldown_the_uses_come_back_each_turn():
    ring = twin().do("attack Twin", "attack Twin")
    ring.refuses("attack Twin", "2 times a turn")
    assert ring.idle(2).do("attack Twin", "attack Twin").damages == [3, 3]


def test_the_cooldown_starts_after_the_last_use_whenever_that_is():
    ring = twin("[2-Turn CD]").volley("Twin").idle(3)
    assert ring["Ash"]["cooldowns"] == {}
    assert ring.do("attack Twin")["Ash"]["cooldowns"] == {"Twin": 2}


def test_bought_down_to_zero_it_has_its_uses_back_at_once():
    ring = twin("[1-Turn CD]").do("set Ash actions 5", "attack Twin", "attack Twin", "cool Twin")
    assert ring.do("attack Twin", "attack Twin").damages == [3] * 4


def test_any_cooldown_that_ends_brings_every_use_back():
    ring = twin("[1-Turn CD]").volley("Twin", "Burst").idle(7)
    assert ring.do("attack Twin", "attack Twin").damages == [3, 3]


def test_each_use_is_charged_again():
    twin("[1-Action Charge]").do("charge Twin", "attack Twin").refuses("attack Twin", "1 charge")


def test_a_held_one_goes_once_a_turn_and_again_the_very_next():
    ring = twin("[1-Turn Held Charge] [3-Turn CD]").do("charge Twin").idle(2)
    ring.do("attack Twin", "charge Twin").refuses("attack Twin", "held until")
    assert ring.idle(2).do("attack Twin")["Ash"]["cooldowns"] == {"Twin": 3}


def test_a_card_stays_in_hand_until_its_last_use():
    ring = duel(ash=sheet(cards={"Twin": "Low [Multi-Use (1)]"}))
    assert [ring.do("use Twin")["Ash"]["cards"] for _ in range(2)] == [["Twin"], []]
