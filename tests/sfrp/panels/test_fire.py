import pytest

from tests.sfrp.ring import duel, sheet

ASH = {"Kindle": "Harmless [Panel (Fire, self)]", "Jab": "Low"}


def test_its_creators_boost_grows_each_turn_until_it_reverts():
    ring, damages = duel(ash=ASH).do("use Kindle"), []
    for _ in range(6):
        damages += ring.volley("Jab").damages
        ring.idle()
    assert damages == [5, 7, 9, 11, 13, 3]


@pytest.mark.parametrize(("trait", "damage"), [("Fire", 5), ("Wood", 3)])
def test_a_natural_one_boosts_fire_characters_and_does_not_grow(trait, damage):
    ring = duel(ash=sheet(ASH, traits=[trait]), panels="Fire", start=["Ash=Fire"]).idle(4)
    assert ring.do("attack Jab", "attack basic").damages == [damage, 1]


def test_the_boost_is_one_of_the_two_statics():
    assert duel(ash=ASH).do("use Kindle", "attack Jab +5% +4%").damages == [12]


def test_anyone_without_fire_gains_a_burn_each_turn_even_its_creator():
    assert duel(ash=ASH).do("use Kindle").hp_each_turn("Ash", 5) == [100, 100, 98, 94, 88]


def test_aqua_is_a_weakness_there_and_reverts_it_after_the_volley():
    ring = duel(ash=sheet(ASH, traits=["Fire"]), bryn={"Splash": "Low Aqua"})
    ring.do("use Kindle", "done").hit("Splash")
    assert "Weakness: Fire panel." in ring.said
    assert [ring["Ash"]["panel"], ring.do("next")["Ash"]["panel"]] == ["Fire", "Null"]


def test_the_summary_says_where_the_burn_came_from():
    ring = duel(panels="Fire", start=["Ash=Fire"]).do("end")
    assert "Burn lands: 3 turns (Fire panel)." in ring.summary
