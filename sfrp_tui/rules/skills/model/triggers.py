"""The Trigger entry of a reaction: who, how near, and what happens to them."""

from enum import StrEnum
from typing import Self

from attrs import frozen

from sfrp_tui.rules.skills.model.entry import SQUARES, Entry, matches
from sfrp_tui.rules.skills.model.targets import Whom, whom_of


class Happening(StrEnum):
    ATTACKED = "is attacked"
    HIT = "is hit"
    MISSED = "is missed"
    DAMAGED = "takes damage"
    USES = "uses a skill"
    MOVES = "moves"
    ENTERS = "enters range"
    LEAVES = "leaves range"


HARMS = (Happening.ATTACKED, Happening.HIT, Happening.MISSED, Happening.DAMAGED)
_CROSSINGS = (Happening.ENTERS, Happening.LEAVES)
_TRIGGER = (
    r"(?:when )?(?:an? )?(?P<noun>.+?)"
    rf"(?: (?P<range>(?:with)?in range)| within (?P<within>\d{{1,3}})(?:{SQUARES})?)? "
    rf"(?P<happening>{'|'.join(Happening)})(?: by an attack)?"
)
_NOT_SUBJECTS = (None, Whom.SQUARE, Whom.ATTACKER, Whom.TRIGGERING)


@frozen
class Trigger(Entry):
    happening: Happening | None = None  # None if the player must say when it happens.
    whom: Whom = Whom.SELF
    in_range: bool = False
    within: int | None = None

    @property
    def names_range(self) -> bool:
        return self.in_range or self.happening in _CROSSINGS

    @classmethod
    def from_text(cls, text: str) -> Self:
        found = matches(_TRIGGER, text)
        whom = whom_of(found["noun"]) if found else None
        if not found or not whom or whom in _NOT_SUBJECTS:
            return cls(text)
        happening = Happening(found["happening"].lower())
        if whom is Whom.SELF and happening in _CROSSINGS:  # It cannot mean their own range.
            return cls(text)
        within = int(found["within"]) if found["within"] else None
        return cls(text, happening, whom, bool(found["range"]), within)
