"""A key for a state that leaves out how it was reached."""

from collections.abc import Hashable

from attrs import evolve

from sfrp_tui.kit.roster import SUMMARY
from sfrp_tui.rules.tactics.engine.conditions import CONDITIONS
from sfrp_tui.rules.tactics.engine.ledger import nothing
from sfrp_tui.rules.tactics.model.state import Held, State, Turn


def position(state: State) -> Hashable:
    """Left out are trails, and orders that no rule heeds."""
    fighters = tuple(
        evolve(
            each,
            trail=(),
            conditions=tuple(sorted(each.conditions, key=_heeded_order)),
            boosts=tuple(sorted(each.boosts, key=lambda boost: (boost.source, boost.stat))),
            unseen_by=tuple(sorted(each.unseen_by)),
        )
        for each in state.fighters
    )
    turn = Turn(lost=state.turn.lost) if state.stage == SUMMARY else state.turn
    return state.whose_post, turn, fighters, frozenset(state.tiles), state.missiles, state.agenda


def _heeded_order(held: Held) -> str:
    """Conditions that act keep the order in which they came, as they act in that order."""
    rule = CONDITIONS[held.name]
    return held.name if (rule.upkeep, rule.close) == (nothing, nothing) else ""
