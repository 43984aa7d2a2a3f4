"""A corrected sheet says what changed on it."""

import pytest
from attrs import evolve, frozen

from sfrp_tui.core.files.revisions import renames, revisions


@frozen
class Move:
    name: str
    power: int = 1
    tags: tuple[str, ...] = ()
    text: str = ""


@frozen
class Hero:
    max_hp: int = 10
    flies: bool = False
    moves: tuple[Move, ...] = (Move("Jab"), Move("Kick"))
    gold: int = 0


def test_each_difference_is_told_by_its_key():
    new = Hero(12, True, (Move("Jab", 3, ("Fire", "Fast"), "new words"), Move("Bite")))
    assert revisions(Hero(), new).split("; ") == [
        "max hp 10 -> 12",
        "flies false -> true",
        "Jab power 1 -> 3",
        "Jab tags none -> Fire, Fast",
        "Kick removed",
        "Bite added",
    ]


def test_a_secret_is_not_named_and_an_idle_key_is_passed_over():
    new = evolve(Hero(), moves=(Move("Ambush"),), gold=5)
    assert revisions(Hero(), new, secret=["moves"], idle=["gold"]) == "moves changed"


def test_a_long_list_is_cut_with_a_count():
    new = Hero(moves=(*Hero().moves, *(Move(f"M{n}") for n in range(15))))
    assert revisions(Hero(), new).endswith("M11 added; and 3 more")


@frozen
class Trick:
    name: str
    power: int = 1


@pytest.mark.parametrize(
    ("new", "plain", "doubtful"),
    [
        ([Trick("Kick", 2), Trick("Poke", 9)], {"Jab": "Poke"}, {}),
        ([Trick("Boot", 2), Trick("Poke")], {"Jab": "Poke", "Kick": "Boot"}, {}),
        ([Trick("JAB", 5), Trick("Boot", 7)], {"Jab": "JAB", "Kick": "Boot"}, {}),
        ([Trick("Kick", 2)], {}, {}),
        ([Trick("Kick", 2), Trick("Poke"), Trick("Prod")], {}, {"Jab": ["Poke", "Prod"]}),
    ],
)
def test_a_rename_is_followed_only_where_it_is_plain(new, plain, doubtful):
    assert renames([Trick("Jab"), Trick("Kick", 2)], new) == (plain, doubtful)
