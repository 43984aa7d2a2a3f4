from functools import reduce

import pytest

from sfrp_tui.core.battle import history
from sfrp_tui.core.errors import Impossible, Unreadable
from sfrp_tui.rules.ranks.system import SYSTEM
from tests.ranks.arena import PASS, ROUND, Arena, drained, facing, sheet, technique, with_ash


@pytest.mark.parametrize(
    ("command", "key", "value"),
    [
        ("stamina 40", "stamina", 40),
        ("health 7", "damage", 13),
        ("damage 5", "health", 15),
        ("slots 1", "slots", 1),
        ("cards support 0", "cards", {"Support": 0}),
        ("refresh 1", "refresh_in", 1),
        ("bonus Speed -2", "speed", 4),
        ("distance Bryn 30", "distances", {"Bryn": 30}),
        ("points Dash 4", "speed", 9),
    ],
)
def test_set_reaches_every_tracked_value(command, key, value):
    dash = technique("Dash", tactic="boost")
    arena = with_ash(dash, health=20, refresh=3, deck={"support": 3})
    assert arena.do("use Dash", f"set Ash {command}").ash[key] == value
    assert f"Override: set Ash {command.split()[0]}" in arena.said


def test_a_passive_runs_out_by_the_turns_that_were_set():
    arena = with_ash(technique("Dash", tactic="boost")).do("use Dash", "set Ash turns Dash 1")
    assert arena.do(*ROUND).ash["passives"] == {}


def test_drain_modifiers_can_be_set_in_mid_battle():
    changes = ("doubled yes", "raised 10", "halved yes", "lowered 3")
    arena = with_ash(technique()).do(*(f"set Ash drain {each}" for each in changes), "use Jab")
    assert drained(arena.ash) == (5 * 2 + 10) // 2 - 3


def test_a_cancelled_move_fails_and_needs_no_answer():
    arena = facing(technique(tactic="debuff", keywords="Chill")).do("cancel 1 # Logia")
    assert (arena.json["stage"], arena.ash["passives"]) == ("action", {})
    assert "Deactivated: Chill" in arena.said


def test_anyones_passive_can_be_dispelled():
    assert facing(technique(tactic="debuff")).do("take", "dispel Jab").bryn["speed"] == 5


def test_a_revived_fighter_has_just_enough_to_stay_up():
    arena = facing("free attack 30", health=10).do("take", "revive Bryn")
    assert (arena.json["stage"], arena.bryn["health"]) == ("action", 1)


def test_amending_an_attack_replays_the_clash_that_followed():
    arena = with_ash().do("free attack 9", *PASS, "block 4", "amend 1 free attack 6")
    assert arena.bryn["damage"] == 2


def test_a_command_is_recorded_in_full():
    lance = technique("Wall of Spears", ["Delta", "Beta"], ["attack", "block"])
    arena = with_ash(lance).do("use spea paying off")
    line = 'use "Wall of Spears" rank Delta as attack at Bryn paying Offensive'
    assert arena.battle.steps[0].line == line


def test_a_target_must_be_named_among_several_and_be_in_the_fight():
    arena = Arena(sheet(technique()), None, sheet(name="Cy"))
    with pytest.raises(Unreadable, match="Bryn or Cy"):
        arena.do("use Jab")
    with pytest.raises(Impossible, match="Cy is defeated"):
        arena.do("defeat Cy", "use Jab at Cy")


@pytest.mark.parametrize(
    ("typed", "option"),
    [("use J", "Jab"), ("use Jab rank Ga", "Gamma"), ("use Jab at B", "Bryn"),
     ("free at", "attack"), ("free attack 4 pro", "projectile"), ("use Jab paying Su", "Support")],
)  # fmt: skip
def test_every_part_of_a_command_is_completed(typed, option):
    assert option in history.complete(with_ash(technique()).battle, typed).options


@pytest.mark.parametrize(
    ("field", "path"),
    [
        ("stamina", ["stamina"]),
        ("health", ["health"]),
        ("damage", ["damage"]),
        ("slots", ["slots"]),
        ("cards dodge", ["cards", "Dodge"]),
        ("refresh", ["refresh_in"]),
        ("bonus Damage", ["damage_bonus"]),
        ("distance Bryn", ["distances", "Bryn"]),
        ("turns Dash", ["passives", "Dash", "turns"]),
        ("points Dash", ["passives", "Dash", "values", "Speed"]),
        ("drain raised", ["drain", "raised"]),
        ("drain lowered", ["drain", "lowered"]),
    ],
)
def test_a_signed_number_is_a_change(field, path):
    arena = with_ash(technique("Dash", tactic="boost"), health=20, refresh=9)
    arena.do("use Dash", f"set Ash {field} 5")
    found = [reduce(dict.get, path, arena.do(f"set Ash {field} {n}").ash) for n in ("+2", "-3")]
    assert found == [7, 4]


def test_a_signed_distance_is_a_change_that_stops_at_contact():
    arena = with_ash(distance=5)
    assert [arena.do(f"distance {n}").ash["distances"]["Bryn"] for n in ("+3", "-9")] == [8, 0]


def test_a_passive_with_no_set_end_has_no_turns_to_add_to():
    with pytest.raises(Impossible, match="no count of turns"):
        with_ash(technique(rank="Delta", tactic="boost")).do("use Jab", "set Ash turns Jab +1")


@pytest.mark.parametrize("line", ["set Ash bonus Speed -2", "force set Ash points Jab -3 # Why -1"])
def test_a_negative_number_in_a_format_1_save_is_still_the_value(line):
    arena = with_ash(technique(tactic="boost")).do("use Jab", "set Ash bonus Speed 1")
    assert arena.do(SYSTEM.upgraded_step(line)).ash["speed"] == (4 if "bonus" in line else 3)


def test_a_number_is_not_taken_for_the_end_of_a_name():
    arena = with_ash(technique(tactic="boost")).do("use Jab", "use Jab")
    arena.do('set Ash turns "Jab" 2', "set Ash turns Jab 2 1", "undo", "undo", "redo", "redo")
    assert [each["turns"] for each in arena.ash["passives"].values()] == [2, 1]


def test_cancelling_one_of_two_like_moves_keeps_the_order_of_the_rest():
    arena = with_ash().do("free attack 4", "free attack 9", "free attack 4", "cancel 3")
    assert [each["damage"] for each in arena.pending] == [4, 9]


def test_a_free_form_effect_that_flies_is_at_the_enemy():
    assert with_ash().do("free effect size beam").pending[0]["to"] == "Bryn"
