"""Where the poster's turn ends: at a signature, or where another post begins."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from enum import Enum, auto
from itertools import groupby, pairwise

from sfrp_tui.core.view.pasted import DOES_NOT_COUNT, Option
from sfrp_tui.rules.sfrp.forum.hand.claims import (
    Answered,
    Claim,
    Figure,
    Heading,
    Label,
    Place,
    Reason,
    Unread,
    Used,
)
from sfrp_tui.rules.sfrp.forum.hand.page.line import Line, Voice
from sfrp_tui.rules.sfrp.forum.hand.page.wording import any_of, verbose


class _Part(Enum):
    """Of a turn."""

    ANSWER = auto()
    USE = auto()
    HP = auto()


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
_NOT_A_USE = (Heading.REFERENCE, Heading.RECAP, Heading.PLAN, Heading.ASIDE, Heading.EDIT)
_MOST_OFFERED = 8  # Each has a digit key.


def set_bounds(claims: list[Claim], lines: Sequence[Line], said: Mapping[int, str]) -> None:
    """`said` holds the player's answers, by the number of the clause that was asked about."""
    for _, post in groupby(claims, lambda claim: lines[claim.place.line].post):
        _sign_off([claim for claim in post if claim.counts], lines)
    for claim in claims:
        if claim.counts and (cause := lines[claim.place.line].unsure):
            _question(claim, lines, cause)
    claims += _keep_posts_apart(claims, lines, said)


def _part(claim: Claim) -> _Part | None:
    if not claim.firm or claim.place.heading in _NOT_A_USE:
        return None
    if isinstance(claim, Figure):
        return _Part.HP
    return _Part.USE if isinstance(claim, Used) else _Part.ANSWER


def _question(claim: Claim, lines: Sequence[Line], cause: str) -> None:
    if isinstance(claim, Used | Answered) and claim.firm:
        claim.ask(cause, DOES_NOT_COUNT, Option("It counts", _text(claim, lines)))


def _text(claim: Claim, lines: Sequence[Line]) -> str:
    return " ".join(lines[span.line].text[span.start : span.end] for span in claim.spans)


def _sign_off(claims: Sequence[Claim], lines: Sequence[Line]) -> None:
    """What follows a whole turn, is set off from it, and is no more of it, is a signature."""
    start = 1 + max((at for at, claim in enumerate(claims) if _goes_on(claim)), default=0)
    told = [*filter(None, map(_part, claims[:start]))]
    parts, last = {*told}, told[-1] if told else None
    boasts = _boasts(claims[start:], lines)
    last_boast = max(boasts, default=-1)
    # "Finisher: Nova, 20%" may as well be an attack.
    sure = boasts - {claim.place.line for claim in claims if _part(claim) is _Part.USE}
    last_sure_boast = max(sure, default=-1)
    for at in range(start, len(claims)):
        line = claims[at].place.line
        between = lines[claims[at - 1].spans[-1].line + 1 : line]
        signed = any(map(_ends_a_post, between))
        ruled = any(each.rule for each in between)
        whole = _Part.USE in parts and len(parts) > 1
        gap_after_hp = bool(between) and _Part.HP in parts
        set_off = (ruled and line <= last_sure_boast) or (gap_after_hp and line in sure)
        ended = signed or (whole and ruled and last is _Part.HP)
        if (ended and line <= last_boast) or (whole and set_off):
            _pass(claims[at:], Reason.SIGNATURE)
            return
        if whole and ended:
            _doubt_the_rest(claims[at:], lines, has_hp=_Part.HP in parts)
            return
        if part := _part(claims[at]):
            parts, last = parts | {part}, part


def _doubt_the_rest(claims: Sequence[Claim], lines: Sequence[Line], has_hp: bool) -> None:
    """A rule may as well part a summary. Talk under it is passed over, and an attack is asked."""
    for claim in claims:
        if _part(claim) is _Part.USE:
            _question(claim, lines, "This may be part of a signature.")
        elif has_hp and isinstance(claim, Unread | Used):
            claim.pass_over(Reason.SIGNATURE)


def _goes_on(claim: Claim) -> bool:
    """No signature has an answer or a numbered Action."""
    is_a_heading = isinstance(claim, Label) and claim.heading in _GOES_ON
    is_an_action = bool(claim.place.slots) and claim.place.heading is not Heading.REFERENCE
    return is_a_heading or is_an_action or _part(claim) is _Part.ANSWER


def _boasts(claims: Sequence[Claim], lines: Sequence[Line]) -> set[int]:
    """The lines among theirs that read like a signature's."""
    own = {claim.place.line for claim in claims}
    return {at for at in own if _OF_A_SIGNATURE.search(lines[at].text)}


def _ends_a_post(line: Line) -> bool:
    is_a_foot = line.voice is Voice.PAGE and _FOOT.match(line.text)
    return bool(is_a_foot or _SIGNATURE_RULE.fullmatch(line.rule))


def _pass(claims: Sequence[Claim], reason: Reason) -> None:
    for claim in claims:
        claim.pass_over(reason)


def _keep_posts_apart(
    claims: Sequence[Claim], lines: Sequence[Line], said: Mapping[int, str]
) -> list[Claim]:
    """Nothing counts until the player has chosen one post. Gives the question, if there is one."""
    live = [claim for claim in claims if claim.counts]
    posts = [post for post in _posts(live, lines) if any(map(_part, post))]
    if len(posts) < 2:
        return []
    posts = posts[-_MOST_OFFERED:]
    labels = [*(_gist(post, lines) for post in posts), "They are parts of one post"]
    options = [Option(label, f"post {number}") for number, label in enumerate(labels, 1)]
    question = Unread(Place(), number=len(claims) + 1)
    question.ask("The text holds more than one post. Which is this turn?", *options)
    by_answer = {option.text: post for option, post in zip(options, [*posts, live], strict=True)}
    chosen = {*by_answer.get(said.get(question.number, ""), ())}
    _pass([claim for claim in live if claim not in chosen], Reason.OTHER)
    return [question]


def _posts(claims: Sequence[Claim], lines: Sequence[Line]) -> Iterator[Sequence[Claim]]:
    for _, group in groupby(claims, lambda claim: lines[claim.place.line].post):
        post = [*group]
        for start, end in pairwise([0, *_new_turns(post), len(post)]):
            yield post[start:end]


def _new_turns(claims: Sequence[Claim]) -> Iterator[int]:
    """Where the page parts no posts, a new title may, or a whole turn after a whole turn."""
    to_come, seen = Counter(map(_part, claims)), set[_Part | None]()
    turn = end = 0  # The turn's number, and where its uses and its HP end.
    for at, claim in enumerate(claims):
        part, title = _part(claim), claim.turn if isinstance(claim, Label) else 0
        acts_twice = _Part.USE in seen and to_come[_Part.USE]
        has_two_hps = _Part.HP in seen and to_come[_Part.HP]
        starts_again = part is _Part.USE and claim.place.slots == (1, 1)
        if acts_twice and turn and title not in (0, turn):
            seen.clear()
            yield at
        elif acts_twice and has_two_hps and starts_again:
            seen.clear()
            yield end
        if part is _Part.USE or (part is _Part.HP and part not in seen):
            end = at + 1
        seen.add(part)
        to_come[part] -= 1
        turn = title or turn


def _gist(post: Sequence[Claim], lines: Sequence[Line]) -> str:
    names = [claim.name for claim in post if isinstance(claim, Used) and _part(claim)]
    if any(names):
        return f"The post with {', '.join(filter(None, names[:3]))}"
    return f'The post with "{_text(next(filter(_part, post)), lines)}"'
