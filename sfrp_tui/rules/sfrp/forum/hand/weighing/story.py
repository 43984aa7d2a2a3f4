"""Telling what the poster did from a story that only sounds like it."""

from collections.abc import Sequence

from sfrp_tui.core.text import fold
from sfrp_tui.core.view.pasted import DOES_NOT_COUNT
from sfrp_tui.rules.sfrp.forum.hand.claims import (
    Answered,
    Claim,
    Cooled,
    Heading,
    Label,
    Moved,
    Reason,
    Unread,
    Used,
    Waited,
    counting,
)
from sfrp_tui.rules.sfrp.forum.hand.clauses import names
from sfrp_tui.rules.sfrp.forum.hand.clauses.pieces import signals
from sfrp_tui.rules.sfrp.forum.hand.setting import Setting
from sfrp_tui.rules.sfrp.forum.hand.weighing import attacks
from sfrp_tui.rules.sfrp.forum.hand.weighing.attacks import as_read, is_attack
from sfrp_tui.rules.sfrp.notation.grammar.amounts import amount_of
from sfrp_tui.rules.sfrp.notation.grammar.roles import Role

_LISTS_ATTACKS = (Heading.ACTIONS, Heading.RECAP)
_TIMERS = {Role.COOLDOWN, Role.COOLING, Role.READY, Role.BONUS, Role.CHARGE}
_ACTS = {Role.CARD, Role.SQUARE, *_TIMERS}
_LONGEST_PLAIN_NAME = 3  # Words, where it has no capitals.


def told_apart(claim: Claim, described: set[str], setting: Setting) -> Claim:
    """Most runs of unknown words are no attack's name."""
    if type(claim) is not Used or not claim.counts or claim.sure or claim.doubt:
        return claim
    known = fold(claim.name) in setting.known or attacks.is_basic(claim)
    if _is_meant(claim, known=known or names.key(claim.name) in described):
        return claim
    unread = claim.recast(Unread)
    own = [token for detail in claim.details for token in signals(detail.run)]
    in_name = signals(claim.name_tokens)
    own += in_name if in_name == claim.name_tokens or not claim.titled else ()
    figures = claim.marked or (claim.titled and any(each.numbers for each in claim.amounts))
    unread.unused = own if figures or not claim.place.prose else []
    return unread


def _is_meant(use: Used, *, known: bool) -> bool:
    place, said = use.place, use.description
    if not use.name:
        return not (use.loose or place.prose) and (use.marked or bool(attacks.bonuses(use)))
    if use.described:
        zero = {amount_of(each).points for each in use.amounts} == {0}
        idle = zero and not (use.marked or said.effects)  # "Dignity: 0"
        edits = known and place.heading is Heading.EDIT
        return not idle and (use.marked or use.has_verb or edits or not place.prose)
    if use.unsure:
        return False
    # With no damage given, it must plainly be a name, and plainly be used.
    plain = use.tokens[0].text.islower() and not (use.loose or place.prose or use.has(Role.NOT))
    short = plain and len(use.name_tokens) <= _LONGEST_PLAIN_NAME and not use.has(Role.INFLICT)
    is_a_name = known or use.titled or (short and any(t.is_unknown for t in use.name_tokens))
    acts = use.has_verb or bool(said.roles & _ACTS) or (bool(said.targets) and not use.loose)
    if place.prose and not place.listed:
        timed = bool(said.roles & _TIMERS) and not use.loose
        return is_a_name and (use.has_verb or timed or bool(said.effects and said.targets))
    in_a_list = place.listed or place.heading in _LISTS_ATTACKS
    return is_a_name and (known or acts or (in_a_list and not use.loose))


def pass_title(claims: Sequence[Claim]) -> None:
    """A bare name ahead of all that the post says is its character's, or its own."""
    first = next(
        (each for each in claims if each.counts and type(each) not in (Unread, Label)), None
    )
    if type(first) is Used and not (first.described or first.has_verb or first.sure):
        answers_follow = any(each.firm for each in counting(claims, Answered))
        if answers_follow and not (first.place.slots or signals(first.tokens)):
            first.pass_over(Reason.NOTHING)


def pass_beside_a_summary(claims: Sequence[Claim]) -> None:
    """Where a summary lists what the poster did, the story is not mined."""
    doings = [e for e in claims if isinstance(e, Used | Moved | Waited | Cooled) and e.counts]
    labels = counting(claims, Label)
    headed = any(each.heading in (Heading.SUMMARY, *_LISTS_ATTACKS) for each in labels)
    own = (each for each in doings if each.place.heading is not Heading.REFERENCE)
    listed = [each for each in own if each.place.in_summary and not each.loose]
    summary = any(each.place.listed or each.firm for each in listed) or (headed and listed)
    start = min((each.place.paragraph for each in listed), default=0)
    told = {each.place.paragraph for each in doings if each.firm and not each.place.in_summary}
    for claim in doings if summary else ():
        place = claim.place
        beside_it = place.paragraph in told or (place.paragraph == start and not headed)
        if not (claim.sure or place.in_summary or claim.firm or (beside_it and not claim.loose)):
            claim.pass_over(Reason.STORY)


def doubt_advice(claims: Sequence[Claim]) -> None:
    """After the poster's own attacks, "one dodge avoids them all" speaks of those."""
    attacked = False
    for claim in claims:
        attacked |= claim.counts and is_attack(claim)
        if attacked and isinstance(claim, Answered) and claim.loose:
            claim.hedged |= not claim.has(Role.AWAITED)


def ask_about_unlisted(claims: Sequence[Claim]) -> None:
    """An attack that the story gives in full, and the summary leaves out."""
    hits = [each for each in claims if isinstance(each, Used) and each.counts and is_attack(each)]
    headed = any(each.place.heading in (Heading.SUMMARY, *_LISTS_ATTACKS) for each in hits)
    for use in hits:
        if headed and use.entry and not use.place.in_summary:
            counts = as_read(use.entry, "It is an attack too")
            use.ask(f"{use.name} is not in the summary.", DOES_NOT_COUNT, counts)


def pass_waits(claims: Sequence[Claim]) -> None:
    """In a story, "he waits" spends no Action."""
    for claim in counting(claims, Waited):
        told = claim.place.prose or claim.has(Role.SUBJECT)
        if told and not (claim.place.listed or claim.has(Role.ACTION, Role.COST, Role.PHASE)):
            claim.pass_over(Reason.STORY)
