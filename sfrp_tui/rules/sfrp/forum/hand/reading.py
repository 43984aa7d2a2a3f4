"""From a pasted text to its claims, weighed and checked, with the player's answers taken in."""

from collections.abc import Mapping, Sequence

from attrs import evolve

from sfrp_tui.core.frozen import frozen
from sfrp_tui.rules.sfrp.forum.hand import checksum
from sfrp_tui.rules.sfrp.forum.hand.authors import Spoken, Voice, spoken
from sfrp_tui.rules.sfrp.forum.hand.bounds import keep_posts_apart, sign_off, with_boxes_told_apart
from sfrp_tui.rules.sfrp.forum.hand.checksum import Checksum, Fate
from sfrp_tui.rules.sfrp.forum.hand.claims import (
    Claim,
    Heading,
    Place,
    Reason,
    Unread,
)
from sfrp_tui.rules.sfrp.forum.hand.clauses import Reader
from sfrp_tui.rules.sfrp.forum.hand.layout import lines_of
from sfrp_tui.rules.sfrp.forum.hand.weighing import Scales, Setting
from sfrp_tui.rules.sfrp.notation.grammar.roles import Role
from sfrp_tui.rules.sfrp.notation.grammar.vocabulary import Vocabulary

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
    return Vocabulary(names)


def read_post(text: str, setting: Setting, said: Mapping[int, str] = {}) -> ReadPost:
    """`said` gives, by a clause's number, what the player says to read in its place."""
    vocabulary = vocabulary_of(setting)
    lines = spoken(lines_of(text), setting.poster, (setting.reader, *setting.others))
    lines = with_boxes_told_apart(lines, lambda some: _claims(some, vocabulary, setting))
    claims = _claims(lines, vocabulary, setting)
    claims.sort(key=lambda claim: (claim.spans[0].line, claim.spans[0].start))
    for number, claim in enumerate(claims, 1):
        claim.number = number
    sign_off(claims, lines)
    keep_posts_apart(claims, lines)
    count = len(claims)
    claims += (
        Unread(Place(), number=count + 1 + at)
        for at in range(len(setting.awaited))
        if count + 1 + at in said
    )
    claims = [new for claim in claims for new in _corrected(claim, said, vocabulary, setting)]
    scales = Scales(claims, setting)
    scales.weigh()
    checksum.check_actions(scales)
    answers = Checksum(scales, count + 1)
    answers.settle()
    return ReadPost([line.text for line in lines], [*scales.claims, *answers.asked], answers.fates)


def _claims(lines: Sequence[Spoken], vocabulary: Vocabulary, setting: Setting) -> list[Claim]:
    reader = Reader(vocabulary, setting.awaited)
    for at, line in enumerate(lines):
        if not line.text:
            reader.gap()
        elif line.voice is Voice.OWN:
            reader.line(at, line.text)
        else:
            reader.pass_over(at, line.text, _REASONS[line.voice])
            if line.voice in (Voice.QUOTE, Voice.BOX):
                reader.expect_answer_to(line.text)
    return [claim for claim in reader.claims if claim.spans]


def _corrected(
    claim: Claim, said: Mapping[int, str], vocabulary: Vocabulary, setting: Setting
) -> Sequence[Claim]:
    if claim.number not in said:
        return [claim]
    reader = Reader(vocabulary, setting.awaited)
    for text in said[claim.number].splitlines():
        reader.place = evolve(reader.place, section=reader.place.section)
        reader.line(0, text)
    found = reader.claims or [Unread(claim.place, passed=Reason.PLAYER)]
    for each in found:
        each.place = evolve(claim.place, heading=Heading.ACTIONS, hedged=False, listed=True)
        each.spans, each.number, each.sure = claim.spans, claim.number, True
    return found
