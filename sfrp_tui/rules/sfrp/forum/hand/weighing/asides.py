"""What stands beside the turn: an aside, an edit, a plan, or a list of what the poster has."""

from collections.abc import Sequence

from attrs import evolve

from sfrp_tui.core.view.pasted import DOES_NOT_COUNT
from sfrp_tui.rules.sfrp.forum.hand.claims import (
    Answered,
    Claim,
    Figure,
    Heading,
    Label,
    Moved,
    Reason,
    Used,
    Waited,
    counting,
)
from sfrp_tui.rules.sfrp.forum.hand.clauses import names
from sfrp_tui.rules.sfrp.forum.hand.weighing.attacks import as_read, is_attack

_ASIDES = (Heading.ASIDE, Heading.EDIT)


def weigh(claims: Sequence[Claim]) -> None:
    """An aside does not count, unless it gives what the post lacks, or corrects it."""
    live = [each for each in claims if each.counts and not each.sure]
    rest = [each for each in live if each.place.heading not in (*_ASIDES, Heading.PLAN)]
    given = {type(each) for each in rest if each.firm}
    lacking = set() if Used in given else {Answered, Used} - given
    asides = [each for each in live if each.place.heading in _ASIDES]
    summaries = {each.place.item for each in asides if each.firm and type(each) in lacking}
    for claim in live:
        if claim.place.heading is Heading.PLAN:
            claim.pass_over(Reason.PLAN)
        elif claim.place.heading not in _ASIDES or isinstance(claim, Figure):
            continue  # The answers decide between two HP figures.
        elif claim.place.item in summaries:
            claim.place = evolve(claim.place, heading=Heading.NONE)
        elif not _may_correct(claim, rest):
            claim.pass_over(Reason.ASIDE)
        elif not isinstance(claim, Used):
            claim.ask("This aside may correct the post.", DOES_NOT_COUNT)


def _may_correct(claim: Claim, rest: Sequence[Claim]) -> bool:
    edit = claim.place.heading is Heading.EDIT
    if isinstance(claim, Answered):
        same = [e for e in counting(rest, Answered) if {*e.attacks} & {*claim.attacks}]
        return edit and claim.firm and claim.ways not in [each.ways for each in same]
    if isinstance(claim, Used):
        known = any(names.is_part(each.name, claim.name) for each in counting(rest, Used))
        says = claim.described or claim.description.effects
        return bool(says) and (edit or (not claim.unsure and (known or claim.firm)))
    return edit and not isinstance(claim, Label) and bool(claim.unused)


def weigh_references(claims: Sequence[Claim]) -> None:
    """A list of what the poster has, and an aside, give no attack by themselves."""
    doings = [e for e in claims if isinstance(e, Used | Moved | Waited) and e.counts and not e.sure]
    acts = any(each.place.heading is not Heading.REFERENCE for each in doings)
    for claim in doings:
        heading = claim.place.heading
        entry = claim.entry if isinstance(claim, Used) and is_attack(claim) else None
        if heading is Heading.REFERENCE and (acts or not entry):
            claim.pass_over(Reason.REFERENCE)
        elif entry and heading in (Heading.REFERENCE, *_ASIDES):
            cause = f"{entry.name} may be used, or only spoken of."
            claim.ask(cause, as_read(entry, "It is used"), DOES_NOT_COUNT)
