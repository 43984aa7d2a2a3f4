"""What an attack is paid for in: levels of damage, turns of cooldown, and charges."""

from typing import Self

from attrs import astuple

from sfrp_tui.core.frozen import frozen
from sfrp_tui.core.text import counted


@frozen
class Amounts:
    """Numbers that add up field by field."""

    def __add__(self, other: Self) -> Self:
        return type(self)(*map(sum, zip(astuple(self), astuple(other), strict=True)))

    def __mul__(self, times: int) -> Self:
        return type(self)(*(amount * times for amount in astuple(self)))

    def __bool__(self) -> bool:
        return any(astuple(self))


@frozen
class Cost(Amounts):
    """What an effect takes. A cooldown or charge that pays for something earns nothing."""

    full: int = 0
    levels: int = 0
    turns: int = 0  # Of cooldown, which drawbacks can take off again.
    mandatory: int = 0
    restricted: int = 0
    actions: int = 0
    held: int = 0
    full_turns: int = 0

    @property
    def delays(self) -> bool:
        """Whether it asks for any cooldown or charge."""
        return self != Cost(self.full, self.levels)

    def parts(self) -> list[str]:
        return _named(
            (self.full, _signed(-self.full, "Full level")),
            (self.levels, _signed(-self.levels, "level")),
            (self.turns, f"CD {self.turns}"),
            (self.mandatory, f"Mandatory CD {self.mandatory}"),
            (self.restricted, f"Restricted CD {self.restricted}"),
            (self.actions, counted(self.actions, "Action Charge")),
            (self.held, counted(self.held, "Held Charge")),
            (self.full_turns, counted(self.full_turns, "Full-Turn Charge")),
        )


@frozen
class Worth(Amounts):
    """What a drawback gives."""

    full: int = 0
    levels: int = 0
    turns: int = 0  # Of cooldown taken off. Those left over count toward levels.
    true_levels: int = 0
    overcap: int = 0  # Full levels past the baseline's cap.

    def parts(self) -> list[str]:
        return _named(
            (self.full, _signed(self.full, "Full level")),
            (self.levels, _signed(self.levels, "level")),
            (self.turns, f"worth CD {self.turns}"),
            (self.true_levels, _signed(self.true_levels, "True Damage Level")),
            (self.overcap, f"cap +{self.overcap}"),
        )


FREE, NOTHING = Cost(), Worth()


@frozen
class Price:
    cost: Cost = FREE
    worth: Worth = NOTHING
    remark: str = ""  # A few words that follow the figures.
    staff: str = ""  # Why the rules cannot price it, if they cannot.
    unclear: tuple[str, ...] = ()

    def __str__(self) -> str:
        staff = "staff must price it" if self.staff else ""
        parts = (*self.worth.parts(), *self.cost.parts(), self.remark, staff)
        return ", ".join(filter(None, parts)) or "free"

    @property
    def sentence(self) -> str:
        text = str(self)
        return f"{text[0].upper()}{text[1:]}."


def _signed(number: int, noun: str) -> str:
    return f"{'-' if number < 0 else '+'}{counted(abs(number), noun)}"


def _named(*parts: tuple[int, str]) -> list[str]:
    return [words for amount, words in parts if amount]
