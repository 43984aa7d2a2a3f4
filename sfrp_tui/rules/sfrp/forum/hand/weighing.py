"""Which claims count, which are passed over, and which must be asked about."""

from collections.abc import Mapping, Sequence
from itertools import pairwise

from attrs import evolve, field

from sfrp_tui.core.errors import Ambiguous, Unreadable
from sfrp_tui.core.frozen import frozen
from sfrp_tui.core.text import fold, listed
from sfrp_tui.rules.sfrp.engine.hooks.effect import read_effect
from sfrp_tui.rules.sfrp.forum.hand.answers import Awaited
from sfrp_tui.rules.sfrp.forum.hand.claims import (
    Answered,
    Charged,
    Claim,
    Cooled,
    Doubt,
    Figure,
    Heading,
    How,
    Label,
    Moved,
    Option,
    Reason,
    Unread,
    Used,
    Waited,
)
from sfrp_tui.rules.sfrp.forum.hand.totals import signals
from sfrp_tui.rules.sfrp.model.damage import Damage
from sfrp_tui.rules.sfrp.model.strike import CHARGED, PHASES
from sfrp_tui.rules.sfrp.notation.grammar.amounts import amount_of
from sfrp_tui.rules.sfrp.notation.grammar.description import spelled
from sfrp_tui.rules.sfrp.notation.grammar.entry import Entry
from sfrp_tui.rules.sfrp.notation.grammar.phrases import is_capital
from sfrp_tui.rules.sfrp.notation.grammar.roles import Role

PASS = Option("It does not count", "")
_ASIDES = {Heading.ASIDE: Reason.ASIDE, Heading.EDIT: Reason.ASIDE, Heading.PLAN: Reason.PLAN}
_TERMS = (Role.TRAIT, Role.EFFECT, Role.RANGE, Role.MELEE, Role.READER, Role.CARD, Role.HITS)
_LIKELY = ("Low", "Moderate", "Modest", "High", "Great")


@frozen
class Setting:
    """What is known of the battle that a post is read into."""

    poster: str
    reader: str
    others: tuple[str, ...] = ()
    awaited: tuple[Awaited, ...] = ()
    hp: int | None = None
    max_hp: int | None = None
    defense: int | None = None
    warps: int | None = None
    actions: int = 3
    statuses: frozenset[str] = frozenset()  # That the poster has, or may have from these attacks.
    charged: frozenset[str] = frozenset()  # What they began to charge in an earlier post.
    first_turn: bool = False
    rounds_up: bool = True
    known: Mapping[str, Entry] = field(factory=dict)  # Their attacks, by folded name.


def is_attack(claim: Claim) -> bool:
    return type(claim) is Used and claim.entry is not None and not helps(claim.entry)


def helps(entry: Entry) -> bool:
    aims = {read_effect(text).rule.aim for text in entry.effects}
    return (
        not (entry.damage and entry.damage.points)
        and "foe" not in aims
        and (entry.damage is None or "friend" in aims)
    )


def same_name(one: str, other: str) -> bool:
    one, other = (
        f" {fold(name).removeprefix('the ').removesuffix(' card')} " for name in (one, other)
    )
    return (
        bool(one.strip() and other.strip())
        and one.removesuffix("'s ").strip() == other.removesuffix("'s ").strip()
    )


def is_firm(claim: Claim) -> bool:
    """Whether it is plainly a line of a summary, and no turn of phrase in a story."""
    if isinstance(claim, Used):
        described = bool(claim.description.sums.amounts or claim.description.helps)
        return not claim.loose and (
            (isinstance(claim, Charged) and claim.place.listed) or (described and _is_marked(claim))
        )
    if isinstance(claim, Answered):
        named = any(token.has(Role.AWAITED) and is_capital(token) for token in claim.tokens)
        return (
            not claim.loose
            and bool(claim.ways and claim.attacks)
            and (named or not claim.place.ends_in_a_stop)
        )
    return isinstance(claim, Figure) and claim.what == "hp" and not claim.loose


def _is_marked(claim: Used) -> bool:
    """Whether anything but a bare level says that it is an attack."""
    description, place = claim.description, claim.place
    amounts = description.sums.amounts
    explicit = Role.DAMAGE in description.roles or any(
        token.has(Role.PERCENT, Role.HP) for token in amounts
    )
    titled = bool(claim.name_tokens) and is_capital(claim.name_tokens[0])
    level = any(token.has(Role.LEVEL) and is_capital(token) and token.start for token in amounts)
    terms = any(role in description.roles for role in _TERMS) or bool(description.helps)
    in_a_list = place.listed or place.heading in (Heading.ACTIONS, Heading.RECAP, Heading.SUPPORT)
    short = not place.ends_in_a_stop and not place.hedged
    return (
        explicit
        or in_a_list
        or (titled and level)
        or (short and (terms or claim.set_off or any(t.has(Role.LEVEL) for t in amounts)))
    )


