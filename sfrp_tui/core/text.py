"""Small things done to text: making it safe, comparing it, and wording lists."""

import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache

_BREAKS = re.compile(r"[\t-\r\x85\u2028\u2029]+")
# Terminal controls, direction overrides, invisible spaces and lone surrogates.
_UNSAFE = re.compile(r"[\x00-\x1f\x7f-\x9f\u200b\u202a-\u202e\u2066-\u2069\ufeff\ud800-\udfff]")
_PLAIN_MARKS = str.maketrans(
    dict.fromkeys("‘’‚′`´", "'")
    | dict.fromkeys("“”„″", '"')
    | dict.fromkeys("‐‑‒–—―−", "-")
    | dict.fromkeys("→⇒⟶➔➜➝⮕", "->")
    | dict.fromkeys("\u00a0\u2007\u2009\u202f\u3000", " ")
    | {"％": "%", "＋": "+", "×": "x"}
)


def clean(text: str) -> str:
    """One line that is safe to send to a terminal."""
    return text if text.isprintable() else _UNSAFE.sub("", _BREAKS.sub(" ", text))


def clean_lines(text: str) -> str:
    return "\n".join(map(clean, text.splitlines()))


def plain_marks(text: str) -> str:
    """Read a word processor's quotes, dashes, arrows and spaces as the plain ones."""
    return text if text.isascii() else text.translate(_PLAIN_MARKS)


@lru_cache(maxsize=4096)
def fold(text: str) -> str:
    """The form in which names are compared."""
    return " ".join(unicodedata.normalize("NFKC", plain_marks(text)).casefold().split())


def counted(number: int, noun: str, plural: str = "") -> str:
    return f"{number} {noun if number == 1 else plural or noun + 's'}"


def listed(items: Iterable[str], last: str = "and") -> str:
    *most, final = [*items] or [""]
    return f"{', '.join(most)} {last} {final}" if most else final


def sentence(text: str) -> str:
    """The text, closed with a full stop unless it is closed already."""
    return text if text.endswith((".", "!", "?")) else f"{text}."


def shortened(text: str, most: int = 60) -> str:
    return text if len(text) <= most else f"{text[: most - 3]}..."
