import pytest

from tests.skills.arena import Arena, fighter, skill, strike


def zapped(effect, *first, walls="", at="G5", **keys):
    zap = skill("Zap", target="1 enemy", effect=effect)
    return Arena(fighter("Ann", "E5", zap, **keys), fighter("Bo", at), walls=walls).do(
        *first, "use Zap"
    )


@pytest.mark.parametrize(
    ("effect", "name", "key", "value"),
    [
        ("Deal STR + 2 fire damage.", "Bo", "hp", 5),
        ("STR-5 damage", "Bo", "hp", 10),
        ("heal 4", "Bo", "hp", 14),
        ("heal 40 HP", "Bo", "hp", 20),
        ("lose 2 SP", "Bo", "sp", 3),
        ("gain 2 SP", "Bo", "sp", 5),
        ("self: gain 2 morale", "Ann", "morale", 2),
        ("lose 2 morale", "Bo", "morale", 0),
        ("push 1sq", "Bo", "square", "H5"),
        ("push 9", "Bo", "square", "I5"),
        ("pull 9", "Bo", "square", "F5"),
    ],
)
def test_each_clause_changes_what_it_names(effect, name, key, value):
    assert zapped(effect, "set Bo hp 10")[name][key] == value


def test_a_wall_stops_a_push_and_a_pull_never_passes_the_user():
    assert zapped("push 2", walls="I5")["Bo"]["square"] == "H5"
    assert zapped("pull 9", at="I6")["Bo"]["square"] in ("F5", "F6")


def test_p_is_the_number_of_perfects():
    arena = Arena(fighter("Ann", "E5", strike(hit="1+P damage")), fighter("Bo", "F5"))
    assert arena.do("use Strike", "hit 3")["Bo"]["hp"] == 16


@pytest.mark.parametrize("amount", ["2d6+1", "LUCK"])
def test_an_amount_that_cannot_be_worked_out_is_asked_for(amount):
    arena = zapped(f"{amount} damage")
    assert arena.waiting == f'Enter the result of "{amount} damage" on Bo'
    assert arena.do("rolled 7")["Bo"]["hp"] == 13


@pytest.mark.parametrize("words", ["takes no damage from fire", "half damage", "[b]drops it[/b]"])
def test_any_other_clause_is_a_reminder(words):
    arena = zapped(f"{words}; 1 damage")
    assert f"Reminder, Zap on Bo: {words}." in arena.lines
    assert arena["Bo"]["hp"] == 19


def test_a_condition_counts_its_bearers_turns_and_hurts_at_their_start():
    arena = zapped("Burning for 2 turns", conditions=[{"name": "Burning", "damage": 3}])
    seen = [(arena.pass_turns()["Bo"]["hp"], arena.conditions("Bo")) for _ in range(5)]
    assert seen == [(17, ["Burning"]), (17, ["Burning"]), (14, ["Burning"]), (14, []), (14, [])]


def test_a_condition_gained_in_ones_own_turn_lasts_through_the_next():
    arena = zapped("self is Keen for 1 turn")
    assert arena.pass_turns(2).conditions("Ann") == ["Keen"]
    assert arena.pass_turns().conditions("Ann") == []


def test_the_same_condition_twice_does_not_stack_and_is_cured_at_once():
    slowed = [{"name": "Slowed", "speed": -1}]
    assert zapped("apply Slowed; apply slowed", conditions=slowed)["Bo"]["movement"] == 3
    assert zapped("apply Slowed; apply Slowed; cure slowed").conditions("Bo") == []


@pytest.mark.parametrize(("result", "hp"), [("hit 2", 20 - 3 - 2), ("miss", 20)])
def test_p_in_an_effect_is_the_perfects_of_that_targets_roll(result, hp):
    blow = strike(effect="P damage; self gains P morale")
    arena = Arena(fighter("Ann", "E5", blow), fighter("Bo", "F5")).do("use Strike", result)
    assert (arena["Bo"]["hp"], arena["Ann"]["morale"]) == (hp, 2 if hp < 20 else 0)


@pytest.mark.parametrize("amount", ["2+P", "morale"])
def test_an_amount_that_needs_a_roll_or_a_boost_that_is_not_there_is_a_reminder(amount):
    assert zapped(f"{amount} damage").lines[1:] == [f"Reminder, Zap on Bo: {amount} damage."]
