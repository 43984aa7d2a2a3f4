import pytest

from tests.sfrp.ring import duel, sheet

FINALE = {"Finale": "Outstanding giga [Full-Turn Charge] [3-Turn Mandatory Cooldown]"}


def test_it_opens_on_a_cooldown_that_cannot_be_bought_and_is_ready_on_turn_four():
    ring = duel(ash=FINALE).idle(4)
    ring.refuses("cool Finale", "opening cooldown")
    ring.refuses("charge Finale", "ready turn 4, or at half HP")
    assert ring.idle(2).do("charge Finale")["Ash"]["charges"] == {"Finale": 1}


@pytest.mark.parametrize(("damage", "cooling"), [(49, True), (50, False)])
def test_losing_half_of_all_hp_ends_that_cooldown(damage, cooling):
    ring = duel(ash=FINALE, bryn={"Maul": str(damage)}).idle().hit("Maul")
    assert ("Finale" in ring["Ash"]["cooldowns"]) == cooling


def test_it_does_not_end_the_cooldown_between_uses():
    ring = duel(ash=FINALE).do("set Ash hp 10", "charge Finale").idle(2).do("attack Finale")
    assert ring["Ash"]["cooldowns"] == {"Finale": 3}


def test_nothing_boosts_it():
    ring = duel(ash=sheet(FINALE, traits=["Fire"]), panels="Fire", start=["Ash=Fire"])
    ring.do("set Ash hp 10", "charge Finale").idle(2).refuses("attack Finale +5%", "Nothing can")
    assert ring.do("attack Finale").damages == [50]


def test_a_giga_card_has_no_opening_cooldown():
    assert duel(ash=sheet(cards={"Omega": "Outstanding giga"})).do("use Omega").damages == [50]
