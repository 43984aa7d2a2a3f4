"""From a pasted text to its claims, weighed and checked, with the player's answers taken in."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial

from attrs import evolve

from sfrp_tui.core import limits
from sfrp_tui.core.errors import Unreadable
from sfrp_tui.core.frozen import frozen
from sfrp_tui.core.view.pasted import ADDED, Span
from sfrp_tui.rules.sfrp.forum.hand.claims import (
    Claim,
    Figure,
    Heading,
    Place,
    Reason,
    Unread,
    Used,
)
from sfrp_tui.rules.sfrp.forum.hand.clauses.pieces import signals
from sfrp_tui.rules.sfrp.forum.hand.clauses.reader import Reader
from sfrp_tui.rules.sfrp.forum.hand.page.authors import spoken
from sfrp_tui.rules.sfrp.forum.hand.page.layout import lines_of
from sfrp_tui.rules.sfrp.forum.hand.page.line import Line, Voice
from sfrp_tui.rules.sfrp.forum.hand.setting import Setting
from sfrp_tui.rules.sfrp.forum.hand.weighing.bounds import set_bounds
from sfrp_tui.rules.sfrp.forum.hand.weighing.boxes import with_boxes_told_apart
from sfrp_tui.rules.sfrp.forum.hand.weighing.checksum import Checksum, Fate
from sfrp_tui.rules.sfrp.forum.hand.weighing.passes import weighed
from sfrp_tui.rules.sfrp.notation.grammar.roles import Role
from sfrp_tui.rules.sfrp.notation.grammar.vocabulary import Vocabulary

_SHORTEST_PART = 3
_REASONS = {
    Voice.PAGE: Reason.PAGE,
    Voice.STRUCK: Reason.STRUCK,
    Voice.QUOTE: Reason.QUOTE,
    Voice.BOX: Reason.QUOTE,
    Voice.OTHER: Reason.OTHER,
}


@frozen
class ReadPost:
    lines: Sequence[str]
    claims: Sequence[Claim]
    fates: Mapping[int, Fate]


def vocabulary_of(setting: Setting) -> Vocabulary:
    names = [(setting.poster, Role.POSTER, ""), (setting.reader, Role.READER, "")]
    names += ((name, Role.OTHER, name) for name in setting.others)
    names += ((each.name, Role.AWAITED, each.name) for each in setting.awaited)
    names += (
        (f"{each.name[:at]} {each.name[at:]}", Role.AWAITED, each.name)  # "Rip tide"
        for each in setting.awaited
        for at in range(_SHORTEST_PART, len(each.name) - _SHORTEST_PART + 1)
    )
    return Vocabulary(names)


def read_post(text: str, setting: Setting, said: Mapping[int, str] = {}) -> ReadPost:
    """`said` gives, by a clause's number, what the player says to read in its place."""
    read = partial(_claims, vocabulary=vocabulary_of(setting), setting=setting)
    lines = spoken(lines_of(text), setting.poster, (setting.reader, *setting.others))
    lines = with_boxes_told_apart(lines, read)
    claims = sorted(read(lines), key=lambda claim: (claim.spans[0].line, claim.spans[0].start))
    for number, claim in enumerate(claims, 1):
        claim.number = number
    _require_few(claims)
    set_bounds(claims, lines, said)
    # After the clauses come the numbers of the questions about attacks that have no answer.
    unwritten = range(len(claims) + 1, len(claims) + 1 + len(setting.awaited))
    claims += (Unread(Place(), number=number) for number in (*unwritten, ADDED) if number in said)
    claims = [new for claim in claims for new in _corrected(claim, said.get(claim.number), read)]
    claims = weighed(claims, setting)
    checksum = Checksum(claims, setting)
    questions = checksum.settle(unwritten.start)
    return ReadPost([line.text for line in lines], [*claims, *questions], checksum.fates)


def _claims(lines: Sequence[Line], vocabulary: Vocabulary, setting: Setting) -> list[Claim]:
    reader = Reader(vocabulary, setting)
    for at, line in enumerate(lines):
        if not line.text:
            reader.gap()
        elif line.voice is Voice.OWN:
            reader.line(at, line.text)
        else:
            reader.pass_over(Span(at, 0, len(line.text)), _REASONS[line.voice])
            if line.voice in (Voice.QUOTE, Voice.BOX):
                reader.expect_answer_to(line.text)
    return reader.claims


def _require_few(claims: Sequence[Claim]) -> None:
    """Each is weighed against the others, so their number is bounded, and not the story's."""
    uses = sum(isinstance(each, Used) and bool(signals(each.tokens)) for each in claims)
    if max(uses, sum(isinstance(each, Figure) for each in claims)) > limits.LIST_LENGTH:
        raise Unreadable(
            f"That is too many attacks or totals for one post, which holds up to "
            f"{limits.LIST_LENGTH} of each.",
            "Paste only the latest post.",
        )


def _corrected(
    claim: Claim, text: str | None, read: Callable[[Sequence[Line]], list[Claim]]
) -> Sequence[Claim]:
    if text is None:
        return [claim]
    found = read([Line(line) for line in text.splitlines()])
    place = evolve(claim.place, heading=Heading.ACTIONS, listed=True, prose=False)
    found = found or [Unread(place, passed=Reason.PLAYER)]
    for each in found:
        each.place, each.spans, each.number, each.sure = place, claim.spans, claim.number, True
    return found
