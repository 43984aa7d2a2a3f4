"""What all entries share."""

import re

from attrs import frozen

from sfrp_tui.core.files.plan import Spelled
from sfrp_tui.core.text import plain_marks

SQUARES = r" ?(?:sq|squares?)"
_NUMBERS = {"one": 1, "two": 2, "three": 3, "four": 4, "five": 5, "six": 6}
COUNT = rf"(?:[0-9]{{1,6}}|{'|'.join(_NUMBERS)})"


@frozen
class Entry(Spelled):
    """Keeps its author's words, which are what a save holds and a reminder shows."""

    text: str

    def __str__(self) -> str:
        return self.text


def count_of(word: str) -> int:
    return _NUMBERS.get(word.lower()) or int(word)


def tidy(text: str) -> str:
    return " ".join(plain_marks(text).split()).rstrip(".")


def matches(pattern: str, text: str) -> re.Match[str] | None:
    return re.fullmatch(pattern, tidy(text), re.IGNORECASE | re.ASCII)
