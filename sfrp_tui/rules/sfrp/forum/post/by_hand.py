"""From the claims of a post that a person wrote to what planning takes in."""

import re
from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping, Sequence
from itertools import pairwise

from attrs import evolve

from sfrp_tui.core import limits
from sfrp_tui.core.command.names import in_quotes
from sfrp_tui.core.errors import Unreadable
from sfrp_tui.core.view.dossier import Dossier, DossierOf
from sfrp_tui.core.view.pasted import DOES_NOT_COUNT, Clause, Option, Pasted
from sfrp_tui.rules.sfrp.engine.hooks.effect import profile_of, read_effect
from sfrp_tui.rules.sfrp.engine.hooks.use import is_support
from sfrp_tui.rules.sfrp.forum.hand.claims import (
    Answered,
    Charged,
    Claim,
    Cooled,
    Figure,
    Heading,
    How,
    Label,
    Moved,
    Place,
    Reason,
    Unread,
    Used,
    Waited,
)
from sfrp_tui.rules.sfrp.forum.hand.reading import ReadPost, read_post
from sfrp_tui.rules.sfrp.forum.hand.setting import USUAL_HP
from sfrp_tui.rules.sfrp.forum.hand.weighing.attacks import is_attack
from sfrp_tui.rules.sfrp.forum.hand.weighing.checksum import Fate
from sfrp_tui.rules.sfrp.forum.post import recalling
from sfrp_tui.rules.sfrp.forum.post.empty_lists import with_empty_lists
from sfrp_tui.rules.sfrp.forum.post.figures import COUNTS, few
from sfrp_tui.rules.sfrp.forum.post.glosses import Glosser, passed_over
from sfrp_tui.rules.sfrp.forum.post.parsed_post import (
    TOO_MANY,
    Answer,
    Gap,
    OtherAction,
    ParsedPost,
    PostedAttack,
)
from sfrp_tui.rules.sfrp.forum.post.setting import setting_of, to_be_answered
from sfrp_tui.rules.sfrp.model.state import State
from sfrp_tui.rules.sfrp.model.strike import PHASES
from sfrp_tui.rules.sfrp.notation.grammar.roles import Role

NOT_UNDERSTOOD = "That reading is not understood. Write it like this: Nova: High Fire [Burn]"
_LISTS = {Heading.COOLDOWNS: "cooldown", Heading.CHARGES: "charge"}
_COUNTS = (Role.NUMBER, Role.FRACTION, Role.COOLDOWN)
_STATUS_COUNT = re.compile(r"\d{1,3} (?:stack|turn)", re.IGNORECASE)


def read_by_hand(pasted: Pasted, state: State, who: int, quoted: Collection[int]) -> ParsedPost:
    """`quoted` has the lines that are known to be of an earlier post."""
    parsed = ParsedPost(state[who].name, said=pasted.answers)
    intake = _Intake(parsed, state, who, pasted.dossier_of)
    read = intake.read(pasted.text, {})
    old = {each.number for each in read.claims if each.spans and each.spans[0].line in quoted}
    recall = recalling.Recall(pasted.dossier_of(parsed.poster), intake.setting, read)
    recalled = recall.answers()
    if said := {**recalled, **dict.fromkeys(old, ""), **pasted.answers}:
        read = intake.read(pasted.text, said)
    if pasted.edit:
        recalling.doubt_lost_effects(read)
    written = max((claim.number for claim in read.claims if claim.spans), default=0)
    parsed.lines, parsed.numbered = [*read.lines], written + len(intake.strikes)
    claims = intake.with_silences(read, written + 1)
    if any(isinstance(each, Unread) and each.doubt and not each.spans for each in claims):
        # Until it is known which post is meant, nothing is missing from it.
        claims = [each for each in claims if each.spans or not _asked_about(each)]
        parsed.asked_about |= {strike.id for strike in state.awaiting}
    by_number = defaultdict[int, list[Claim]](list)
    for claim in claims:
        by_number[claim.number].append(claim)
    glosser = Glosser(read.lines, intake.setting.awaited, read.fates)
    for number, own in by_number.items():
        clause = glosser.clause(own)
        if number in old and number not in pasted.answers:
            clause = passed_over(number, clause.spans, clause.text, Reason.QUOTE)
        elif number in recalled and number not in pasted.answers:
            clause = recalling.marked(clause)
        parsed.clauses[number] = clause
        if pasted.answers.get(number) and not any(map(_means_something, own)):
            parsed.refuse(number, NOT_UNDERSTOOD)
    for claim in claims:
        if claim.counts and claim.doubt:
            options = claim.doubt.options
            if options == (DOES_NOT_COUNT,) and not isinstance(claim, Unread):
                options += (Option("It counts", parsed.clauses[claim.number].text),)
            parsed.ask(claim.number, claim.doubt.cause, *options)
    intake.take(read, claims)
    parsed.lasting += recall.memos(pasted.answers, parsed.attack_memos())
    return parsed


