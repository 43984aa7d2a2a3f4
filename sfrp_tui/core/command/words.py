"""Reading a command from left to right. Completion falls out of the same reading."""

import re
from collections.abc import Collection, Iterable, Mapping, Sequence
from typing import TypeVar

from attrs import evolve

from sfrp_tui.core import limits
from sfrp_tui.core.command.names import Renamed, find, matching, new_name
from sfrp_tui.core.errors import Span, Unreadable
from sfrp_tui.core.frozen import frozen
from sfrp_tui.core.text import fold, plain_marks, shortened

T = TypeVar("T")

# Marks where the player is typing. Cleaning takes it out of every real command.
CURSOR = "\0"
QUOTED = re.compile(r'["“]((?:[^"“”]|""|““|””)*+)["”]')
_DOUBLED = re.compile(r'(["“”])\1')
_NUMBER = re.compile(r"([-+]?\d+)\s?%?(?![\w.])")
_WITH = re.compile(" with ", re.IGNORECASE)
_WORD_END = re.compile(r"(?<=\S)(?=\s|$)|(?=,)")


class Completing(Exception):  # Not a Problem: it carries an answer out of the reader.
    """The reader reached the cursor. `options` may replace the `typed` text before it."""

    def __init__(self, typed: str, options: Iterable[str]) -> None:
        self.typed, self.options = typed, tuple(options)


@frozen
class Amount:
    """A number for `set`: a change if it has a sign, and otherwise the new value."""

    number: int
    is_change: bool = False

    def __str__(self) -> str:
        if self.is_change:
            return f"{self.number:+}"
        return f"to {self.number}" if self.number < 0 else f"{self.number}"

    def applied_to(self, now: int, least: int = 0, most: int = limits.NUMBER) -> int:
        """The new value. A change stops at the bounds, as damage and healing do."""
        return max(least, min(most, now + self.number)) if self.is_change else self.number


def with_outright_negative(line: str, fields: Iterable[str]) -> str:
    """A `set` from format 1, in which a negative number was a value and not a change."""
    names = "|".join(map(re.escape, fields))
    return re.sub(rf"^((?:force )?set .+? (?:{names}) )(?=-\d)", r"\1to ", line)


