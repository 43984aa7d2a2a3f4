"""Telling a signature from the summary above it."""

from collections.abc import Sequence

from sfrp_tui.rules.sfrp.forum.hand.claims import (
    Claim,
    Heading,
    Label,
    Reason,
    Unread,
    Used,
)
from sfrp_tui.rules.sfrp.forum.hand.page.line import Line, Voice
from sfrp_tui.rules.sfrp.forum.hand.page.wording import any_of, verbose
from sfrp_tui.rules.sfrp.forum.hand.weighing.parts import Part, ask_if_it_counts, part_of

# What people say of themselves under every post.
_BOAST = any_of("""record, theme song, now playing, pm me, dm me, banner, avatar, my characters,
    other characters, character sheet, champion, winner, tourney, tournament, proud, member of,
    move ?(?:list|set), signature moves?, finisher, favou?rite""")
_OF_A_SIGNATURE = verbose(
    rf"""\b(?: {_BOAST}
    | (?:v|ver\.?[ ]?|version:?[ ])\d(?![\d%])                # v3
    | \d{{1,4}}[ ]?(?:w|wins?)\W{{1,3}}\d{{1,4}}[ ]?(?:l|loss(?:es)?)  # 4 W / 6 L
    )\b"""
)
_SIGNATURE_RULE = verbose(r"-- | _{8,}+")
_FOOT = verbose(r"\W*+(?:last[ ]edit|edited[ ]by|sent[ ]from)")
_GOES_ON = (Heading.SUMMARY, Heading.RECAP, Heading.RESPONSE, Heading.EDIT, Heading.COOLDOWNS)


def sign_off(claims: Sequence[Claim], lines: Sequence[Line]) -> None:
    """What follows a whole turn, is set off from it, and is no more of it, is a signature."""
    start = 1 + max((at for at, claim in enumerate(claims) if _goes_on(claim)), default=0)
    told = [*filter(None, map(part_of, claims[:start]))]
    parts, last = {*told}, told[-1] if told else None
    boasts = _boasts(claims[start:], lines)
    last_boast = max(boasts, default=-1)
    # "Finisher: Nova, 20%" may as well be an attack.
    sure = boasts - {claim.place.line for claim in claims if part_of(claim) is Part.USE}
    last_sure_boast = max(sure, default=-1)
    for at in range(start, len(claims)):
        line = claims[at].place.line
        between = lines[claims[at - 1].spans[-1].line + 1 : line]
        signed = any(map(_ends_a_post, between))
        ruled = any(each.rule for each in between)
        whole = Part.USE in parts and len(parts) > 1
        gap_after_hp = bool(between) and Part.HP in parts
        set_off = (ruled and line <= last_sure_boast) or (gap_after_hp and line in sure)
        ended = signed or (whole and ruled and last is Part.HP)
        if (ended and line <= last_boast) or (whole and set_off):
            for claim in claims[at:]:
                claim.pass_over(Reason.SIGNATURE)
            return
        if whole and ended:
            _doubt_the_rest(claims[at:], lines, has_hp=Part.HP in parts)
            return
        if part := part_of(claims[at]):
            parts, last = parts | {part}, part


def _doubt_the_rest(claims: Sequence[Claim], lines: Sequence[Line], has_hp: bool) -> None:
    """A rule may as well part a summary. Talk under it is passed over, and an attack is asked."""
    for claim in claims:
        if part_of(claim) is Part.USE:
            ask_if_it_counts(claim, lines, "This may be part of a signature.")
        elif has_hp and isinstance(claim, Unread | Used):
            claim.pass_over(Reason.SIGNATURE)


def _goes_on(claim: Claim) -> bool:
    """No signature has an answer or a numbered Action."""
    is_a_heading = isinstance(claim, Label) and claim.heading in _GOES_ON
    is_an_action = bool(claim.place.slots) and claim.place.heading is not Heading.REFERENCE
    return is_a_heading or is_an_action or part_of(claim) is Part.ANSWER


def _boasts(claims: Sequence[Claim], lines: Sequence[Line]) -> set[int]:
    """The lines among theirs that read like a signature's."""
    own = {claim.place.line for claim in claims}
    return {at for at in own if _OF_A_SIGNATURE.search(lines[at].text)}


def _ends_a_post(line: Line) -> bool:
    is_a_foot = line.voice is Voice.PAGE and _FOOT.match(line.text)
    return bool(is_a_foot or _SIGNATURE_RULE.fullmatch(line.rule))
