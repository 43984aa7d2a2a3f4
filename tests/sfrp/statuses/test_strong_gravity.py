import pytest

from tests.sfrp.ring import duel, sheet

ASH = {"Crush": "Harmless [Strong Gravity]", "Jab": "Low", "Poke": "Low"}


@pytest.mark.parametrize("command", ["move Grass", "engage", "attack Lunge"])
def test_the_victim_cannot_move(command):
    ring = duel(ash=ASH, bryn={"Lunge": "Low melee [Advancing]"}, panels="Grass").hit("Crush")
    ring.refuses(command, "Strong Gravity stops Bryn from moving")


def test_it_lasts_three_turns():
    ring = duel(ash=ASH).hit("Crush").idle(4)
    ring.refuses("engage", "Strong Gravity")
    assert ring.idle(2).do("engage")["Bryn"]["melee"] == ["Ash"]


def test_each_warp_evades_one_attack():
    ring = duel(ash=ASH, bryn=sheet(warps=2, evades=2)).volley("Crush", "Jab", "Poke")
    assert ring.do("take", "dodge 2")["Bryn"]["warps"] == 0


def test_it_brings_a_flyer_down_on_a_panel_of_their_choice():
    ring = duel(ash=ASH, bryn=sheet(air_shoes=True), panels="Grass", start=["Bryn=Holes"])
    ring.hit("Crush").refuses("move Holes", "grounded")
    ring.do("move Grass")
    assert (ring["Bryn"]["panel"], ring["Bryn"]["actions"]) == ("Grass", 3)


@pytest.mark.parametrize(("shoes", "stacks"), [(False, 2), (True, 1)])
def test_panels_count_double_without_shoes_and_as_usual_with_them(shoes, stacks):
    ring = duel(ash=ASH, bryn=sheet(float_shoes=shoes), panels="Fire", start=["Bryn=Fire"])
    assert ring.hit("Crush").do("next")["Bryn"]["statuses"]["Burn"]["stacks"] == stacks


def test_the_two_gravities_exclude_each_other():
    ring = duel(ash={**ASH, "Lift": "Harmless [Weak Gravity]"}).hit("Crush", "Lift")
    assert [*ring["Bryn"]["statuses"]] == ["Strong Gravity"]
