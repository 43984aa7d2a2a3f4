import pytest

from tests.sfrp.ring import duel, sheet


def rubble(**sheets):
    return duel(panels="Cracked,Grass", start=["Ash=Cracked", "Bryn=Cracked"], **sheets)


def test_entering_takes_one_more_action():
    assert duel(panels="Cracked").do("move Cracked")["Ash"]["actions"] == 0


@pytest.mark.parametrize(("command", "left"), [("engage", 1), ("move Grass", 0)])
def test_so_does_moving_on_it_or_off_it(command, left):
    assert rubble().do(command)["Ash"]["actions"] == left


@pytest.mark.parametrize(("attack", "left"), [("Sword", 0), ("basic", 1)])
def test_evading_melee_takes_one_more_avoidance(attack, left):
    ring = rubble(ash={"Sword": "Low melee"}, bryn=sheet(warps=2)).do("engage").volley(attack)
    assert ring.do("dodge")["Bryn"]["warps"] == left


def test_whoever_is_left_behind_picks_another_panel_for_nothing():
    ring = rubble().do("move Null", "done", "move Grass")
    assert (ring["Bryn"]["panel"], ring["Bryn"]["actions"]) == ("Grass", 3)


def test_it_is_holes_for_five_turns_after_anyone_leaves():
    ring = rubble().do("move Null").idle(8)
    ring.refuses("move Cracked", "Holes have replaced")
    assert ring.idle(2).do("move Cracked")["Ash"]["panel"] == "Cracked"


def test_float_shoes_neither_pay_nor_break_it():
    ring = rubble(ash=sheet(float_shoes=True)).do("move Null")
    assert (ring["Ash"]["actions"], ring["Bryn"]["panel"]) == (1, "Cracked")


def test_leaving_it_ends_a_melee_though_both_come_to_stand_on_null():
    ring = rubble().do("engage", "done", "move Null")
    assert (ring["Ash"]["panel"], ring["Ash"]["melee"]) == ("Null", [])
