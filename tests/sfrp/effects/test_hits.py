import pytest

from tests.sfrp.ring import duel, sheet

FLURRY = {"Flurry": "High [3 Hits]"}


def test_each_hit_rounds_up_and_defense_is_taken_once():
    ring = duel(ash=FLURRY, bryn=sheet(defense=5)).volley("Flurry")
    assert ring.damages == [12]
    assert ring.do("take")["Bryn"]["hp"] == 93


@pytest.mark.parametrize(("boost", "split"), [("+1 full", "9 + 4 + 4"), ("+2%", "6 + 4 + 4")])
def test_boosts_go_on_the_first_hit(boost, split):
    assert f"({split})" in duel(ash=FLURRY).do(f"attack Flurry {boost}", "end").summary


def test_one_warp_evades_them_all():
    assert duel(ash=FLURRY, bryn=sheet(warps=1)).volley("Flurry").do("dodge").damages == []


def test_an_undershirt_holds_against_them_all():
    assert duel(ash=FLURRY, bryn=sheet(hp=2, undershirts=1)).hit("Flurry")["Bryn"]["hp"] == 1
