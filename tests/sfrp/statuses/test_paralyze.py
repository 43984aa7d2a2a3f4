import pytest

from tests.sfrp.ring import duel

ASH = {"Shock": "Low [Paralyze]", "Jab": "Low", "Poke": "Low"}


def test_it_costs_two_action_stages():
    ring, left = duel(ash=ASH).hit("Shock"), []
    for _ in range(3):
        left.append(ring.do("next")["Bryn"]["actions"])
        ring.idle(2)
    assert left == [0, 0, 3]


def test_each_later_hit_returns_an_action_that_refills_next_turn():
    ring = duel(ash=ASH).hit("Shock", "Jab").do("wait")
    ring.refuses("wait", r"none left \(Paralyze\)")
    assert ring.idle(2)["Bryn"]["actions"] == 1


def test_it_ends_when_every_action_is_back():
    ring = duel(ash=ASH).hit("Shock", "Jab", "Poke").idle().hit("Jab")
    assert (ring["Bryn"]["statuses"], ring["Bryn"]["actions"]) == ({}, 3)


@pytest.mark.parametrize("effects", ["[3 Hits]", "[3 Hits] [Avoided Separately]"])
def test_an_attack_of_many_hits_returns_one_action(effects):
    ring = duel(ash={**ASH, "Slash": f"Low {effects}"}).hit("Shock").idle().hit("Slash")
    assert ring["Bryn"]["actions"] == 1


def test_status_damage_returns_none():
    ring = duel(ash=ASH).do("afflict Bryn Burn").hit("Shock").do("next")
    assert ring["Bryn"]["actions"] == 0


def test_a_parry_made_before_it_landed_does_not_eat_a_regained_action():
    ring = duel(ash=ASH).volley("Jab", "Shock", "Poke").do("parry with basic", "take all")
    assert ring["Bryn"]["actions"] == 1


def test_each_attack_of_a_combo_returns_an_action():
    ring = duel(ash={"Opener": "Low [Combo]", "Kick": "Low"}).do("afflict Bryn Paralyze")
    assert ring.do("combo Opener, Kick", "done", "take all")["Bryn"]["actions"] == 2


def test_a_combo_that_paralyzes_returns_one_for_each_later_attack():
    ring = duel(ash={"Opener": "Low [Combo] [Paralyze]", "Kick": "Low"})
    assert ring.do("combo Opener, Kick", "done", "take all")["Bryn"]["actions"] == 1


def test_two_baselines_are_one_attack():
    ash = {"Blade": "Low [Dual Baseline (Shot)]", "Shot": "Low"}
    assert duel(ash=ash).do("afflict Bryn Paralyze").hit("Blade")["Bryn"]["actions"] == 1
    assert duel(ash=ash).hit("Blade [Paralyze]")["Bryn"]["actions"] == 0
