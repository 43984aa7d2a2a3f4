"""Sums such as `STR+2`, and the Attack entry, whose pool is one."""

import re
from collections.abc import Mapping
from typing import Self

from attrs import frozen

from sfrp_tui.core.errors import Unreadable
from sfrp_tui.core.text import fold
from sfrp_tui.rules.skills.model.entry import COUNT, Entry, count_of, tidy

MOST_HITS = 20

# A stat is in capitals, so that prose such as "takes no damage" is not read as a sum.
_TERM = r"(?:\d{1,6}(?:d\d{0,3})?|(?-i:[A-Z]{1,20})|weapon|morale)"
AMOUNT = rf"{_TERM}(?: ?[+-] ?{_TERM}){{0,9}}"
_POOL = re.compile(r"\w{1,20}(?: ?[+-] ?\w{1,20}){0,9}(?=$| ?[,;(]| vs\b)", re.IGNORECASE)
_DICE = re.compile(r"\b(\d+)d\b", re.IGNORECASE)
_HITS = re.compile(rf"\b({COUNT}) hits?\b", re.IGNORECASE | re.ASCII)
_SIGNED = re.compile(r"([+-]?) ?(\w+)")


@frozen
class Sum:
    """A total that is never worked out apart from the parts shown for it."""

    parts: tuple[tuple[int, str], ...] = ()  # Each a number, and where it came from.

    @property
    def total(self) -> int:
        return max(0, sum(number for number, _ in self.parts))

    @property
    def working(self) -> str:
        """Such as " (3 STR + 2)". A bare number needs none."""
        if len(self.parts) < 2 and not any(source for _, source in self.parts):
            return ""
        terms = (f"{'-' if n < 0 else '+'} {abs(n)} {source}".rstrip() for n, source in self.parts)
        return f" ({' '.join(terms).removeprefix('+ ')})"

    def plus(self, *parts: tuple[int, str]) -> "Sum":
        return Sum((*self.parts, *(part for part in parts if part[0])))


def summed(amount: str, values: Mapping[str, int | None]) -> Sum | None:
    """None if a part of it must be rolled, or names something that `values` lacks."""
    parts = []
    for sign, term in _SIGNED.findall(amount):
        number, source = (int(term), "") if term.isdecimal() else (values.get(fold(term)), term)
        if number is None:
            return None
        parts.append((-number if sign == "-" else number, source))
    return Sum(tuple(parts)) if parts else None


@frozen
class Attack(Entry):
    pool: str = ""  # As a sum of dice. Empty if it is not written as one.
    hits: int | None = None
    rest: str = ""  # What follows the pool.

    @classmethod
    def from_text(cls, text: str) -> Self:
        pool, stated = _POOL.match(tidy(text)), _HITS.search(text)
        hits = count_of(stated[1]) if stated else None
        if hits is not None and not 1 <= hits <= MOST_HITS:
            raise Unreadable(f"An attack has 1 to {MOST_HITS} hits.")
        if not pool:
            return cls(text, hits=hits)
        return cls(text, _DICE.sub(r"\1", pool[0]), hits, tidy(text)[pool.end() :])
