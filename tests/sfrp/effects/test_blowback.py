import pytest

from sfrp_tui.core.errors import Unreadable
from tests.sfrp.ring import duel, sheet


def test_it_puts_the_named_attacks_on_three_turns():
    ring = duel(ash={"Jab": "Low", "Kick": "Low", "Burst": "Great [Blowback (Jab, Kick)]"})
    assert ring.do("attack Burst")["Ash"]["cooldowns"] == {"Jab": 3, "Kick": 3}
    ring.idle(2).refuses("attack Jab", "ready turn 5")


@pytest.mark.parametrize(("own", "kept"), [(1, 3), (5, 5)])
def test_an_attack_that_is_cooling_keeps_the_longer(own, kept):
    ring = duel(ash={"Jab": f"Low [{own}-Turn CD]", "Burst": "Great [Blowback (Jab)]"})
    assert ring.do("attack Jab", "attack Burst")["Ash"]["cooldowns"] == {"Jab": kept}


def test_it_waits_with_a_mandatory_cooldown():
    ash = {
        "Jab": "Low",
        "Dome": "Harmless [Barrier (Pathetic)] [1-Turn Mandatory CD] [Blowback (Jab)]",
    }
    ring = duel(ash=ash).do("use Dome").idle(9)
    assert ring["Ash"]["cooldowns"] == {"Dome": 1, "Jab": 3}
    ring.hit("basic").refuses("attack Jab", "ready turn 10")


def test_it_does_not_make_the_cooled_attack_trigger_phase():
    ring = duel(ash={"Jab": "Low", "Burst": "Great [Blowback (Jab)]"}).hit("Burst", "basic")
    assert ring["Bryn"]["hp"] == 84


def test_a_charge_that_it_has_locked_up_holds_nothing_else_back():
    ash = {"Lance": "Low [1-Action Charge]", "Drone": "Low [Automatic] [Blowback (Lance)]"}
    assert duel(ash=ash).do("charge Lance", "attack Drone", "attack basic").damages == [3, 1]


def test_one_typed_for_a_single_use_finds_its_attacks_as_a_command_does():
    ring = duel(ash={"Jab": "Low", "Burst": "Great"})
    ring.refuses("attack Burst [Blowback (Kick)]", "Kick", Unreadable)
    assert ring.do("attack Burst [Blowback (jab)]")["Ash"]["cooldowns"] == {"Jab": 3}


def test_the_cooldown_of_an_unplayed_card_does_not_give_it_away():
    dome = "Harmless [Barrier (Pathetic)] [1-Turn Mandatory CD] [Blowback (Cannon)]"
    ring = duel(ash=sheet({"Dome": dome}, {"Cannon": "High"})).do("use Dome", "done").hit("basic")
    assert "A card's cooldown starts." in ring.said
    assert "Cannon" not in ring.do("cool Cannon").summary


def test_it_does_not_let_a_gigas_opening_cooldown_be_bought():
    ring = duel(ash={"Nova": "Low [Blowback (Finale)]", "Finale": "Immense giga"})
    ring.do("attack Nova", "cool Finale")  # From turn 5 to turn 4, when the opening ends.
    ring.refuses("cool Finale", "opening cooldown")
