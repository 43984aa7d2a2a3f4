import pytest

from sfrp_tui.core.errors import Refusal
from tests.ranks.arena import PASS, RANKS, ROUND, Arena, drained, facing, sheet, technique, with_ash

SIX = ["Power", "Agility", "Intelligence", "Vitality", "Speed", "Damage"]
AMOUNTS = (1, 1, 2, 2, 3, 3, 4, 4, 5)
TURNS = (3, None, 3, None, 3, None, 3, None, 3)


def boost(name, alters, rank="Epsilon"):
    return technique(name, rank, "boost", alters=alters)


@pytest.mark.parametrize(("rank", "amount", "turns"), [*zip(RANKS, AMOUNTS, TURNS, strict=True)])
def test_a_rank_alters_so_many_values_by_so_much_for_so_long(rank, amount, turns):
    arena = with_ash(boost("Pump", SIX, rank))
    with pytest.raises(Refusal, match=f"at most {amount} value"):
        arena.do(f"use Pump of {', '.join(SIX[: amount + 1])}")
    passive = arena.do("use Pump").ash["passives"]["Pump"]
    assert (passive["values"], passive["turns"]) == (dict.fromkeys(SIX[:amount], amount), turns)


def test_a_three_turn_boost_covers_three_of_its_users_turns():
    arena = with_ash(boost("Dash", "Speed")).do("use Dash")
    assert [arena.ash["speed"], *(arena.do(*ROUND).ash["speed"] for _ in range(3))] == [6, 6, 6, 5]


def test_a_three_turn_debuff_covers_three_of_its_targets_turns():
    arena = facing(technique(tactic="debuff"))
    assert arena.bryn["speed"] == 5
    speeds = [arena.do("take").bryn["speed"], *(arena.do(*ROUND).bryn["speed"] for _ in range(3))]
    assert speeds == [4, 4, 4, 5]


def test_a_gain_for_the_battle_drains_double_and_keeps_its_card():
    ash = with_ash(boost("Dash", "Speed", "Delta")).do("use Dash", *ROUND * 5).ash
    assert (ash["speed"], drained(ash), ash["cards"]["Support"]) == (6, 14, 8)


def test_a_debuff_for_the_battle_is_no_gain_so_it_drains_as_usual():
    arena = facing(technique(rank="Delta", tactic="debuff")).do("take", *ROUND * 5)
    assert (arena.bryn["speed"], drained(arena.ash), arena.ash["cards"]["Support"]) == (4, 7, 9)


def test_altered_damage_adds_to_each_strike_and_to_a_theoretical_rank():
    arena = with_ash(boost("Rage", "Damage", "Gamma"), technique(strikes=2))
    arena.do("use Rage", "use Jab", "free attack 6")
    assert [(a["strikes"], a["rank"]) for a in arena.pending] == [
        ([12, 12], "Epsilon"),
        ([8], "Delta"),
    ]


def test_a_technique_alters_only_what_it_is_approved_for():
    with pytest.raises(Refusal, match="not approved to alter Power"):
        with_ash(boost("Dash", "Speed")).do("use Dash of Power")


def test_a_free_form_boost_needs_a_theoretical_rank():
    with pytest.raises(Refusal, match="With no rank"):
        with_ash().do("free boost 3 of Speed")


def test_an_ally_takes_a_boost_without_answering_it():
    cheer = technique("Cheer", tactic="boost", range="melee")
    arena = Arena([sheet(cheer), sheet(name="Cy")]).do("use Cheer at Cy")
    assert (arena.json["combatants"]["Cy"]["speed"], arena.pending) == (6, [])


@pytest.mark.parametrize(
    ("first", "second"),
    [("Speed", "Speed"), ("Agility", "Speed"), ("Power", "Damage"), ("Intelligence", "Damage")],
)
def test_of_two_techniques_with_one_outcome_only_the_stronger_counts(first, second):
    both = with_ash(boost("One", first), boost("Two", second, "Gamma")).do("use One", "use Two")
    alone = with_ash(boost("Two", second, "Gamma")).do("use Two")
    for key in ("attributes", "speed", "damage_bonus"):
        assert both.ash[key] == alone.ash[key]
    assert f"Redundant, and so not counted: One's {first} +1" in both.said
    assert both.do("release Two").ash["speed"] == 5 + (first == "Speed")


def test_a_technique_stacks_with_a_trait_but_two_traits_do_not():
    traits = [{"name": name, "alters": {"Speed": 2}} for name in ("Light", "Lithe")]
    assert with_ash(boost("Dash", "Speed"), traits=traits).do("use Dash").ash["speed"] == 8


def test_a_boost_and_a_debuff_of_one_value_both_count():
    arena = facing(technique(rank="Gamma", tactic="debuff"), boost("Dash", "Speed"))
    assert arena.do("take", "use Dash").bryn["speed"] == 5 - 2 + 1


def test_a_fourth_passive_is_refused_until_one_is_released():
    arena = with_ash(boost("Dash", "Speed")).do(*["use Dash"] * 3)
    with pytest.raises(Refusal, match="3 passives are going"):
        arena.do("use Dash")
    assert [*arena.do("release Dash 2", "use Dash").ash["passives"]] == ["Dash", "Dash 3", "Dash 2"]


def test_a_fallen_fighters_passives_end():
    arena = Arena(sheet(technique(tactic="debuff")), sheet(name="Bryn"), sheet(name="Cy"))
    assert arena.do("use Jab at Bryn", *PASS, "take", "defeat Ash").bryn["speed"] == 5
