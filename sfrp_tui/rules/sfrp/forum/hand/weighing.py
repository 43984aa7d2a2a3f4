"""Which claims count, once the whole post is known: a summary outweighs a story and an aside."""

from collections import defaultdict
from collections.abc import Sequence

from attrs import evolve

from sfrp_tui.core.text import fold
from sfrp_tui.core.view.pasted import DOES_NOT_COUNT
from sfrp_tui.rules.sfrp.forum.hand import attacks, names, parries
from sfrp_tui.rules.sfrp.forum.hand.attacks import as_read, is_attack
from sfrp_tui.rules.sfrp.forum.hand.claims import (
    Answered,
    Charged,
    Claim,
    Cooled,
    Figure,
    Heading,
    Label,
    Moved,
    Reason,
    Unread,
    Used,
    Waited,
    counting,
)
from sfrp_tui.rules.sfrp.forum.hand.pieces import signals
from sfrp_tui.rules.sfrp.forum.hand.setting import Setting
from sfrp_tui.rules.sfrp.model.strike import CHARGED, PHASES
from sfrp_tui.rules.sfrp.notation.grammar.amounts import amount_of
from sfrp_tui.rules.sfrp.notation.grammar.description import is_small
from sfrp_tui.rules.sfrp.notation.grammar.roles import Role

_ASIDES = (Heading.ASIDE, Heading.EDIT)
_LISTS_ATTACKS = (Heading.ACTIONS, Heading.RECAP)
_TIMERS = {Role.COOLDOWN, Role.COOLING, Role.READY, Role.BONUS, Role.CHARGE}
_ACTS = {Role.CARD, Role.SQUARE, *_TIMERS}
_LONGEST_PLAIN_NAME = 3  # Words, where it has no capitals.


def weighed(claims: Sequence[Claim], setting: Setting) -> list[Claim]:
    _asides(claims)
    described = {names.key(each.name) for each in counting(claims, Used) if each.firm}
    claims = [_told_from_story(each, described, setting) for each in claims]
    _title(claims)
    _join_repeats(claims)
    _story_beside_a_summary(claims)
    claims = [
        attacks.settled(each, setting) if isinstance(each, Used) and each.counts else each
        for each in claims
    ]
    for answer in counting(claims, Answered):
        parries.settle(answer, setting)
    _advice(claims)
    _total(claims)
    _unlisted(claims)
    _waits(claims)
    _references(claims)
    _charges_and_cooldowns(claims, setting)
    _boosts(claims)
    return claims


def _asides(claims: Sequence[Claim]) -> None:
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


def _told_from_story(claim: Claim, described: set[str], setting: Setting) -> Claim:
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


def _title(claims: Sequence[Claim]) -> None:
    """A bare name ahead of all that the post says is its character's, or its own."""
    first = next(
        (each for each in claims if each.counts and type(each) not in (Unread, Label)), None
    )
    if type(first) is Used and not (first.described or first.has_verb or first.sure):
        answers_follow = any(each.firm for each in counting(claims, Answered))
        if answers_follow and not (first.place.slots or signals(first.tokens)):
            first.pass_over(Reason.NOTHING)


def _join_repeats(claims: Sequence[Claim]) -> None:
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


def _story_beside_a_summary(claims: Sequence[Claim]) -> None:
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


def _advice(claims: Sequence[Claim]) -> None:
    """After the poster's own attacks, "one dodge avoids them all" speaks of those."""
    attacked = False
    for claim in claims:
        attacked |= claim.counts and is_attack(claim)
        if attacked and isinstance(claim, Answered) and claim.loose:
            claim.hedged |= not claim.has(Role.AWAITED)


def _total(claims: Sequence[Claim]) -> None:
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


def _unlisted(claims: Sequence[Claim]) -> None:
    """An attack that the story gives in full, and the summary leaves out."""
    hits = [each for each in claims if isinstance(each, Used) and each.counts and is_attack(each)]
    headed = any(each.place.heading in (Heading.SUMMARY, *_LISTS_ATTACKS) for each in hits)
    for use in hits:
        if headed and use.entry and not use.place.in_summary:
            counts = as_read(use.entry, "It is an attack too")
            use.ask(f"{use.name} is not in the summary.", DOES_NOT_COUNT, counts)


def _waits(claims: Sequence[Claim]) -> None:
    """In a story, "he waits" spends no Action."""
    for claim in counting(claims, Waited):
        told = claim.place.prose or claim.has(Role.SUBJECT)
        if told and not (claim.place.listed or claim.has(Role.ACTION, Role.COST, Role.PHASE)):
            claim.pass_over(Reason.STORY)


def _references(claims: Sequence[Claim]) -> None:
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


def _charges_and_cooldowns(claims: Sequence[Claim], setting: Setting) -> None:
    """Either makes an attack trigger Phase, wherever the post says it."""
    cooling = [e.name for e in counting(claims, Figure) if e.what == "cooldown" and e.value]
    cooling += (each.name for each in counting(claims, Cooled))
    charged, unnamed = [*setting.charged], False
    for use in (each for each in claims if isinstance(each, Used) and each.counts):
        if isinstance(use, Charged):
            charged.append(use.name)
        elif use.entry:
            lists = {PHASES: cooling, CHARGED: [*charged, use.name] if unnamed else charged}
            marks = {m for m, own in lists.items() if any(names.is_part(n, use.name) for n in own)}
            use.entry = evolve(use.entry, marks=use.entry.marks | marks)
        unnamed = isinstance(use, Charged) and not _is_named(use)


def _is_named(charge: Charged) -> bool:
    """Neither "charges the attack" nor "charges on the top rope" is."""
    first = charge.name_tokens[:1]
    return bool(charge.name) and not any(is_small(t) or t.text.lower() == "attack" for t in first)


def _boosts(claims: Sequence[Claim]) -> None:
    """A boost that stands alone must show in an attack."""
    uses = counting(claims, Used)
    hits = [each for each in uses if is_attack(each)]
    if any(
        each.has(Role.BONUS, Role.ARROW, Role.BOOST, Role.FORMERLY)
        or (each.entry and each.entry.printed)
        for each in hits
    ):
        return
    for at, use in enumerate(uses):
        boosts = attacks.bonuses(use)
        if use in hits or not boosts or use.description.helps or use.has(Role.LATER, Role.TOTAL):
            continue
        near = next((each for each in uses[at:] if each in hits), hits[-1] if hits else None)
        if near and near.entry:
            more = attacks.filled_in(near.entry, near.entry, boosts)
            cause = f'Is "{boosts[0].text}" in the damage of {near.name} already?'
            near.ask(cause, as_read(near.entry), as_read(more))
