"""The guests, and whether a post of theirs is still to be taken in."""

from sfrp_tui.rules.sfrp.model.fighter import Fighter
from sfrp_tui.rules.sfrp.model.state import Stage, State


def guests_of(state: State) -> list[Fighter]:
    return [each for each in state.fighters if each.standing and state.is_guest(each)]


def is_unheard(state: State) -> bool:
    """Whether a guest has had a turn since my last post, and its post has not been pasted."""
    untouched = state.stage is Stage.RESPONSE and not state.to_answer()
    return untouched and any(state.away_of(g.id).pasted < g.turn for g in guests_of(state))