def says_something(text: str, state: State, who: int, dossier_of: DossierOf) -> bool:
    claims = _Intake(ParsedPost(), state, who, dossier_of).read(text, {}).claims
    return any(each.spans and each.counts and not isinstance(each, Label) for each in claims)


def read_line(parsed: ParsedPost, line: Clause, state: State, who: int) -> bool:
    """A line of a Summary that was edited, or what the player says to read in its place.

    Returns whether it counts. Unless the player has spoken, only a line of totals does.
    """
    intake, number = _Intake(parsed, state, who), line.number
    said = parsed.said.get(number)
    read = intake.read(line.text, {}) if said is None else intake.read("Line", {1: said})
    claims = [each for each in read.claims if each.spans and each.counts]
    if said is None and not any(isinstance(each, Figure) and not each.loose for each in claims):
        return False
    if not any(map(_means_something, claims)):
        return False
    fates = {at: fate for at, fate in read.fates.items() if fate.claim}
    for claim in claims:
        claim.number = number
    clause = Glosser(read.lines, intake.setting.awaited, fates).clause(claims)
    parsed.clauses[number] = evolve(clause, spans=line.spans, text=line.text)
    for claim in claims:
        if isinstance(claim, Figure) and not claim.loose:
            claim.doubt = None  # The rest of the Summary is what its totals are checked by.
        elif claim.doubt:
            parsed.ask(number, claim.doubt.cause, DOES_NOT_COUNT)
    intake.take(evolve(read, fates=fates), claims)
    return True


