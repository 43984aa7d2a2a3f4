import pytest

from tests.sfrp.ring import duel, sheet

VENOM = {"Venom": "Harmless [Poison]"}


def test_it_deals_one_a_turn_for_ten_turns():
    ring = duel(ash=VENOM).hit("Venom")
    assert ring.hp_each_turn("Bryn", 12) == [*range(100, 89, -1), 90]


@pytest.mark.parametrize(("hp", "tick"), [(60, 1), (199, 1), (200, 2), (350, 3)])
def test_it_grows_with_each_hundred_of_max_hp(hp, tick):
    ring = duel(ash=VENOM, bryn=sheet(hp=hp)).hit("Venom")
    assert ring.hp_each_turn("Bryn", 2) == [hp, hp - tick]


def test_only_the_fifth_stack_restarts_the_timer_and_a_sixth_does_nothing():
    ring, seen = duel(ash=VENOM), []
    for _ in range(6):
        ring.hit("Venom").do("end")
        seen.append(tuple(ring["Bryn"]["statuses"]["Poison"].values()))
        ring.do("next").idle(2)
    assert seen == [(10, 1), (8, 2), (6, 3), (4, 4), (10, 5), (8, 5)]


def test_other_statuses_wait_until_the_upkeep_after_it_ends():
    ring = duel(ash={**VENOM, "Daze": "Harmless [Confuse]"}).hit("Daze", "Venom").idle(21)
    assert ring["Bryn"]["statuses"] == {"Confuse": {"turns": 2, "stacks": 1}}
    assert ring.idle(2)["Bryn"]["statuses"]["Confuse"]["turns"] == 1


def test_a_held_burn_goes_on_burning():
    ring = duel(ash={**VENOM, "Flare": "Harmless [Burn]"}).hit("Flare", "Venom")
    assert ring.hp_each_turn("Bryn", 6) == [100, 97, 94, 91, 88, 85]


def test_augments_cooldowns_and_bleeding_run_on():
    ash = {**VENOM, "Gash": "Low [Bleed] [Augment (Defense -1)]"}
    ring = duel(ash=ash, bryn={"Jab": "Low [2-Turn CD]"}).hit("Venom", "Gash").volley("Jab").idle(6)
    bryn = ring["Bryn"]
    assert ([*bryn["statuses"]], bryn["modifiers"], bryn["cooldowns"]) == (["Poison"], [], {})
