"""True Damage, True Damage Levels and Auto-Hit."""

import pytest

from sfrp_tui.core.errors import Unreadable
from tests.sfrp.ring import duel, sheet

GUARDED = sheet({"Brace": "Harmless [Augment (Defense +4)]"}, defense=2)


@pytest.mark.parametrize(("levels", "lost"), [(1, 8), (2, 10), (3, 10)])
def test_each_true_damage_level_cancels_one_source_of_defense_largest_first(levels, lost):
    ring = duel(ash={"Drill": f"High [{levels} True Damage Levels]"}, bryn=GUARDED)
    assert ring.idle().do("use Brace", "done").hit("Drill")["Bryn"]["hp"] == 100 - lost


@pytest.mark.parametrize(("levels", "lost"), [(1, 5), (2, 8), (3, 10)])
def test_levels_are_cancelled_before_defense(levels, lost):
    ash = {"Drill": f"High [{levels} TDL]"}
    ring = duel(ash=ash, bryn=GUARDED, panels="Holy", start=["Bryn=Holy"])
    assert ring.hit("Drill")["Bryn"]["hp"] == 100 - lost


def test_a_typed_level_adds_to_the_printed_one():
    ring = duel(ash={"Drill": "High [1 TDL]"}, panels="Holy", start=["Bryn=Holy"])
    ring.refuses("attack Drill -1 TDL", "not taken off", Unreadable)
    assert ring.hit("Drill +1 TDL")["Bryn"]["hp"] == 90


def test_a_true_damage_level_does_not_cancel_a_parry():
    ring = duel(ash={"Drill": "High [1 TDL]"}, bryn={"Jab": "Low"}).volley("Drill")
    assert ring.do("parry with Jab")["Bryn"]["hp"] == 93


def test_true_damage_ignores_mitigation_and_cannot_be_parried():
    ring = duel(ash={"Ray": "High [True Damage]"}, bryn=GUARDED).volley("Ray")
    ring.refuses("parry with basic", "True Damage")
    assert ring.do("take")["Bryn"]["hp"] == 90


@pytest.mark.parametrize(("answer", "hp"), [("dodge", 5), ("block with Wall", 5), ("take", 1)])
def test_warps_shields_and_undershirts_still_work_against_it(answer, hp):
    bryn = sheet({"Wall": "Harmless [Shield (Low)]"}, hp=5, warps=1, undershirts=1)
    ring = duel(ash={"Ray": "High [True Damage]"}, bryn=bryn).volley("Ray")
    assert ring.do(answer)["Bryn"]["hp"] == hp


def test_auto_hit_can_only_be_blocked_or_taken():
    bryn = sheet({"Wall": "Harmless [Shield (Low)]"}, warps=2, evades=2)
    ring = duel(ash={"Ray": "High [Auto-Hit]"}, bryn=bryn).volley("Ray")
    ring.refuses("dodge", "Auto-Hit")
    ring.refuses("parry with basic", "Auto-Hit")
    assert ring.do("block with Wall")["Bryn"]["hp"] == 100