class _Intake:
    def __init__(
        self, parsed: ParsedPost, state: State, who: int, dossier_of: DossierOf = Dossier
    ) -> None:
        self.parsed, self.state = parsed, state
        self.strikes = to_be_answered(state, who)
        self.setting = setting_of(state, who, self.strikes, dossier_of)

    def read(self, text: str, said: Mapping[int, str]) -> ReadPost:
        if len(text) + sum(map(len, said.values())) > limits.POST_LENGTH:
            most = f"{limits.POST_LENGTH:,} characters"
            raise Unreadable(f"That is too long for one post. Paste up to {most}.")
        read = read_post(text, self.setting, said)
        if sum(map(is_attack, read.claims)) > limits.LIST_LENGTH:
            raise Unreadable(TOO_MANY)
        return evolve(read, claims=[*with_empty_lists(read.claims)])

    def with_silences(self, read: ReadPost, first: int) -> list[Claim]:
        """The claims, with one for each answer that only follows from the rest of the post."""
        parried = {
            self.strikes[at].chain
            for at, fate in read.fates.items()
            if fate.how is How.PARRIED and not fate.damage
        }
        cancelled = {first + at for at, e in enumerate(self.strikes) if e.chain in parried - {0}}
        claims = [each for each in read.claims if not (each.doubt and each.number in cancelled)]
        inferred = (at for at, fate in read.fates.items() if not fate.claim)
        return [*claims, *(Answered(Place(), [at], number=first + at) for at in inferred)]

    def take(self, read: ReadPost, claims: Sequence[Claim]) -> None:
        parsed, live = self.parsed, [each for each in claims if each.counts and not each.doubt]
        answering = {at: e.number for e in live if isinstance(e, Answered) for at in e.attacks}
        taken = self._taken(read.fates, live)
        for at, fate in sorted(read.fates.items()):
            strike = self.strikes[at]
            number = fate.claim.number if fate.claim else answering[at]
            parsed.answers.append(
                Answer(strike.label, fate.how.value, number, taken.get(at), strike=strike.id)
            )
            if fate.claim and not fate.claim.doubt:
                parsed.lasting += recalling.parried_with(fate.claim, self.setting)
            if fate.claim and fate.claim.counter and not fate.claim.doubt:
                counter = evolve(fate.claim.counter, kind="counter")
                parsed.volley.append(
                    PostedAttack(counter, number, self.state[strike.attacker].name)
                )
        parsed.asked_about |= {self.strikes[at].id for e in claims for at in _asked_about(e)}
        self._actions(live)
        self._totals(live)

    def _taken(self, fates: Mapping[int, Fate], claims: Sequence[Claim]) -> dict[int, int]:
        """The damage that the post gives or, for want of their Defense, that its HP bears out."""
        setting = self.setting
        said = {at: fate.damage for at, fate in fates.items() if fate.damage is not None}
        hits = {at: setting.awaited[at].damage for at, e in fates.items() if e.how is How.HIT}
        if setting.defense is not None:
            return said
        for hp in (each for each in claims if isinstance(each, Figure) and each.what == "hp"):
            top = hp.most or setting.max_hp or USUAL_HP
            ends = {(setting.hp or top) - sum((hits | said).values())}
            for changes in _own_changes(claims):
                ends = {min(top, end + change) for end in ends for change in changes}
            if hp.value in ends:
                return hits | said
        told = {at for at in hits if (claim := fates[at].claim) and hits[at] in claim.damage}
        return {at: hits[at] for at in told} | said

    def _actions(self, claims: Sequence[Claim]) -> None:
        """An Action that the numbering skips, or that nothing is made of, has still passed."""
        volley, last = self.parsed.volley, 0
        numbered = {claim.place.slots[0] for claim in claims if claim.place.slots}
        for claim in claims:
            paid = self._charges_paid(claim, numbered) if isinstance(claim, Charged) else 1
            if not (items := [*self._items(claim)] * paid):
                continue
            if slots := claim.place.slots:
                if last and slots[0] > last + 1:
                    volley.append(Gap(slots[0] - last - 1, claim.number))
                last = max(slots[1], slots[0] + paid - 1)
            elif last:
                last += paid
            volley += items

    def _charges_paid(self, claim: Charged, numbered: Collection[int]) -> int:
        """A count that the post has no Actions left for is what the attack needs, or holds."""
        first, last = claim.place.slots or (0, 0)
        counts = [e.number for e in claim.tokens if e.numbers and e.has(Role.COST, Role.MULTIPLE)]
        for before, token in pairwise(claim.tokens):  # "Spends two actions charging"
            if before.has(Role.USE) and token.has(Role.CHARGE) and token.has(Role.EFFECT):
                counts.append(profile_of((token.meaning,)).charges)
        count = 1 if claim.has(Role.FRACTION) else max(counts, default=1)
        taken = first and any(first < slot < first + count for slot in numbered)
        return max(last - first + 1, 1 if taken or count > self.setting.actions else count)

    def _items(self, claim: Claim) -> Iterator[PostedAttack | Gap | OtherAction]:
        number = claim.number
        match claim:
            case Charged(name=name) if name:
                yield OtherAction(f"charge {in_quotes(name)}", number)
            case Cooled(name=name) if name:
                yield OtherAction(f"cool {in_quotes(name)}", number)
            case Moved(command="forfeit"):
                self.parsed.forfeit = number
            case Moved(command=command) if command:
                yield OtherAction(command, number)
            case Waited():
                yield Gap(claim.actions, number)
            case Charged() | Cooled() | Moved():
                yield Gap(1, number)
            case Used():
                yield from self._uses(claim)

    def _uses(self, claim: Used) -> Iterator[PostedAttack | Gap]:
        if (entry := claim.entry) is None:
            return
        helps = is_support(entry.as_attack(), profile_of(entry.effects))
        if not (helps or is_attack(claim)):  # Such as a boost, which shows in a later attack.
            yield Gap(1, claim.number)
            return
        entry = evolve(entry, marks=entry.marks - {PHASES}) if helps else entry
        aimed = [name or self.setting.reader for name in claim.description.targets]
        for target in dict.fromkeys(aimed or [""]):
            yield PostedAttack(
                entry, claim.number, target, unboosted=recalling.unboosted(claim, self.setting)
            )

    def _totals(self, claims: Sequence[Claim]) -> None:
        figures = self.parsed.figures
        for claim in claims:
            heading = claim.heading if isinstance(claim, Label) else claim.place.heading
            if isinstance(claim, Label | Figure) and heading in _LISTS:
                self._timers(_LISTS[heading])
                figures.partial.discard(_LISTS[heading])
        for claim in claims:
            if isinstance(claim, Figure):
                self._total(claim)
        for what, timers in figures.timers.items():
            few([*timers], f"{what.title()}s")

    def _timers(self, what: str) -> dict[str, int | None]:
        figures = self.parsed.figures
        if what not in figures.timers:
            figures.partial.add(what)
        return figures.timers.setdefault(what, {})

    def _total(self, claim: Figure) -> None:
        figures, what = self.parsed.figures, claim.what
        named = f"{what} {in_quotes(claim.name)}" if claim.name and what != "panel" else what
        figures.clauses[named] = claim.number
        if what in COUNTS:
            figures.counts[what] = claim.value
            figures.most_hp = claim.most if what == "hp" else figures.most_hp
        elif what == "panel":
            figures.panel = (claim.name, claim.value or None)
        elif what == "melee":
            figures.melee = self.setting.reader if claim.value else ""
        elif what == "status" and not claim.name:
            figures.statuses = figures.statuses or {}
            figures.partial.discard(what)
        elif what == "status":
            if figures.statuses is None:
                figures.statuses = {}
                figures.partial.add(what)
            counts = _STATUS_COUNT.findall(" ".join(token.text for token in claim.tokens))
            figures.statuses[claim.name] = [", ".join(counts).lower()] if counts else []
        elif what in _LISTS.values() and claim.name:
            counted = not claim.value or any(t.numbers and t.has(*_COUNTS) for t in claim.tokens)
            self._timers(what)[claim.name] = claim.value if counted else None
        elif what in _LISTS.values() and not claim.value:
            self._timers(what)
            figures.partial.discard(what)


def _own_changes(claims: Sequence[Claim]) -> Iterator[Collection[int]]:
    """What each of the poster's own doings may have done to their HP."""
    for claim in claims:
        if isinstance(claim, Figure) and claim.what == "recoil":
            yield 0, -claim.value
        elif isinstance(claim, Used) and claim.entry:
            for effect in map(read_effect, claim.entry.effects):
                size = effect.number
                changes = {"Heal": [size], "Drain": [0, size], "Self-Damage": [-size]}
                yield changes.get(effect.rule.name, [0])


def _means_something(claim: Claim) -> bool:
    unread = isinstance(claim, Unread) or (type(claim) is Used and not claim.entry)
    return not unread or bool(claim.doubt)


def _asked_about(claim: Claim) -> Sequence[int]:
    return claim.attacks if isinstance(claim, Answered) and claim.doubt else ()
