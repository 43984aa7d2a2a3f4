import pytest

from sfrp_tui.core.errors import Impossible, Unreadable
from sfrp_tui.rules.sfrp.commands.tracked import TRACKED
from tests.sfrp.ring import duel, sheet

ATTACKS = {
    "Jab": "Low",
    "Punch": "High melee",
    "Nova": "Great [2-Action Charge]",
    "Slow": "Low [3-Turn Cooldown]",
    "Twice": "Low [Multi-Use (2)] [2-Turn Cooldown]",
    "Singe": "Low [Burn]",
    "Wall": "Harmless [Barrier (High)]",
}
ABILITIES = [{"name": "Ammo", "counter": 3}, {"name": "Rage", "transformation": True, "turns": 3}]


def ring():
    own = sheet(ATTACKS, {"Cannon": "High", "Sword": "High"}, abilities=ABILITIES, warps=1)
    return duel(ash=own, bryn=own, panels="Grass")


SHOWN = [
    ("hp 40", "hp", 40),
    ("hp 150/200", "max_hp", 200),
    ("max hp 60", "hp", 60),
    ("actions 5", "actions", 5),
    ("defense High", "defense", 10),
    ("warps 4", "warps", 4),
    ("undershirts 2", "undershirts", 2),
    ("panel Ice", "panel", "Ice"),
    ("melee Bryn", "melee", ["Bryn"]),
    ("cooldown Slow 2", "cooldowns", {"Slow": 2}),
    ("charge Nova 1", "charges", {"Nova": 1}),
    ("timer Burn 2", "statuses", {"Burn": {"turns": 2, "stacks": 1}}),
    ("stacks Poison 3", "statuses", {"Poison": {"turns": 10, "stacks": 3}}),
    ("guard Wall 6", "defenses", {"Wall": 6}),
    ("counter Ammo 1", "counters", {"Ammo": 1}),
    ("form Rage 2", "forms", ["Rage"]),
    ("hand Sword", "cards", ["Sword"]),
    ("turn 7", "turn", 7),
]
# Values that show only in what happens next.
FELT = [
    ("set Bryn phase on; attack Jab; done", "Bryn", "hp", 100),
    ("set Ash regen 5; set Ash hp 50; next", "Ash", "hp", 55),
    ("set Bryn evades 2; attack Jab; attack Slow; done; dodge; dodge", "Bryn", "warps", 0),
    ("set Ash charge 1; charge Nova", "Ash", "actions", 3),
    ("set Ash rate 2; attack Slow; end", "Ash", "cooldowns", {"Slow": 3}),
    ("set Ash uses Twice 1; attack Twice", "Ash", "cooldowns", {"Twice": 2}),
    ("set Bryn natural Burn 4; attack Singe; done; take", "Bryn", "statuses", {}),
    ("set Bryn panel Grass; set Ash chase Bryn; chase Bryn", "Ash", "melee", ["Bryn"]),
]


@pytest.mark.parametrize(("setting", "key", "value"), SHOWN)
def test_set_changes_a_value_and_the_summary_says_so(setting, key, value):
    played = ring().do(f"set Ash {setting}")
    assert played["Ash"][key] == value
    assert "Override: set Ash " in played.summary


@pytest.mark.parametrize(("script", "name", "key", "value"), FELT)
def test_a_value_that_is_set_takes_effect(script, name, key, value):
    assert ring().do(*script.split("; "))[name][key] == value


@pytest.mark.parametrize("stat", ["speed", "priority", "version", "prestige"])
def test_setting_a_stat_again_says_what_it_was(stat):
    assert "(was 2)" in ring().do(f"set Ash {stat} 2").do(f"set Ash {stat} 3").said


def test_every_tracked_value_is_tried_above():
    scripts = " ".join([*(f"set Ash {row[0]}" for row in SHOWN), *(row[0] for row in FELT)])
    untried = {name for name in TRACKED if f" {name} " not in scripts}
    assert untried == {"speed", "priority", "version", "prestige"}


def test_hp_above_the_maximum_is_refused_with_the_way_to_raise_it():
    ring().refuses("set Ash hp 101", "set NAME max hp")


def test_no_hp_defeats_and_some_hp_brings_back():
    played = ring().do("set Bryn hp 0")
    assert played.json["winners"] == ["Ash"]
    assert played.do("set Bryn hp 5").json["winners"] == []


def test_setting_the_round_keeps_the_time_left_on_every_timer():
    played = ring().do("set Ash cooldown Slow 2", "set round 12")
    assert (played.json["round"], played["Ash"]["turn"]) == (12, 12)
    assert played["Ash"]["cooldowns"] == {"Slow": 2}


def test_a_pending_attack_can_be_changed_or_withdrawn():
    played = ring().do("attack Jab", "attack Slow", "set damage 2 9")
    assert played.damages == [3, 9]
    assert played.do("cancel 1").damages == [9]
    played.refuses("cancel 2", "1 attack is pending", Impossible)


def test_afflict_and_cure():
    played = ring().do("afflict Bryn Burn for 5 turns")
    assert played["Bryn"]["statuses"]["Burn"]["turns"] == 5
    assert played.do("cure Bryn Burn")["Bryn"]["statuses"] == {}
    played.refuses("cure Bryn Burn", "does not have Burn", Impossible)


def test_defeat_ends_a_duel():
    assert ring().do("defeat Ash").json["winners"] == ["Bryn"]


def test_a_forced_step_is_marked_with_its_reason():
    played = ring()
    played.refuses("attack Punch", "melee")
    assert played.do("force attack Punch # the moderator allows it").damages == [10]
    assert "the moderator allows it" in played.summary


def test_an_override_names_the_rule_but_not_what_to_type():
    summary = ring().do("force attack Nova").summary
    assert "Set aside: Nova needs 2 charges" in summary
    assert "`" not in summary


def test_a_hand_that_is_set_stays_secret():
    assert "Sword" not in ring().do("set Ash hand Sword").summary


def test_a_misspelt_value_gets_a_suggestion():
    ring().refuses("set Ash defnse 2", "defense", Unreadable)


@pytest.mark.parametrize(("status", "stages"), [("Freeze", 1), ("Paralyze", 2)])
def test_a_status_given_in_anothers_post_costs_as_many_action_stages_as_if_it_had_hit(
    status, stages
):
    ring = duel().do(f"afflict Bryn {status}", "done")
    for _ in range(stages):
        ring.refuses("attack basic", status)
        ring.idle(2)
    assert ring.do("attack basic").damages == [1]
