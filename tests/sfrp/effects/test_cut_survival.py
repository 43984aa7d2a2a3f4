"""Bane and Execute."""

import pytest

from tests.sfrp.ring import duel, sheet


def test_bane_ignores_an_undershirt_and_adds_no_damage():
    ring = duel(ash={"Hex": "High [Bane]"}, bryn=sheet(hp=20, undershirts=1))
    assert ring.hit("Hex")["Bryn"]["hp"] == 10
    assert ring.idle().hit("Hex")["Bryn"]["hp"] == 0


@pytest.mark.parametrize(("hp", "left"), [(23, 0), (24, 21)])
def test_execute_defeats_at_its_threshold_through_an_undershirt(hp, left):
    ring = duel(ash={"End": "Low [Execute (20%)]"}, bryn=sheet(hp=hp, undershirts=2))
    assert ring.hit("End")["Bryn"]["hp"] == left


def test_a_condition_of_the_players_own_is_a_reminder_until_they_say_it_is_met():
    ring = duel(ash={"End": "Low [Execute]"}).hit("End")
    assert (ring["Bryn"]["hp"], "Reminder: [Execute]" in ring.said) == (97, True)
    assert ring.idle().hit("End [Execute (met)]").json["winners"] == ["Ash"]


def test_cut_survival_ignores_an_undershirt_and_is_no_weakness():
    bryn = sheet(hp=10, undershirts=1)
    ring = duel(ash={"Hex": "High [Cut Survival]"}, bryn=bryn, rules={"weakness_levels": "1"})
    assert "hit for 10%. No Undershirt: Cut Survival. HP 10 -> 0" in ring.hit("Hex").said
