import pytest

from sfrp_tui.core.errors import Impossible, Refusal, Unreadable
from tests.skills.arena import Arena, fighter, strike


def duel(blow, **keys):
    return Arena(fighter("Ann", "E5", blow, **keys), fighter("Bo", "F5"))


def test_str_plus_1d_is_one_die_more_than_the_stat():
    arena = duel(strike(attack="STR+1d")).do("use Strike", "hit 1")
    assert "Strike against Bo, 4d (3 STR + 1): success, 1 Perfect." in arena.lines


def test_a_pool_that_cannot_be_counted_is_shown_as_written():
    arena = duel(strike(attack="best of two stats")).do("use Strike", "miss")
    assert "Strike against Bo, best of two stats: failure." in arena.lines


def test_a_condition_and_a_boost_change_the_pool():
    arena = duel(strike(boost="1: +2d"), morale=1, conditions=[{"name": "Dazed", "dice": -1}])
    arena.do("afflict Ann Dazed", "use Strike boost", "miss")
    assert "4d (3 STR + 2 Boost - 1 Dazed)" in arena.said


def test_nothing_else_is_done_until_the_roll_is_entered():
    arena = duel(strike()).do("use Strike")
    for command in ("end", "next", "skip", "move A1", "force use Strike", "pass"):
        with pytest.raises(Impossible, match="Roll Strike against Bo"):
            arena.do(command)


@pytest.mark.parametrize(
    ("result", "damage"),
    [("miss", 2 + 8), ("hit 0", 1 + 8), ("hit 1", 1 + 8), ("hit 2", 1 + 4 + 8), ("hit 3", 13)],
)
def test_hit_critical_miss_and_effect_each_apply_when_they_should(result, damage):
    blow = strike(hit="1 damage", miss="2 damage", critical="2: 4 damage", effect="8 damage")
    assert duel(blow).do("use Strike", result)["Bo"]["hp"] == 20 - damage


@pytest.mark.parametrize("attack", ["STR, 3 hits", "STR+1d (three hits)"])
def test_a_single_hit_entry_repeats_for_each_hit(attack):
    assert duel(strike(attack=attack)).do("use Strike", "hit")["Bo"]["hp"] == 11


def test_several_hit_entries_resolve_in_the_order_written():
    blow = strike(attack="STR, 3 hits", hit=["1 damage", "apply Exposed", "1 damage"])
    arena = duel(blow, conditions=[{"name": "Exposed", "armor": -2}]).do("use Strike", "hit")
    assert arena.lines[2:] == [
        "Hit 1/3: Bo takes 1 damage. HP 20 -> 19.",
        "Hit 2/3: Bo is Exposed.",
        "Hit 3/3: Bo takes 3 damage (1 + 2 Exposed). HP 19 -> 16.",
    ]


def test_a_miss_may_fall_on_the_user():
    arena = duel(strike(miss="2 damage to self")).do("use Strike", "miss")
    assert (arena["Ann"]["hp"], arena["Bo"]["hp"]) == (18, 20)


def test_each_target_has_a_roll_but_an_effect_on_self_happens_once():
    blow = strike(target="all enemies in range", effect="self gains 1 morale")
    arena = Arena(fighter("Ann", "E5", blow), fighter("Bo", "F5"), fighter("Bea", "D5"))
    arena.do("use Strike", "miss", "hit")
    assert (arena["Bo"]["hp"], arena["Bea"]["hp"], arena["Ann"]["morale"]) == (20, 17, 1)


def test_boost_x_spends_x_morale_for_its_effects():
    blow = strike(boost="Boost 2: 5 damage")
    assert duel(blow, morale=3).do("use Strike", "miss")["Bo"]["hp"] == 20
    arena = duel(blow, morale=3).do("use Strike boost", "miss")
    assert (arena["Ann"]["morale"], arena["Bo"]["hp"]) == (1, 15)
    with pytest.raises(Refusal, match="costs 2 morale; Ann has 1"):
        duel(blow, morale=1).do("use Strike boost")
    with pytest.raises(Refusal, match="exactly 2"):
        duel(blow, morale=3).do("use Strike boost 1")


@pytest.mark.parametrize(("result", "hp"), [("hit", 12), ("miss", 20)])
def test_a_boost_may_depend_on_the_hit(result, hp):
    arena = duel(strike(boost="1: on hit, 5 damage"), morale=1)
    assert arena.do("use Strike boost", result)["Bo"]["hp"] == hp


def test_a_boost_with_no_cost_asks_how_much_to_spend():
    arena = duel(strike(boost="morale damage"), morale=4)
    with pytest.raises(Unreadable, match="how much morale"):
        arena.do("use Strike boost")
    arena.do("use Strike boost 3", "miss")
    assert (arena["Ann"]["morale"], arena["Bo"]["hp"]) == (1, 17)


def test_the_last_side_standing_wins():
    arena = duel(strike(attack="STR, 3 hits", hit="10 damage")).do("use Strike", "hit")
    assert (arena.json["stage"], arena.json["winners"]) == ("over", ["Ann"])
    assert "Hit 3/3" not in arena.said


@pytest.mark.parametrize(("result", "hp"), [("hit", 20 - 3 - 2), ("miss", 20)])
def test_a_boost_of_extra_damage_needs_the_attack_to_succeed(result, hp):
    arena = Arena(fighter("Ann", "E5", strike(boost="1: +2 damage"), morale=1), fighter("Bo", "F5"))
    assert arena.do("use Strike boost", result)["Bo"]["hp"] == hp


def test_a_boost_follows_the_effect_in_the_order_written_even_on_hit():
    boost = "1: 1 damage; on hit, 2 damage; 4 damage"
    arena = duel(strike(effect="5 damage", aftereffect="push 1", boost=boost), morale=1)
    assert arena.do("use Strike boost", "hit").lines[2:] == [
        "Hit: Bo takes 3 damage. HP 20 -> 17.",
        "Strike: Bo takes 5 damage. HP 17 -> 12.",
        "Boost: Bo takes 1 damage. HP 12 -> 11.",
        "Boost: Bo takes 2 damage. HP 11 -> 9.",
        "Boost: Bo takes 4 damage. HP 9 -> 5.",
        "Strike, Aftereffect: Bo is pushed F5 -> G5.",
    ]


def test_a_boost_on_hit_waits_for_every_roll_and_falls_only_on_those_hit():
    blow = strike(target="all enemies in range", boost="1: on hit, P damage")
    arena = Arena(fighter("Ann", "E5", blow, morale=1), fighter("Bo", "F5"), fighter("Bea", "D5"))
    assert arena.do("use Strike boost", "hit 2")["Bo"]["hp"] == 20 - 3
    assert (arena.do("miss")["Bo"]["hp"], arena["Bea"]["hp"]) == (20 - 3 - 2, 20)


def test_a_blow_that_fells_both_sides_is_a_draw():
    arena = duel(strike(hit="20 damage; 20 damage to self")).do("use Strike", "hit")
    assert (arena.json["stage"], arena.json["winners"]) == ("over", [])


def test_a_waiting_roll_is_the_first_thing_said_against_a_skill_that_is_not_aimed():
    arena = Arena(fighter("Ann", "E5", strike()), fighter("Bo", "F5"), fighter("Bea", "D5"))
    with pytest.raises(Impossible, match="Roll Strike against Bo"):
        arena.do("use Strike at Bo", "use Strike")
