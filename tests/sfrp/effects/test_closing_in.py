"""Advancing and Lock-On."""

from tests.sfrp.ring import duel, sheet

ASH = {
    "Lunge": "High melee [Advancing]",
    "Blink": "High melee [Lock-On]",
    "Surge": "Low [1-Turn CD]",
}


def apart(panel="Grass"):
    return duel(ash=ASH, bryn=sheet(warps=1), panels=panel, start=[f"Bryn={panel}"])


def place(ring):
    return ring["Ash"]["panel"], ring["Ash"]["melee"], ring["Ash"]["actions"]


def test_advancing_moves_its_user_for_nothing_even_if_it_misses():
    assert place(apart().volley("Lunge").do("dodge")) == ("Grass", ["Bryn"], 2)


def test_advancing_onto_cracked_pays_the_extra_action():
    assert place(apart("Cracked").do("attack Lunge")) == ("Cracked", ["Bryn"], 1)


def test_lock_on_takes_two_actions_and_ends_where_it_began():
    assert place(apart().do("attack Blink")) == ("Null", [], 1)


def test_preparing_a_lock_on_outlasts_phase():
    assert apart().hit("Surge", "Blink")["Bryn"]["hp"] == 87


def test_a_lock_on_is_not_a_charged_attack():
    ring = apart().idle().do("charge basic", "done").hit("Blink")
    assert ring["Bryn"]["charges"] == {"basic": 1}
