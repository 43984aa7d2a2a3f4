"""What a post says twice counts once."""

from collections import defaultdict
from collections.abc import Sequence

from attrs import evolve

from sfrp_tui.rules.sfrp.forum.hand.claims import (
    Answered,
    Claim,
    Heading,
    Reason,
    Used,
    counting,
)
from sfrp_tui.rules.sfrp.forum.hand.clauses import names
from sfrp_tui.rules.sfrp.forum.hand.weighing import attacks
from sfrp_tui.rules.sfrp.forum.hand.weighing.attacks import is_attack
from sfrp_tui.rules.sfrp.notation.grammar.amounts import amount_of
from sfrp_tui.rules.sfrp.notation.grammar.roles import Role

_ASIDES = (Heading.ASIDE, Heading.EDIT)


def join(claims: Sequence[Claim]) -> None:
    """An attack that is told of twice counts once, with all that is said of it."""
    kept, joined = defaultdict[str, list[Used]](list), set[tuple[int, int]]()
    for use in counting(claims, Used):
        same = kept[names.key(use.name)]
        earlier = [each for each in same if not _is_another_use(each, use)]
        # A recap repeats two uses of one attack in turn.
        fresh = [each for each in earlier if (id(each), use.place.section) not in joined]
        earlier = fresh if fresh or use.place.slots else earlier
        if not (earlier and use.name):
            same.append(use)
            continue
        main, other = earlier[0], use
        joined.add((id(main), use.place.section))
        if _outranks(use, main):
            same[same.index(main)] = use
            main, other = use, main
        _merge(main, other)


def _is_another_use(first: Used, second: Used) -> bool:
    one, other = first.place, second.place
    if first.sure or second.sure:
        return first.sure and second.sure
    if one.section != other.section or other.heading is Heading.CARDS_USED:
        return False
    if one.slots and other.slots:
        return one.slots != other.slots
    again = any(token.text.lower() in ("again", "another") for token in second.tokens)
    both = (first.amounts and second.amounts) or attacks.is_basic(first)
    alike = (one.paragraph, one.listed, one.prose) == (other.paragraph, other.listed, other.prose)
    return again or bool(both and alike)


def _outranks(later: Used, earlier: Used) -> bool:
    """Whose place gives the attack its place in the volley."""
    if later.sure or earlier.sure or later.place.heading in (Heading.REFERENCE, *_ASIDES):
        return later.sure
    story = not earlier.place.in_summary or earlier.place.heading is Heading.REFERENCE
    recap = later.place.heading is Heading.RECAP or not (earlier.has_verb or earlier.place.listed)
    return (story and later.place.in_summary) or (recap and later.described and not earlier.amounts)


def _merge(main: Used, other: Used) -> None:
    other.pass_over(Reason.REPEAT)
    if main.sure or (main.described and main.place.in_summary and not other.place.in_summary):
        return
    if (
        other.place.heading is Heading.EDIT
        and len(other.amounts) == 1
        and other.has(Role.CORRECTS, Role.FORMERLY)
    ):
        main.description.sums, main.why = other.description.sums, "Their edit corrects it."
        return
    same = {amount_of(each).points for each in main.amounts}
    same &= {amount_of(each).points for each in other.amounts}
    for detail in other.details:
        figures = (Role.LEVEL, Role.NUMBER, Role.AMOUNT, Role.BONUS) if same else ()
        run = tuple(token for token in detail.run if not token.has(Role.READY, *figures))
        main.describe(evolve(detail, run=run, opener=None))
    main.unsure += other.unsure if other.described else ()
    main.marked |= other.marked
    # One that is named, and then said to be cooling, has been used.
    cools = other.has(Role.COOLING, Role.COOLDOWN) and not main.has(Role.COOLING, Role.COOLDOWN)
    main.has_verb |= other.has_verb or other.described or cools


def pass_total(claims: Sequence[Claim]) -> None:
    """A last figure that is the sum of the attacks before it is none itself."""
    counters = (each.counter for each in counting(claims, Answered))
    hits = [each for each in counting(claims, Used) if is_attack(each)]
    entries = [each for each in (*counters, *(use.entry for use in hits)) if each]
    points = [each.figure or each.damage.points for each in entries if each.damage]
    if len(points) > 2 and hits and points[-1] == sum(points[:-1]):
        last = hits[-1]
        plain = not (last.place.slots or last.has_verb or last.description.effects)
        if plain and (last.has(Role.TOTAL) or not last.titled) and not last.sure:
            last.pass_over(Reason.REPEAT)