class Words:
    """What is left of a command. Each method reads one thing off the front."""

    def __init__(self, text: str, enclosed: object = None, renamed: Renamed = ()) -> None:
        self._renamed = renamed
        self.left = text.strip()
        self.enclosed = enclosed  # The content of the file that the command names.
        self._end = len(text.rstrip())
        self._passed: list[str] = []  # Keywords that could have stood here.

    def __bool__(self) -> bool:
        return bool(self.left)

    def span(self, length: int) -> Span:
        """Where the next so many characters stand in the whole command."""
        start = self._end - len(self.left)
        return start, start + length

    def skip(self, length: int) -> None:
        self.left = self.left[length:].lstrip()
        self._passed = []

    def accept(self, *keywords: str) -> str:
        """Read one of the keywords if it comes next. Returns it, or an empty string."""
        if keyword := _opening(self.left, keywords):
            self.skip(len(keyword))
            return keyword
        self._passed += keywords
        return ""

    def match(self, pattern: re.Pattern[str]) -> re.Match[str] | None:
        if found := pattern.match(self.left):
            self.skip(found.end())
        return found

    def name(self, known: Mapping[str, T], kind: str, before: Sequence[str] = ()) -> T:
        """Read a name that runs to a comma, the end, or a keyword or mark in `before`."""
        known = self._with_old_names(known)
        if found := QUOTED.match(self.left):
            return self._found(_unquoted(found), found.end(), known, kind)
        ends = self._word_ends()
        likeliest = (*self._whole(ends, known), *ends)
        end = next((end for end in likeliest if _is_stop(self.left[end:], before)), len(self.left))
        return self._take(end, known, kind)

    def leading(self, known: Mapping[str, T], kind: str) -> T:
        """Read a name that anything may follow: the longest run of words that names something."""
        known = self._with_old_names(known)
        if found := QUOTED.match(self.left):
            return self._found(_unquoted(found), found.end(), known, kind)
        ends = self._word_ends()
        end = max(self._whole(ends, known), default=0) or next(
            (end for end in ends[::-1] if matching(self.left[:end].rstrip(CURSOR), known)),
            ends[0] if ends else 0,
        )
        return self._take(end, known, kind)

    def names(self, known: Mapping[str, T], kind: str, before: Sequence[str] = ()) -> list[T]:
        found = [self.name(known, kind, before)]
        while self.accept(","):
            found.append(self.name(known, kind, before))
        return found

    def one_of(self, options: Iterable[str], kind: str) -> str:
        return self.leading({option: option for option in options}, kind)

    def fresh_name(self, kind: str, before: Sequence[str] = ()) -> str:
        """Read a name that need not be known yet."""
        if (text := self._quoted()) is None:
            ends = (end for end in self._word_ends() if _is_stop(self.left[end:], before))
            end = next(ends, len(self.left))
            text = self.left[:end]
            self.skip(end)
        return new_name(text, kind)

    def name_before_number(self, kind: str) -> str:
        """The same, for a name that the command's last word, a number, follows."""
        if (text := self._quoted()) is None:
            text = self.left.rpartition(" ")[0]
            self.skip(len(text))
        return new_name(text, kind)

    def file_name(self, kind: str) -> str:
        """Read a path or a file's name, which runs to the end or to the keyword `with`."""
        if (text := self._quoted()) is None:
            found = _WITH.search(self.left)
            text = self.left[: found.start()] if found else self.left
            self.skip(len(text))
        if not text:
            raise Unreadable(f"Name the {kind}.")
        if len(text) > limits.PATH_LENGTH:
            raise Unreadable(f"Give the {kind}'s path in at most {limits.PATH_LENGTH} characters.")
        return text

    def at_number(self) -> bool:
        return bool(_NUMBER.match(plain_marks(self.left)))

    def number(self, what: str, least: int = 0, most: int = limits.NUMBER) -> int:
        found = _NUMBER.match(plain_marks(self.left))
        if not found or len(found[1]) > 12 or not least <= int(found[1]) <= most:
            self._complete(self.left, ())
            instead = f', not "{shortened(self.left, 20)}"' if self.left else ""
            raise Unreadable(
                f"Give {what} as a whole number from {least} to {most:,}{instead}.",
                span=self.span(len(self.left.partition(" ")[0])),
            )
        self.skip(found.end())
        return int(found[1])

    def amount(self, what: str, least: int = 0, most: int = limits.NUMBER) -> Amount:
        """Read `12`, `+12`, `-12` or `to -12`. The bounds are those of the value."""
        if self.accept("to", "=") or not plain_marks(self.left).startswith(("+", "-")):
            return Amount(self.number(what, least, most))
        return Amount(self.number(f"the change in {what}", -limits.NUMBER), is_change=True)

    def rest(self, what: str = "") -> str:
        """All that is left. With `what`, there must be something."""
        text, self.left = self.left, ""
        if what and not text:
            raise Unreadable(f"Add {what}.")
        return text

    def finish(self, usage: str) -> None:
        if self.left:
            self._complete(self.left, ())
            raise Unreadable(
                f'"{shortened(self.left)}" was not understood.',
                f"Write: {usage}",
                span=self.span(len(self.left)),
            )

    def _with_old_names(self, known: Mapping[str, T]) -> Mapping[str, T]:
        old_names = {old: known[new] for old, new in self._renamed if new in known}
        return {**old_names, **known} if old_names else known

    def _quoted(self) -> str | None:
        found = self.match(QUOTED)
        return _unquoted(found) if found else None

    def _word_ends(self) -> list[int]:
        reach = limits.NAME_LENGTH * 2
        ends = (found.start() for found in _WORD_END.finditer(self.left, 0, reach + 1))
        return [end for end in ends if 0 < end <= reach]

    def _whole(self, ends: list[int], names: Collection[str]) -> list[int]:
        """Where there is a choice, the ends at which a name stands in full, the longest first."""
        if len(ends) < 2:
            return []
        whole = {*map(fold, names)}
        return [end for end in ends[::-1] if fold(self.left[:end]) in whole]

    def _take(self, end: int, known: Mapping[str, T], kind: str) -> T:
        self._complete(self.left[:end], known)
        return self._found(self.left[:end].strip(), end, known, kind)

    def _found(self, typed: str, end: int, known: Mapping[str, T], kind: str) -> T:
        try:
            found = find(typed, known, kind)
        except Unreadable as problem:
            raise evolve(problem, span=self.span(end)) from None
        self.skip(end)
        return found

    def _complete(self, text: str, names: Collection[str]) -> None:
        if text.endswith(CURSOR):
            typed = text.removesuffix(CURSOR)
            options = [*names, *(word for word in self._passed if word.isalpha())]
            raise Completing(typed, matching(typed, options) if typed else options)


def _unquoted(found: re.Match[str]) -> str:
    return _DOUBLED.sub(r"\1", found[1])


def _opening(text: str, keywords: Iterable[str]) -> str:
    """The first of the keywords that the text opens with, as a whole word."""
    for keyword in keywords:
        if text[: len(keyword)].lower() == keyword.lower():
            after = text[len(keyword) : len(keyword) + 1]
            if not keyword[-1].isalnum() or not (after.isalnum() or after == CURSOR):
                return keyword
    return ""


def _is_stop(text: str, keywords: Sequence[str]) -> bool:
    text = text.lstrip()
    return not text or text[0] == "," or bool(_opening(text, keywords))
