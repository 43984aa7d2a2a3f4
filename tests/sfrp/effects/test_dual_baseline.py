import pytest

from tests.sfrp.ring import duel, sheet

ASH = {"Shot": "Low [Dual Baseline (Slash)]", "Slash": "Moderate melee", "Surge": "Low [1-Turn CD]"}


def test_one_action_fires_both_halves_and_each_meets_defense():
    ring = duel(ash=ASH, bryn=sheet(defense=1)).do("engage", "attack Shot")
    assert (ring.damages, ring["Ash"]["actions"]) == ([3, 5], 1)
    assert ring.do("done", "take")["Bryn"]["hp"] == 94


def test_each_half_keeps_its_own_range():
    assert duel(ash=ASH).do("attack Shot").damages == [3]


def test_the_second_half_cannot_be_used_alone():
    duel(ash=ASH).do("engage").refuses("attack Slash", "second half of Shot")


def test_one_warp_or_one_phase_answers_both():
    ring = duel(ash=ASH, bryn=sheet(warps=1)).do("engage").volley("Shot").do("dodge", "done")
    assert ring.hit("Surge", "Shot", "basic")["Bryn"]["hp"] == 96


BLADE_FIRST = {"Slash": "Moderate melee [Dual Baseline (Shot)] [1-Turn CD]", "Shot": "Low"}


def test_the_second_half_fires_when_only_it_can_reach_and_the_whole_cools_down():
    ring = duel(ash=BLADE_FIRST).do("attack Slash")
    assert (ring.damages, ring["Ash"]["cooldowns"]) == ([3], {"Slash": 1})
    assert ring.hit("basic")["Bryn"]["hp"] == 97  # It triggered Phase.


def test_it_is_refused_when_neither_half_can_reach():
    ring = duel(ash={**BLADE_FIRST, "Shot": "Low melee"})
    ring.refuses("attack Slash", "Enter melee")


@pytest.mark.parametrize(
    ("attack", "engaged", "hp", "counter"),
    [("High", True, 98, []), ("Pitiful", True, 100, [6]), ("Pitiful", False, 100, [3])],
)
def test_both_halves_parry_and_those_in_reach_counter(attack, engaged, hp, counter):
    ring = duel(ash={"Jab": attack}, bryn=BLADE_FIRST).do(*["engage"] * engaged).volley("Jab")
    assert (ring.do("parry with Slash")["Bryn"]["hp"], ring.damages) == (hp, counter)


@pytest.mark.parametrize("first", ["Jab", "Buckler"])
def test_a_half_that_is_a_support_goes_to_its_user_alone(first):
    halves = {"Jab": "Low ", "Buckler": "Harmless [Shield (Moderate)] "}
    (second,) = {*halves} - {first}
    halves[first] += f"[Dual Baseline ({second})] [1-Turn Mandatory Cooldown]"
    ring = duel(ash=halves).hit(first)
    assert (ring["Bryn"]["hp"], ring["Bryn"]["defenses"]) == (97, {})
    assert (ring.idle(5)["Ash"]["defenses"], ring["Ash"]["cooldowns"]) == (
        {"Buckler": 5},
        {first: 1},
    )


def test_a_charged_one_strips_one_charge_and_not_two():
    ash = {"Shot": "Low [Dual Baseline (Dart)] [1-Action Charge]", "Dart": "Low"}
    ring = duel(ash=ash).do("done", *["charge basic"] * 3, "done", "charge Shot").hit("Shot")
    assert ring["Bryn"]["charges"] == {"basic": 2}


def test_the_second_half_pays_its_own_sacrifice_and_passes_on_its_cooldown():
    ash = {"Shot": "Low [Dual Baseline (Dart)]", "Dart": "Low [Self-Damage (Low)] [2-Turn CD]"}
    ring = duel(ash=ash).do("attack Shot")
    assert ring["Ash"]["hp"] == 97
    assert ring["Ash"]["cooldowns"] == {"Shot": 2}
