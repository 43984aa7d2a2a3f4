"""Whether a move may appear where it does, and gets to its target from there."""

from sfrp_tui.rules.ranks.ladder import grade_of
from sfrp_tui.rules.ranks.scale import SPAWN_GAP, size_from
from sfrp_tui.rules.ranks.sheet import Range
from sfrp_tui.rules.ranks.state import Move, State


def out_of_reach(state: State, owner: int, target: int, move: Move) -> str:
    """Why the move cannot get to the target, if it cannot."""
    if owner == target:
        return ""
    name, apart = state.name(target), state.fighters[owner].distances[target]
    if move.range is Range.SELF:
        return f"{move.name} has a range of self, so it cannot reach {name}."
    if move.spawn is None:
        return _falls_short(move, apart, f"{name} is {apart} m away")
    if apart and state.side(owner) != state.side(target) and move.spawn < SPAWN_GAP:
        where = "under" if move.under else f"within {SPAWN_GAP} m of"
        return f"Nothing may spawn {where} an opponent who is not in contact. Use `from 3`."
    if apart - move.spawn > (most := grade_of(move.rank).travel):
        return f"{name} is {apart} m away, and {move.name} can spawn {most} m off. Get closer."
    return _falls_short(move, move.spawn, f"It spawns {move.spawn} m from {name}")


def _falls_short(move: Move, metres: int, gap: str) -> str:
    if metres <= move.travel:
        return ""
    closer = f"`{'distance' if move.spawn is None else 'from'} {move.travel}`"
    if move.range is not Range.PROJECTILE:
        return f"{gap}, and this reaches {move.travel} m. Get closer with {closer}."
    if not move.size.volume:
        return f"{gap}, and this travels {move.travel} m. Get closer with {closer}."
    flight = f"{gap}, and at {move.size} m this travels {move.travel} m."
    if move.free_form and move.size == size_from("", move.rank):
        return f"{flight} With no size given, it fills its rank's volume. Add: size 1x1x1"
    return f"{flight} Get closer with {closer}, or use something slimmer."
