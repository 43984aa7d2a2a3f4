import pytest

from sfrp_tui.core.errors import Unreadable
from tests.sfrp.ring import duel


def declared(attack, boosts):
    return duel(ash={"Blow": attack}).do(f"attack Blow {boosts}")


@pytest.mark.parametrize(
    ("attack", "boosts", "damage", "notation"),
    [
        ("Low", "", 3, "[Low]"),
        ("High", "+4 levels +10%", 30, "[High -> Immense + 10%]"),
        ("High", "+1 level", 10, "[High]"),
        ("High", "+1 level +1 level", 15, "[High -> Great]"),
        ("Astounding", "+1 full", 50, "[Astounding -> Outstanding]"),
        ("Outstanding", "+1 full", 60, "[Outstanding -> Outstanding + 10%]"),
        ("Great+5%", "+1 full", 25, "[Great + 5% -> Immense + 5%]"),
        ("Great", "-1 full -2%", 8, "[Great -> Modest + 1%]"),
    ],
)
def test_boosts_and_their_notation(attack, boosts, damage, notation):
    strike = declared(attack, boosts).json["pending"][0]
    assert (strike["damage"], strike["notation"]) == (damage, notation)


def test_a_signature_attack_has_fewer_empty_levels_to_cross():
    ring = duel(ash={"Blow": "High signature"}).do("charge Blow").idle(2)
    assert ring.do("attack Blow +2 levels").damages == [20]


@pytest.mark.parametrize("boosts", ["+1 level +1 full", "+1 full +1 level"])
def test_full_levels_go_first_whatever_the_order(boosts):
    assert declared("Modest", boosts).damages == [10]


@pytest.mark.parametrize("boosts", ["+3 full", "+9 levels", "+2 full +1 level"])
def test_no_attack_rises_more_than_two_named_levels(boosts):
    ring = declared("Low", boosts)
    assert (ring.damages, "Capped at two named levels." in ring.said) == ([7], True)


def test_only_two_level_boosts_count():
    assert declared("Immense", "+1 level +1 level +1 level").damages == [20]


def test_only_the_two_largest_statics_count_and_the_summary_says_so():
    ring = declared("Moderate", "+2% +5% +3%")
    assert ring.damages == [13]
    assert "Boosts: +5%, +3%. Over the limit of two of a kind: +2%." in ring.said


def test_a_bare_number_is_not_guessed_at():
    duel(ash={"Jab": "Low"}).refuses("attack Jab +2", "of what", Unreadable)
