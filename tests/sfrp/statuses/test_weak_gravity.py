import pytest

from tests.sfrp.ring import duel, sheet

LIFT = {"Lift": "Harmless [Weak Gravity]"}


def test_a_move_frees_the_victim_of_panel_effects_for_that_turn():
    ring = duel(ash=LIFT, panels="Sand", start=["Bryn=Sand", "Ash=Sand"]).hit("Lift")
    ring.refuses("charge basic", "Sand")
    assert ring.do("engage", "charge basic")["Bryn"]["charges"] == {"basic": 1}
    ring.idle(2).refuses("charge basic", "Sand")


@pytest.mark.parametrize("shoes", ["air_shoes", "float_shoes"])
def test_anyone_with_shoes_is_kept_on_holes(shoes):
    ring = duel(ash=LIFT, bryn=sheet(**{shoes: True})).hit("Lift").do("next")
    assert ring["Bryn"]["panel"] == "Holes"
    ring.refuses("move Null", "only Holes")


def test_float_shoes_come_down_when_it_ends():
    ring = duel(ash=LIFT, bryn=sheet(float_shoes=True)).hit("Lift").idle(6).do("next")
    assert (ring["Bryn"]["statuses"], ring["Bryn"]["panel"]) == ({}, "Null")


def test_each_move_reminds_the_players_of_the_drift():
    assert "drift" in duel(ash=LIFT).hit("Lift").do("engage").said
