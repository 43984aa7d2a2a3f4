"""The Response stage's verbs."""

from collections.abc import Iterator
from contextlib import suppress
from itertools import count
from typing import Self

from attrs import evolve

from sfrp_tui.core import limits
from sfrp_tui.core.command.action import verb
from sfrp_tui.core.command.names import quoted
from sfrp_tui.core.command.words import Words
from sfrp_tui.core.errors import Problem
from sfrp_tui.core.frozen import frozen
from sfrp_tui.rules.sfrp.commands.attack_options import at_hand, variants
from sfrp_tui.rules.sfrp.commands.attack_specs import AttackSpec, read_spec
from sfrp_tui.rules.sfrp.commands.base import (
    RESPONSE,
    FighterAction,
    fighters,
    read_status_name,
    spelt,
)
from sfrp_tui.rules.sfrp.engine.attack import answering, evading, parrying
from sfrp_tui.rules.sfrp.engine.attack.guards import SUMMONED
from sfrp_tui.rules.sfrp.engine.events import Countered
from sfrp_tui.rules.sfrp.engine.fighter import stats
from sfrp_tui.rules.sfrp.engine.hooks.effect import profile_of
from sfrp_tui.rules.sfrp.engine.hooks.use import AttackOrder, is_defense, is_support
from sfrp_tui.rules.sfrp.engine.play import Play, trial
from sfrp_tui.rules.sfrp.model.fighter import Fighter
from sfrp_tui.rules.sfrp.model.modifier import Stat
from sfrp_tui.rules.sfrp.model.sheet import Attack
from sfrp_tui.rules.sfrp.model.state import State


@frozen
class Answer(FighterAction):
    """An answer to the next attack. If `who` is the Horde, whichever virus it is on answers."""

    stages, group = RESPONSE, "Response"


def _is_attacked(state: State) -> bool:
    """A support can only be taken."""
    return state.to_answer()[0].kind != "support"


def _read_times(words: Words) -> int:
    return words.number("how many attacks", 1, limits.LIST_LENGTH) if words.at_number() else 1


def _answers(play: Play, times: int | None) -> Iterator[None]:
    """Once for each of that many attacks, or of as many as there are. None means all."""
    for done in count() if times is None else range(times):
        if (done or times is None) and not play.state.to_answer():
            return
        yield
        answering.pass_through_phase(play)


@verb
@frozen
class Take(Answer):
    usage = "take [all|N] [curing STATUS]"
    help = "Take the next attack, the next N, or all."

    times: int | None = 1  # None for all.
    curing: str = ""

    @classmethod
    def parse(cls, play: Play, words: Words) -> Self:
        times = None if words.accept("all") else _read_times(words)
        curing = read_status_name(play, words).name if words.accept("curing") else ""
        return cls(play.acting, times, curing)

    @classmethod
    def candidates_for(cls, state: State, fighter: Fighter) -> Iterator[Self]:
        strike = state.to_answer()[0]
        gift = Attack(strike.attack, effects=strike.effects if strike.kind == "support" else ())
        cures = dict.fromkeys(spec.curing for spec in variants(state, fighter, gift))
        return (cls(fighter.id, 1, curing) for curing in cures)

    def command(self, play: Play) -> str:
        times = "" if self.times == 1 else f" {self.times or 'all'}"
        return f"take{times} curing {quoted(self.curing)}" if self.curing else f"take{times}"

    def apply(self, play: Play) -> None:
        for _ in _answers(play, self.times):
            answering.take(play, self.curing)


@verb
@frozen
class Dodge(Answer):
    usage = "dodge [N]"
    help = "Spend Warps to evade the next attack, or the next N."

    times: int = 1

    @classmethod
    def parse(cls, play: Play, words: Words) -> Self:
        return cls(play.acting, _read_times(words))

    @classmethod
    def candidates_for(cls, state: State, fighter: Fighter) -> Iterator[Self]:
        has_warps = Stat.WARPS in fighter.spent or stats.value(state, fighter, Stat.WARPS)
        if _is_attacked(state) and (has_warps or fighter.tally.spare_evades):
            yield cls(fighter.id)

    def command(self, play: Play) -> str:
        return f"dodge {self.times}" if self.times > 1 else "dodge"

    def apply(self, play: Play) -> None:
        for _ in _answers(play, self.times):
            evading.dodge(play)


