"""TOML as a person types it. Each statement is read alone, so one slip hides no other."""

import re
from collections.abc import Iterator
from typing import Any

from sfrp_tui.core import limits
from sfrp_tui.core.errors import Unreadable
from sfrp_tui.core.files.table import Place, key_of
from sfrp_tui.core.text import clean, shortened
from sfrp_tui.storage.typed_values import PIECE, read_key, read_value

_QUOTED = r'"(?:[^"\\\n]|\\.)*+"' + r"|'[^'\n]*+'"
_HEADER = re.compile(rf"(\[\[?+)((?:{_QUOTED}|[^\[\]\"'])*+)(\]\]?+)\s*+(?:#.*)?")
_PAIR = re.compile(rf"((?:{_QUOTED}|[^=:\"'\n])++)[=:]")
_NEW_TABLE = re.compile(r"[ \t]*+\[\[?+ *+(?!true|false|inf|nan)[^\W\d][\w .-]*+\]\]?+[ \t]*+[#\n]")
_NEW_KEY = re.compile(r"[\w \t.-]++=")
_FENCE = re.compile(r"```\w*|\[/?code\]")  # Left from copying a sheet out of a post.
_BLANKS = " \t\n\u00a0\u200b\u3000\ufeff\x0c\x1a"


class TypedToml:
    """The values of a text, the line of each, and the lines that could not be read."""

    def __init__(self, text: str) -> None:
        self.values: dict[str, Any] = {}
        self.faults: list[tuple[int, str]] = []
        self.skipped: set[Place] = set()  # Where a value is missing because of a fault.
        self._lines: dict[Place, int] = {}
        self._spellings: dict[tuple[Place, str], str] = {}
        self._headed: set[Place] = set()
        self._table, self._place = self.values, Place()
        self._line = 1
        for passage in passages(text):
            try:
                if statement := statement_in(passage):
                    self._read(statement)
            except Unreadable as problem:
                self.faults.append((self._line, str(problem)))
            if len(self.faults) == limits.LIST_LENGTH:
                break
            self._line += passage.count("\n")
            if self._line > limits.FILE_LINES + 1:
                too_long = f"The file is too long. Keep it to {limits.FILE_LINES:,} lines."
                self.faults.append((self._line, too_long))
                break

    def line_of(self, place: Place) -> int:
        """The line of a key, or of the nearest thing that holds it. 0 if there is none."""
        places = (place[:length] for length in range(len(place), 0, -1))
        return next((self._lines[each] for each in places if each in self._lines), 0)

    def _read(self, statement: str) -> None:
        if statement.startswith("["):
            # Under a faulty header, keys must not fall into the table before it.
            self._table, self._place = {}, ("", self._line)
            self._open(statement)
        else:
            self._assign(*read_pair(statement))

    def _open(self, statement: str) -> None:
        keys, repeated = read_heading(statement)
        *parents, typed = keys
        table, place = self._within(self.values, (), parents)
        key = self._spelling(table, place, typed)
        place, again = (*place, key), f"[[{clean('.'.join(keys))}]]"
        if repeated and isinstance(rows := table.setdefault(key, []), list):
            self._lines.setdefault(place, self._line)
            rows.append({})
            self._table, self._place = rows[-1], (*place, len(rows) - 1)
        elif not repeated and place not in self._headed and type(table.get(key, {})) is dict:
            self._table, self._place = table.setdefault(key, {}), place
        else:
            raise Unreadable(
                f'"{clean(key)}" is already given on line {self.line_of(place)}. '
                f"For a list of them, head each one with {again}."
            )
        self._headed.add(self._place)
        self._lines[self._place] = self._line

    def _assign(self, keys: list[str], text: str) -> None:
        table, place = self._within(self._table, self._place, keys[:-1])
        key = keys[-1]
        if key in table:
            raise Unreadable(
                f'"{clean(key)}" is already given on line {self.line_of((*place, key))}. '
                "Keep one of them, or put a [[heading]] before this one if it starts a new entry."
            )
        self._lines[*place, key] = self._line
        try:
            table[key] = read_value(shortened(clean(key), 30), text)
        except Unreadable:
            self.skipped.add(place)
            raise

    def _within(self, table: Any, place: Place, keys: list[str]) -> tuple[dict[str, Any], Place]:
        for typed in keys:
            key = self._spelling(table, place, typed)
            table, place = table.setdefault(key, {}), (*place, key)
            self._lines.setdefault(place, self._line)
            if isinstance(table, list) and table:
                table, place = table[-1], (*place, len(table) - 1)
            if not isinstance(table, dict):
                line = self.line_of(place)
                raise Unreadable(f'"{clean(key)}" already has a value on line {line}. Keep one.')
        return table, place

    def _spelling(self, table: dict[str, Any], place: Place, key: str) -> str:
        """[[Attacks]] adds to [[attacks]]."""
        return key if key in table else self._spellings.setdefault((place, key_of(key)), key)


def read_heading(statement: str) -> tuple[list[str], bool]:
    """Its keys, and whether it heads one entry of a list."""
    found = _HEADER.fullmatch(statement)
    if not found or len(found[1]) != len(found[3]):
        raise Unreadable(
            "Write a heading alone on its line, with matching brackets: [name] or [[name]]."
        )
    return read_key(found[2]), found[1] == "[["


def read_pair(statement: str) -> tuple[list[str], str]:
    """A setting's keys, and the text of its value."""
    if found := _PAIR.match(statement):
        return read_key(found[1]), statement[found.end() :].strip(_BLANKS)
    raise Unreadable(
        f'"{shortened(clean(statement), 40)}" is not a setting. '
        'Write key = "value", or start the line with # to make it a comment.'
    )


def statement_in(passage: str) -> str:
    """The heading or setting in a passage. Empty for a comment or a blank line."""
    statement = passage.strip(_BLANKS)
    return "" if statement.startswith("#") or _FENCE.fullmatch(statement) else statement


def passages(text: str) -> Iterator[str]:
    """The text line by line, but with a value that runs over several kept whole."""
    start, text = 0, text if text.endswith("\n") or not text else text + "\n"
    opened: list[str] = []
    for piece in PIECE.finditer(text):
        mark, end = piece[0], piece.end()
        if mark in "[{":
            opened.append(mark)
        elif mark in "]}":
            del opened[-1:]
        elif end == len(text) or (mark == "\n" and _ends(text, end, opened)):
            yield text[start:end]
            start, opened = end, []


def _ends(text: str, at: int, opened: list[str]) -> bool:
    """A bracket that was never closed must not swallow the rest of the file."""
    if not opened or _NEW_TABLE.match(text, at):
        return True
    return opened[-1] == "[" and bool(_NEW_KEY.match(text, at))
