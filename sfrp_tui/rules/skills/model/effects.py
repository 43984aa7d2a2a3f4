"""The entries that say what a skill does: its Attack, and effects made of clauses and sums."""

import re
from collections.abc import Mapping
from enum import Enum, auto
from functools import cached_property, lru_cache
from typing import Self

from attrs import frozen

from sfrp_tui.core.errors import Unreadable
from sfrp_tui.core.text import fold
from sfrp_tui.rules.skills.model.entries import COUNT, SQUARES, SkillEntry, count_of, matches, tidy

MOST_HITS = MOST_CLAUSES = 20

# A stat is in capitals, so that prose such as "takes no damage" is not read as a sum.
_TERM = r"(?:\d{1,6}(?:d\d{0,3})?|(?-i:[A-Z]{1,20})|weapon|morale)"
AMOUNT = rf"{_TERM}(?: ?[+-] ?{_TERM}){{0,9}}"
_POOL = re.compile(r"\w{1,20}(?: ?[+-] ?\w{1,20}){0,9}(?=$| ?[,;(]| vs\b)", re.IGNORECASE)
_DICE = re.compile(r"\b(\d+)d\b", re.IGNORECASE)
_HITS = re.compile(rf"\b({COUNT}) hits?\b", re.IGNORECASE | re.ASCII)
_terms = lru_cache(maxsize=256)(re.compile(r"([+-]?) ?(\w+)").findall)


@frozen
class Sum:
    """A total that is never worked out apart from the parts shown for it."""

    parts: tuple[tuple[int, str], ...] = ()  # Each a number, and the name of where it came from.
    rolled: bool = False  # The first part is what a player rolled on the amount that it names.

    @property
    def total(self) -> int:
        return max(0, sum([number for number, _ in self.parts]))

    def plus(self, *parts: tuple[int, str]) -> "Sum":
        return Sum((*self.parts, *[part for part in parts if part[0]]), self.rolled)


def summed(amount: str, values: Mapping[str, int | None]) -> Sum | None:
    """None if a part of it must be rolled, or names something that `values` lacks."""
    parts = []
    for sign, term in _terms(amount):
        number, source = (int(term), "") if term.isdecimal() else (values.get(fold(term)), term)
        if number is None:
            return None
        parts.append((-number if sign == "-" else number, source))
    return Sum(tuple(parts)) if parts else None


@frozen
class Attack(SkillEntry):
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


class Does(Enum):
    DAMAGE = auto()
    HEAL = auto()
    GAIN = auto()
    LOSE = auto()
    PUSH = auto()
    PULL = auto()
    LEAP = auto()
    APPLY = auto()
    CURE = auto()
    INTERRUPT = auto()
    CANCEL = auto()
    REDUCE = auto()
    DICE = auto()
    REMIND = auto()  # The tracker cannot apply it, so it shows the words.


_AMOUNT = rf"(?P<amount>{AMOUNT})"
_NAME = r"(?P<name>.{1,40}?)"
_TURNS = r" for (?P<turns>[1-9]\d{0,2}) turns?"
_FORMS = (
    (Does.DAMAGE, rf"(?:deals? |takes? |\+)?{_AMOUNT}(?: (?P<name>[a-z]+))? damage"),
    (Does.HEAL, rf"heals? {_AMOUNT}(?: hp)?"),
    (Does.GAIN, rf"gains? {_AMOUNT} (?P<name>sp|morale)"),
    (Does.LOSE, rf"loses? {_AMOUNT} (?P<name>sp|morale)"),
    (Does.PUSH, rf"push {_AMOUNT}(?:{SQUARES})?"),
    (Does.PULL, rf"pull {_AMOUNT}(?:{SQUARES})?"),
    (Does.LEAP, r"move to (?:the )?(?:target )?square"),
    (Does.CURE, rf"cures? {_NAME}"),
    (Does.INTERRUPT, r"interrupt"),
    (Does.CANCEL, r"cancel(?: it| the trigger)?"),
    (Does.REDUCE, rf"reduce (?:the )?damage by {_AMOUNT}"),
    (Does.DICE, r"\+(?P<amount>\d{1,3})d"),
    (Does.APPLY, rf"appl(?:y|ies) {_NAME}(?:{_TURNS})?"),
    (Does.APPLY, rf"{_NAME}{_TURNS}"),
)
_ALWAYS_SELF = (Does.LEAP, Does.CANCEL, Does.REDUCE, Does.DICE)
_FRAME = re.compile(
    r"(?P<hit>on (?:a )?hit[,:]? )?(?P<self>self(?::| is)? )?(?P<body>.*?)(?P<to> (?:to|on) self)?",
    re.IGNORECASE,
)
_GRADE = re.compile(r"(?:(?:critical|boost) ?)?(?:(-?\d{1,6}) ?)?: ?", re.IGNORECASE)


@frozen
class Clause(SkillEntry):
    does: Does = Does.REMIND
    amount: str = ""
    name: str = ""  # Of a condition, a resource or a kind of damage.
    turns: int | None = None
    on_self: bool = False
    on_hit: bool = False

    @property
    def extra(self) -> bool:
        """Whether it adds to other damage, as "+2 damage" does."""
        return self.does is Does.DAMAGE and self.text.startswith("+")

    @cached_property
    def terms(self) -> frozenset[str]:
        return frozenset(fold(term) for _, term in _terms(self.amount))

    @classmethod
    def from_text(cls, text: str) -> Self:
        frame = _FRAME.fullmatch(tidy(text))
        assert frame  # Every part of it is optional.
        on_self, on_hit = bool(frame["self"] or frame["to"]), bool(frame["hit"])
        for does, form in _FORMS:
            if found := matches(form, frame["body"]):
                parts = found.groupdict("")
                amount, name, turns = (parts.get(key, "") for key in ("amount", "name", "turns"))
                on_self |= does in _ALWAYS_SELF
                return cls(text, does, amount, name, int(turns) if turns else None, on_self, on_hit)
        return cls(text, on_self=on_self, on_hit=on_hit)


@frozen
class Effect(SkillEntry):
    clauses: tuple[Clause, ...] = ()

    @classmethod
    def from_text(cls, text: str) -> Self:
        return cls(text, _clauses(text))


@frozen
class Graded(Effect):
    """An effect after a number: the Perfects that a Critical needs, or a Boost's morale."""

    value: int | None = None

    @classmethod
    def from_text(cls, text: str) -> Self:
        found = _GRADE.match(text)
        value = int(found[1]) if found and found[1] else None
        return cls(text, _clauses(text[found.end() :] if found else text), value)

    @property
    def body(self) -> str:
        return "; ".join(map(str, self.clauses))


def _clauses(text: str) -> tuple[Clause, ...]:
    parts = [part for piece in text.split(";") if (part := piece.strip())]
    if not 1 <= len(parts) <= MOST_CLAUSES:
        raise Unreadable(f"An effect has 1 to {MOST_CLAUSES} clauses.", "Write: 3 damage; push 1")
    return tuple(map(Clause.from_text, parts))
