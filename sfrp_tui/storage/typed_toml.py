"""TOML as a person types it. Each statement is read alone, so one slip hides no other.

A key or value is mended if its meaning is sure, and otherwise refused.
"""

import re
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from sfrp_tui.core import limits
from sfrp_tui.core.errors import Unreadable
from sfrp_tui.core.files.table import Place, key_of
from sfrp_tui.core.text import clean, plain_marks, shortened
from sfrp_tui.storage import toml_text

# A string, a comment, or a mark that gives a statement its shape. An apostrophe opens no string.
PIECE = re.compile(
    rf"(?<=\w)['‘]|{toml_text.STRING}|[“„][^“”\"\n]*+[“”\"]?|‘[^’\n]*+’?|#.*|[\[\]{{}}\n]"
)
_DOUBLE_QUOTES = str.maketrans(dict.fromkeys("“”„″«»", '"'))
_SINGLE_QUOTES = str.maketrans(dict.fromkeys("‘’‚", "'"))
_STRING_OR_REST = re.compile(rf"({toml_text.STRING})|#.*|[^\"'#]+")
_FLAG = re.compile(r"\b(?:true|false)\b", re.IGNORECASE)
_LAST_COMMA = re.compile(r",\s*+(?=\})")
_BARE = re.compile(r"""[^\[\]{}"“”„«»#='‘\n][^\[\]{}"“”„«»#=\n]*""")
_AMOUNT_AND_COMMENT = re.compile(r"([\d,]++ ?%)\s++#.*")
_SPACED_KEY = re.compile(r"[\w -]+")
_DOTTED_THOUSANDS = re.compile(r"[1-9]\d{0,2}\.000\b")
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


def read_key(text: str) -> list[str]:
    """The parts of a key, which dots may join."""
    plain = clean(plain_marks(text)).strip()
    if _SPACED_KEY.fullmatch(plain):
        return [plain]
    for attempt in (text, plain):
        with suppress(Unreadable, ValueError):
            keys, value = [], toml_text.parse(f"{attempt} = 0")
            while isinstance(value, dict):
                [(key, value)] = value.items()
                keys.append(key)
            if len(keys) <= limits.NESTING:
                return keys
    raise Unreadable(
        f'"{shortened(plain, 40)}" cannot be a key. Use letters, digits and underscores, '
        "or start the line with # to make it a comment."
    )


def read_value(key: str, text: str) -> Any:
    if found := _DOTTED_THOUSANDS.match(text):
        whole = found[0].partition(".")[0]
        raise Unreadable(f"{found[0]} could be {whole} or {whole}000. Write one of those.")
    with suppress(Unreadable):
        return _parsed(text)
    doubles = text.translate(_DOUBLE_QUOTES)
    for attempt in dict.fromkeys((text, doubles, doubles.translate(_SINGLE_QUOTES))):
        with suppress(Unreadable):
            return _parsed(_STRING_OR_REST.sub(_mended, attempt).rstrip(", "))
    if _BARE.fullmatch(text):
        return text
    if found := _AMOUNT_AND_COMMENT.fullmatch(text):
        return found[1]
    raise Unreadable(_advice(key, doubles))


def _parsed(text: str) -> Any:
    values = toml_text.parse(f"value = {text}")
    if len(values) > 1:
        raise Unreadable("More follows the value.")
    return values["value"]


def _mended(piece: re.Match[str]) -> str:
    """Outside strings: one line, plain spaces, and true and false in small letters."""
    if piece[1]:
        return piece[1]
    if piece[0].startswith("#"):
        return ""
    plain = _LAST_COMMA.sub("", re.sub(r"\s+", " ", clean(piece[0])))
    return _FLAG.sub(lambda flag: flag[0].lower(), plain)


def _advice(key: str, text: str) -> str:
    if not text or text.startswith("#"):
        return f'"{key}" has no value. Give it one, or take the line out.'
    if len(text) > limits.TEXT_LENGTH:
        return "This value is too long or too deeply nested, or a quote or bracket is left open."
    if text.count('"') % 2:
        return 'A double quote is left open. Close it on the same line: "like this".'
    if text.count("[") != text.count("]") or text.count("{") != text.count("}"):
        return "A bracket is left open, or closed twice. Give each [ its ] and each { its }."
    if text.startswith('"'):
        if "\\" in text:
            return "A backslash in double quotes must be written twice: \\\\"
        return (
            "Something follows the closing quote. Put a list in square brackets, "
            "and text that holds double quotes in single ones: 'The \"Best\"'."
        )
    if text.startswith("{"):
        return 'Write a table as { key = "value", other = 2 }, with commas and quotes.'
    if '"' in text:
        return 'Write a list as ["one", "two"], with each text in quotes and commas between.'
    value = clean(text).partition(" # ")[0].rstrip()
    return f'Put the value in double quotes: {key} = "{shortened(value)}"'
