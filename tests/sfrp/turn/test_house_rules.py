import pytest

from sfrp_tui.core.errors import Unreadable
from tests.sfrp.ring import duel, sheet

ASH = {"Surge": "High [1-Turn CD]", "Jab": "Low", "Wave": "High Aqua", "Flurry": "High [3 Hits]"}


def ruled(key, value, **keys):
    return duel(ash=ASH, bryn=sheet(ASH, **keys), rules={key: value})


def test_defense_actions_are_a_pool_of_their_own():
    ring = ruled("defense_actions", "1").volley("Jab", "Wave").do("parry with Jab")
    ring.refuses("parry with Wave", "1 Defense Action")
    assert ring.do("take", "next")["Bryn"]["actions"] == 3


def test_with_them_a_parry_leaves_room_for_a_full_turn_charge():
    ring = duel(bryn={"Nova": "High [Full-Turn Charge]"}, rules={"defense_actions": "1"})
    assert ring.volley("basic").do("parry with basic", "charge Nova")["Bryn"]["charges"] == {
        "Nova": 1
    }


@pytest.mark.parametrize(("first", "hp"), [([], 90), (["wait"], 87)])
def test_phase_outlasts_turn(first, hp):
    ring = ruled("phase_outlasts_turn", "true").hit("Surge").idle()
    assert ring.do(*first).hit("Jab")["Bryn"]["hp"] == hp


@pytest.mark.parametrize(("between", "hp"), [("engage", 90), ("wait", 87), ("attack basic", 87)])
def test_phase_spent_by_attack_or_wait(between, hp):
    ring = ruled("phase_spent_by", "attack-or-wait").do("attack Surge", between)
    assert ring.hit("Jab")["Bryn"]["hp"] == hp


@pytest.mark.parametrize(
    ("status", "hps"),
    [("Burn", [95, 93, 91, 91]), ("Bleed", [94, 92, 91, 91]), ("Poison", [*range(96, 86, -1), 87])],
)
def test_status_ticks_on_landing_for_the_same_total(status, hps):
    ring = ruled("status_ticks_on_landing", "true").hit(f"Jab [{status}]")
    assert ring.hp_each_turn("Bryn", len(hps)) == hps


def test_it_does_not_shorten_other_statuses():
    ring = ruled("status_ticks_on_landing", "true").hit("Jab [Freeze]")
    ring.refuses("wait", "Freeze")


def test_multi_hit_rounding_exact():
    ring = ruled("multi_hit_rounding", "exact")
    assert ring.do("attack Flurry").damages == [10]
    assert ring.do("undo", "attack Flurry [Avoided Separately]").damages == [4, 3, 3]


def test_weakness_levels_count_once_however_many_weaknesses():
    ring = ruled("weakness_levels", "1", weaknesses=["Aqua"]).hit("Wave [Bane]", "Jab")
    assert ring["Bryn"]["hp"] == 82


def test_strength_levels():
    assert ruled("strength_levels", "2", strengths=["Aqua"]).hit("Wave", "Jab")["Bryn"]["hp"] == 92


@pytest.mark.parametrize(("value", "warps"), [("turn", [1, 1]), ("never", [0, 0])])
def test_warps_refill(value, warps):
    ring = ruled("warps_refill", value, warps=1, custom_length=2).volley("Jab").do("dodge")
    assert [ring.idle(2)["Bryn"]["warps"] for _ in range(2)] == warps


@pytest.mark.parametrize(("hp", "left"), [(3, 0), (2, 1)])
def test_an_exact_hit_need_not_trigger_an_undershirt(hp, left):
    ring = ruled("exact_hit_triggers_undershirt", "false", hp=hp, undershirts=1)
    assert ring.hit("Jab")["Bryn"]["hp"] == left


def test_a_rule_changes_from_now_on_and_a_bad_value_is_named():
    ring = duel(ash=ASH)
    ring.refuses("rule multi_hit_rounding=down", "multi_hit_rounding", Unreadable)
    assert ring.do("rule multi_hit_rounding=exact", "attack Flurry").damages == [10]
