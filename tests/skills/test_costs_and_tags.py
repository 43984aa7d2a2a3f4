import pytest

from sfrp_tui.core.errors import Impossible, Refusal
from tests.skills.arena import BOW, SWORD, Arena, fighter, reaction, skill, strike


def duel(*skills, **keys):
    return Arena(fighter("Ann", "E5", *skills, **keys), fighter("Bo", "F5"))


def test_an_action_and_a_quick_action_are_spent_apart_and_come_back_next_turn():
    arena = duel(skill("Slow"), skill("Fast", action="quick")).do("use Slow", "use Fast")
    with pytest.raises(Refusal, match="No action left"):
        arena.do("use Slow")
    with pytest.raises(Refusal, match="No quick action left"):
        arena.do("use Fast")
    arena.pass_turns(2)
    assert (arena["Ann"]["actions"], arena["Ann"]["quick_actions"]) == (1, 1)


def test_a_skill_costs_its_sp_which_may_be_none():
    arena = duel(skill("Dear", cost=3), skill("Free"), sp=4, actions=3).do("use Dear", "use Free")
    assert arena["Ann"]["sp"] == 1
    with pytest.raises(Refusal, match="costs 3 SP; Ann has 1"):
        arena.do("use Dear")


def test_sp_comes_back_as_the_sheet_says_up_to_its_most():
    arena = duel(skill(cost=3), sp=4, sp_regen=2).do("use Test")
    assert [arena.pass_turns(2)["Ann"]["sp"] for _ in range(2)] == [3, 4]


def test_a_forced_skill_is_marked_and_takes_what_sp_there_is():
    arena = duel(skill(cost=9, effect="gain 1 morale")).do("force use Test # agreed")
    assert (arena["Ann"]["sp"], arena["Ann"]["morale"]) == (0, 1)
    assert "Set aside: It costs 9 SP; Ann has 5. Reason: agreed." in arena.said


def test_a_reaction_is_not_used_as_an_action():
    with pytest.raises(Impossible, match="is a reaction"):
        duel(reaction("Duck", "self is hit", "interrupt")).do("use Duck")


@pytest.mark.parametrize("weapon", [SWORD, BOW])
def test_a_weapon_skill_needs_one_equipped_and_any_will_do(weapon):
    arena = duel(skill(tags="instant, weapon"), weapons=[weapon | {"equipped": False}])
    with pytest.raises(Refusal, match="equipped weapon"):
        arena.do("use Test")
    arena.do(f"wield {weapon['name']}", "use Test")
    assert (arena["Ann"]["actions"], arena["Ann"]["quick_actions"]) == (0, 0)


def test_the_weapon_that_is_named_gives_its_damage():
    blow = strike(tags="instant, weapon", hit="weapon damage")
    assert duel(blow, weapons=[SWORD, BOW]).do("use Strike with Sword", "hit")["Bo"]["hp"] == 16


@pytest.mark.parametrize("means", ["infected", "arts_unit"])
def test_arts_need_an_arts_unit_or_an_infected_caster(means):
    spell = skill(tags="[instant] [arts]")
    with pytest.raises(Refusal, match="arts unit, or an infected"):
        duel(spell).do("use Test")
    assert duel(spell, **{means: True}).do("use Test")["Ann"]["actions"] == 0


@pytest.mark.parametrize(
    ("need", "remedy"),
    [
        ("self is wielding a melee weapon.", "wield Sword"),
        ("selfis wielding a melee weapon.", "wield Sword"),
        ("self is wielding the Sword", "wield Sword"),
        ("self is not wielding a weapon", "wield nothing"),
        ("self is infected", "set Ann infected yes"),
        ("self is equipped with an arts unit", "set Ann arts unit yes"),
        ("self is below half HP", "set Ann hp 9"),
        ("self is in a stance", "use Crouch"),
        ("self is not adjacent to an enemy", "move C5"),
        ("the target is Marked", "afflict Bo Marked"),
    ],
)
def test_a_requirement_must_be_met(need, remedy):
    arena = duel(
        strike(require=need, range="ranged 5sq", hit="apply Marked"),
        skill("Crouch", action="quick", tags="instant, stance"),
        weapons=[SWORD | {"equipped": False}, BOW],
    )
    with pytest.raises(Refusal, match="Requires"):
        arena.do("use Strike")
    assert arena.do(remedy, "use Strike").waiting == "Roll Strike against Bo"


@pytest.mark.parametrize("need", ["it is night", "self is outdoors", "self is wielding a relic"])
def test_a_requirement_that_cannot_be_checked_is_a_reminder(need):
    assert f"Reminder, Require: {need}." in duel(skill(require=need)).do("use Test").lines