@verb
@frozen
class Parry(Answer):
    usage = "parry with ATTACK"
    help = "Meet the next attack with one of yours, for 1 Action."

    spec: AttackSpec

    @classmethod
    def parse(cls, play: Play, words: Words) -> Self:
        words.accept("with")
        return cls(play.actor.id, evolve(read_spec(play, words), targets=()))

    @classmethod
    def candidates_for(cls, state: State, fighter: Fighter) -> Iterator[Self]:
        for attack in at_hand(state, fighter) if _is_attacked(state) and not fighter.virus else ():
            profile = profile_of(attack.effects)
            if profile.partner or not is_support(attack, profile):
                specs = [*variants(state, fighter, attack)]
                if specs[1:] and not _counters(state, attack):  # Only a counter carries effects.
                    specs = [*dict.fromkeys(evolve(spec, effects=()) for spec in specs)]
                yield from (cls(fighter.id, spec) for spec in specs)

    def command(self, play: Play) -> str:
        return f"parry with {self.spec.spell(play)}"

    def apply(self, play: Play) -> None:
        parrying.parry(play, self.spec.order(play, self.who))


def _counters(state: State, attack: Attack) -> bool:
    play = trial(state)
    with suppress(Problem):
        parrying.parry(play, AttackOrder(attack))
    return any(each.strike for each in play.outcome().events(Countered))


@verb
@frozen
class Block(Answer):
    usage = "block with DEFENSE"
    help = "Put a defense in its way. Raising one takes 1 Action."

    defense: str

    @classmethod
    def parse(cls, play: Play, words: Words) -> Self:
        words.accept("with")
        fighter = play.actor
        # An ally may have raised one that is not on this fighter's sheet.
        names = (*(guard.name for guard in fighter.guards), *play.sheet(fighter.id).arsenal)
        return cls(fighter.id, words.name({name: name for name in names}, "defense"))

    @classmethod
    def candidates_for(cls, state: State, fighter: Fighter) -> Iterator[Self]:
        if _is_attacked(state):
            names = [each.name for each in at_hand(state, fighter) if is_defense(each)]
            names += [guard.name for guard in fighter.guards]
            yield from (cls(fighter.id, name) for name in dict.fromkeys(names))

    def command(self, play: Play) -> str:
        return f"block with {quoted(self.defense)}"

    def apply(self, play: Play) -> None:
        attack = play.sheet(self.who).arsenal.get(self.defense)
        answering.block(play, self.defense, AttackOrder(attack) if attack else None)


@verb
@frozen
class Intercept(Answer):
    usage = "intercept by NAME"
    help = "Have an ally or a summon take the next attack."

    by: int | str  # An ally, or the name of a summon. That is a block, and is listed as one.

    @classmethod
    def parse(cls, play: Play, words: Words) -> Self:
        words.accept("by", "with")
        guards = (guard for fighter in play.state.posting() for guard in fighter.guards)
        known: dict[str, int | str] = {g.name: g.name for g in guards if g.kind in SUMMONED}
        known |= {name: fighter.id for name, fighter in fighters(play).items()}
        return cls(play.acting, words.name(known, "ally"))

    @classmethod
    def candidates_for(cls, state: State, fighter: Fighter) -> Iterator[Self]:
        allies = state.allies(fighter) if _is_attacked(state) else ()
        return (cls(fighter.id, ally.id) for ally in allies)

    def command(self, play: Play) -> str:
        name = quoted(self.by) if isinstance(self.by, str) else spelt(play, self.by)
        return f"intercept by {name}"

    def apply(self, play: Play) -> None:
        if isinstance(self.by, str):
            answering.block(play, self.by, None)
        else:
            answering.intercept(play, self.by)
