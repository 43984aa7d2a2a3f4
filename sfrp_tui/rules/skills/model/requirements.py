"""The Require entry: something that must be so of the user, or of each target."""

from enum import Enum
from typing import Self

from attrs import frozen

from sfrp_tui.rules.skills.model.entry import Entry, matches


class Fact(Enum):
    """Each value is what follows "self is"."""

    WIELDING = r"wielding (?:an? |the )?(.+)"
    INFECTED = r"(?:an )?(infected)"
    ARTS_UNIT = r"equipped with an (arts unit)"
    STANCE = r"in a (stance)"
    HURT = r"below (half) hp"
    ADJACENT = r"adjacent to an? (ally|enemy|creature)"
    CONDITION = r"(.+)"


@frozen
class Requirement(Entry):
    fact: Fact | None = None  # None if the tracker cannot check it.
    name: str = ""
    of_target: bool = False
    negated: bool = False

    @classmethod
    def from_text(cls, text: str) -> Self:
        if frame := matches(r"(self|(?:the )?target) ?is (not )?(.+)", text):
            for fact in Fact:
                if found := matches(fact.value, frame[3]):
                    return cls(text, fact, found[1], frame[1].lower() != "self", bool(frame[2]))
        return cls(text)
