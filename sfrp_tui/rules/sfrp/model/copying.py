"""Changed copies of frozen values, which is what the engine makes most."""

from collections.abc import Mapping
from typing import Any, TypeVar

from attrs import evolve

T = TypeVar("T", bound=Any)
_new, _set = object.__new__, object.__setattr__


def changed(value: T, changes: Mapping[str, object]) -> T:
    """`attrs.evolve` but far quicker, for a class with no slots, converters or validators."""
    fields = {**value.__dict__, **changes}
    if len(fields) != len(value.__match_args__):  # A misspelt name, or something cached.
        return evolve(value, **changes)
    copy: T = _new(type(value))
    _set(copy, "__dict__", fields)
    return copy
