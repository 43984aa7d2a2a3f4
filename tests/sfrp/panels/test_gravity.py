import pytest

from tests.sfrp.ring import duel, sheet

JABS = {"Jab": "Low", "Poke": "Low"}


def well(who, **sheets):
    return duel(panels="Gravity", start=[f"{who}=Gravity"], **sheets)


def test_its_occupant_attacks_once_a_turn():
    well("Ash", ash=JABS).do("attack Jab").refuses("attack Poke", "only one attack a turn")


def test_a_chain_is_cut_to_one_hit():
    ring = well("Ash", ash={"Slash": "Great [3 Hits] [Avoided Separately]"}).do("attack Slash")
    assert (ring.damages, ring["Ash"]["actions"]) == ([5], 2)


def test_a_parry_is_not_that_attack():
    ring = well("Bryn", ash=JABS, bryn=JABS).volley("Jab").do("parry with Jab", "attack Poke")
    assert ring.damages == [3]


@pytest.mark.parametrize("occupant", ["Ash", "Bryn"])
def test_the_first_attack_by_or_on_its_occupant_gains_gravity(occupant):
    assert [*well(occupant, ash=JABS).hit("Jab")["Bryn"]["statuses"]] == ["Strong Gravity"]


def test_the_attacker_may_choose_weak_gravity():
    ring = well("Bryn", ash=JABS).hit("Jab [Weak Gravity]")
    assert [*ring["Bryn"]["statuses"]] == ["Weak Gravity"]


def test_that_gravity_ignores_its_natural_cooldown():
    ring = well("Bryn", ash=JABS).hit("Jab").do("cure Bryn Strong Gravity", "done").hit("Jab")
    assert "Strong Gravity" in ring["Bryn"]["statuses"]


def test_it_grounds_float_shoes_and_narrows_warps():
    ring = well("Bryn", ash=JABS, bryn=sheet(warps=2, evades=2, float_shoes=True))
    assert ring.volley("Jab", "Poke").do("dodge 2")["Bryn"]["warps"] == 0
