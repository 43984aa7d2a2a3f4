"""Where the poster's turn begins and ends: at a box, a signature or another post."""

from collections.abc import Callable, Sequence

from attrs import evolve

from sfrp_tui.core.view.pasted import DOES_NOT_COUNT, Option
from sfrp_tui.rules.sfrp.forum.hand.authors import Spoken, Voice
from sfrp_tui.rules.sfrp.forum.hand.claims import (
    Answered,
    Claim,
    Doubt,
    Figure,
    Heading,
    Label,
    Reason,
    Used,
)
from sfrp_tui.rules.sfrp.notation.grammar.roles import Role


def with_boxes_told_apart(
    lines: Sequence[Spoken], read: Callable[[Sequence[Spoken]], list[Claim]]
) -> list[Spoken]:
    """A quote with no author is the poster's own box, unless it is of the reader's post or an old one."""

    def firm(own: Sequence[Spoken]) -> list[Claim]:
        return [
            *filter(
                lambda each: each.firm,
                read([evolve(line, voice=Voice.OWN) for line in own]),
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
        claims = read([evolve(line, voice=Voice.OWN) for line in inside])
        mine = [
            each
            for each in claims
            if isinstance(each, Answered) and any(t.has(Role.AWAITED) for t in each.tokens)
        ]
        titled = any(
            isinstance(each, Label) and each.heading is Heading.READER for each in claims[:1]
        )
        echo = titled or (bool(mine) and not any(each.ways and each.firm for each in mine))
        said = [*filter(lambda each: each.firm, claims)]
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


def sign_off(claims: Sequence[Claim], lines: Sequence[Spoken]) -> None:
    """What follows a rule, after a whole summary, and is no more of it, is a signature."""
    for at in (
        at
        for at, line in enumerate(lines)
        if line.rule or (line.voice is Voice.PAGE and "edit" in line.text.lower())
    ):
        before = [each for each in claims if each.counts and each.place.line < at and each.firm]
        after = [
            each
            for each in claims
            if each.counts
            and each.place.line > at
            and lines[each.place.line].part == lines[at].part
        ]
        whole = {type(each) for each in before} >= {Used, Answered} or (
            {type(each) for each in before} >= {Figure, Used}
            and not any(isinstance(e, Answered) and e.firm for e in after)
        )
        goes_on = any(
            each.place.slots
            or (isinstance(each, Answered) and each.firm)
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
                    and not any(isinstance(each, Used) and each.firm for each in after)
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
                and each.firm
                and each.place.heading is not Heading.REFERENCE
            ):
                text = " ".join(
                    lines[span.line].text[span.start : span.end] for span in claim.spans
                )
                claim.doubt = Doubt(
                    "This may be part of a signature.", (DOES_NOT_COUNT, Option("It counts", text))
                )
            return


def keep_posts_apart(claims: Sequence[Claim], lines: Sequence[Spoken]) -> None:
    live = [each for each in claims if each.counts]
    parts = {lines[each.place.line].part for each in live if isinstance(each, Used) and each.firm}
    titles = [each for each in live if isinstance(each, Label) and each.turn]
    if len(parts) > 1 or (
        len({each.turn for each in titles}) > 1
        and len({each.place.section for each in live if isinstance(each, Used) and each.firm}) > 1
    ):
        first = next(each for each in live if isinstance(each, Used) and each.firm)
        first.doubt = Doubt("The text holds more than one post. Paste them one at a time.")
