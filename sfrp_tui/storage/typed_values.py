"""One key or value as a person typed it: mended if its meaning is sure, or else refused."""

import re
from contextlib import suppress
from typing import Any

from sfrp_tui.core import limits
from sfrp_tui.core.errors import Unreadable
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
