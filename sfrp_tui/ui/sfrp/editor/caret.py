"""The text of the field being typed in, with its cursor and what is selected."""

import re
from collections.abc import Callable

from sfrp_tui.core import limits
from sfrp_tui.core.frozen import frozen

_LAST_WORD = re.compile(r"\W*\w*")  # Matched on the text backwards.
_NEXT_WORD = re.compile(r"\w*\W*")


@frozen
class Caret:
    text: str = ""
    at: int = 0
    selected: int = 0  # How many characters before the cursor the next key replaces.

    @classmethod
    def at_end(cls, text: str, *, select: bool = False) -> "Caret":
        return cls(text, len(text), len(text) if select else 0)

    def replaced(self, start: int, end: int, new: str = "") -> "Caret":
        new = new[: max(0, limits.TEXT_LENGTH + 1 - len(self.text) + end - start)]
        return Caret(self.text[:start] + new + self.text[end:], start + len(new))

    def typed(self, new: str) -> "Caret":
        return self.replaced(self.at - self.selected, self.at, new)

    def pressed(self, key: str) -> "Caret | None":
        """After a key that moves or erases. None for any other."""
        if key in _ERASING:
            goal = self.at - self.selected if self.selected else self._goal(_ERASING[key])
            return self.replaced(min(goal, self.at), max(goal, self.at))
        return Caret(self.text, self._goal(key)) if key in _MOVES else None

    def _goal(self, key: str) -> int:
        return max(0, min(_MOVES[key](self.text, self.at), len(self.text)))


def _length(pattern: re.Pattern[str], text: str) -> int:
    return found.end() if (found := pattern.match(text)) else 0


_MOVES: dict[str, Callable[[str, int], int]] = {
    "left": lambda text, at: at - 1,
    "right": lambda text, at: at + 1,
    "home": lambda text, at: 0,
    "end": lambda text, at: len(text),
    "ctrl+left": lambda text, at: at - _length(_LAST_WORD, text[:at][::-1]),
    "ctrl+right": lambda text, at: at + _length(_NEXT_WORD, text[at:]),
}
_MOVES |= {"ctrl+a": _MOVES["home"], "ctrl+e": _MOVES["end"]}
_ERASING = {
    "backspace": "left",
    "delete": "right",
    "ctrl+w": "ctrl+left",
    "ctrl+backspace": "ctrl+left",
    "ctrl+u": "home",
    "ctrl+k": "end",
}
