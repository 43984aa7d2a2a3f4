"""The shared methods do what attrs's own would."""

from functools import cached_property

import pytest
from attrs import evolve, field
from attrs.exceptions import FrozenInstanceError

from sfrp_tui.core.frozen import changed, frozen


@frozen
class Hit:
    damage: int
    note: str = field(default="", eq=False)
    counts: dict = field(factory=dict, hash=False)


@frozen
class Heal(Hit):
    pass


@frozen
class Named:
    name: str = field(eq=str.lower)


@frozen(eq=False)
class Unique:
    pass


@frozen(cache_hash=True)
class Large:
    parts: tuple


@pytest.mark.parametrize(
    ("one", "other"),
    [(Hit(1, "a"), Hit(1, "b")), (Named("ASH"), Named("ash")), (Large((1,)), Large((1,)))],
)
def test_equal_values_hash_alike(one, other):
    assert one == other
    assert hash(one) == hash(other)


@pytest.mark.parametrize(
    ("one", "other"),
    [
        (Hit(1), Hit(2)),
        (Hit(1), Heal(1)),
        (Hit(1), Hit(1, counts={"a": 1})),
        (Named("Ash"), Named("Bryn")),
        (Unique(), Unique()),
    ],
)
def test_a_class_or_a_field_tells_values_apart(one, other):
    assert one != other


def test_a_value_changes_only_by_being_copied():
    with pytest.raises(FrozenInstanceError):
        Hit(1).damage = 2
    assert repr(evolve(Heal(1), damage=2)) == "Heal(damage=2, note='', counts={})"


@frozen(kw_only=True)
class Volley:
    hits: int
    damage: int

    @cached_property
    def total(self):
        return self.hits * self.damage


def test_a_changed_copy_keeps_the_other_fields_and_nothing_cached():
    volley = Volley(hits=2, damage=5)
    assert changed(volley, {"hits": 3}) == Volley(hits=3, damage=5)
    assert volley.total == 10
    assert changed(volley, {"hits": 3}).total == 15
    with pytest.raises(TypeError):
        changed(Hit(1), {"dammage": 2})
