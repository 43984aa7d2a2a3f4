"""The values that `set NAME FIELD VALUE` can change."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping
from typing import Any, Generic, TypeVar

from sfrp_tui.core import limits
from sfrp_tui.core.command.events import Event
from sfrp_tui.core.command.names import quoted
from sfrp_tui.core.command.words import Amount, Words
from sfrp_tui.core.errors import Impossible
from sfrp_tui.core.text import fold
from sfrp_tui.kit.roster import AnyPlay, PlayT

ValueT = TypeVar("ValueT")


class TrackedValue(ABC, Generic[PlayT, ValueT]):
    """One FIELD. What `read` gives is frozen data, since it is part of an action."""

    name: str
    usage = "N"  # How the value is written, for help.
    options: tuple[str, ...] = ()  # For a form, if it is one of a few words.

    @abstractmethod
    def read(self, play: PlayT, who: int, words: Words) -> ValueT: ...

    def spell(self, value: ValueT) -> str:
        return str(value)

    @abstractmethod
    def put(self, play: PlayT, who: int, value: ValueT) -> Event:
        """Set the value, and give what it was."""


class TrackedField(TrackedValue[PlayT, ValueT]):
    """A field of the fighter, unless `get` and `store` keep it somewhere else."""

    def __init__(
        self,
        name: str,
        attribute: str = "",
        get: Callable[[PlayT, int], Any] | None = None,
        store: Callable[[PlayT, int, Any], None] | None = None,
    ) -> None:
        self.name, attribute = name, attribute or name.replace(" ", "_")
        self.get = get or (lambda play, who: getattr(play.fighter(who), attribute))
        self.store = store or (lambda play, who, value: play.update(who, **{attribute: value}))

    def put(self, play: PlayT, who: int, value: ValueT) -> Event:
        was = self.get(play, who)
        self.store(play, who, value)
        return play.overwrote(play.name(who), self.name, self.spell(was))


class TrackedNumber(TrackedField[PlayT, Amount]):
    def __init__(
        self,
        name: str,
        least: int = 0,
        most: int | Callable[[PlayT, int], int] = limits.NUMBER,
        **place: Any,
    ) -> None:
        super().__init__(name, **place)
        self.least, self.most = least, most

    def bounds(self, play: PlayT, who: int) -> tuple[int, int]:
        return self.least, self.most if isinstance(self.most, int) else self.most(play, who)

    def read(self, play: PlayT, who: int, words: Words) -> Amount:
        return words.amount(self.name, *self.bounds(play, who))

    def put(self, play: PlayT, who: int, value: Amount) -> Event:
        was = self.get(play, who)
        self.store(play, who, value.applied_to(was, *self.bounds(play, who)))
        return play.overwrote(play.name(who), self.name, was, value.is_change)


class TrackedOption(TrackedField[AnyPlay, Any]):
    """One of some words, which may be the members of a StrEnum, or else a yes or a no."""

    def __init__(self, name: str, options: Iterable[str] = (), **place: Any) -> None:
        super().__init__(name, **place)
        self.values: dict[str, object] = {str(each): each for each in options}
        self.values = self.values or {"yes": True, "no": False}
        self.options, self.usage = tuple(self.values), "|".join(self.values)

    def read(self, play: AnyPlay, who: int, words: Words) -> object:
        return words.leading(self.values, self.name)

    def spell(self, value: object) -> str:
        return next(word for word, each in self.values.items() if each == value)


class TrackedCount(TrackedValue[PlayT, tuple[str, Amount]]):
    """A number for each of a fighter's things of one `kind`, such as their cards or skills."""

    def __init__(
        self,
        name: str,
        kind: str,
        counts: Callable[[PlayT, int], Mapping[str, object]],  # What is no number has no limit.
        store: Callable[[PlayT, int, str, int], None],
        least: int = 0,
        most: int | Callable[[PlayT, int, str], int] = limits.NUMBER,
        aliases: Mapping[str, str] | None = None,
    ) -> None:
        self.name, self.kind, self.counts, self.store = name, kind, counts, store
        self.least, self.most, self.aliases = least, most, aliases or {}
        self.usage = "NAME N" if kind == "fighter" else f"{kind.split()[-1].upper()} N"

    def bounds(self, play: PlayT, who: int, of: str) -> tuple[int, int]:
        return self.least, self.most if isinstance(self.most, int) else self.most(play, who, of)

    def read(self, play: PlayT, who: int, words: Words) -> tuple[str, Amount]:
        names = {**self.aliases, **{name: name for name in self.counts(play, who)}}
        if fold(words.left.rpartition(" ")[0]) in map(fold, names):  # "Dash 2" is Dash, and 2.
            names = {name: of for name, of in names.items() if fold(name) != fold(words.left)}
        of = words.leading(names, self.kind)
        return of, words.amount(f"the {self.name}", *self.bounds(play, who, of))

    def spell(self, value: tuple[str, Amount]) -> str:
        return f"{quoted(value[0])} {value[1]}"

    def put(self, play: PlayT, who: int, value: tuple[str, Amount]) -> Event:
        (of, amount), counts = value, self.counts(play, who)
        if of not in counts:
            raise Impossible(f"{play.name(who)} does not have {of}.")
        if isinstance(was := counts[of], int):
            self.store(play, who, of, amount.applied_to(was, *self.bounds(play, who, of)))
        elif amount.is_change:
            raise Impossible(f"{of} has no count of turns to change.", "Leave out the sign.")
        else:
            self.store(play, who, of, amount.number)
        return play.overwrote(play.name(who), self.name, was, amount.is_change, of)


AnyTracked = TrackedValue[Any, Any]


def with_count(counts: Mapping[str, int], name: str, count: int) -> dict[str, int]:
    """The table with that count in it. One of 0 is left out, so that equal states are equal."""
    return {key: each for key, each in {**counts, name: count}.items() if each}
