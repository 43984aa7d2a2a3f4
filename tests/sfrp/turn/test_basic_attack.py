import pytest

from sfrp_tui.core.errors import Impossible
from tests.sfrp.ring import duel, sheet


@pytest.mark.parametrize(("charges", "damage"), [*enumerate([1, 2, 3, 5, 7, 10])])
def test_each_charge_adds_a_level_and_the_shot_spends_them_all(charges, damage):
    ring = duel(ash=sheet(charge=5)).do(*["charge basic"] * charges, "attack basic")
    assert (ring.damages, ring["Ash"]["charges"]) == ([damage], {})


def test_it_holds_five_for_as_long_as_it_likes():
    ring = duel(ash=sheet(charge=5)).do(*["charge basic"] * 5).idle(8)
    ring.refuses("charge basic", "fully charged", Impossible)
    assert ring.do("wait", "attack basic").damages == [10]


@pytest.mark.parametrize("rate", [1, 2])
def test_it_goes_as_often_as_the_rate(rate):
    duel(ash=sheet(rate=rate)).do(*["attack basic"] * rate).refuses("attack basic", "Rate")


def test_it_takes_one_basic_breaker_of_choice():
    duel(bryn=sheet(warps=1)).volley("basic [Seek]").refuses("dodge", "Seek")


@pytest.mark.parametrize(
    ("extra", "reason"),
    [
        ("[Seek] [Cut]", "one Basic Breaker"),
        ("[Homing]", "one Basic Breaker"),
        ("[Long Range]", "cannot have"),
        ("[2 Hits] [Avoided Separately]", "cannot have"),
        ("+5%", "names the Basic Attack"),
    ],
)
def test_what_it_cannot_take(extra, reason):
    duel().refuses(f"attack basic {extra}", reason)


def test_only_a_modifier_that_names_it_boosts_it():
    abilities = [{"name": "Buster", "modifiers": ["Damage +2 (basic)", "Damage +5"]}]
    assert duel(ash=sheet(abilities=abilities)).do("attack basic").damages == [3]


def test_it_can_be_melee():
    duel(ash=sheet(basic_range="melee")).refuses("attack basic", "melee")


def test_a_true_damage_level_is_a_boost_and_is_refused_like_any():
    duel().refuses("attack basic +1 tdl", "names the Basic Attack")


def test_it_takes_no_other_effect_unless_that_is_forced():
    ring = duel()
    ring.refuses("attack basic [Burn]", "names the Basic Attack")
    assert ring.do("force attack basic [Burn]").json["pending"][0]["effects"] == ["Burn"]


def test_a_panel_that_does_not_name_it_adds_nothing():
    ring = duel(panels="Lightning", start=["Ash=Lightning", "Bryn=Lightning"])
    assert ring.do("attack basic").json["pending"][0]["effects"] == []
