"""Whether a move may appear where it does, and gets to its target from there."""

from sfrp_tui.core.errors import Refusal
from sfrp_tui.rules.ranks.model.ladder import SPAWN_GAP, grade_of, size_from
from sfrp_tui.rules.ranks.model.sheet import Range
from sfrp_tui.rules.ranks.model.state import Move, State


def out_of_reach(state: State, owner: int, target: int, move: Move) -> Refusal | None:
    """Why the move cannot get to the target, if it cannot."""
    if owner == target:
        return None
    name, apart = state.name(target), state.fighters[owner].distances[target]
    if move.range is Range.SELF:
        cause = f"{move.name} has a range of self, so it cannot reach {name}."
        return Refusal(cause, brief="self only")
    if move.spawn is not None:
        if apart and state.side(owner) != state.side(target) and move.spawn < SPAWN_GAP:
            where = "under" if move.under else f"within {SPAWN_GAP} m of"
            cause = f"Nothing may spawn {where} an opponent who is not in contact."
            return Refusal(cause, f"Use `from {SPAWN_GAP}`.", brief="spawns too near")
        if apart - move.spawn > (most := grade_of(move.rank).travel):
            cause = f"{name} is {apart} m away, and {move.name} can spawn {most} m off."
            return Refusal(cause, "Get closer.", brief=f"spawns {most} m off")
    if (apart if move.spawn is None else move.spawn) <= move.travel:
        return None
    if move.spawn is None:
        return _falls_short(move, f"{name} is {apart} m away", f"distance {move.travel}")
    return _falls_short(move, f"It spawns {move.spawn} m from {name}", f"from {move.travel}")


def _falls_short(move: Move, gap: str, closer: str) -> Refusal:
    flies = move.range is Range.PROJECTILE
    goes = f"{'travels' if flies else 'reaches'} {move.travel} m"
    if not (flies and move.size.volume):
        return Refusal(f"{gap}, and this {goes}.", f"Get closer with `{closer}`.", brief=goes)
    fix = f"Get closer with `{closer}`, or use something slimmer."
    if move.free_form and move.size == size_from("", move.rank):
        fix = "With no size given, it fills its rank's volume. Add: size 1x1x1"
    return Refusal(f"{gap}, and at {move.size} m this {goes}.", fix, brief=goes)
