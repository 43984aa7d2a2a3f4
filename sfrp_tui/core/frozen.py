"""attrs's `frozen`, with no slots, and with one `==`, hash and repr for all classes.

attrs compiles those three for each class, and builds it a second time to give it slots. For several
hundred classes that is a quarter of start-up. Without slots an instance is quicker to make, too.
"""

from collections.abc import Callable, Mapping
from functools import cache, partial
from operator import attrgetter
from typing import TYPE_CHECKING, Any, TypeVar

import attrs

__all__ = ["changed", "frozen"]

T = TypeVar("T", bound=Any)
_new, _set = object.__new__, object.__setattr__


def changed(value: T, changes: Mapping[str, object]) -> T:
    """`attrs.evolve` but far quicker, for a class made by this `frozen`. It runs no `__init__`."""
    fields = {**value.__dict__, **changes}
    if len(fields) != len(value.__attrs_attrs__):  # A misspelt name, or something cached.
        return attrs.evolve(value, **changes)
    copy: T = _new(type(value))
    _set(copy, "__dict__", fields)
    return copy


@cache
def _values(model: Any, hashed: bool) -> Callable[[object], object]:
    """What an instance is compared or hashed by."""
    fields = [f for f in attrs.fields(model) if f.eq and not (hashed and f.hash is False)]
    if any(each.eq_key for each in fields):
        return lambda self: (*(_keyed(each, getattr(self, each.name)) for each in fields),)
    return attrgetter("__class__", *(each.name for each in fields))


def _keyed(field: Any, value: object) -> object:
    return field.eq_key(value) if field.eq_key else value


def _eq(self: Any, other: Any) -> Any:
    if other.__class__ is not self.__class__:
        return NotImplemented
    values = _values(self.__class__, False)
    return values(self) == values(other)


def _hash(self: Any) -> int:
    return hash(_values(self.__class__, True)(self))


def _repr(self: Any) -> str:
    values = (f"{each.name}={getattr(self, each.name)!r}" for each in attrs.fields(type(self)))
    return f"{type(self).__name__}({', '.join(values)})"


if TYPE_CHECKING:
    from attrs import frozen
else:

    def frozen(cls=None, *, eq=True, cache_hash=False, **options):
        if cls is None:
            return partial(frozen, eq=eq, cache_hash=cache_hash, **options)
        own = {"slots": False, "repr": False, "eq": cache_hash, "cache_hash": cache_hash}
        cls = attrs.frozen(cls, **own | options)
        cls.__repr__ = _repr
        if eq and not cache_hash:
            cls.__eq__, cls.__hash__ = _eq, _hash
        return cls
