import pytest

from sfrp_tui.core.errors import Refusal, Unreadable
from tests.skills.arena import Arena, fighter, skill

EVERYONE = ("Ann", "Abe", "Bo", "Bea")


def melee(target, effect="1 damage", reach="ranged 2sq"):
    zap = skill("Zap", target=target, range=reach, effect=effect)
    others = fighter("Abe", "E4"), fighter("Bo", "F5"), fighter("Bea", "G5")
    return Arena(fighter("Ann", "E5", zap), *others)


def hurt(arena):
    return " ".join(name for name in EVERYONE if arena[name]["hp"] < 20)


@pytest.mark.parametrize(
    ("target", "caught"),
    [
        ("self", "Ann"),
        ("an ally", "Abe"),
        ("all allies in range", "Abe"),
        ("all friendly creatures in range", "Ann Abe"),
        ("each creature in range", "Ann Abe Bo Bea"),
        ("all other creatures in range", "Abe Bo Bea"),
        ("enemies in range", "Bo Bea"),
    ],
)
def test_the_target_entry_says_who_is_affected(target, caught):
    assert hurt(melee(target).do("use Zap")) == caught


def test_an_ally_is_not_oneself():
    with pytest.raises(Refusal, match="nobody is their own ally"):
        melee("an ally").do("use Zap at Ann")


@pytest.mark.parametrize("target", ["1 creature in range", "a creature", "a friendly creature"])
def test_a_creature_may_be_oneself(target):
    assert hurt(melee(target).do("use Zap at Ann")) == "Ann"


def test_a_number_of_targets_is_a_most():
    assert hurt(melee("two creatures in range").do("use Zap at Bo, Bea")) == "Bo Bea"
    with pytest.raises(Refusal, match="at most 1 target"):
        melee("1 creature in range").do("use Zap at Bo, Bea")


def test_a_target_is_asked_for_unless_only_one_is_in_range():
    assert hurt(melee("1 enemy in range", reach="melee").do("use Zap")) == "Bo"
    with pytest.raises(Unreadable, match="Bo or Bea"):
        melee("1 enemy in range").do("use Zap")


def test_a_square_is_a_target_and_passes_the_effect_to_whoever_is_on_it():
    assert hurt(melee("2 squares in range").do("use Zap at F5, F6")) == "Bo"


def test_a_skill_may_move_its_user_to_a_free_square_in_range():
    arena = melee("1 square in range", "move to the square")
    for square, why in (("F5", "taken"), ("A1", "out of range")):
        with pytest.raises(Refusal, match=why):
            arena.do(f"use Zap at {square}")
    assert arena.do("use Zap at G7")["Ann"]["square"] == "G7"


def test_a_target_entry_in_other_words_is_a_reminder():
    arena = melee("whoever spoke last").do("use Zap at Bea")
    assert hurt(arena) == "Bea"
    assert "Reminder, Target: whoever spoke last." in arena.lines


@pytest.mark.parametrize("effect", ["3 damage", "lose 1 SP", "Incapacitated for 1 turn"])
def test_harm_never_falls_on_its_user_for_want_of_another_target(effect):
    zap = skill("Zap", target="1 creature in range", range="melee", effect=effect)
    arena = Arena(fighter("Ann", "E5", zap), fighter("Bo", "A1"))
    assert arena.choice("Zap").command == ""
    with pytest.raises(Unreadable, match="Say whom Zap targets"):
        arena.do("use Zap")
    assert arena.do("use Zap at Ann")["Ann"]["actions"] == 0
