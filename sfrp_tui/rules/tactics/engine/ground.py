"""Crossing the map: oil and fire underfoot, and being hurled."""

from collections.abc import Sequence

from sfrp_tui.core.view.board import Square
from sfrp_tui.kit.grid import ORTHOGONAL, direction_to
from sfrp_tui.rules.tactics.engine.events import Did, Incident
from sfrp_tui.rules.tactics.engine.ledger import Ledger
from sfrp_tui.rules.tactics.model.sheet import Ground
from sfrp_tui.rules.tactics.model.state import Tile

_FIRES = (Ground.FIRE, Ground.BIG_FIRE)


def lay(play: Ledger, square: Square, ground: Ground | None) -> None:
    kept = [tile for tile in play.state.tiles if tile.square != square]
    play.change(tiles=(*kept, *([Tile(square, ground)] if ground else [])))


def spill(play: Ledger, square: Square, ground: Ground) -> None:
    """Add oil or fire to a tile, where it meets whatever is there."""
    there = play.state.ground(square)
    if there is Ground.OIL and ground in _FIRES:
        ignite(play, square)
    elif there is not Ground.BIG_FIRE:
        ground = Ground.BIG_FIRE if (there, ground) == (Ground.FIRE, Ground.OIL) else ground
        lay(play, square, ground)
        play.emit(Incident(Did.SPILL, thing=ground, squares=(square,)))
        if (who := play.occupants().get(square)) is None:
            return
        if ground in _FIRES:
            play.gain(who, "Burning")
        elif any(rule.lights_oil for rule in play.unit(who).rules):
            ignite(play, square)


def ignite(play: Ledger, square: Square) -> None:
    """Turn an oil tile to fire, and all the oil that joins it."""
    lit, edge = [], [square]
    while edge:
        if play.state.ground(here := edge.pop()) is Ground.OIL:
            lay(play, here, Ground.FIRE)
            lit.append(here)
            edge += play.grid.neighbours(here, ORTHOGONAL)
    if lit:
        play.emit(Incident(Did.IGNITE, squares=tuple(sorted(lit))))
    for who in map(play.occupants().get, lit):
        if who is not None and not play.unit(who).has("Burning"):
            play.gain(who, "Burning")


def cross(play: Ledger, who: int, path: Sequence[Square]) -> None:
    """Move a unit over these squares, and let the ground do its work."""
    if path:
        play.update(who, square=path[-1], trail=(play.fighter(who).square, *path))
        tread(play, who, path)


def tread(play: Ledger, who: int, path: Sequence[Square]) -> None:
    for square in path:
        unit, ground = play.unit(who), play.state.ground(square)
        if any(rule.lights_oil for rule in unit.rules):
            ignite(play, square)
        if ground is Ground.FIRE and any(rule.feeds_fire for rule in unit.rules):
            spill(play, square, Ground.OIL)
        if ground in _FIRES and not play.unit(who).has("Burning"):
            play.gain(who, "Burning")
    if Ground.OIL in map(play.state.ground, path):
        play.ask("Fall", who)


def hurl(play: Ledger, who: int, source: int | None) -> None:
    """Send a unit straight away from `source`, or backwards if there is none."""
    unit = play.unit(who)
    thrower = unit if source is None else play.unit(source)
    way = unit.fighter.facing.turned(4)
    if thrower.id != who:
        way = direction_to(thrower.square, unit.square)
    flight = [way.beyond(unit.square, n + 1) for n in range(thrower.amount("knockback"))]
    stop = next((at for at in flight if not play.is_free(at)), None)
    path = flight[: flight.index(stop)] if stop else flight
    play.tell(Did.FLY if path else Did.LACK_ROOM, who, squares=tuple(path[-1:]))
    cross(play, who, path)
    damage = unit.amount("collision")
    if stop and (struck := play.occupants().get(stop)) is not None:
        play.harm(struck, damage, Incident(Did.COLLIDE, unit.name))
    elif stop in play.grid.walls:
        play.tell(Did.HIT_WALL, who, squares=(stop,), number=damage)
