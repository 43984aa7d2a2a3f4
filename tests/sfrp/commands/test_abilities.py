import pytest

from sfrp_tui.core.errors import Unreadable
from sfrp_tui.rules.sfrp.system import SYSTEM
from tests.sfrp.ring import duel, sheet

ATTACKS = {"Jab": "Low", "Flame": "Low Fire [Burn]", "Kick": "Low melee", "Roar": "High"}


def with_ability(**keys):
    return duel(ash=sheet(ATTACKS, abilities=[{"name": "Gift", **keys}]), bryn=ATTACKS)


def reminders(ring):
    return [row.text for row in SYSTEM.board(ring.state).notices if row.label == "Reminder"]


def test_a_counter_is_spent_and_gained_within_its_size():
    ring = with_ability(counter=3).do("spend Gift 2")
    ring.refuses("spend Gift 2", "has 1")
    ring.refuses("gain Gift 3", "at most 3")
    assert ring.do("gain Gift")["Ash"]["counters"] == {"Gift": 2}


@pytest.mark.parametrize(
    ("refill", "next_turn", "next_custom"), [("turn", 3, 3), ("custom", 2, 3), ("never", 2, 2)]
)
def test_a_counter_refills_by_its_rule(refill, next_turn, next_custom):
    ring = with_ability(counter=3, refill=refill).do("spend Gift")
    assert ring.idle(2)["Ash"]["counters"] == {"Gift": next_turn}
    assert ring.idle(18)["Ash"]["counters"] == {"Gift": next_custom}


@pytest.mark.parametrize(
    ("modifier", "damages"),
    [
        ("Damage +2", [5, 5, 5]),
        ("Damage +2 (Fire)", [3, 5, 3]),
        ("Damage +2 (melee)", [3, 3, 5]),
        ("Damage Levels +1 (Jab)", [5, 3, 3]),
    ],
)
def test_a_damage_modifier_reaches_the_attacks_that_it_names(modifier, damages):
    ring = with_ability(modifiers=[modifier]).do("set Ash melee Bryn")
    assert ring.do("attack Jab", "attack Flame", "attack Kick").damages == damages
    assert "Gift" in ring.summary


@pytest.mark.parametrize(
    ("modifier", "key", "value"),
    [("Defense +2", "defense", 2), ("+1 Action", "actions", 4), ("Warps +2", "warps", 2)],
)
def test_a_standing_modifier_changes_a_stat(modifier, key, value):
    assert with_ability(modifiers=[modifier])["Ash"][key] == value


def test_a_timed_modifier_runs_out():
    ring = duel().do("next", "modify Ash Defense +2 for 2 turns from Iron Skin")
    assert ring.do("done", "done", "next")["Ash"]["defense"] == 2
    assert ring.do("done", "done", "next")["Ash"]["defense"] == 0


def test_a_modifier_that_the_engine_does_not_know_is_shown():
    ring = duel().do("modify Ash Luck +2")
    assert "Luck +2" in str(SYSTEM.board(ring.state).panes[0])


@pytest.mark.parametrize(
    ("immunity", "hp", "statuses"), [("Burn", 97, []), ("Fire", 100, ["Burn"])]
)
def test_an_immunity_stops_a_status_or_the_damage_of_a_trait(immunity, hp, statuses):
    ring = with_ability(immunities=[immunity]).do("done", "attack Flame", "done", "take")
    assert (ring["Ash"]["hp"], [*ring["Ash"]["statuses"]]) == (hp, statuses)


@pytest.mark.parametrize(("details", "hp"), [("damage 4", 42), ("healing 4", 58)])
def test_a_custom_status_works_each_turn_until_it_ends(details, hp):
    ring = duel().do(f"status Omen: turns 2; {details}", "set Bryn hp 50", "afflict Bryn Omen")
    assert (ring.idle(8)["Bryn"]["hp"], ring["Bryn"]["statuses"]) == (hp, {})


def test_an_attack_can_carry_a_custom_status():
    ring = duel(ash=ATTACKS).do("status Rust: turns 2; modifiers Actions -1")
    ring.do("attack Jab [Rust]", "done", "take")
    assert ([*ring["Bryn"]["statuses"]], ring["Bryn"]["actions"]) == (["Rust"], 2)


def test_a_custom_status_cannot_take_a_name_from_the_rules():
    duel().refuses("status Burn: turns 9", "another name", Unreadable)


def test_a_reminder_shows_at_its_stage_only():
    ring = with_ability(text="Count the crows.", remind="summary")
    assert reminders(ring) == []
    assert reminders(ring.do("end")) == ["Gift: Count the crows."]


@pytest.mark.parametrize(("cue", "turns"), [("battle", [1]), ("custom", [1, 11])])
def test_a_reminder_shows_at_the_start_of_a_battle_or_custom(cue, turns):
    ring, seen = with_ability(remind=cue), []
    for turn in range(1, 13):
        seen += [turn] * bool(reminders(ring))
        ring.idle(2)
    assert seen == turns


def test_a_transformation_switches_modifiers_and_attacks_until_it_ends():
    keys = {"modifiers": ["Defense +3"], "enables": ["Roar"], "disables": ["Jab"]}
    ring = with_ability(transformation=True, turns=1, **keys)
    ring.refuses("attack Roar", "Gift")
    ring.do("transform", "attack Roar").refuses("attack Jab", "Gift")
    assert (ring["Ash"]["defense"], ring.damages) == (3, [10])
    ring.do("done", "idle", "attack Jab")
    assert (ring["Ash"]["defense"], ring["Ash"]["forms"]) == (0, [])


def test_a_transformation_can_be_ended_early():
    assert with_ability(transformation=True).do("transform", "revert")["Ash"]["forms"] == []


def test_an_ability_can_be_added_and_removed_in_mid_battle():
    ring = duel().do("ability Ash Plating: modifiers Defense +2, Warps +1")
    assert (ring["Ash"]["defense"], ring["Ash"]["warps"]) == (2, 1)
    assert ring.do("ability Ash Plating: remove")["Ash"]["defense"] == 0


def test_the_summary_tells_of_a_new_ability_in_words():
    ring = duel().do("ability Ash Rage: transformation true; turns 0; modifiers Damage +2")
    assert "Ash gains Rage: a transformation; Damage +2." in ring.summary


def test_a_misspelt_key_is_named_with_its_fix():
    duel().refuses("ability Ash Ammo: countr 3", "counter", Unreadable)