class Scales:
    def __init__(self, claims: Sequence[Claim], setting: Setting) -> None:
        self.claims, self.setting = claims, setting
        self.zone: set[int] = set()  # The lines of the summary.

    @property
    def live(self) -> list[Claim]:
        return [claim for claim in self.claims if claim.counts]

    def weigh(self) -> None:
        self._asides()
        self._find_summary()
        for claim in self.live:
            if isinstance(claim, Used):
                self._tell_from_story(claim)
        self._join_repeats()
        for claim in self.live:
            if isinstance(claim, Used):
                self._settle(claim)
            elif isinstance(claim, Answered) and claim.means:
                self._parry(claim, claim.means)
        self._references()
        self._before_the_heading()
        self._charges_and_cooldowns()
        self._boosts()
        for claim in self.live:
            self._leftover(claim)

    def in_summary(self, claim: Claim) -> bool:
        return claim.sure or claim.place.line in self.zone

    def _asides(self) -> None:
        """An aside does not count, unless it is all the summary there is, or corrects it."""
        live = self.live
        aside = [claim for claim in live if claim.place.heading in _ASIDES and not claim.sure]
        rest = [claim for claim in live if claim.place.heading not in _ASIDES and is_firm(claim)]
        firm = [each for each in aside if is_firm(each) and each.place.heading is not Heading.PLAN]
        is_summary = firm and not any(
            isinstance(each, type(firm[0])) or isinstance(each, Used) for each in rest
        )
        for claim in aside:
            heading = claim.place.heading
            if (
                is_summary
                and heading is Heading.ASIDE
                and any(claim.place.line == each.place.line for each in firm)
            ):
                claim.place = evolve(claim.place, heading=Heading.NONE)
            elif self._corrects(claim, rest) and heading is not Heading.PLAN:
                claim.doubt = Doubt("This aside may correct the post.", (PASS,))
                claim.loose = True
            else:
                claim.passed = _ASIDES[heading]

    def _corrects(self, claim: Claim, rest: Sequence[Claim]) -> bool:
        if isinstance(claim, Figure):
            same = [each.value for each in rest if isinstance(each, Figure)]
            return claim.what == "hp" and claim.value not in same and not claim.place.hedged
        edit = claim.place.heading is Heading.EDIT
        if isinstance(claim, Answered):
            ways = [
                each.ways
                for each in rest
                if isinstance(each, Answered) and {*each.attacks} & {*claim.attacks}
            ]
            return edit and bool(claim.ways and claim.attacks) and claim.ways not in ways
        said = {token.meaning or token.numbers for each in rest for token in signals(each.tokens)}
        new = [
            token for token in signals(claim.tokens) if (token.meaning or token.numbers) not in said
        ]
        known = isinstance(claim, Used) and any(
            isinstance(each, Used) and same_name(each.name, claim.name) for each in rest
        )
        return bool(new) and (edit or (not claim.place.hedged and (is_firm(claim) or known)))

    def _find_summary(self) -> None:
        """Each paragraph with a firm claim, from that claim on, and any that follows a heading."""
        live = self.live
        headings = [
            each for each in live if isinstance(each, Label) and each.heading is Heading.SUMMARY
        ]
        later = [each for each in live if headings and each.place.line >= headings[0].place.line]
        self.heading_line = headings[0].place.line if any(map(is_firm, later)) else -1
        open_paragraph = None
        for last, claim in pairwise(
            [None, *(each for each in live if each.place.line >= self.heading_line)]
        ):
            assert claim
            label = isinstance(claim, Label) and claim.heading not in (
                Heading.NONE,
                Heading.TOTALS,
                Heading.READER,
            )
            if is_firm(claim) or label or claim.place.slots or (last in headings):
                open_paragraph = claim.place.paragraph
            if claim.place.paragraph == open_paragraph:
                self.zone.add(claim.place.line)
        # A line of story with one firm clause in it is story still.
        for line in [*self.zone]:
            own = [each for each in live if each.place.line == line]
            unknown = sum(
                t.roles == {Role.WORD} and not is_capital(t)
                for each in own
                if each.loose
                or type(each) is Unread
                or (isinstance(each, Used) and not is_firm(each))
                for t in each.tokens
            )
            plain = own[0].place.listed or any(
                isinstance(each, Label) and each.heading is not Heading.NONE for each in own
            )
            if (
                unknown >= _PROSE
                and not plain
                and self.heading_line < 0
                and not any(
                    isinstance(e, Used) and is_firm(e)
                    for e in live
                    if e.place.line <= line and e.place.paragraph == own[0].place.paragraph
                )
            ):
                self.zone.discard(line)

    def _tell_from_story(self, claim: Used) -> None:
        """Most runs of unknown words are no attack's name."""
        description, place = claim.description, claim.place
        if claim.sure or claim.doubt or is_firm(claim):
            return
        titled = (
            bool(claim.name_tokens)
            and all(is_capital(t) or len(t.text) < 4 for t in claim.name_tokens)
            and is_capital(claim.name_tokens[0])
        )
        described = bool(description.sums.amounts or description.helps) and _is_marked(claim)
        known = (
            fold(claim.name) in self.setting.known
            or self._is_listed_elsewhere(claim)
            or _is_basic(claim)
        )
        in_a_list = place.slots or (
            (place.listed or place.heading in (Heading.ACTIONS, Heading.RECAP)) and titled
        )
        acts = (
            claim.has_verb
            or description.targets
            or Role.CARD in description.roles
            or isinstance(claim, Charged)
        )
        if described and (titled or place.listed or (self.in_summary(claim) and claim.has_verb)):
            return
        if (
            self.in_summary(claim)
            and not claim.loose
            and (
                known
                or in_a_list
                or (acts and (titled or not place.ends_in_a_stop))
                or description.roles
                & {Role.COOLDOWN, Role.COOLING, Role.READY, Role.BONUS, Role.CHARGE}
                or (description.sums.amounts and not place.hedged and len(claim.name_tokens) < 4)
            )
        ):
            return
        if known and claim.has_verb and not self.zone and not place.hedged:
            return
        unread = Unread(
            claim.place, spans=claim.spans, tokens=claim.tokens, number=claim.number, loose=True
        )
        self.claims = [unread if each is claim else each for each in self.claims]

    def _is_listed_elsewhere(self, claim: Used) -> bool:
        return any(
            each is not claim
            and isinstance(each, Used)
            and is_firm(each)
            and same_name(each.name, claim.name)
            for each in self.live
        )

    def _join_repeats(self) -> None:
        """An attack that is told of twice counts once, with all that is said of it."""
        uses = [
            each
            for each in self.live
            if type(each) is Used and not each.doubt and each.place.heading is not Heading.REFERENCE
        ]
        kept: list[Used] = []
        for claim in uses:
            earlier = [
                each
                for each in kept
                if same_name(each.name, claim.name) and not _is_another_use(each, claim)
            ]
            if not earlier:
                kept.append(claim)
                continue
            repeated = {each.number for each in kept if each.why}
            first = next((each for each in earlier if each.number not in repeated), earlier[-1])
            main, other = first, claim
            if (
                self.in_summary(claim)
                and not self.in_summary(first)
                and claim.description.sums.amounts
            ):
                main, other = claim, first
                kept[kept.index(first) :] = [*kept[kept.index(first) + 1 :], claim]
            if self.in_summary(other) or not main.description.sums.amounts or is_firm(other):
                _merge(main, other)
            other.passed = Reason.REPEAT

    def _settle(self, claim: Used) -> None:
        if claim.doubt:
            return
        description = claim.description
        if not description.helps and (kind := _helps_by_name(claim)):
            description.helps.append((kind, 0))
        if (
            claim.place.heading is Heading.SUPPORT
            or (Role.SELF in description.roles and Role.DAMAGE not in description.roles)
            or (Role.HP in description.roles and Role.DAMAGE not in description.roles)
        ):
            description.helps = description.helps or [("", 0)]
        try:
            entry = description.entry(claim.name, self.setting.rounds_up)
        except Ambiguous as doubt:
            options = (Option(text, text) for text in doubt.candidates)
            claim.doubt = None if isinstance(claim, Charged) else Doubt(doubt.cause, tuple(options))
            return
        except Unreadable as problem:
            claim.doubt = None if isinstance(claim, Charged) else Doubt(str(problem))
            return
        if description.helps == [("", 0)] and not description.targets:
            entry = evolve(entry, damage=None, printed=None, figure=None)
        claim.entry = entry
        if isinstance(claim, Charged):
            self._charge_or_attack(claim, entry)
        elif not self._is_no_use(claim, entry):
            self._complete(claim, entry)

    def _replace(self, claim: Claim, kind: type[Claim], **values: object) -> Claim:
        new = kind(
            claim.place,
            spans=claim.spans,
            tokens=claim.tokens,
            number=claim.number,
            sure=claim.sure,
            **values,
        )  # type: ignore[arg-type]
        self.claims = [new if each is claim else each for each in self.claims]
        return new

    def _is_no_use(self, claim: Used, entry: Entry) -> bool:
        """It may only be charging, cooling or ready."""
        roles, texts = claim.description.roles, {token.text.lower() for token in claim.tokens}
        acts = claim.has_verb or claim.place.slots or claim.description.targets
        amounts = claim.description.sums.amounts
        charges = (
            any(read_effect(text).rule.name.endswith("Charge") for text in entry.effects)
            or CHARGED in entry.marks
        )
        charging = texts & {"charging", "charging up", "chg"} and not texts & {"after"}
        if not claim.sure and (
            charging
            or (
                charges
                and not amounts
                and not (claim.has_verb and fold(claim.name) in self.setting.known)
            )
        ):
            self._replace(claim, Charged, name=claim.name, entry=entry)
            return True
        cooling = (
            Role.COOLING in roles and texts & {"is", "still", "remains"} and not texts & {"now"}
        )
        if not acts and (
            cooling or (not amounts and roles & {Role.COOLDOWN, Role.COOLING, Role.READY})
        ):
            turns = next(
                (t.number for t in claim.tokens if t.has(Role.COOLDOWN) and t.numbers),
                int(Role.READY not in roles),
            )
            self._replace(claim, Figure, what="cooldown", name=claim.name, value=turns)
            return True
        if not acts and amounts and Role.READY in roles and Role.COOLDOWN not in roles:
            claim.doubt = Doubt(
                f"{claim.name} may be used, or only ready.",
                (Option("It is used", spelled(entry)), PASS),
            )
        return bool(claim.doubt)

    def _charge_or_attack(self, claim: Charged, entry: Entry) -> None:
        """ "Charged Cannon: High" may be a charge, or an attack that was charged."""
        verb = next(
            token
            for token in claim.tokens
            if token.has(Role.CHARGE, Role.PREPARE, Role.HELD, Role.EFFECT)
        )
        waits = any(
            token.has(Role.FRACTION, Role.LATER, Role.HELD) or token.meaning.endswith("Held Charge")
            for token in claim.tokens
        )
        others = [
            each
            for each in self.live
            if each is not claim and isinstance(each, Used) and same_name(each.name, claim.name)
        ]
        if (
            not entry.damage
            or claim.sure
            or (
                verb.text.lower() not in ("charged", "charge", "chg")
                and not claim.description.targets
                and not verb.has(Role.EFFECT)
            )
        ):
            return
        if any(type(each) is Used for each in others) or (
            waits and not claim.description.targets and verb.text.lower() != "charged"
        ):
            return
        attack = evolve(entry, marks=entry.marks | {CHARGED})
        fired = verb.text.lower() == "charged" and (
            others
            or _is_basic(claim)
            or claim.description.targets
            or any(t.has(Role.USE) for t in claim.tokens[: claim.tokens.index(verb)])
        )
        if fired:
            self._replace(claim, Used, name=claim.name, entry=attack, description=claim.description)
        else:
            options = (
                Option("It is only charged", f"charging {claim.name}"),
                Option("It is an attack", spelled(attack)),
            )
            claim.doubt = Doubt(f"{claim.name} may be fired, or only charged.", options)

    def _complete(self, claim: Used, entry: Entry) -> None:
        description, known = claim.description, self.setting.known.get(fold(claim.name))
        boosts = any(token.has(Role.BONUS) for token in description.sums.tokens)
        if (
            entry.damage is None
            and not description.helps
            and not description.panel
            and not (boosts and not known)
        ):
            listed = next(
                (
                    each.entry
                    for each in self.live
                    if isinstance(each, Used)
                    and each is not claim
                    and same_name(each.name, claim.name)
                    and each.description.sums.amounts
                    and (each.entry or self._settle(each) or each.entry)
                ),
                None,
            )
            recalled = listed or known or self._basic(claim)
            if recalled is None:
                claim.doubt = (
                    None
                    if claim.place.heading in (Heading.REFERENCE, Heading.CARDS_USED)
                    else self._how_much(entry)
                )
                claim.passed = None if claim.doubt else Reason.REFERENCE
                return
            claim.entry, claim.remembered = (
                _filled_in(entry, recalled, description.sums.tokens),
                recalled is known,
            )
        elif (
            known
            and not claim.sure
            and {*known.effects} - {*entry.effects}
            and not entry.effects
            and known.damage == entry.damage
        ):
            claim.entry, claim.remembered = evolve(entry, effects=known.effects), True
        if not claim.sure:
            claim.doubt = self._doubt_about(claim, claim.entry or entry)

    def _basic(self, claim: Used) -> Entry | None:
        if (
            not _is_basic(claim)
            or CHARGED in claim.description.marks
            or any(isinstance(each, Charged) and _is_basic(each) for each in self.live)
        ):
            return None
        claim.why = "A Basic Attack deals Pathetic damage."
        return Entry(claim.name, Damage(1))

    def _how_much(self, entry: Entry) -> Doubt:
        ways = (evolve(entry, damage=Damage.from_text(level)) for level in _LIKELY)
        options = (
            *(Option(f"{way.damage} damage", spelled(way)) for way in ways),
            Option("It is no attack", "wait"),
        )
        return Doubt(f"How much damage does {entry.name or 'it'} deal?", options)

    def _doubt_about(self, claim: Used, entry: Entry) -> Doubt | None:
        options = Option(f"It counts, as {spelled(entry)}", spelled(entry)), PASS
        slots, hits = claim.place.slots, claim.description.sums
        names = {read_effect(text).rule.name for text in entry.effects}
        if claim.unsure or (claim.loose and claim.place.hedged):
            words = (
                listed(f'"{token.text}"' for token in claim.unsure[:3])
                or "The rest of its sentence"
            )
            return Doubt(f"{words} may change what this means.", options)
        if helps(entry):
            return None
        if not entry.name:
            return Doubt("This attack has no name, so it may belong to another.", options)
        before_damage = hits.amounts and any(
            t.has(Role.MULTIPLE)
            and t.start < hits.amounts[0].start
            and t.start - 3 < claim.name_tokens[-1].end
            for t in claim.tokens
            if claim.name_tokens
        )
        if hits.times and not hits.hits and ((before_damage and not hits.each) or _is_basic(claim)):
            once = evolve(
                entry,
                damage=amount_of(hits.amounts[0]) if hits.amounts else entry.damage,
                effects=tuple(e for e in entry.effects if "Hits" not in e),
            )
            several = Option(
                f"{hits.times} separate attacks", "\n".join([spelled(once)] * hits.times)
            )
            return Doubt(
                f"{entry.name} may be one attack of several hits, or several attacks.",
                (options[0], several),
            )
        takes_longer = (
            entry.marks
            or names & {"Avoided Separately", "Lock-On", "Extra Action"}
            or any(name.endswith("Charge") for name in names)
            or any(
                isinstance(each, Charged | Moved) and each.place.slots == slots
                for each in self.live
            )
        )
        if (
            slots
            and slots[0] != slots[1]
            and not takes_longer
            and sum(each.place.slots == slots and isinstance(each, Used) for each in self.live) == 1
        ):
            several = Option(
                "Once for each Action", "\n".join([spelled(entry)] * (slots[1] - slots[0] + 1))
            )
            return Doubt(
                f"{entry.name} takes several Actions. Is it used more than once?",
                (Option("Once", spelled(entry)), several),
            )
        if names & {"Held Charge", "Full-Turn Charge"} and self.setting.first_turn:
            charging = Option("It is only charged", f"charging {entry.name}")
            return Doubt(
                f"{entry.name} needs a turn of charging, and this is their first.",
                (charging, options[0]),
            )
        last = claim.name_tokens[-1] if claim.name_tokens else None
        if last and len(claim.name_tokens) > 2 and last.has(Role.EFFECT) and not claim.set_off:
            shorter = evolve(
                entry, name=entry.name.rpartition(" ")[0], effects=(*entry.effects, last.meaning)
            )
            return Doubt(
                f"{last.text} may be an effect, or part of the name.",
                (Option(spelled(shorter), spelled(shorter)), options[0]),
            )
        return None

    def _parry(self, claim: Answered, means: Used) -> None:
        """Its figures must be the two attacks' damage, and the difference."""
        if How.PARRIED not in claim.ways or len(claim.attacks) != 1:
            if (
                How.PARRIED in claim.ways
                and (claim.countered or means.description.sums.amounts)
                and claim.attacks
            ):
                claim.doubt = Doubt("One parry meets one attack.")
            return
        mine, name = self.setting.awaited[claim.attacks[0]], means.name or "Counter"
        said = [amount_of(token).points for token in means.description.sums.amounts]
        known = self.setting.known.get(fold(means.name))
        own = [
            points
            for points in said
            if points not in (claim.countered or ())
            or said.count(points) > (claim.countered or []).count(points)
        ]
        power = next(
            (
                points
                for points in (*own, *said)
                if points != mine.raw and (points in own or points - mine.raw in said)
            ),
            mine.raw if own else None,
        )
        if power is None and known and known.damage:
            power, claim.remembered = known.damage.points, True
        if (
            power is not None
            and claim.countered
            and power - mine.raw not in said
            and power + mine.raw not in said
            and len({*said} - {mine.raw}) == 1
            and claim.countered[-1] == power
            and power not in own
        ):
            power = None
        left = (power - mine.raw) if power is not None else (claim.countered or [0])[-1]
        effects = (
            text for text in means.description.effects if not read_effect(text).rule.splits_damage
        )
        counter = Entry(
            name,
            Damage.of(max(left, 0)),
            effects=tuple(dict.fromkeys((*effects, "Auto-Hit", "True Damage"))),
            traits=tuple(dict.fromkeys(means.description.traits)),
            marks=frozenset(means.description.marks),
        )
        head = f"parries {mine.name}"
        options = [Option("It is cancelled, and no more", head)]
        if left > 0:
            options.insert(
                0,
                Option(
                    f"{left}% comes back at you",
                    f"{head} with {name}, counter for {left}% {' '.join(f'[{e}]' for e in counter.effects)}",
                ),
            )
        if claim.sure:
            pass
        elif (
            means.unsure
            or {*said} - {mine.raw, power, abs(left), 0}
            or any(t.has(Role.BONUS) for t in means.description.sums.tokens)
        ):
            claim.doubt = Doubt(
                f"The figures of this parry do not fit your {mine.name}'s {mine.raw}%.",
                tuple(options),
            )
        elif (
            left > 0 and claim.countered is None and left not in [p for p in said if p != mine.raw]
        ):
            claim.doubt = Doubt(
                f"{name} is the stronger, but the post claims no counter.", tuple(options)
            )
        elif claim.countered is not None and power is None and not left:
            claim.doubt = Doubt("How much does the counter deal?", tuple(options))
        claim.counter = counter if left > 0 else None
        claim.through = -left if left < 0 else None

    def _references(self) -> None:
        uses = [each for each in self.live if isinstance(each, Used)]
        named = [each for each in uses if each.place.heading is Heading.REFERENCE and not each.sure]
        acts = [
            each
            for each in self.live
            if isinstance(each, Used | Moved | Waited) and each not in named
        ]
        for claim in named:
            if acts or not is_attack(claim):
                claim.passed, claim.doubt = Reason.REFERENCE, None
            elif claim.entry:
                options = Option("It is used", spelled(claim.entry)), PASS
                claim.doubt = Doubt(f"{claim.name} may be used, or only listed.", options)

    def _before_the_heading(self) -> None:
        """Where a summary lists attacks, one that only the story tells of does not count."""
        attacks = [
            each for each in self.live if type(each) is Used and (is_attack(each) or each.doubt)
        ]
        listed = [each for each in attacks if self.in_summary(each) and not each.loose]
        for claim in (each for each in self.live if not self.in_summary(each)):
            if (
                isinstance(claim, Moved | Waited | Cooled | Charged)
                and not claim.place.slots
                and claim.place.heading is Heading.NONE
            ):
                claim.passed = (
                    Reason.STORY
                    if self.zone and (self.heading_line >= 0 or claim.place.ends_in_a_stop)
                    else None
                )
            elif (
                claim in attacks
                and listed
                and isinstance(claim, Used)
                and not claim.place.slots
                and claim.place.heading is not Heading.ACTIONS
            ):
                if claim.loose or not claim.entry:
                    claim.passed, claim.doubt = Reason.STORY, None
                else:
                    options = PASS, Option("It is an attack too", spelled(claim.entry))
                    claim.doubt = Doubt(f"{claim.name} is not in the summary.", options)

    def _charges_and_cooldowns(self) -> None:
        """Either makes an attack trigger Phase, wherever the post says it."""
        live = self.live
        for at, claim in enumerate(live):
            if not (type(claim) is Used and claim.entry):
                continue
            cooling = any(
                isinstance(e, Figure)
                and e.what == "cooldown"
                and e.value
                and _starts_alike(e.name, claim.name)
                for e in live
            )
            before = [each for each in live[:at] if isinstance(each, Used)]
            charged = any(
                isinstance(e, Charged)
                and (_starts_alike(e.name, claim.name) or (not e.name and e is before[-1]))
                for e in before
            )
            charged |= fold(claim.name) in self.setting.charged
            marks = {PHASES} if cooling else {CHARGED} if charged else set()
            claim.entry = evolve(claim.entry, marks=claim.entry.marks | marks)

    def _boosts(self) -> None:
        """A boost that stands alone must show in an attack after it."""
        live = self.live
        for at, claim in enumerate(live):
            if not (
                isinstance(claim, Used)
                and claim.entry
                and claim.entry.damage is None
                and not claim.sure
            ):
                continue
            bonus = next((t for t in claim.description.sums.tokens if t.has(Role.BONUS)), None)
            attacks = [each for each in live[at:] if is_attack(each) and isinstance(each, Used)]
            shown = any(
                t.has(Role.BONUS, Role.ARROW, Role.BOOST)
                for each in live
                if is_attack(each)
                for t in each.tokens
            )
            near = (
                attacks[:1]
                or [each for each in live[:at] if is_attack(each) and isinstance(each, Used)][-1:]
            )
            if (
                bonus
                and near
                and not shown
                and near[0].entry
                and not near[0].sure
                and not any(t.has(Role.LATER) for t in claim.tokens)
            ):
                entry = near[0].entry
                options = (
                    Option(text, text)
                    for text in (
                        spelled(entry),
                        spelled(_filled_in(evolve(entry, damage=None), entry, [bonus])),
                    )
                )
                near[0].doubt = Doubt(
                    f'Is "{bonus.text}" in the damage of {entry.name} already?', tuple(options)
                )

    def _leftover(self, claim: Claim) -> None:
        if (
            isinstance(claim, Figure)
            and claim.what == "status"
            and claim.name not in self.setting.statuses
            and not claim.sure
        ):
            attack = next(
                (
                    each
                    for each in reversed(self.live)
                    if isinstance(each, Used) and is_attack(each)
                ),
                None,
            )
            if attack and attack.entry and claim.name not in attack.entry.effects:
                claim.doubt = Doubt(
                    f"{claim.name} may be on {self.setting.poster}, or an effect of {attack.name}.",
                    (Option(f"It is on {self.setting.poster}", f"Status: {claim.name}"), PASS),
                )
            elif attack:
                claim.passed = Reason.REPEAT
        if (
            type(claim) is not Unread
            and not (
                isinstance(claim, Answered) and (claim.loose or not claim.ways) and not claim.means
            )
        ) or claim.doubt:
            return
        found = self._unexplained(claim)
        if isinstance(claim, Answered):
            if found and self.in_summary(claim):
                claim.doubt = Doubt(f'"{found[0].text}" is not understood here.', (PASS,))
            return
        in_summary, attacks = self.in_summary(claim), any(type(each) is Used for each in self.live)
        strong = [
            t
            for t in found
            if t.has(Role.PERCENT, Role.BONUS)
            or t.has(Role.SQUARE)
            or (
                t.has(Role.LEVEL)
                and (
                    (is_capital(t) and t is not claim.tokens[0])
                    or any(e.has(Role.DAMAGE) for e in claim.tokens)
                )
            )
        ]
        numbered = claim.place.slots and not any(
            each is not claim
            and each.place.line == claim.place.line
            and each.place.slots == claim.place.slots
            and not isinstance(each, Label | Unread)
            for each in self.live
        )
        after_the_story = (
            self.heading_line < 0 or claim.place.line > self.heading_line or not attacks
        )
        acts = self._may_attack(claim, attacks)
        if claim.place.heading is Heading.REFERENCE:
            claim.passed = Reason.REFERENCE
        elif (in_summary and (found or numbered)) or (strong and after_the_story) or acts:
            what = f'"{(strong or found)[0].text}" may count, but this' if found else "This"
            claim.doubt = Doubt(
                f"{what} is not understood.",
                (PASS, Option("It takes an Action, and is no attack", "wait")),
            )
        else:
            claim.passed = Reason.NOTHING if in_summary else Reason.STORY

    def _may_attack(self, claim: Claim, attacks: bool) -> bool:
        """With no attack listed, a story that names one may be all that the post says of it."""
        acts = any(isinstance(each, Moved | Waited | Charged) for each in self.live)
        verbs = [
            at
            for at, token in enumerate(claim.tokens)
            if token.has(Role.USE) and not is_capital(token)
        ]
        names = (
            (t for t in claim.tokens[verbs[0] :] if is_capital(t) and t.has(Role.WORD, Role.BASIC))
            if verbs
            else ()
        )
        return not attacks and not acts and any(names)

    def _unexplained(self, claim: Claim) -> list:  # type: ignore[type-arg]
        """Its figures, levels and effects, but for those that other clauses have given."""
        entries = [each.entry for each in self.live if isinstance(each, Used) and each.entry]
        effects = {text for entry in entries for text in entry.effects}
        effects |= {text for each in self.setting.awaited for text in each.effects}
        raws = {each.raw for each in self.setting.awaited}
        figures = raws | {sum(raws), 0} if isinstance(claim, Answered) else set()
        found = signals(claim.tokens)
        return [
            token
            for token in found
            if not (
                (token.has(Role.EFFECT) and token.meaning in effects and not claim.place.hedged)
                or token.has(Role.COUNT)
            )
            and not (token.has(Role.LEVEL, Role.NUMBER) and amount_of(token).points in figures)
            and not (
                isinstance(claim, Answered) and token.has(Role.EFFECT) and not is_capital(token)
            )
        ]


