"""From a pasted text to its claims, weighed and checked, with the player's answers taken in."""

from collections.abc import Mapping, Sequence

from attrs import evolve, frozen

from sfrp_tui.rules.sfrp.forum.hand import checksum
from sfrp_tui.rules.sfrp.forum.hand.authors import Spoken, Voice, spoken
from sfrp_tui.rules.sfrp.forum.hand.checksum import Checksum, Fate
from sfrp_tui.rules.sfrp.forum.hand.claims import (
    Answered,
    Claim,
    Doubt,
    Figure,
    Heading,
    Label,
    Option,
    Place,
    Reason,
    Unread,
    Used,
)
from sfrp_tui.rules.sfrp.forum.hand.clauses import Reader
from sfrp_tui.rules.sfrp.forum.hand.layout import lines_of
from sfrp_tui.rules.sfrp.forum.hand.weighing import PASS, Scales, Setting, is_firm
from sfrp_tui.rules.sfrp.notation.grammar.roles import Role
from sfrp_tui.rules.sfrp.notation.grammar.tokens import Vocabulary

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
    lines = _with_boxes_told_apart(lines, vocabulary, setting)
    claims = _claims(lines, vocabulary, setting)
    claims.sort(key=lambda claim: (claim.spans[0].line, claim.spans[0].start))
    for number, claim in enumerate(claims, 1):
        claim.number = number
    _sign_off(claims, lines)
    _keep_posts_apart(claims, lines)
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


def _with_boxes_told_apart(
    lines: Sequence[Spoken], vocabulary: Vocabulary, setting: Setting
) -> list[Spoken]:
    """A quote with no author is the poster's own box, unless it is of the reader's post or an old one."""

    def firm(own: Sequence[Spoken]) -> list[Claim]:
        return [
            *filter(
                is_firm,
                _claims([evolve(line, voice=Voice.OWN) for line in own], vocabulary, setting),
            )
        ]

    def acts(claims: Sequence[Claim]) -> bool:
        return any(isinstance(each, Used) for each in claims)

    if not any(line.voice in (Voice.BOX, Voice.QUOTE) for line in lines):
        return [*lines]
    outside = firm([line for line in lines if line.voice is Voice.OWN])
    boxes: dict[int, list[Spoken]] = {}
    for line in lines:
        if line.voice is Voice.BOX or (line.voice is Voice.QUOTE and line.box and not outside):
            boxes.setdefault(line.box, []).append(line)
    own = set()
    for box, inside in boxes.items():
        claims = _claims([evolve(line, voice=Voice.OWN) for line in inside], vocabulary, setting)
        mine = [
            each
            for each in claims
            if isinstance(each, Answered) and any(t.has(Role.AWAITED) for t in each.tokens)
        ]
        titled = any(
            isinstance(each, Label) and each.heading is Heading.READER for each in claims[:1]
        )
        echo = titled or (bool(mine) and not any(each.ways and is_firm(each) for each in mine))
        said = [*filter(is_firm, claims)]
        repeats = any(
            type(one) is type(other)
            for one in said
            for other in outside
            if not isinstance(one, Figure) or not acts(outside)
        )
        if (
            not echo
            and (inside[0].margin or (said and not repeats))
            and (inside[0].voice is Voice.BOX or mine)
        ):
            own.add(box)
    return [
        evolve(line, voice=Voice.OWN)
        if line.box in own and line.voice in (Voice.BOX, Voice.QUOTE)
        else line
        for line in lines
    ]


def _sign_off(claims: Sequence[Claim], lines: Sequence[Spoken]) -> None:
    """What follows a rule, after a whole summary, and is no more of it, is a signature."""
    for at in (
        at
        for at, line in enumerate(lines)
        if line.rule or (line.voice is Voice.PAGE and "edit" in line.text.lower())
    ):
        before = [each for each in claims if each.counts and each.place.line < at and is_firm(each)]
        after = [
            each
            for each in claims
            if each.counts
            and each.place.line > at
            and lines[each.place.line].part == lines[at].part
        ]
        whole = {type(each) for each in before} >= {Used, Answered} or (
            {type(each) for each in before} >= {Figure, Used}
            and not any(isinstance(e, Answered) and is_firm(e) for e in after)
        )
        goes_on = any(
            each.place.slots
            or (isinstance(each, Answered) and is_firm(each))
            or (
                isinstance(each, Label)
                and each.heading in (Heading.SUMMARY, Heading.RECAP, Heading.RESPONSE, Heading.EDIT)
            )
            for each in after
        )
        has_hp = any(isinstance(each, Figure) for each in before)
        card = any(
            token.has(Role.GRADE) or (token.has(Role.IDLE) and token.text[0].lower() in "vp")
            for each in after
            for token in each.tokens
        )
        if (
            whole
            and not goes_on
            and (
                card
                or (
                    has_hp
                    and not any(isinstance(each, Used) and is_firm(each) for each in after)
                    and not any(
                        isinstance(each, Label) and each.heading is Heading.COOLDOWNS
                        for each in after
                    )
                )
            )
        ):
            for claim in after:
                claim.passed = Reason.SIGNATURE
            return
        if whole and not goes_on and has_hp:
            for claim in (
                each
                for each in after
                if isinstance(each, Used)
                and is_firm(each)
                and each.place.heading is not Heading.REFERENCE
            ):
                text = " ".join(
                    lines[span.line].text[span.start : span.end] for span in claim.spans
                )
                claim.doubt = Doubt(
                    "This may be part of a signature.", (PASS, Option("It counts", text))
                )
            return


def _keep_posts_apart(claims: Sequence[Claim], lines: Sequence[Spoken]) -> None:
    live = [each for each in claims if each.counts]
    parts = {
        lines[each.place.line].part for each in live if isinstance(each, Used) and is_firm(each)
    }
    titles = [each for each in live if isinstance(each, Label) and each.turn]
    if len(parts) > 1 or (
        len({each.turn for each in titles}) > 1
        and len({each.place.section for each in live if isinstance(each, Used) and is_firm(each)})
        > 1
    ):
        first = next(each for each in live if isinstance(each, Used) and is_firm(each))
        first.doubt = Doubt("The text holds more than one post. Paste them one at a time.")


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
