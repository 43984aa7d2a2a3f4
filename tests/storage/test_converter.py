from collections.abc import Mapping
from enum import StrEnum
from typing import Literal

import pytest
from attrs import evolve, field, frozen

from sfrp_tui.core.errors import Impossible, Unreadable
from sfrp_tui.core.files.plan import Spelled
from sfrp_tui.storage.converter import Misfit, structure, unstructure


class Range(StrEnum):
    NEAR = "near"
    FAR = "far"


@frozen
class Dice(Spelled):
    sides: int

    def __str__(self):
        return f"d{self.sides}"

    @classmethod
    def from_text(cls, text):
        if not text.startswith("d"):
            raise Unreadable("Write a die such as d6.")
        return cls(int(text[1:]))


@frozen
class Model:
    name: str
    hp: int | None = 100
    alive: bool = True
    range: Range = Range.NEAR
    hand: Literal["left", "right"] = "left"
    dice: tuple[Dice, ...] = ()
    square: tuple[int, int] = (0, 0)
    tags: frozenset[str] = frozenset()
    timers: Mapping[str, int] = field(factory=dict)
    pet: "Model | None" = None


FULL = Model(
    "Ash",
    5,
    False,
    Range.FAR,
    "right",
    (Dice(6),),
    (1, 2),
    frozenset("ba"),
    {"Burn": 2},
    Model("Pup"),
)


def test_every_kind_of_value_is_written_plainly_and_reads_back():
    plain = unstructure(FULL)
    assert (plain["dice"], plain["tags"], type(plain["range"])) == (["d6"], ["a", "b"], str)
    assert structure(plain, Model) == FULL


def test_defaults_are_written_out_and_only_none_is_left_out():
    assert len(unstructure(Model("Ash"))) == 9


def test_none_reads_back_even_where_the_default_is_something_else():
    assert structure(unstructure(evolve(FULL, hp=None)), Model).hp is None


def test_a_missing_key_takes_its_default():
    assert structure({"name": "Ash"}, Model).square == (0, 0)


def test_text_is_cleaned_of_control_characters():
    model = structure({"name": "A\x1b[2J", "timers": {"B\x07": 1}}, Model)
    assert (model.name, model.timers) == ("A[2J", {"B": 1})


@pytest.mark.parametrize(
    ("values", "message"),
    [
        ({"hp": 3.9}, "at hp: Write a whole number"),
        ({"hp": True}, "at hp: Write a whole number"),
        ({"hp": 10**13}, "at hp: Write a whole number"),
        ({"alive": "false"}, "at alive: Write true or false"),
        ({"name": 1}, "at name: Write text"),
        ({"name": "x" * 200_001}, "at name: Write text"),
        ({"range": "mid"}, "at range: Write 'near' or 'far'"),
        ({"hand": []}, "at hand: Write 'left' or 'right'"),
        ({"dice": "d6"}, "at dice: Write a list"),
        ({"dice": ["d6", "6"]}, "at dice, entry 2: Write a die"),
        ({"square": [1]}, "at square: Write a list of exactly 2"),
        ({"timers": {"Burn": "2"}}, "at timers, Burn: Write a whole number"),
        ({"pet": {}}, "at pet, name: This key is missing"),
        ({"alvie": True}, 'The key "alvie" is not known. Did you mean "alive"'),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_nothing_is_coerced_and_each_fault_has_its_place(values, message):
    with pytest.raises(Misfit, match=message):
        structure({"name": "Ash"} | values, Model)


def test_what_could_not_be_read_back_is_never_written():
    with pytest.raises(Impossible, match="too large"):
        unstructure(Model("Ash", 10**13))
