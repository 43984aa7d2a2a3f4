"""The parts that make a turn whole, by which its end can be told."""

from collections.abc import Sequence
from enum import Enum, auto

from sfrp_tui.core.view.pasted import DOES_NOT_COUNT, Option
from sfrp_tui.rules.sfrp.forum.hand.claims import (
    Answered,
    Claim,
    Figure,
    Heading,
    Used,
)
from sfrp_tui.rules.sfrp.forum.hand.page.line import Line

_NOT_A_USE = (Heading.REFERENCE, Heading.RECAP, Heading.PLAN, Heading.ASIDE, Heading.EDIT)


class Part(Enum):
    ANSWER = auto()
    USE = auto()
    HP = auto()


def part_of(claim: Claim) -> Part | None:
    if not claim.firm or claim.place.heading in _NOT_A_USE:
        return None
    if isinstance(claim, Figure):
        return Part.HP
    return Part.USE if isinstance(claim, Used) else Part.ANSWER


def ask_if_it_counts(claim: Claim, lines: Sequence[Line], cause: str) -> None:
    if isinstance(claim, Used | Answered) and claim.firm:
        claim.ask(cause, DOES_NOT_COUNT, Option("It counts", text_of(claim, lines)))


def text_of(claim: Claim, lines: Sequence[Line]) -> str:
    return " ".join(lines[span.line].text[span.start : span.end] for span in claim.spans)
