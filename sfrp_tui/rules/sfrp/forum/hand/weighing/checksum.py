"""What became of each attack that awaits an answer. The posted HP must follow from that."""

from collections.abc import Collection, Iterator, Sequence
from enum import IntEnum, auto
from itertools import product

from sfrp_tui.core.frozen import frozen
from sfrp_tui.core.view.pasted import DOES_NOT_COUNT, Option
from sfrp_tui.rules.sfrp.engine.hooks.effect import read_effect
from sfrp_tui.rules.sfrp.forum.hand.claims import (
    Answered,
    Claim,
    Figure,
    Heading,
    How,
    Place,
    Reason,
    Used,
    counting,
)
from sfrp_tui.rules.sfrp.forum.hand.setting import USUAL_HP, Setting
from sfrp_tui.rules.sfrp.forum.hand.weighing.attacks import is_attack
from sfrp_tui.rules.sfrp.notation.grammar.roles import Role

_LIKELY_DEFENSE = range(1, 6)
_LIKELY_HEALS = range(21)  # For a heal whose size the post does not give.
_MOST_OPEN = 10  # Unanswered attacks whose every combination is tried.
SAID = {
    How.HIT: "hits",
    How.DODGED: "is dodged",
    How.BLOCKED: "is blocked",
    How.PARRIED: "is parried",
}

Hits = dict[int, bool]  # Whether each of some attacks hit.


class Trust(IntEnum):
    HINT = auto()
    STORY = auto()  # Among words that are not understood.
    PLAIN = auto()
    SUMMARY = auto()
    PLAYER = auto()


@frozen
class Fate:
    how: How
    damage: int | None = None
    why: str = ""
    claim: Answered | None = None


def _trust(claim: Answered) -> Trust:
    if claim.sure:
        return Trust.PLAYER
    if claim.hedged or (claim.weak and claim.has(Role.TRY) and How.HIT not in claim.ways):
        return Trust.HINT
    if not claim.loose or (claim.means and claim.means.amounts):
        return Trust.SUMMARY if claim.place.in_summary else Trust.PLAIN
    return Trust.STORY if claim.tight else Trust.HINT