_PROSE = 3  # Unknown words that make a line a sentence of the story.


def _is_basic(claim: Used) -> bool:
    return any(token.has(Role.BASIC) for token in claim.name_tokens)


def _starts_alike(one: str, other: str) -> bool:
    short, long = sorted((fold(one), fold(other)), key=len)
    return bool(short) and f" {short} " in f" {long} "


def _is_another_use(first: Used, second: Used) -> bool:
    one, other = first.place, second.place
    if one.section != other.section or other.heading is Heading.CARDS_USED:
        return False
    if one.slots and other.slots:
        return one.slots != other.slots
    both = bool(first.description.sums.amounts and second.description.sums.amounts)
    again = any(token.text.lower() in ("again", "another") for token in second.tokens)
    return again or (
        (both or _is_basic(first))
        and is_firm(first) == is_firm(second)
        and one.paragraph == other.paragraph
        and one.listed == other.listed
    )


def _merge(main: Used, other: Used) -> None:
    ours, theirs = main.description, other.description
    if theirs.sums.amounts and ours.sums.amounts:
        one, two = ours.sums.readings(), theirs.sums.readings()
        if {each.damage.points for each in one} & {each.damage.points for each in two}:
            ours.sums = theirs.sums if len(two) < len(one) or theirs.sums.hits else ours.sums
        else:
            main.unsure += theirs.sums.amounts[:1]
    elif theirs.sums.amounts:
        ours.sums, ours.helps, main.set_off = theirs.sums, theirs.helps, True
    else:
        ours.sums.tokens += theirs.sums.tokens
        ours.sums.hits = ours.sums.hits or theirs.sums.hits
    for name in ("effects", "traits", "either", "slips", "ranges", "targets"):
        getattr(ours, name).extend(getattr(theirs, name))
    ours.marks |= theirs.marks
    ours.roles |= theirs.roles - {Role.READY}
    main.unsure += other.unsure if signals(other.tokens) else ()
    main.has_verb |= other.has_verb or bool(theirs.sums.amounts)
    main.loose &= other.loose
    main.why = main.why or " "


