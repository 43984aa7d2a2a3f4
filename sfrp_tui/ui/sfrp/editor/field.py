"""One labelled field of a form: how it shows a file's value, and what it writes back."""

import re
from collections.abc import Sequence
from contextlib import suppress
from typing import Any, Literal

from attrs import frozen

from sfrp_tui.core.errors import Unreadable
from sfrp_tui.core.text import clean
from sfrp_tui.rules.sfrp.engine.hooks.effect import bracketed
from sfrp_tui.rules.sfrp.notation.tags import split_tags

NO, YES = "no", "yes"

Shape = Literal["name", "word", "text", "list", "choice", "flag", "effects"]


@frozen
class Suggestion:
    text: str
    help: str = ""
    aliases: tuple[str, ...] = ()


@frozen
class EditorField:
    key: str
    label: str
    help: str
    shape: Shape = "word"
    default: str = ""  # Shown faintly while the field is empty.
    options: Sequence[Suggestion] = ()
    only_if: str = ""  # The flag without which it is hidden, unless it holds something.
    names: tuple[str, ...] = ()  # The sheet's lists whose names it may hold.

    @property
    def choices(self) -> tuple[str, ...]:
        """What the arrow keys step through, in a field that holds one of a few."""
        if self.shape == "flag":
            return NO, YES
        return tuple(option.text for option in self.options if self.shape == "choice")

    def shown(self, value: Any) -> str:
        if isinstance(value, bool):
            return YES if value else NO
        if isinstance(value, dict):
            return ", ".join(f"{clean(key)} {self.shown(each)}" for key, each in value.items())
        if not isinstance(value, list):
            return "" if value is None else clean(str(value))
        texts = map(self.shown, value)
        if self.shape == "effects":
            return " ".join(text if "[" in text else f"[{text}]" for text in texts)
        return ", ".join(texts)

    def value(self, typed: str) -> Any:
        """None takes the key out of the file."""
        if not (text := typed.strip()):
            return "" if self.shape == "name" else None
        if self.shape == "list":
            return [part.strip() for part in text.split(",") if part.strip()] or None
        if self.shape == "effects":
            with suppress(Unreadable):
                return bracketed(split_tags(text)) or None
        if self.shape == "flag" and text in (NO, YES):
            return text == YES
        return int(text) if self.shape == "word" and re.fullmatch(r"-?[0-9]{1,9}", text) else text
