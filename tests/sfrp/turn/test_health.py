"""Defense, weaknesses, Undershirts and Natural Regen."""

import pytest

from tests.sfrp.ring import duel, sheet

ASH = {"Maul": "High", "Smash": "High", "Wave": "High Aqua", "Flare": "Harmless [Burn]"}


@pytest.mark.parametrize(("defense", "hp"), [(3, 93), ("Moderate", 95), (12, 100)])
def test_defense_takes_points_off_each_attack_down_to_nothing(defense, hp):
    assert duel(ash=ASH, bryn=sheet(defense=defense)).hit("Maul")["Bryn"]["hp"] == hp


def test_the_summary_shows_the_sum():
    ring = duel(ash=ASH, bryn=sheet(defense=3)).hit("Maul").do("end")
    assert "Maul: hit for 7% (10 - 3 Defense). HP 100 -> 93" in ring.summary


def test_a_hit_for_nothing_still_brings_its_status():
    ring = duel(ash={"Flare": "Low [Burn]"}, bryn=sheet(defense=9)).hit("Flare")
    assert [*ring["Bryn"]["statuses"]] == ["Burn"]


def test_a_weakness_adds_no_damage_and_a_strength_takes_none_off():
    for keys in ({"weaknesses": ["Aqua"]}, {"strengths": ["Aqua"]}):
        assert duel(ash=ASH, bryn=sheet(defense=2, **keys)).hit("Wave")["Bryn"]["hp"] == 92


@pytest.mark.parametrize("hp", [8, 10])
def test_an_undershirt_leaves_one_hp_once(hp):
    ring = duel(ash=ASH, bryn=sheet(hp=hp, undershirts=1)).volley("Maul", "Smash").do("take")
    assert (ring["Bryn"]["hp"], ring["Bryn"]["undershirts"]) == (1, 0)
    assert ring.do("take").json["winners"] == ["Ash"]


def test_a_weakness_ignores_it():
    ring = duel(ash=ASH, bryn=sheet(hp=8, undershirts=1, weaknesses=["Aqua"]))
    assert ring.hit("Wave")["Bryn"]["hp"] == 0


def test_status_damage_sets_it_off():
    ring = duel(ash=ASH, bryn=sheet(hp=2, undershirts=1)).hit("Flare")
    assert ring.hp_each_turn("Bryn", 2) == [2, 1]


def test_regen_heals_at_upkeep_and_says_nothing_at_full_health():
    ring = duel(ash=sheet(regen=4), bryn=ASH).do("next")
    assert ring.said == ""
    assert ring.idle().hit("Maul").hp_each_turn("Ash", 3) == [94, 98, 100]


def test_upkeep_damage_defeats_before_regen_can_heal():
    ring = duel(ash=sheet(hp=2, regen=5)).do("afflict Ash Burn").idle(2).do("next")
    assert ring.json["winners"] == ["Bryn"]
