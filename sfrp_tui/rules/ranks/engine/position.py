"""A key for a state that leaves out how it was reached."""

from collections.abc import Hashable
from itertools import combinations

from sfrp_tui.rules.ranks.engine.values import alterations_by
from sfrp_tui.rules.ranks.model.sheet import Tactic
from sfrp_tui.rules.ranks.model.state import Fighter, Passive, State


def position(state: State) -> Hashable:
    names = {each.id: each.name for each in state.passives}
    waiting = sorted(state.pending, key=lambda each: each.target)  # Each keeps their own order.
    return (
        state.whose_post,
        tuple(_fighter(state, each) for each in state.fighters),
        tuple((a.owner, a.target, a.move, names.get(a.passive or 0)) for a in waiting),
        frozenset(_passive(state, each) for each in state.passives),
        frozenset((a.name, b.name) for a, b in combinations(state.passives, 2) if _vie(a, b)),
    )


def _fighter(state: State, f: Fighter) -> Hashable:
    slots = f.slots if f.id == state.active else 0  # They come back as a turn opens.
    tables = frozenset(f.spent.items()), frozenset(f.bonuses.items()), tuple(sorted(f.effects))
    return f.out, f.stamina, f.damage, slots, f.distances, f.drain, state.refresh_in(f.id), tables


def _passive(state: State, p: Passive) -> Hashable:
    is_new = p.move.locks_slot and p.since == state.post
    return p.name, p.owner, p.move, frozenset(p.targets), p.cards, p.points, p.turns, is_new


def _vie(one: Passive, other: Passive) -> bool:
    """Whether it matters which is the older: it strikes first, or wins a tie for redundancy."""
    if {*one.targets}.isdisjoint(other.targets):
        return False
    if one.move.tactic is other.move.tactic is Tactic.ATTACK:
        return one.owner == other.owner
    outcomes = {each.outcome for each in alterations_by(one)}
    return any(each.outcome in outcomes for each in alterations_by(other))
