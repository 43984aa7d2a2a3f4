"""Facing, sight and sound."""

from enum import StrEnum

from sfrp_tui.core.view.board import Square
from sfrp_tui.kit.grid import distance
from sfrp_tui.rules.tactics.engine.events import Limit, Obstacle
from sfrp_tui.rules.tactics.engine.unit import Unit
from sfrp_tui.rules.tactics.model.sheet import Stat
from sfrp_tui.rules.tactics.model.state import Act, Arc

NOISES = {"silent": 0, "moderate": 10, "loud": 25}  # The side of the square that a noise fills.
WALK_NOISE, RUN_NOISE = -5, 10
SMELL = 10  # The side of the square that a unit can smell.


class Sight(StrEnum):
    NEAR = "near sight"
    FAR = "far sight"
    PERIPHERAL = "peripheral sight"


def arc_of(unit: Unit, square: Square) -> Arc:
    """Where a square lies for this unit. Forward diagonals are front; rear ones are side."""
    (x, y), (dx, dy) = unit.square, unit.fighter.facing.step
    across, down = square[0] - x, square[1] - y
    ahead, aside = across * dx + down * dy, abs(across * dy - down * dx)
    if ahead >= aside:
        return Arc.FRONT
    return Arc.BACK if -ahead > aside else Arc.SIDE


def sight_of(unit: Unit, square: Square) -> Sight | None:
    arc, far = arc_of(unit, square), distance(unit.square, square)
    if arc is Arc.BACK or not unit.state.setup.grid.sees(unit.square, square):
        return None
    if arc is Arc.SIDE:
        return Sight.PERIPHERAL if far <= unit.stat(Stat.PERIPHERAL) else None
    if far <= unit.stat(Stat.NEAR_SIGHT):
        return Sight.NEAR
    return Sight.FAR if far <= unit.stat(Stat.FAR_SIGHT) else None


def watchers(unit: Unit) -> list[Unit]:
    """The enemies who have it in their line of sight."""
    return [foe for foe in unit.foes() if sight_of(foe, unit.square)]


def noise_of(unit: Unit) -> int:
    return max(0, unit.sheet.noise + unit.fighter.din)


def hears(listener: Unit, unit: Unit) -> bool:
    far = distance(listener.square, unit.square)
    return far <= min(noise_of(unit) // 2, listener.stat(Stat.EARSHOT))


def out_of_view(unit: Unit, target: Unit) -> Obstacle | None:
    if unit.id in target.fighter.unseen_by:
        return Obstacle(Limit.UNSEEN, unit.name, target.name)
    return target.cannot(Act.BE_TARGETED) if unit.opposes(target.id) else None


def in_reach(unit: Unit, square: Square, reach: int) -> bool:
    grid = unit.state.setup.grid
    return distance(unit.square, square) <= reach and grid.sees(unit.square, square)


def out_of_range(
    unit: Unit, target: Unit, reach: int, skill: str = "", *, through_walls: bool = False
) -> Obstacle | None:
    """What keeps a skill from the target or, with no skill named, a throw."""
    if (far := distance(unit.square, target.square)) > reach:
        return Obstacle(Limit.TOO_FAR, unit.name, target.name, skill, far=far, reach=reach)
    if not (through_walls or in_reach(unit, target.square, reach)):
        return Obstacle(Limit.WALL, unit.name, target.name)
    return out_of_view(unit, target)
