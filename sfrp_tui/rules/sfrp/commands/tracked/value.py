"""What `set` and `reported` can change on a fighter."""

import re
from abc import ABC, abstractmethod
from collections.abc import Collection
from typing import Generic, TypeVar

from sfrp_tui.core.command.events import Event
from sfrp_tui.core.command.names import in_quotes, quoted
from sfrp_tui.core.command.words import QUOTED, Amount, Words
from sfrp_tui.rules.sfrp.engine.events import Adjusted, Overwrote
from sfrp_tui.rules.sfrp.engine.hooks.effect import MOST
from sfrp_tui.rules.sfrp.engine.play import Play
from sfrp_tui.rules.sfrp.model.fighter import Fighter

ValueT = TypeVar("ValueT")

_TO = re.compile(r" (?:to|=)$", re.IGNORECASE)


class Tracked(ABC, Generic[ValueT]):
    """One kind of value. What `read` gives is hashable, since it is part of an action."""

    usage = "N"

    @abstractmethod
    def read(self, play: Play, fighter: Fighter, words: Words) -> ValueT: ...

    def spell(self, play: Play, value: ValueT) -> str:
        return str(value)

    def names(self, value: ValueT) -> Collection[str]:
        """Those in the value that may be a card's."""
        return ()

    @abstractmethod
    def put(self, play: Play, fighter: Fighter, value: ValueT) -> Event | None:
        """Set the value, and give what it was if an override has to say."""


class Count(Tracked[tuple[str, Amount]]):
    """A whole number, which may be kept under a name, such as an attack's."""

    what: str  # For a message: "the turns left".
    least, most = 0, MOST

    def read_name(self, play: Play, fighter: Fighter, words: Words) -> str:
        return ""

    def bounds(self, play: Play, fighter: Fighter, name: str) -> tuple[int, int]:
        return self.least, self.most

    @abstractmethod
    def get(self, play: Play, fighter: Fighter, name: str) -> int: ...

    def was(self, play: Play, fighter: Fighter, name: str) -> int | str:
        return self.get(play, fighter, name)

    @abstractmethod
    def store(self, play: Play, fighter: Fighter, name: str, number: int) -> None: ...

    def read(self, play: Play, fighter: Fighter, words: Words) -> tuple[str, Amount]:
        name = self.read_name(play, fighter, words)
        return name, words.amount(self.what, *self.bounds(play, fighter, name))

    def spell(self, play: Play, value: tuple[str, Amount]) -> str:
        name, amount = value
        shown = name and (in_quotes(name) if at_amount(Words(name)) else quoted(name))
        return f"{shown} {amount}".lstrip()

    def names(self, value: tuple[str, Amount]) -> Collection[str]:
        return value[:1]

    def put(self, play: Play, fighter: Fighter, value: tuple[str, Amount]) -> Event:
        name, amount = value
        was = self.was(play, fighter, name)
        number = amount.applied_to(self.get(play, fighter, name), *self.bounds(play, fighter, name))
        self.store(play, fighter, name, number)
        return replaced(Overwrote(was), amount)


def replaced(old: Overwrote, amount: Amount | None) -> Event:
    return Adjusted(old, old.attack) if amount and amount.is_change else old


def at_amount(words: Words) -> bool:
    ahead = Words(words.left)
    ahead.accept("to", "=")
    return ahead.at_number()


def name_before_amount(words: Words, kind: str) -> str:
    """A name that need not be known, without the `to` that may follow it."""
    if QUOTED.match(words.left):
        return words.fresh_name(kind)
    return _TO.sub("", words.name_before_number(kind))
