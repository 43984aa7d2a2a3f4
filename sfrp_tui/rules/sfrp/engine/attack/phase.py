"""Phase holds for the next Action of its bearer's enemies, whichever of them makes it."""

from sfrp_tui.rules.sfrp.model.fighter import Phase
from sfrp_tui.rules.sfrp.model.state import State
from sfrp_tui.rules.sfrp.model.strike import Strike


def others_clock(state: State, target: int, attacker: int) -> int:
    """The Actions that the target's other enemies have made so far."""
    side, total = state[target].side, 0
    for each in state.fighters:
        if each.side != side and each.id != attacker:
            total += each.clock
    return total


def against(strike: Strike) -> Phase:
    return Phase(strike.others + strike.start)


def after(strike: Strike) -> Phase:
    return Phase(strike.others + strike.end)


def against_next(state: State, target: int, attacker: int) -> Phase:
    """The Phase that meets the next Action to be made."""
    return Phase(others_clock(state, target, attacker) + state[attacker].clock)


def holds(state: State, target: int, phase: Phase) -> bool:
    return phase in state[target].phase
