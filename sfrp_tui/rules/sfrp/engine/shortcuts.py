"""Quicker ways to do what the engine does most. A correction replays thousands of steps."""

from collections.abc import Callable, Mapping
from functools import cache, wraps
from operator import attrgetter
from typing import Any, TypeVar

import attrs

from sfrp_tui.rules.sfrp.model.fighter import Fighter
from sfrp_tui.rules.sfrp.model.state import State

T = TypeVar("T")


def changed(value: T, changes: Mapping[str, object]) -> T:
    """`attrs.evolve` in a third of the time, for a class that takes every field by position."""
    read, places = _layout(type(value))  # type: ignore[arg-type]
    values = [*read(value)]
    for name, new in changes.items():
        values[places[name]] = new
    return type(value)(*values)


@cache
def _layout(model: Any) -> tuple[Callable[[object], tuple[object, ...]], dict[str, int]]:
    names = [field.name for field in attrs.fields(model)]
    return attrgetter(*names), {name: place for place, name in enumerate(names)}


def keeps_latest(question: Callable[[State, Fighter], T]) -> Callable[[State, Fighter], T]:
    """Keep the last answer, since one fighter is asked about many times between two changes."""
    latest: tuple[State, Fighter, T] | None = None

    @wraps(question)
    def ask(state: State, fighter: Fighter) -> T:
        nonlocal latest
        known = latest
        if known is None or known[0] is not state or known[1] is not fighter:
            known = latest = (state, fighter, question(state, fighter))
        return known[2]

    return ask
