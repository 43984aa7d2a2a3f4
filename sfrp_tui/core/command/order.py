"""A command as the player gave it, with the parts that every rule system shares."""

import re

from sfrp_tui.core import limits
from sfrp_tui.core.errors import Unreadable
from sfrp_tui.core.frozen import frozen
from sfrp_tui.core.text import clean

_FORCE = re.compile(r"(?:force(?:\s+|$))+", re.IGNORECASE)
_QUOTE_MARKS = re.compile('["“”]')
_NOTE = re.compile(r" #(?: |$)")


@frozen
class Enclosure:
    """The contents of a file that a command named, so that a replay never needs the file."""

    kind: str
    value: object


@frozen
class Order:
    text: str
    forced: bool = False
    note: str = ""
    enclosure: Enclosure | None = None

    @classmethod
    def read(cls, line: str, enclosure: Enclosure | None = None) -> "Order":
        if len(line) > limits.COMMAND_LENGTH * 2:
            raise _too_long()
        text, *notes = split_outside_quotes(clean(line).strip(), _NOTE)
        force = _FORCE.match(text)
        text = text[force.end() :] if force else text
        return cls(text.strip(), bool(force), " # ".join(notes).strip(), enclosure)

    @classmethod
    def typed(cls, line: str) -> "Order":
        """Read a new command. A recorded one may be longer, as its names are written whole."""
        if len(line) > limits.COMMAND_LENGTH:
            raise _too_long()
        return cls.read(line)

    def line(self, text: str = "") -> str:
        """The order written out, with `text` in place of its own if given."""
        note = f" # {self.note}" if self.note else ""
        return f"{'force ' if self.forced else ''}{text or self.text}{note}"


NO_ORDER = Order("")  # For an action that nobody typed.


def _too_long() -> Unreadable:
    return Unreadable(f"That command is too long. Keep it to {limits.COMMAND_LENGTH:,} characters.")


def split_outside_quotes(text: str, separator: re.Pattern[str]) -> list[str]:
    """Split at each separator that no pair of double quotes surrounds."""
    if not separator.search(text):
        return [text]
    paired = len(_QUOTE_MARKS.findall(text)) % 2 == 0
    parts, start, counted_to, marks = [], 0, 0, 0
    for found in separator.finditer(text):
        marks += len(_QUOTE_MARKS.findall(text, counted_to, found.start()))
        counted_to = found.start()
        if not paired or marks % 2 == 0:
            parts.append(text[start : found.start()])
            start = found.end()
    return [*parts, text[start:]]
