"""The values that `set NAME FIELD VALUE` can change."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable
from typing import Any, Generic, TypeVar

from attrs import frozen

from sfrp_tui.core import limits
from sfrp_tui.core.command.events import Event, Quoted
from sfrp_tui.core.command.words import Amount, Words
from sfrp_tui.kit.roster.events import Adjusted, Overwrote
from sfrp_tui.kit.roster.play import AnyPlay

PlayT = TypeVar("PlayT", bound=AnyPlay)
ValueT = TypeVar("ValueT")


class TrackedValue(ABC, Generic[PlayT, ValueT]):
    """One FIELD. What `read` gives is frozen data, since it is part of an action."""

    name: str
    usage = "N"  # How the value is written, for help.

    @abstractmethod
    def read(self, play: PlayT, who: int, words: Words) -> ValueT: ...

    def spell(self, play: PlayT, value: ValueT) -> str:
        return str(value)

    @abstractmethod
    def put(self, play: PlayT, who: int, value: ValueT) -> Event:
        """Set the value, and give what it was."""


def replaced(name: str, what: str, was: int, amount: Amount) -> Event:
    """What a number was before an amount was applied to it."""
    return (Adjusted if amount.is_change else Overwrote)(name, what, was)


class TrackedNumber(TrackedValue[PlayT, Amount]):
    """A whole number on the fighter, or wherever a subclass's `get` and `store` keep it."""

    def __init__(
        self,
        name: str,
        attribute: str = "",
        *,
        least: int = 0,
        most: int | Callable[[PlayT, int], int] = limits.NUMBER,
    ) -> None:
        self.name, self.attribute = name, attribute or name.replace(" ", "_")
        self.least, self.most = least, most

    def get(self, play: PlayT, who: int) -> int:
        number: int = getattr(play.fighter(who), self.attribute)
        return number

    def store(self, play: PlayT, who: int, number: int) -> None:
        play.update(who, **{self.attribute: number})

    def bounds(self, play: PlayT, who: int) -> tuple[int, int]:
        return self.least, self.most if isinstance(self.most, int) else self.most(play, who)

    def read(self, play: PlayT, who: int, words: Words) -> Amount:
        return words.amount(self.name, *self.bounds(play, who))

    def put(self, play: PlayT, who: int, value: Amount) -> Event:
        was = self.get(play, who)
        self.store(play, who, value.applied_to(was, *self.bounds(play, who)))
        return replaced(play.name(who), self.name, was, value)


class TrackedOption(TrackedValue[AnyPlay, str]):
    """One of some words, which may be the members of a StrEnum."""

    def __init__(self, name: str, options: Iterable[str], attribute: str = "") -> None:
        self.name, self.attribute = name, attribute or name.replace(" ", "_")
        self.values: dict[str, Any] = {str(option): option for option in options}

    @property
    def usage(self) -> str:  # type: ignore[override]
        return "|".join(self.values)

    def read(self, play: AnyPlay, who: int, words: Words) -> str:
        return words.one_of(self.values, self.name)

    def put(self, play: AnyPlay, who: int, value: str) -> Event:
        was = getattr(play.fighter(who), self.attribute)
        play.update(who, **{self.attribute: self.values[value]})
        return Overwrote(play.name(who), self.name, was)


class TrackedFlag(TrackedOption):
    def __init__(self, name: str, attribute: str = "") -> None:
        super().__init__(name, (), attribute)
        self.values = {"yes": True, "no": False}


AnyTracked = TrackedValue[Any, Any]


@frozen
class Setting:
    text: str
    was: str
    apply: Callable[[Any], None]


class Tracked(TrackedValue[Any, Setting]):
    def __init__(self, name: str, read: Callable[[Any, int, Words], Setting], value: str = "N"):
        self.name, self._read, self.usage = name, read, value

    def read(self, play: Any, who: int, words: Words) -> Setting:
        return self._read(play, who, words)

    def spell(self, play: Any, value: Setting) -> str:
        return value.text

    def put(self, play: Any, who: int, value: Setting) -> Event:
        value.apply(play)
        return Quoted(f"{play.name(who)}'s {value.was}")


tracked_number = TrackedNumber[Any]
tracked_flag, tracked_option = TrackedFlag, TrackedOption
