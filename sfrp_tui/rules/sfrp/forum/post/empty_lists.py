"""A list of totals that is said to be empty, such as "Cooldowns: none", ends all that it held."""

import re
from collections.abc import Iterator, Sequence

from attrs import evolve

from sfrp_tui.rules.sfrp.forum.hand.claims import Claim, Figure, Heading, Label, Used
from sfrp_tui.rules.sfrp.notation.grammar.roles import Role

_LISTS = {
    "cooldown": re.compile(r"(?:no )?(?:cool ?-?down|cd)(s?)\b", re.IGNORECASE),
    "charge": re.compile(r"(?:no )?charge(s?)\b", re.IGNORECASE),
    "status": re.compile(r"(?:no )?status(es| effects|)\b", re.IGNORECASE),
}
_NOT_TOTALS = (Heading.REFERENCE, Heading.PLAN, Heading.ASIDE, Heading.READER, Heading.FLAVOUR)


def with_empty_lists(claims: Sequence[Claim]) -> Iterator[Claim]:
    """Each becomes a Figure with no name. Under an attack, "Cooldown: none" is about that alone."""
    among_totals = False
    for claim, following in zip(claims, [*claims[1:], None], strict=False):
        if claim.counts and isinstance(claim, Figure | Used):
            among_totals = isinstance(claim, Figure) and (among_totals or claim.what == "hp")
        if what := _emptied(claim, following, among_totals):
            yield evolve(claim.recast(Figure), what=what)
        else:
            yield claim


def _emptied(claim: Claim, following: Claim | None, among_totals: bool) -> str:
    if not (isinstance(claim, Label) and claim.counts and claim.tokens):
        return ""
    if claim.place.heading in _NOT_TOTALS or not (claim.place.in_summary or among_totals):
        return ""
    first = claim.tokens[0]
    then_none = (
        isinstance(following, Label)
        and following.place.line == claim.place.line
        and [token.has(Role.NONE) for token in following.tokens] == [True]
    )
    for what, pattern in _LISTS.items():
        if (said := pattern.match(first.text)) and (said[1] or among_totals):
            return what if first.has(Role.IDLE) or then_none else ""
    return ""
