"""Reading a table that a person typed: forgiving in form, and never silent about a doubt."""

import itertools
import re
from collections.abc import Callable, Iterable, Mapping
from typing import TypeVar

from sfrp_tui.core import limits
from sfrp_tui.core.command.names import nearest, new_name
from sfrp_tui.core.errors import Unreadable
from sfrp_tui.core.frozen import frozen
from sfrp_tui.core.text import clean, fold, listed, plain_marks, shortened

T = TypeVar("T")

Place = tuple[str | int, ...]  # Keys as the file spells them, and list positions from 0.

_WHOLE = re.compile(r"([-+]?(?:\d{1,9}|\d{1,3}(?:,\d{3}){1,2}))(?:\.0+)? ?%?")
_FLAGS = dict.fromkeys(("true", "yes", "on"), True) | dict.fromkeys(("false", "no", "off"), False)


@frozen
class Fault:
    place: Place
    message: str
    warning: bool = False  # The file can still be used.
    unknown_key: bool = False

    @property
    def where(self) -> str:
        return ", ".join(f"entry {p + 1}" if isinstance(p, int) else clean(p) for p in self.place)


class Table:
    """Each getter returns its default on a fault and notes it, so one pass finds them all."""

    def __init__(
        self, values: Mapping[str, object], place: Place = (), faults: list[Fault] | None = None
    ) -> None:
        self.place = place
        self.faults = [] if faults is None else faults
        self._values = values
        self._unknown = itertools.count(1)  # One count for the whole file.
        self._spelling: dict[str, str] = {}
        self._asked: list[str] = []
        for key in values:
            if (first := self._spelling.setdefault(key_of(key), key)) != key:
                self.faults.append(
                    Fault((*place, key), f'"{clean(first)}" is already given. Keep one of them.')
                )

    def __contains__(self, key: str) -> bool:
        return key in self._spelling

    def given(self) -> list[str]:
        """The keys of a table whose keys are the person's own names, as they spelt them."""
        return [*self._spelling.values()]

    def fault(self, key: str, message: str, *, warning: bool = False) -> None:
        """Note a fault at a key, or at the table itself if `key` is empty."""
        place = (*self.place, self._spelling.get(key_of(key), key)) if key else self.place
        self.faults.append(Fault(place, message, warning))

    def get(self, key: str, read: Callable[[object], T], default: T) -> T:
        """The value as `read` makes it out. `read` raises Unreadable to report a fault."""
        key = key_of(key)
        self._asked.append(key)
        if key not in self._spelling:
            return default
        try:
            return read(self._values[self._spelling[key]])
        except Unreadable as problem:
            self.fault(key, str(problem))
            return default

    def name(self, kind: str) -> str:
        if "name" not in self:
            self.fault("", f'The {kind} has no name. Add a line such as: name = "My {kind}"')
        return self.get("name", lambda value: new_name(as_text(value), kind), "")

    def text(self, key: str, default: str = "") -> str:
        return self.get(key, as_text, default)

    def number(self, key: str, default: int, least: int = 0, most: int = limits.NUMBER) -> int:
        return self.get(key, lambda value: as_number(value, least, most), default)

    def flag(self, key: str, default: bool = False) -> bool:
        return self.get(key, as_flag, default)

    def option(self, key: str, options: Iterable[str], default: str) -> str:
        return self.get(key, lambda value: as_option(value, options), default)

    def texts(self, key: str) -> tuple[str, ...]:
        """A list of words. One string will do, with commas between them."""
        return self.get(key, as_texts, ())

    def table(self, key: str) -> "Table":
        values: Mapping[str, object] = self.get(key, _as_table, {})
        return self._inner(values, self._spelling.get(key, key))

    def tables(self, key: str) -> list["Table"]:
        rows: tuple[Mapping[str, object], ...] = self.get(key, _as_tables, ())
        return [self._inner(row, self._spelling.get(key, key), at) for at, row in enumerate(rows)]

    def _inner(self, values: Mapping[str, object], *place: str | int) -> "Table":
        table = Table(values, (*self.place, *place), self.faults)
        table._unknown = self._unknown
        return table

    def count_unknown(self) -> None:
        """Looking for what an unknown word meant is slow, so a file may hold only so many."""
        if next(self._unknown) > limits.UNKNOWN_WORDS:
            raise Unreadable(
                f"This file has more than {limits.UNKNOWN_WORDS:,} keys and effects that are not "
                "known, so the rest of it was not read. Take them out."
            )

    def finish(self) -> None:
        """Report keys that nothing asked for. One that looks like a slip stops the reading."""
        for key in [key for key in self._spelling if key not in self._asked][: limits.LIST_LENGTH]:
            self.count_unknown()
            if likely := nearest(key, self._asked, 0.72) or _swapped(key, self._asked):
                message = f'This key is not known. Did you mean "{likely}"?'
            else:
                message = f"This key is not used. The keys here are {listed(self._asked)}."
            place = (*self.place, self._spelling[key])
            self.faults.append(Fault(place, message, warning=not likely, unknown_key=True))


