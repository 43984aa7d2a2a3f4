"""Carrying what a battle keeps under a name on a sheet over to that entry's new name."""

from collections.abc import Iterable, Mapping
from typing import TypeVar

from attrs import evolve

from sfrp_tui.core.text import fold
from sfrp_tui.rules.sfrp.engine.hooks.effect import OWN, read_effect
from sfrp_tui.rules.sfrp.model.fighter import Fighter
from sfrp_tui.rules.sfrp.model.state import State
from sfrp_tui.rules.sfrp.model.strike import Strike

T = TypeVar("T")
Names = Mapping[str, str]  # Old to new.


def attacks(state: State, who: int, names: Names) -> State:
    """Cards too."""
    owner = state[who]
    others = [each for each in state.fighters if each.id != who]
    # A wound or a modifier does not say whose attack left it, so a name that two share stays.
    shared = {name for each in others for name in state.sheet(each).arsenal}
    traced = {old: new for old, new in names.items() if old not in shared}

    def fighter(old: Fighter) -> Fighter:
        guards = names if old is owner else traced
        new = evolve(
            old,
            guards=tuple(evolve(g, name=guards.get(g.name, g.name)) for g in old.guards),
            statuses=tuple(evolve(s, cause=traced.get(s.cause, s.cause)) for s in old.statuses),
            augments=tuple(evolve(a, source=traced.get(a.source, a.source)) for a in old.augments),
        )
        return _own_attacks(new, names) if old is owner else new

    def strike(old: Strike) -> Strike:
        return evolve(old, attack=names.get(old.attack, old.attack)) if old.attacker == who else old

    return evolve(
        state,
        fighters=tuple(map(fighter, state.fighters)),
        pending=tuple(map(strike, state.pending)),
        awaiting=tuple(map(strike, state.awaiting)),
    )


def _own_attacks(old: Fighter, names: Names) -> Fighter:
    used, previous = old.tally.used, old.tally.previous
    return evolve(
        old,
        cooldowns=_keys(old.cooldowns, names),
        charges=_keys(old.charges, names),
        uses=_keys(old.uses, names),
        rebounds=tuple(evolve(r, attack=names.get(r.attack, r.attack)) for r in old.rebounds),
        hand=_each(old.hand, names),
        played=_each(old.played, names),
        tally=evolve(old.tally, used=_each(used, names), previous=names.get(previous, previous)),
    )


def abilities(state: State, who: int, names: Names) -> State:
    old = state[who]
    new = evolve(old, counters=_keys(old.counters, names), forms=_keys(old.forms, names))
    return evolve(state, fighters=tuple(new if each is old else each for each in state.fighters))


def statuses(state: State, who: int, names: Names) -> State:
    """One that is also defined elsewhere in the battle lives on under its old name."""
    others = (member.sheet for at, member in enumerate(state.setup.members) if at != who)
    defined = (*state.setup.statuses, *(status for sheet in others for status in sheet.statuses))
    elsewhere = {status.name for status in defined}
    names = {old: new for old, new in names.items() if old not in elsewhere}
    by_fold = {fold(old): new for old, new in names.items()}

    def fighter(old: Fighter) -> Fighter:
        renamed = tuple(evolve(s, name=names.get(s.name, s.name)) for s in old.statuses)
        return evolve(old, statuses=renamed, natural_cooldowns=_keys(old.natural_cooldowns, names))

    def effect(text: str) -> str:
        own = read_effect(text)
        if own.rule.name != OWN or fold(own.words[0]) not in by_fold:
            return text
        return text.replace(own.words[0], by_fold[fold(own.words[0])], 1)

    def strike(old: Strike) -> Strike:
        return evolve(old, effects=tuple(map(effect, old.effects)))

    return evolve(
        state,
        fighters=tuple(map(fighter, state.fighters)),
        pending=tuple(map(strike, state.pending)),
        awaiting=tuple(map(strike, state.awaiting)),
    )


def _keys(kept: Mapping[str, T], names: Names) -> dict[str, T]:
    return {names.get(name, name): value for name, value in kept.items()}


def _each(kept: Iterable[str], names: Names) -> tuple[str, ...]:
    return tuple(names.get(name, name) for name in kept)
