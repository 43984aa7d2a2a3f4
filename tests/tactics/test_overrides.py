from operator import itemgetter

import pytest

from tests.tactics.field import Field, skill


@pytest.mark.parametrize(
    ("setting", "key", "value"),
    [
        ("vitality 7", "vitality", 7),
        ("ap 9", "ap", 9),
        ("pool 3", "max_ap", 3),
        ("vigor 1", "vigor", 1),
        ("willpower 90%", "willpower", 90),
        ("tension 40", "tension", 40),
        ("square a1", "square", "A1"),
        ("facing north", "facing", "north"),
        ("cooldown trick 2", "cooldowns", {"Trick": 2}),
        ("item dart 5", "items", {"Dart": 5}),
        ("red chalk 2", "chalk", {"red": 2, "purple": 0}),
        ("second wind used yes", "second_wind_used", True),
        ("turns bleed 4", "conditions", {"Bleed": {"turns": 4, "stacks": 1}}),
        ("stacks bleed 3", "conditions", {"Bleed": {"turns": 0, "stacks": 3}}),
    ],
)
def test_set_reaches_a_tracked_value(setting, key, value):
    field = Field(bo=skill() | {"items": [{"name": "Dart"}]}).do("afflict Bo bleed")
    assert field.do(f"set Bo {setting}").bo[key] == value
    assert field.lines[-1].startswith("Override: set Bo")


def test_setting_vitality_defeats_and_restores():
    field = Field().do("set Bo vitality 0")
    assert "Defeated" in field.bo.conditions
    assert "Defeated" not in field.do("set Bo vitality 9").bo.conditions


def test_a_forced_attack_names_the_rules_that_it_sets_aside():
    field = Field({"ap": 1}).do("set Bo square H3", "force attack # the moderator says so")
    assert (field.due, field.ash.ap) == ("Dodge", 0)
    assert "5 tiles away" in field.lines[-1] and "needs 2 AP" in field.lines[-1]


def test_cancel_drops_an_attack():
    field = Field().do("attack", "cancel")
    assert (field.due, field.bo.vitality) == (None, 100)


def test_a_condition_that_follows_a_gauge_cannot_be_given_by_hand():
    Field().refuses("afflict Bo fatigue", "Change its cause")


def test_a_tile_can_be_changed():
    field = Field(walls="A1").do("tile A1 clear", "tile B1 wall", "tile C1 big fire")
    assert field.json["tiles"] == {"B1": "wall", "C1": "big fire"}


@pytest.mark.parametrize(
    ("field", "read"),
    [
        *((key, itemgetter(key)) for key in ("vitality", "ap", "vigor", "fatigue", "tension")),
        ("cooldown Trick", lambda bo: bo.cooldowns["Trick"]),
        ("item Dart", lambda bo: bo["items"]["Dart"]),
        ("turns Bleed", lambda bo: bo.conditions["Bleed"]["turns"]),
        ("stacks Bleed", lambda bo: bo.conditions["Bleed"]["stacks"]),
    ],
)
def test_a_signed_number_is_a_change(field, read):
    battle = Field(bo=skill() | {"items": [{"name": "Dart"}]}).do("afflict Bo bleed")
    assert read(battle.do(f"set Bo {field} 5", f"set Bo {field} +3").bo) == 8
    assert read(battle.do(f"set Bo {field} -2").bo) == 6


def test_a_change_stops_at_the_bounds():
    field = Field().do("set Ash chain 2", "set Ash chain +5", "set Bo vitality -500")
    assert (field.json["chain"], field.bo.vitality) == (3, 0)


def test_a_grip_from_afar_leaves_neither_unit_holding_on():
    field = Field().do("set Bo square H3", "afflict Bo gripped by Ash")
    assert (field.ash.conditions, field.bo.conditions) == ({}, {})


def test_a_fear_of_nobody_is_pointed_out():
    assert "no source" in Field().do("afflict Bo frightened").warnings[0]
