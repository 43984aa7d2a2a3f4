"""A kind of line that is both written and read back, so that the two cannot drift apart."""

import re
from collections.abc import Callable, Iterable
from functools import cached_property, lru_cache
from typing import Any

from sfrp_tui.core import limits
from sfrp_tui.core.frozen import frozen
from sfrp_tui.core.text import plain_marks

Fields = dict[str, Any]

_FIELD = re.compile(r"([$#][a-z_]+)")
_QUOTED = r'"(?:[^"]|""){1,200}+"'


@frozen
class Slot:
    """How one value stands in a line."""

    pattern: str  # With no group.
    read: Callable[[str], Any] = str
    write: Callable[[Any], str] = str


NUMBER = Slot(r"-?\d{1,7}", lambda text: int(plain_marks(text)))
WORDS = Slot(".{1,400}?")
REST = Slot(".+")


class Template:
    """In its text, `#field` is a number, and `$field` is words unless it is given a slot.

    A part in braces is left out if its first field is None or empty, and then reads as None.
    """

    def __init__(self, text: str, flags: int = 0, /, **slots: Slot) -> None:
        self._parts = [_FIELD.split(part) for part in re.split("[{}]", text)]
        self._flags = flags
        self._slots = {
            field[1:]: slots.get(field[1:], NUMBER if field[0] == "#" else WORDS)
            for field in _FIELD.findall(text)
        }

    def write(self, **values: object) -> str:
        texts = {
            name: "" if values.get(name) is None else slot.write(values[name])
            for name, slot in self._slots.items()
        }
        return "".join(
            texts[piece[1:]] if at % 2 else piece
            for place, part in enumerate(self._parts)
            if not place % 2 or texts[part[1][1:]]
            for at, piece in enumerate(part)
        )

    def read(self, line: str) -> Fields | None:
        """The fields, if the whole line is of this kind."""
        if not (found := self._regex.fullmatch(_plain(line))):
            return None
        return {
            name: None if found[name] is None else slot.read(line[slice(*found.span(name))])
            for name, slot in self._slots.items()
        }

    @property
    def slot(self) -> Slot:
        """Itself as a part of another line, which is given what this one wrote."""
        return Slot(self._pattern("(?:{1})"), self.read)

    @cached_property
    def _regex(self) -> re.Pattern[str]:
        return re.compile(self._pattern("(?P<{}>{})"), self._flags)

    def _pattern(self, group: str) -> str:
        parts = (
            "".join(
                group.format(piece[1:], self._slots[piece[1:]].pattern) if at % 2 else _fixed(piece)
                for at, piece in enumerate(part)
            )
            for part in self._parts
        )
        return "".join(f"(?:{part})?" if place % 2 else part for place, part in enumerate(parts))


@lru_cache(maxsize=16)  # One line is tried against many templates.
def _plain(text: str) -> str:
    """A forum may curl quotes and lengthen dashes. Each mark keeps its place, for a name's sake."""
    if text.isascii():
        return text
    return "".join(mark if len(mark := plain_marks(each)) == 1 else "→" for each in text)


def _fixed(text: str) -> str:
    return re.escape(text).replace(r"\->", "(?:->|→)")


def flag(text: str) -> Slot:
    return Slot(f"(?:{_fixed(text)})?", bool, lambda on: text if on else "")


def several(item: Slot, form: str = "{}", between: str = "", none: str = "") -> Slot:
    """A run of items, each in its `form`. `none` stands for an empty one."""
    before, after = map(_fixed, form.split("{}"))
    joint = _fixed(between)
    one = f"(?>{before}(?:{item.pattern}){after})"

    def read(text: str) -> tuple[Any, ...]:
        found = re.finditer(f"(?:^|{joint}){before}({item.pattern}){after}", _plain(text))
        return tuple(item.read(text[slice(*each.span(1))]) for each in found)

    def write(values: Iterable[Any]) -> str:
        return between.join(form.format(item.write(value)) for value in values) or none

    run = f"{one}(?:{joint}{one})*"
    return Slot(f"(?:{_fixed(none)}|{run})" if none else f"(?:{run})?", read, write)


def name(misleading: str, longest: int = limits.NAME_LENGTH) -> Slot:
    """A player's name for something. It is put in quotes only if it holds what is `misleading`."""

    def is_doubtful(text: str) -> bool:
        plain = _plain(text)
        if re.search(misleading, plain):
            return True
        opening = re.match(_QUOTED, plain)
        return is_doubtful(unquoted(opening[0])) if opening else plain.startswith('"')

    def unquoted(text: str) -> str:
        return re.sub('(["“”„″])["“”„″]', r"\1", text[1:-1])

    def read(text: str) -> str:
        apart = re.fullmatch(_QUOTED, _plain(text)) and is_doubtful(unquoted(text))
        return unquoted(text) if apart else text

    def write(text: str) -> str:
        return '"' + re.sub('(["“”„″])', r"\1\1", text) + '"' if is_doubtful(text) else text

    return Slot(f"(?>{_QUOTED}|.).{{0,{longest}}}?", read, write)
