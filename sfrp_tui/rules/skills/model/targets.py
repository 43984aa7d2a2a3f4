"""The Target entry, and the words for creatures that triggers use too."""

from enum import StrEnum
from typing import Self

from attrs import frozen

from sfrp_tui.rules.skills.model.entry import COUNT, Entry, count_of, matches


class Whom(StrEnum):
    SELF = "self"
    CREATURE = "creature"
    OTHER = "other creature"
    FRIEND = "friendly creature"
    ALLY = "ally"
    ENEMY = "enemy"
    SQUARE = "square"
    ATTACKER = "attacker"
    TRIGGERING = "triggering creature"

    def includes(self, *, oneself: bool, same_side: bool) -> bool:
        return {
            Whom.SELF: oneself,
            Whom.OTHER: not oneself,
            Whom.FRIEND: same_side,
            Whom.ALLY: same_side and not oneself,
            Whom.ENEMY: not same_side,
        }.get(self, True)


_NOUNS = {
    Whom.OTHER: r"other creatures?|creatures? other than self",
    Whom.FRIEND: r"friendly creatures?",
    Whom.CREATURE: r"creatures?",
    Whom.ALLY: r"ally|allies",
    Whom.ENEMY: r"enemy|enemies|(?:enemy|hostile) creatures?",
    Whom.SQUARE: r"squares?",
    Whom.ATTACKER: r"attacker",
    Whom.TRIGGERING: r"triggering (?:creature|enemy|ally)",
    Whom.SELF: r"self",
}
_TARGET = (
    rf"(?:(?P<every>all|each|every) |(?P<one>an?|the) |(?:up to )?(?!0)(?P<count>{COUNT}) )?"
    r"(?P<noun>.+?)(?P<range> (?:with)?in (?:the )?(?:range|area))?"
)
_ANY_NUMBER = 99


def whom_of(noun: str) -> Whom | None:
    return next((whom for whom, form in _NOUNS.items() if matches(form, noun)), None)


@frozen
class Target(Entry):
    whom: Whom = Whom.SELF
    most: int | None = 1  # None is every one in range.
    names_range: bool = False
    understood: bool = True  # If not, the player names any creatures and sees the words.

    @property
    def from_trigger(self) -> bool:
        return self.whom in (Whom.ATTACKER, Whom.TRIGGERING)

    @classmethod
    def from_text(cls, text: str) -> Self:
        found = matches(_TARGET, text)
        if not found or not (whom := whom_of(found["noun"])):
            return cls(text, Whom.CREATURE, _ANY_NUMBER, understood=False)
        plural = found["noun"].lower().endswith("s") and not (found["count"] or found["one"])
        most = None if found["every"] or plural else count_of(found["count"] or "1")
        return cls(text, whom, most, bool(found["range"]))


SELF = Target("self")
