"""The rules as a check on a reading: Actions add up, and HP follows from the answers."""

from collections.abc import Iterator, Sequence
from itertools import product

from sfrp_tui.core.frozen import frozen
from sfrp_tui.core.text import counted
from sfrp_tui.rules.sfrp.engine.hooks.effect import read_effect
from sfrp_tui.rules.sfrp.forum.hand.claims import (
    Answered,
    Claim,
    Doubt,
    Figure,
    How,
    Option,
    Place,
    Reason,
    Used,
)
from sfrp_tui.rules.sfrp.forum.hand.weighing import PASS, Scales, is_attack
from sfrp_tui.rules.sfrp.notation.grammar.description import spelled
from sfrp_tui.rules.sfrp.notation.grammar.roles import Role

_USUAL_HP = 100
_LIKELY_DEFENSE = range(1, 6)
_MOST_OPEN = 10  # Unanswered attacks whose every combination is tried.
_SAID = {
    How.HIT: "hits",
    How.DODGED: "is dodged",
    How.BLOCKED: "is blocked",
    How.PARRIED: "is parried",
}


@frozen
class Fate:
    how: How
    damage: int | None = None
    why: str = ""
    claim: Answered | None = None


def check_actions(scales: Scales) -> None:
    live = scales.live
    uses = [each for each in live if type(each) is Used and each.entry and not _is_free(each)]
    numbered = max((each.place.slots[1] for each in live if each.place.slots), default=0)
    most = max(scales.setting.actions, numbered)
    attacks = [each for each in uses if is_attack(each)]
    for claim in attacks[most:] if not any(each.sure for each in attacks[most:]) else ():
        assert claim.entry
        cause = f"With {claim.name} the post has more than {counted(most, 'Action')}."
        claim.doubt = claim.doubt or Doubt(cause, (Option("It counts", spelled(claim.entry)), PASS))


def _is_free(claim: Used) -> bool:
    effects = claim.entry.effects if claim.entry else ()
    return Role.FREE in claim.description.roles or "Automatic" in effects or "Auto-Hit" in effects


