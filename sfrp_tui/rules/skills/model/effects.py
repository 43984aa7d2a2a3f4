"""What Hit, Critical, Miss, Effect, Aftereffect and Boost say: clauses between semicolons."""

import re
from enum import Enum, auto
from typing import Self

from attrs import frozen

from sfrp_tui.core.errors import Unreadable
from sfrp_tui.rules.skills.model.amounts import AMOUNT
from sfrp_tui.rules.skills.model.entry import SQUARES, Entry, matches, tidy

MOST_CLAUSES = 20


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
class Clause(Entry):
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
class Effect(Entry):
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
        raise Unreadable(
            f'Say what happens in 1 to {MOST_CLAUSES} clauses, such as "3 damage; push 1".'
        )
    return tuple(map(Clause.from_text, parts))
