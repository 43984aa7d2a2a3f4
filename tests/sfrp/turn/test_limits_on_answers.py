"""Whatever limits a use limits it as an answer too."""

import pytest

from tests.sfrp.ring import duel, sheet

ASH = {"Jab": "Low", "Poke": "Low"}


def facing(effects, *first, **keys):
    bryn = sheet({"Blade": f"High {effects}", "Kick": "Modest"}, **keys)
    return duel(ash=ASH, bryn=bryn).do(*first).volley("Jab", "Poke")


def test_long_range_cannot_parry_in_melee():
    facing("[Long Range]", "engage").refuses("parry with Blade", "cannot be used in melee")
    assert facing("[Long Range]").do("parry with Blade").damages == [3, 7]


def test_close_range_parries_only_after_two_turns_on_the_attackers_panel():
    ring = facing("[Close Range]")
    ring.refuses("parry with Blade", "2 whole turns")
    assert ring.idle(3).volley("Jab").do("parry with Blade").damages == [7]


def test_blind_takes_the_range_modifier_and_so_the_limit():
    ring = facing("[Long Range]", "engage", "afflict Bryn Blind")
    assert ring.do("parry with Blade").damages == [3, 7]


def test_a_half_that_may_not_be_used_adds_nothing_to_a_parry():
    bryn = {"Rifle": "High [Long Range] [Dual Baseline (Knife)]", "Knife": "Pitiful melee"}
    ring = duel(ash=ASH, bryn=bryn).do("engage").volley("Jab")
    assert ring.do("parry with Rifle")["Bryn"]["hp"] == 99


@pytest.mark.parametrize("effect", ["[Lock-On]", "[Extra Action]"])
def test_a_parry_pays_for_every_action_that_the_attack_takes(effect):
    assert facing(effect).do("parry with Blade")["Bryn"]["actions"] == 1


@pytest.mark.parametrize(("first", "second"), [("Blade", "Kick"), ("Kick", "Blade")])
def test_a_counter_is_an_attack_at_its_target(first, second):
    ring = facing("[Only Attack]").do(f"parry with {first}")
    ring.refuses(f"parry with {second}", "only")
    ring.do("take").refuses(f"attack {second}", "only")


@pytest.mark.parametrize("answer", ["parry with Kick", "block with Buckler"])
def test_no_answer_shares_a_turn_with_a_full_turn_charge(answer):
    bryn = {
        "Keep": "Harmless [Barrier (High)] [Full-Turn Charge]",
        "Buckler": "Harmless [Shield (Low)]",
        "Kick": "Low",
    }
    ring = duel(ash=ASH, bryn=bryn).do("modify Bryn Actions +1").volley("Jab")
    ring.do("charge Keep").refuses(answer, "whole turn")


@pytest.mark.parametrize("status", ["Freeze", "Bubble"])
def test_an_ally_who_cannot_act_cannot_intercept(status):
    ring = duel("Ash vs Bryn Cora", ash=ASH).do(f"afflict Cora {status}").volley("Jab at Bryn")
    ring.refuses("intercept by Cora", f"{status} stops Cora")


def test_a_shield_that_was_kept_on_guard_null_cannot_block_once_its_owner_is_grounded():
    bryn = sheet({"Wall": "Harmless [Shield (High)]"}, float_shoes=True)
    ring = duel(ash=ASH, bryn=bryn, panels="Guard Null", start=["Bryn=Guard Null"])
    ring.do("done", "use Wall", "done").volley("Jab [Ground]", "Poke").do("take")
    ring.refuses("block with Wall", "Guard Null")


def test_precision_cannot_be_parried_but_can_be_blocked():
    ring = duel(ash={"Snipe": "High [Precision]"}, bryn={"Wall": "[Shield (Low)]"}).volley("Snipe")
    ring.refuses("parry with basic", "cannot be parried: Precision")
    assert ring.do("block with Wall")["Bryn"]["hp"] == 100


def test_a_rebound_is_held_to_the_limits_too():
    ring = duel(
        ash={"Disc": "High [Rebound] [Only on (Grass)]"}, panels="Grass", start=["Ash=Grass"]
    )
    ring.do("attack Disc").idle(2).do("move Null").refuses("rebound Disc", "only on Grass")