class Checksum:
    """Settles each of the reader's attacks, or asks about it."""

    def __init__(self, scales: Scales, first_free_number: int) -> None:
        self.scales, self.setting = scales, scales.setting
        self.first_free_number = first_free_number
        self.live = scales.live
        self.answers = [each for each in self.live if isinstance(each, Answered)]
        self.fates: dict[int, Fate] = {}
        self.asked: list[Claim] = []

    def settle(self) -> None:
        spoken_of = {at for each in self.answers if each.ways for at in each.attacks}
        for claim in (each for each in self.answers if each.rest):
            claim.attacks = [at for at in range(len(self.setting.awaited)) if at not in spoken_of]
        for at in range(len(self.setting.awaited)):
            if fate := self._stated(at):
                self.fates[at] = fate
        self._by_phase()
        posted = self._posted_hp()
        fitting = [*self._fitting(posted.value, posted.most)] if posted else []
        if posted and len(fitting) == 1:
            self._infer(fitting[0], posted)
        elif (
            posted
            and not fitting
            and not posted.sure
            and len(self.fates) == len(self.setting.awaited)
        ):
            self._explain(posted)
        elif posted and posted.loose and not fitting and not posted.sure:
            posted.doubt = Doubt(
                f"Is this {self.setting.poster}'s HP?", (Option("Yes", f"HP {posted.value}"), PASS)
            )
        self._ask_about_the_rest(confirmed=len(fitting) == 1)

    def _stated(self, at: int) -> Fate | None:
        """By the summary before the story, and by what is said before what is only implied."""
        claims = [
            each for each in self.answers if at in each.attacks and each.ways and self._trust(each)
        ]
        if not claims:
            return None
        best = max(map(self._trust, claims))
        claims = [each for each in claims if self._trust(each) == best]
        claims = [each for each in claims if not each.weak] or claims
        claims = [each for each in claims if len(each.attacks) == 1] or claims
        ways = {way for each in claims for way in each.ways}
        ways -= {How.MISSED} if ways & {How.DODGED, How.BLOCKED, How.PARRIED} else set()
        if ways == {How.DODGED, How.BLOCKED}:
            ways = {How.MISSED}
        if len(ways) > 1:
            return None
        claim = next((each for each in claims if each.counter or each.through), claims[-1])
        return Fate(ways.pop(), self._damage(claims, at), claim=claim)

    def _trust(self, claim: Answered) -> int:
        """Nothing, for what is only a hint."""
        if claim.sure:
            return 4
        tried = (
            any(token.has(Role.TRY) for token in claim.tokens)
            and claim.weak
            and How.HIT not in claim.ways
        )
        hedged = any(token.has(Role.HEDGE, Role.LATER, Role.EARLIER) for token in claim.tokens)
        if tried or hedged:
            return 0
        if not claim.loose or claim.means:
            if self.scales.in_summary(claim):
                return 3
            return 0 if claim.place.hedged and not claim.weak else 2
        named = any(token.has(Role.AWAITED, Role.ALL) for token in claim.tokens)
        return int(
            claim.tight and named and not claim.place.hedged and not self._is_contradicted(claim)
        )

    def _is_contradicted(self, claim: Answered) -> bool:
        """The rest of its sentence may take it back: "moves to dodge it, but the wave is quicker"."""
        before = claim.tokens[
            : next(
                (
                    at
                    for at, t in enumerate(claim.tokens)
                    if t.has(Role.EVADE, Role.PARRY, Role.BLOCK)
                ),
                0,
            )
        ]
        return How.HIT not in claim.ways and any(token.has(Role.TO) for token in before[-1:])

    def _damage(self, claims: Sequence[Answered], at: int) -> int | None:
        """The figure that the post gives for one hit, if it differs from the attack's own."""
        mine = self.setting.awaited[at]
        for claim in claims:
            if claim.through:
                return claim.through
            if claim.attacks == [at] and claim.damage and claim.ways == {How.HIT}:
                total = sum(
                    self.setting.awaited[each].damage
                    for e in self.answers
                    if How.HIT in e.ways
                    for each in e.attacks
                )
                if claim.damage[-1] not in (mine.damage, total):
                    return (
                        claim.damage[-1]
                        if claim.damage[-1] != mine.raw or mine.raw == mine.damage
                        else None
                    )
        return None

    def _by_phase(self) -> None:
        for at, mine in enumerate(self.setting.awaited):
            before = self.fates.get(-1 if mine.phased_by is None else mine.phased_by)
            if at not in self.fates and before and before.how is How.HIT:
                self.fates[at] = Fate(How.MISSED, why="Phase swallows it.")

    def _posted_hp(self) -> Figure | None:
        """The last that the post gives, unless only an earlier one fits."""
        figures = [
            each
            for each in self.live
            if isinstance(each, Figure) and each.what == "hp" and not each.doubt
        ]
        firm = (
            [each for each in figures if self.scales.in_summary(each)]
            or [each for each in figures if not each.loose]
            or figures
        )
        firm = [each for each in firm if each.sure] or firm
        if not firm:
            return None
        most = next((each.most for each in reversed(figures) if each.most), 0)
        chosen = firm[-1]
        if not any(self._fitting(chosen.value, most)):
            unchanged = chosen.value == (self.setting.hp or most or _USUAL_HP) or chosen.loose
            fits = [each for each in figures if any(self._fitting(each.value, most))]
            chosen = fits[-1] if unchanged and len({each.value for each in fits}) == 1 else chosen
        for each in figures:
            each.passed = None if each is chosen else Reason.OVERTAKEN
        chosen.most = chosen.most or most
        return chosen

    def _fitting(
        self, hp: int, most: int, defense: int = 0, free: Sequence[int] = ()
    ) -> Iterator[dict[int, bool]]:
        """Each way that the unanswered attacks could have hit or not, and left that HP."""
        awaited = self.setting.awaited
        open_ones = [at for at in range(len(awaited)) if at not in self.fates or at in free]
        defense = defense or self._stated_defense()
        for hits in (
            product((True, False), repeat=len(open_ones)) if len(open_ones) <= _MOST_OPEN else ()
        ):
            chosen = dict(zip(open_ones, hits, strict=True))
            lost = sum(max(0, awaited[at].damage - defense) for at, hit in chosen.items() if hit)
            lost += sum(
                self._lost(at, fate, defense) for at, fate in self.fates.items() if at not in chosen
            )
            if hp in self._ends(lost, most):
                yield chosen | {-1: True}

    def _stated_defense(self) -> int:
        said = [
            each.value for each in self.live if isinstance(each, Figure) and each.what == "defense"
        ]
        return said[-1] if said and self.setting.defense is None else 0

    def _lost(self, at: int, fate: Fate, defense: int) -> int:
        if fate.damage is not None:
            return fate.damage
        return max(0, self.setting.awaited[at].damage - defense) if fate.how is How.HIT else 0

    def _ends(self, lost: int, most: int) -> set[int]:
        """The HP that could be left. A Drain may or may not have been counted yet."""
        top = most or self.setting.max_hp or _USUAL_HP
        ends = {max(0, (top if self.setting.hp is None else self.setting.hp) - lost)}
        uses = (each.entry for each in self.live if type(each) is Used and each.entry)
        for effect in (read_effect(text) for entry in uses for text in entry.effects):
            changed = {min(top, end + effect.number) for end in ends}
            if effect.rule.name == "Heal":
                ends = changed
            elif effect.rule.name == "Drain":
                ends |= changed
            elif effect.rule.name == "Self-Damage":
                ends = {end - effect.number for end in ends}
        return ends

    def _infer(self, hits: dict[int, bool], posted: Figure) -> None:
        parry = any(
            token.has(Role.PARRY)
            for each in self.scales.claims
            if each.passed in (None, Reason.STORY, Reason.NOTHING)
            and not (isinstance(each, Answered) and each in [f.claim for f in self.fates.values()])
            for token in each.tokens
        )
        for at, hit in hits.items():
            hints = {way for each in self.answers if at in each.attacks for way in each.ways}
            unsaid = (
                not any(hits[each] for each in hits if each >= 0) and not self.fates and not hints
            )
            if at >= 0 and (
                hit or not (parry or unsaid or (self.setting.warps == 0 and not hints))
            ):
                how = (
                    How.HIT
                    if hit
                    else next(iter(hints))
                    if len(hints) == 1 and How.HIT not in hints
                    else How.MISSED
                )
                self.fates[at] = Fate(how, why=f"Only so are they left on {posted.value} HP.")

    def _explain(self, posted: Figure) -> None:
        """Every answer is given, and the HP does not follow from them."""
        setting, every = self.setting, range(len(self.setting.awaited))
        other = any(self._fitting(posted.value, posted.most, free=every))
        start = setting.hp or posted.most or _USUAL_HP
        by_defense = setting.defense is None and any(
            any(self._fitting(posted.value, posted.most, each)) for each in _LIKELY_DEFENSE
        )
        unknown_start = setting.hp is None and not posted.most and posted.value > _USUAL_HP
        if (
            not other
            and not posted.loose
            and (unknown_start or (by_defense and posted.value < start))
        ):
            return
        lost = sum(self._lost(at, fate, self._stated_defense()) for at, fate in self.fates.items())
        expected = max(self._ends(lost, posted.most))
        most = f"/{posted.most}" if posted.most else ""
        options = (
            Option(f"{hp} HP, {whose}", f"HP {hp}{most}")
            for hp, whose in ((posted.value, "as posted"), (expected, "by your numbers"))
        )
        posted.doubt = Doubt(
            f"By these answers {setting.poster} is left on {expected} HP, not {posted.value}.",
            tuple(options),
        )

    def _ask_about_the_rest(self, confirmed: bool) -> None:
        fallen = any(
            isinstance(each, Figure) and each.what == "hp" and each.counts and not each.value
            for each in self.live
        )
        for at, mine in enumerate(self.setting.awaited):
            fate = self.fates.get(at)
            against = [
                each
                for each in self.answers
                if at in each.attacks
                and each.ways
                and fate
                and self.scales.in_summary(each)
                and (How.HIT in each.ways) != (fate.how is How.HIT)
                and not each.weak
                and len(each.attacks) == 1
            ]
            if (fate and (confirmed or not against or (fate.claim and fate.claim.sure))) or fallen:
                continue
            self.fates.pop(at, None)
            hints = [way for each in self.answers if at in each.attacks for way in each.ways]
            ways = sorted(_SAID, key=lambda way: way not in hints)
            which = (
                mine.name
                if [each.name for each in self.setting.awaited].count(mine.name) == 1
                else f"attack {at + 1}"
            )
            options = tuple(Option(f"It {_SAID[way]}", f"{which} {_SAID[way]}") for way in ways)
            doubt = Doubt(f"What became of your {mine.label}?", options)
            self.asked.append(
                Answered(Place(), [at], doubt=doubt, number=self.first_free_number + at)
            )
        for claim in self.answers:
            used = any(
                fate.claim is claim or (at in claim.attacks and claim.ways == {fate.how})
                for at, fate in self.fates.items()
            )
            if not used and not claim.doubt:
                claim.passed = Reason.NOTHING if self.scales.in_summary(claim) else Reason.STORY