class Checksum:
    """Settles each of the reader's attacks, or asks about it."""

    def __init__(self, claims: Sequence[Claim], setting: Setting) -> None:
        self.claims, self.setting = claims, setting
        self.answers = counting(claims, Answered)
        self.every = range(len(setting.awaited))
        self.fates: dict[int, Fate] = {}
        self.figures = counting(claims, Figure)
        self.most = next((each.most for each in self.figures[::-1] if each.most), 0)
        said = [each.value for each in self.figures if each.what == "defense"]
        # Someone who has not given their HP before may have joined in mid-fight.
        opens = setting.first_turn and setting.awaited
        self.start = setting.hp or (self.most or setting.max_hp or USUAL_HP if opens else None)
        self.defense = said[-1] if said and setting.defense is None else 0

    def settle(self, first_free_number: int) -> list[Claim]:
        """Returns a question for each attack that is still open."""
        spoken_of = {at for each in self.answers if each.ways for at in each.attacks}
        for claim in (each for each in self.answers if each.rest):
            claim.attacks = [at for at in self.every if at not in spoken_of]
        self.fates = {at: fate for at in self.every if (fate := self._stated(at))}
        self._by_phase()
        posted = self._posted_hp()
        if not (posted and self._by_hp(posted)):
            self._drop_contradicted()
        for claim in self.answers:
            agrees = (
                claim.ways == {self.fates[at].how} for at in claim.attacks if at in self.fates
            )
            used = any(agrees) or any(fate.claim is claim for fate in self.fates.values())
            if not (used or claim.doubt):
                claim.pass_over(Reason.NOTHING if claim.place.in_summary else Reason.STORY)
        fallen = posted is not None and not posted.value
        still_open = (at for at in self.every if at not in self.fates and not fallen)
        return [self._question(at, first_free_number + at) for at in still_open]

    def _about(self, at: int) -> list[Answered]:
        return [each for each in self.answers if at in each.attacks and each.ways]

    def _stated(self, at: int) -> Fate | None:
        """By the summary before the story, and by what is said before what is only implied."""
        best = max(map(_trust, self._about(at)), default=Trust.HINT)
        claims = [each for each in self._about(at) if _trust(each) is best]
        claims = [each for each in claims if not each.weak] or claims
        claims = [each for each in claims if len(each.attacks) == 1] or claims
        ways = {way for each in claims for way in each.ways}
        if ways - {How.MISSED} in ({How.DODGED}, {How.BLOCKED}, {How.PARRIED}):
            ways -= {How.MISSED}
        elif not ways & {How.HIT, How.PARRIED}:
            ways = {How.MISSED}
        if best is Trust.HINT or len(ways) > 1:
            return None
        claim = next((each for each in claims if each.counter or each.through), claims[-1])
        return Fate(ways.pop(), self._damage(claim, at), claim=claim)

    def _damage(self, claim: Answered, at: int) -> int | None:
        """The figure that the post gives for one hit, if it differs from the attack's own."""
        if claim.attacks != [at] or claim.ways != {How.HIT} or not claim.damage:
            return claim.through
        mine = self.setting.awaited[at]
        hit = {each for answer in self.answers if How.HIT in answer.ways for each in answer.attacks}
        total = sum(self.setting.awaited[each].damage for each in hit)
        return None if claim.damage[-1] in (mine.damage, mine.raw, total) else claim.damage[-1]

    def _by_phase(self) -> None:
        for at, mine in enumerate(self.setting.awaited):
            before = None if mine.phased_by is None else self.fates.get(mine.phased_by)
            if at not in self.fates and before and before.how is How.HIT:
                self.fates[at] = Fate(How.MISSED, why="Phase swallows it.")

    def _posted_hp(self) -> Figure | None:
        """The last that the post plainly gives, unless it does not fit and another does."""
        figures = [each for each in self.figures if each.what == "hp" and not each.doubt]
        if not figures:
            return None
        chosen = max(figures[::-1], key=lambda each: (each.sure, not _is_aside(each), each.firm))
        fits = [each for each in figures if self._fitting(each.value, self._doubted())]
        later = [each for each in fits if each.number > chosen.number]
        if not chosen.sure and chosen not in fits and len({each.value for each in fits}) == 1:
            chosen = fits[-1] if later or chosen.loose or chosen.value == self.start else chosen
        for each in figures:
            if each is not chosen and self._is_too_far(each, chosen):
                each.ask(f"This may be {self.setting.poster}'s HP too.", DOES_NOT_COUNT)
            elif each is not chosen:
                each.pass_over(Reason.OVERTAKEN)
        if chosen.loose and not (chosen in fits or chosen.unused or chosen.sure):
            chosen.pass_over(Reason.STORY)
            return None
        chosen.most = chosen.most or self.most
        return chosen

    def _is_too_far(self, figure: Figure, chosen: Figure) -> bool:
        """To be an earlier total in the same summary, or a slip that is then corrected."""
        plain = figure.place.in_summary and not (chosen.sure or _is_aside(figure))
        return plain and figure.value < chosen.value - self.setting.at_stake - _LIKELY_HEALS[-1]

    def _doubted(self) -> list[int]:
        """The attacks whose fate only a story gives, or that another clause gives otherwise."""
        return [
            at
            for at, fate in self.fates.items()
            if fate.claim
            and not fate.claim.sure
            and (_trust(fate.claim) is Trust.STORY or self._against(at, Trust.PLAIN))
        ]

    def _against(self, at: int, least: Trust) -> list[Answered]:
        hit = self.fates[at].how is How.HIT
        claims = (each for each in self._about(at) if _trust(each) >= least)
        return [each for each in claims if (How.HIT in each.ways) != hit]

    def _by_hp(self, posted: Figure) -> bool:
        """Returns whether the HP bears out just one set of answers."""
        fitting = self._fitting(posted.value) or self._fitting(posted.value, self._doubted())
        if len(fitting) == 1:
            self._infer(fitting[0], posted)
        elif self.start and not fitting and len(self.fates) == len(self.every):
            self._explain(posted)
        elif not fitting and posted.loose:
            cause = f"Is this {self.setting.poster}'s HP?"
            posted.ask(cause, Option("Yes", f"HP {posted.value}"), DOES_NOT_COUNT)
        return len(fitting) == 1

    def _fitting(self, hp: int, free: Collection[int] = (), defense: int = 0) -> list[Hits]:
        """Each way that the open attacks could have hit or not, and left that HP."""
        open_ones = [at for at in self.every if at not in self.fates or at in free]
        if self.start is None or len(open_ones) > _MOST_OPEN:
            return []
        ways = product((True, False), repeat=len(open_ones))
        every = (dict(zip(open_ones, way, strict=True)) for way in ways)
        return [hits for hits in every if hp in self._ends(hits, defense or self.defense)]

    def _losses(self, hits: Hits, defense: int) -> Iterator[int]:
        for at, mine in enumerate(self.setting.awaited):
            fate = None if at in hits else self.fates[at]
            if fate and fate.damage is not None:
                yield fate.damage
            elif fate.how is How.HIT if fate else hits[at]:
                yield max(0, mine.damage - defense)

    def _ends(self, hits: Hits, defense: int) -> set[int]:
        """The HP that could be left. A Drain may or may not have been counted yet."""
        top = self.most or self.setting.max_hp or USUAL_HP
        ends = {max(0, (self.start or top) - sum(self._losses(hits, defense)))}
        for changes in self._own_changes():
            ends = {min(top, end + change) for end in ends for change in changes}
        return ends

    def _own_changes(self) -> Iterator[Collection[int]]:
        uses = counting(self.claims, Used)
        yield from ([0, -each.value] for each in self.figures if each.what == "recoil")
        told = (each for each in self.claims if each.passed in (Reason.STORY, Reason.NOTHING))
        if any(each.has(Role.HEAL) for each in told) and not any(e.has(Role.HEAL) for e in uses):
            yield _LIKELY_HEALS
        for use in uses:
            if use.has(Role.HEAL) and not use.amounts and not is_attack(use):
                yield _LIKELY_HEALS
            for effect in map(read_effect, use.entry.effects if use.entry else ()):
                size = effect.number
                changes = {"Heal": [size], "Drain": [0, size], "Self-Damage": [-size]}
                yield changes.get(effect.rule.name, [0])

    def _infer(self, hits: Hits, posted: Figure) -> None:
        """A miss is inferred only where nothing suggests a parry, whose counter would be lost."""
        settled = [fate.claim for fate in self.fates.values()]
        unsettled = (each for each in self.claims if each.counts and each not in settled)
        parry = any(each.has(Role.PARRY) or _met_with_something(each) for each in unsettled)
        silent = not (any(hits.values()) or self.fates)
        for at, hit in hits.items():
            hints = {way for each in self._about(at) for way in each.ways} - {How.HIT}
            if at in self.fates and hit == (self.fates[at].how is How.HIT):
                continue
            self.fates.pop(at, None)
            if hit or not (parry or ((silent or self.setting.warps == 0) and not hints)):
                how = How.HIT if hit else hints.pop() if len(hints) == 1 else How.MISSED
                self.fates[at] = Fate(how, why=f"Only so are they left on {posted.value} HP.")

    def _explain(self, posted: Figure) -> None:
        """Every answer is given, and the HP does not follow from them."""
        setting, hp = self.setting, posted.value
        unknown_start = setting.hp is None and not self.most and hp > USUAL_HP
        defenses = _LIKELY_DEFENSE if setting.defense is None else ()
        hurt = hp < (self.start or 0)
        by_defense = hurt and any(self._fitting(hp, defense=each) for each in defenses)
        if (unknown_start or by_defense) and not (posted.loose or self._fitting(hp, self.every)):
            return
        expected, most = max(self._ends({}, self.defense)), f"/{self.most}" if self.most else ""
        posted.ask(
            f"By these answers {setting.poster} is left on {expected} HP, not {hp}.",
            Option(f"{hp} HP, as posted", f"HP {hp}{most}"),
            Option(f"{expected} HP, by your numbers", f"HP {expected}{most}"),
        )

    def _drop_contradicted(self) -> None:
        """With no HP to decide, an attack that is both taken and avoided stays open."""
        for at, fate in [*self.fates.items()]:
            against = any(each.attacks == [at] for each in self._against(at, Trust.SUMMARY))
            if against and not (fate.claim and fate.claim.sure):
                del self.fates[at]

    def _question(self, at: int, number: int) -> Answered:
        mine = self.setting.awaited[at]
        hints = {way for each in self._about(at) for way in each.ways}
        unique = sum(each.name == mine.name for each in self.setting.awaited) == 1
        which = mine.name if unique else f"attack {at + 1}"
        ways = sorted(SAID, key=lambda way: way not in hints)
        claim = Answered(Place(), [at], number=number)
        options = (Option(f"It {SAID[way]}", f"{which} {SAID[way]}") for way in ways)
        claim.ask(f"What became of your {mine.label}?", *options)
        return claim


def _met_with_something(claim: Claim) -> bool:
    """As in "bats Splash aside with Skillet Toss"."""
    return isinstance(claim, Answered) and not claim.ways and claim.has(Role.WITH)


def _is_aside(claim: Claim) -> bool:
    return claim.place.heading is Heading.ASIDE