def _helps_by_name(claim: Used) -> str:
    """Recovery and Stone Wall are supports, unless their lines speak of damage."""
    description, name = claim.description, claim.name_tokens
    harms = {
        Role.READER,
        Role.MELEE,
        Role.RANGE,
    } & description.roles or Role.DAMAGE in description.roles
    if harms or any(
        read_effect(text).rule.aim == "foe" or read_effect(text).rule.breaker
        for text in description.effects
    ):
        return ""
    if any(token.has(Role.HEAL) for token in name):
        return "Heal"
    guards = [
        token
        for token in (name if Role.HP in description.roles else name[-1:])
        if token.has(Role.GUARD)
    ]
    return (guards[0].meaning or "Shield") if guards else ""


def _filled_in(said: Entry, recalled: Entry, figures: Sequence) -> Entry:  # type: ignore[type-arg]
    """What the post says wins, and what is remembered gives the rest."""
    from sfrp_tui.rules.sfrp.notation.grammar.amounts import boosted

    bonuses = [token for token in figures if token.has(Role.BONUS)]
    base = recalled.printed or recalled.damage
    rules = {read_effect(text).rule.name for text in said.effects}
    return evolve(
        said,
        damage=boosted(base, bonuses) if base else None,
        range=said.range or recalled.range,
        traits=said.traits or recalled.traits,
        effects=(
            *(text for text in recalled.effects if read_effect(text).rule.name not in rules),
            *said.effects,
        ),
        marks=said.marks | recalled.marks,
    )
