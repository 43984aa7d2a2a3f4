import pytest

from sfrp_tui.core.errors import Refusal
from tests.skills.arena import Arena, fighter, reaction, skill


def hexed(effect, aftereffect, tags="instant", *guards):
    entries = {"effect": effect, "aftereffect": aftereffect, "range": "ranged 2sq", "tags": tags}
    ann = fighter("Ann", "E5", skill("Hex", target="1 enemy", **entries))
    return Arena(ann, fighter("Bo", "F5", *guards)).do("use Hex")


def test_an_aftereffect_follows_at_once_an_effect_that_does_not_last():
    assert hexed("1 damage", ["2 damage", "4 damage"]).lines[1:] == [
        "Hex: Bo takes 1 damage. HP 20 -> 19.",
        "Hex, Aftereffect: Bo takes 2 damage. HP 19 -> 17.",
        "Hex, Aftereffect: Bo takes 4 damage. HP 17 -> 13.",
    ]


def test_each_aftereffect_waits_for_the_one_before_it_to_end():
    arena = hexed("Drowsy for 1 turn", ["Asleep for 1 turn", "5 damage"])
    assert arena.conditions("Bo") == ["Drowsy"]
    assert (arena.pass_turns(2).conditions("Bo"), arena["Bo"]["hp"]) == (["Asleep"], 20)
    assert (arena.pass_turns(2).conditions("Bo"), arena["Bo"]["hp"]) == ([], 15)


def test_a_cure_brings_on_the_aftereffect():
    assert hexed("apply Drowsy", "5 damage").do("cure Bo Drowsy")["Bo"]["hp"] == 15


@pytest.mark.parametrize("ending", ["stop", "move A5", "interrupt Ann"])
def test_an_activated_skills_aftereffect_comes_when_it_ends_and_outlasts_it(ending):
    arena = hexed("1 damage", "apply Shaken", "activated")
    assert arena.conditions("Bo") == []
    assert arena.do(ending).conditions("Bo") == ["Shaken"]


def test_a_question_at_the_end_of_a_turn_keeps_it_open_without_counting_twice():
    guard = reaction("Guard", "self takes damage", "interrupt", effect="reduce damage by 2")
    arena = hexed("Drowsy for 1 turn", "5 damage", "instant", guard)
    arena.do("afflict Bo Sore for 2").pass_turns().do("end")
    assert (arena.json["stage"], arena.waiting) == ("action", "Bo may react with Guard")
    with pytest.raises(Refusal, match="turn has ended"):
        arena.do("react", "move G5")
    arena.do("end")
    assert (arena.json["stage"], arena["Bo"]["hp"]) == ("summary", 17)
    assert arena["Bo"]["conditions"] == [{"name": "Sore", "turns": 1, "held": False}]