def key_of(key: str) -> str:
    return re.sub(r"[ -]+", "_", fold(key))


def _swapped(key: str, keys: Iterable[str]) -> str:
    """A key with the same letters in another order, which short keys need to be caught by."""
    return next((known for known in keys if sorted(known) == sorted(key)), "")


def _shown(value: object) -> str:
    if isinstance(value, list | dict):
        return "a list" if isinstance(value, list) else "a table"
    if isinstance(value, int) and abs(value) > 10**18:
        return "a number that large"
    text = shortened(clean(str(value)), 40)
    return f'"{text}"' if isinstance(value, str) else text.lower()


def as_text(value: object) -> str:
    if type(value) not in (str, int) or (isinstance(value, int) and abs(value) > 10**18):
        raise Unreadable(f"Write text in double quotes here, not {_shown(value)}.")
    if len(text := str(value)) > limits.TEXT_LENGTH:
        raise Unreadable(f"This text is too long. Keep it to {limits.TEXT_LENGTH:,} characters.")
    return " ".join(clean(text).split())


def as_number(value: object, least: int = 0, most: int = limits.NUMBER) -> int:
    number = value
    if isinstance(value, str) and (found := _WHOLE.fullmatch(plain_marks(value).strip())):
        number = int(found[1].replace(",", ""))
    elif isinstance(value, float) and value.is_integer():
        number = int(value)
    if type(number) is not int or not least <= number <= most:
        raise Unreadable(f"Write a whole number from {least} to {most:,}, not {_shown(value)}.")
    return number


def as_flag(value: object) -> bool:
    flag = _FLAGS.get(fold(value)) if isinstance(value, str) else value
    if not isinstance(flag, bool):
        raise Unreadable(f"Write true or false, not {_shown(value)}.")
    return flag


def as_option(value: object, options: Iterable[str]) -> str:
    by_key = {key_of(option): option for option in options}
    if not isinstance(value, str) or key_of(value) not in by_key:
        wanted = listed((f'"{option}"' for option in by_key.values()), "or")
        raise Unreadable(f"Write {wanted}, not {_shown(value)}.")
    return by_key[key_of(value)]


def as_list(value: object) -> list[object]:
    items = value if isinstance(value, list) else [value]
    if len(items) > limits.LIST_LENGTH:
        raise Unreadable(f"This list is too long. Keep it to {limits.LIST_LENGTH} entries.")
    return items


def as_texts(value: object) -> tuple[str, ...]:
    items = as_list([*as_text(value).split(",")] if isinstance(value, str) else value)
    return tuple(text for item in items if (text := as_text(item)))


def _as_table(value: object) -> Mapping[str, object]:
    if not isinstance(value, dict):
        raise Unreadable(f"Write a table of keys and values here, not {_shown(value)}.")
    return value


def _as_tables(value: object) -> tuple[Mapping[str, object], ...]:
    return tuple(map(_as_table, as_list(value)))
