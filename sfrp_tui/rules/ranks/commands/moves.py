"""The actions of play. Free-form moves and distances have no candidates: players judge those."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import product
from typing import Self

from attrs import evolve, field

from sfrp_tui.core.command.action import verb
from sfrp_tui.core.command.words import Amount, Words
from sfrp_tui.core.errors import Impossible, Unreadable
from sfrp_tui.core.frozen import frozen
from sfrp_tui.kit.roster import ACTION, RESPONSE
from sfrp_tui.kit.verbs import RosterAction, a_number
from sfrp_tui.rules.ranks.commands import clauses
from sfrp_tui.rules.ranks.commands.clauses import (
    A_PASSIVE,
    read_details,
    read_passive,
    some_details,
    spell_details,
    spelled,
)
from sfrp_tui.rules.ranks.engine.events import Ending, Moved
from sfrp_tui.rules.ranks.engine.forming import free_form_move, stated_range, technique_move
from sfrp_tui.rules.ranks.engine.performing import act, defend, meet, take
from sfrp_tui.rules.ranks.engine.play import RanksPlay
from sfrp_tui.rules.ranks.model.sheet import MOST_STRIKES, SUPPORT, Hold, Range, Tactic, Technique
from sfrp_tui.rules.ranks.model.state import Details, Passive, State

PLAIN = Details()
_HOSTILE = (Tactic.ATTACK, Tactic.DEBUFF)


class _InAction(RosterAction[RanksPlay]):
    stages, offered, group = (ACTION,), (ACTION,), "Action"


class _InResponse(RosterAction[RanksPlay]):
    stages, offered, group = (RESPONSE,), (RESPONSE,), "Response"


def _read_technique(play: RanksPlay, words: Words) -> Technique:
    techniques = play.state.sheet(play.state.active).techniques
    return words.name({each.name: each for each in techniques}, "technique", clauses.KEYWORDS)


def _settled(technique: Technique, details: Details, *, defending: bool) -> Details:
    """Where there is a choice it is recorded: the lowest rank, and the first tactic that suits."""
    if technique.versions[1:] and not details.rank:
        details = evolve(details, rank=technique.versions[0].rank)
    if technique.tactics[1:] and not details.tactic:
        suited = (tactic for tactic in technique.tactics if tactic.defends == defending)
        details = evolve(details, tactic=next(suited, technique.tactics[0]))
    return details


def _aimed(play: RanksPlay, details: Details, tactic: Tactic, reach: Range | None) -> Details:
    """A move that is meant for an enemy, and names nobody, is at the only one."""
    outward = tactic is Tactic.EFFECT and reach not in (None, Range.SELF)
    if details.targets or details.against or not (outward or tactic in _HOSTILE):
        return details
    enemies = [enemy.id for enemy in play.enemies(play.state.active)]
    return evolve(details, targets=play.sole_target(enemies))


def hostile_passives(state: State) -> list[Passive]:
    """Those that the poster may turn a block on."""
    enemies = (p for p in state.passives if state.side(p.owner) != state.side(state.active))
    return [each for each in enemies if each.move.tactic.card == SUPPORT]


def _aims(play: RanksPlay, technique: Technique, tactic: Tactic) -> list[tuple[int, ...]]:
    if technique.range is Range.SELF or tactic.defends:
        return [()]
    me = play.state.active
    fighters = [play.me, *play.allies(me)] if tactic is Tactic.BOOST else play.enemies(me)
    aims: list[tuple[int, ...]] = [(each.id,) for each in fighters]
    everyone = tuple(each.id for each in fighters)
    return [*aims, everyone] if aims[1:] and technique.range is Range.AREA else aims


def _ways(
    technique: Technique, tactic: Tactic, aims: Sequence[tuple[int, ...]] = ((),), against: str = ""
) -> Iterator[Details]:
    named = tactic if technique.tactics[1:] else None
    may_last = technique.hold is Hold.OPEN and tactic is not Tactic.DODGE and not against
    holds = (False, True) if may_last else (False,)
    for version, aim, kept in product(technique.versions, aims, holds):
        yield Details(version.rank, named, targets=aim, against=against, maintained=kept)


@verb
@frozen
class UseTechnique(_InAction):
    usage = "use TECHNIQUE [rank RANK] [as TACTIC] [at NAME, ...]"
    help = (
        "Perform a technique. It may add: of VALUE, from METRES, from under, against PASSIVE, "
        "maintained, paying CARD."
    )

    technique: Technique
    details: Details

    @classmethod
    def candidates(cls, play: RanksPlay) -> Iterator[Self]:
        for technique in play.state.sheet(play.me.id).techniques:
            for tactic in technique.tactics:
                ways = [*_ways(technique, tactic, _aims(play, technique, tactic))]
                if tactic.defends:  # With nothing to answer, only a block that stands has a use.
                    stands = tactic is Tactic.BLOCK and technique.hold is Hold.BATTLE
                    ways = [each for each in ways if stands or each.maintained]
                for passive in hostile_passives(play.state) if tactic is Tactic.BLOCK else ():
                    ways += _ways(technique, tactic, against=passive.name)
                yield from (cls(technique, each) for each in ways)

    @classmethod
    def parse(cls, play: RanksPlay, words: Words) -> Self:
        technique = _read_technique(play, words)
        details = read_details(play, words, *clauses.OF_TECHNIQUE, *clauses.IN_ACTION)
        words.finish(cls.usage)
        details = _settled(technique, details, defending=bool(details.against))
        tactic = details.tactic or technique.tactics[0]
        return cls(technique, _aimed(play, details, tactic, technique.range))

    def spell(self, play: RanksPlay) -> str:
        return f"use {spelled(self.technique.name)} {spell_details(play, self.details)}".rstrip()

    def apply(self, play: RanksPlay) -> None:
        act(play, technique_move(play, self.technique, self.details), self.details)


@verb
@frozen
class Free(_InAction):
    usage = "free TACTIC MAGNITUDE [melee|projectile|area] [at NAME, ...]"
    help = (
        "A free-form attack, block, boost, debuff or effect. It may add what `use` may, and: "
        "size LxWxH, size beam, solid, called NAME."
    )

    tactic: Tactic
    magnitudes: tuple[int, ...]
    details: Details

    @classmethod
    def parse(cls, play: RanksPlay, words: Words) -> Self:
        tactic, magnitudes = Tactic(words.one_of(Tactic, "tactic")), []
        if tactic is not Tactic.DODGE and (tactic is not Tactic.EFFECT or words.at_number()):
            magnitudes.append(words.number("its magnitude"))
        while tactic is Tactic.ATTACK and words.accept(","):
            magnitudes.append(words.number("the next strike's magnitude"))
        if len(magnitudes) > MOST_STRIKES:
            raise Unreadable(f"A move has at most {MOST_STRIKES} strikes.", "Leave some out.")
        details = read_details(play, words, *clauses.OF_FREE_FORM, *clauses.IN_ACTION)
        words.finish(cls.usage)
        return cls(tactic, tuple(magnitudes), _aimed(play, details, tactic, stated_range(details)))

    def spell(self, play: RanksPlay) -> str:
        opening = f"free {self.tactic} {', '.join(map(str, self.magnitudes))}"
        return f"{opening.rstrip()} {spell_details(play, self.details)}".rstrip()

    def apply(self, play: RanksPlay) -> None:
        act(play, free_form_move(play, self.tactic, self.magnitudes, self.details), self.details)


@verb
@frozen
class Distance(_InAction):
    usage = "distance METRES [from NAME]"
    help = "Say how far you now are from a fighter. 0 is contact, and a signed number is a change."

    metres: Amount
    other: int

    @classmethod
    def parse(cls, play: RanksPlay, words: Words) -> Self:
        metres = words.amount("the distance in metres")
        if words.accept("from", "to"):
            return cls(metres, play.read_fighter(words))
        words.finish(cls.usage)
        if len(enemies := play.enemies(play.state.active)) != 1:
            raise Unreadable("It could be from several fighters.", "Add: from NAME")
        return cls(metres, enemies[0].id)

    def spell(self, play: RanksPlay) -> str:
        return f"distance {self.metres} from {play.spelled(self.other)}"

    def apply(self, play: RanksPlay) -> None:
        me = play.me
        if self.other == me.id:
            raise Impossible("A distance is from another fighter.", "Name one.")
        after = self.metres.applied_to(before := me.distances[self.other])
        play.set_distance(me.id, self.other, after)
        play.emit(Moved(play.name(self.other), before, after))


@verb
@frozen
class Release(RosterAction[RanksPlay]):
    usage, help, group = "release PASSIVE", "End a passive of yours.", "Action"
    stages = offered = (RESPONSE, ACTION)

    passive: str = field(metadata=A_PASSIVE)

    @classmethod
    def candidates(cls, play: RanksPlay) -> Iterable[Self]:
        return (cls(each.name) for each in play.state.passives_of(play.me.id))

    def apply(self, play: RanksPlay) -> None:
        state, me, passive = play.state, play.me, play.passive(self.passive)
        if passive.owner != me.id:
            raise Impossible(f"Only {play.name(passive.owner)} can release {passive.name}.")
        play.end_passive(passive, Ending.RELEASED)
        was_locking = passive.move.locks_slot and passive.since < state.post
        if was_locking and state.locked_slots(me.id) <= state.sheet(me.id).slots:
            play.update(me.id, slots=me.slots + 1)


@verb
@frozen
class Take(_InResponse):
    usage, help = "take [all]", "Let the next move land, or all of them."

    everything: bool = False

    @classmethod
    def candidates(cls, play: RanksPlay) -> Iterable[Self]:
        return cls(), cls(everything=True)

    @classmethod
    def parse(cls, play: RanksPlay, words: Words) -> Self:
        return cls(bool(words.accept("all")))

    def spell(self, play: RanksPlay) -> str:
        return "take all" if self.everything else "take"

    def apply(self, play: RanksPlay) -> None:
        take(play, everything=self.everything)


@verb
@frozen
class Dodge(_InResponse):
    usage, help = "dodge [failed]", "Spend a Dodge card on the next move."

    details: Details = field(default=PLAIN, metadata=some_details("failed", "paying"))

    @classmethod
    def candidates(cls, play: RanksPlay) -> Iterable[Self]:
        return cls(), cls(Details(failed=True))

    def apply(self, play: RanksPlay) -> None:
        defend(play, free_form_move(play, Tactic.DODGE, (), self.details), self.details)


@verb
@frozen
class Defend(_InResponse):
    usage = "defend with TECHNIQUE [rank RANK] [maintained] [failed]"
    help = "Answer the next move with a technique."

    technique: Technique
    details: Details

    @classmethod
    def candidates(cls, play: RanksPlay) -> Iterator[Self]:
        for technique in play.state.sheet(play.me.id).techniques:
            for tactic in (each for each in technique.tactics if each.defends):
                yield from (cls(technique, each) for each in _ways(technique, tactic))

    @classmethod
    def parse(cls, play: RanksPlay, words: Words) -> Self:
        words.accept("with")
        technique = _read_technique(play, words)
        details = read_details(play, words, *clauses.OF_TECHNIQUE, *clauses.IN_RESPONSE)
        return cls(technique, _settled(technique, details, defending=True))

    def spell(self, play: RanksPlay) -> str:
        name, details = spelled(self.technique.name), spell_details(play, self.details)
        return f"defend with {name} {details}".rstrip()

    def apply(self, play: RanksPlay) -> None:
        defend(play, technique_move(play, self.technique, self.details), self.details)


@verb
@frozen
class FreeBlock(_InResponse):
    usage, help = "block MAGNITUDE [failed]", "Answer it with a free-form block."

    magnitude: int = field(metadata=a_number("its magnitude"))
    details: Details = field(default=PLAIN, metadata=some_details("called", *clauses.IN_RESPONSE))

    def apply(self, play: RanksPlay) -> None:
        move = free_form_move(play, Tactic.BLOCK, (self.magnitude,), self.details)
        defend(play, move, self.details)


@verb
@frozen
class Guard(_InResponse):
    usage, help = "guard [with PASSIVE]", "Answer it with a block that is standing."

    passive: str
    failed: bool = False

    @classmethod
    def candidates(cls, play: RanksPlay) -> Iterable[Self]:
        return (cls(each.name) for each in play.state.guards(play.me.id))

    @classmethod
    def parse(cls, play: RanksPlay, words: Words) -> Self:
        if not (guards := play.state.guards(play.state.active)):
            raise Impossible("No block of yours is standing.", "Use `defend with` or `block`.")
        name = read_passive(words, guards) if words.accept("with") or guards[1:] else guards[0].name
        return cls(name, bool(words.accept("failed")))

    def spell(self, play: RanksPlay) -> str:
        return f"guard with {spelled(self.passive)}{' failed' if self.failed else ''}"

    def apply(self, play: RanksPlay) -> None:
        passive = play.passive(self.passive)
        meet(play, passive.move, passive, failed=self.failed)
