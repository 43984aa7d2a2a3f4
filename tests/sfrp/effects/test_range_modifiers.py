"""Close Range, Reach and Long Range."""

import pytest

from tests.sfrp.ring import duel, sheet

ASH = {
    "Grab": "Low melee [Close Range]",
    "Whip": "Low melee [Reach]",
    "Sword": "Low melee",
    "Rifle": "High [Long Range]",
}


def test_close_range_needs_two_whole_turns_on_the_same_panel_type():
    ring = duel(ash=ASH).do("engage").idle(2)
    ring.refuses("attack Grab", "has 1")
    assert ring.idle(2).do("attack Grab").damages == [3]


def test_a_change_of_panel_starts_that_count_again():
    ring = duel(ash=ASH, panels="Grass").do("engage").idle(3).do("move Grass", "done", "chase")
    ring.refuses("attack Grab", "has 0")


@pytest.mark.parametrize("attack", ["Grab", "Rifle"])
def test_a_warp_that_evades_close_or_long_range_evades_nothing_else(attack):
    ring = duel(ash=ASH, bryn=sheet(warps=1, evades=3)).idle(4).do(*["engage"] * (attack == "Grab"))
    ring.volley(attack, "basic").do("dodge").refuses("dodge", "none left")


def test_reach_enters_melee_across_panels_for_reach_attacks_alone():
    ring = duel(ash=ASH, panels="Grass", start=["Bryn=Grass"])
    ring.refuses("attack Whip", "Enter melee")
    ring.do("engage").refuses("attack Sword", "Move there first")
    assert (ring.do("attack Whip").damages, ring["Ash"]["panel"]) == ([3], "Null")


def test_long_range_is_barred_by_a_melee_with_anyone():
    ring = duel("Ash vs Bryn Cora", ash=ASH).do("engage Cora")
    ring.refuses("attack Rifle at Bryn", "Disengage first")


@pytest.mark.parametrize(("kind", "hp"), [("Obstacle", 90), ("Summon", 90), ("Shield", 100)])
def test_no_ally_or_cover_intercepts_long_range(kind, hp):
    ring = duel("Ash vs Bryn Cora", ash=ASH, bryn={"Wall": f"Harmless [{kind} (High)]"})
    ring.volley("Rifle at Bryn").refuses("intercept by Cora", "Long Range")
    assert ring.do("block with Wall")["Bryn"]["hp"] == hp
