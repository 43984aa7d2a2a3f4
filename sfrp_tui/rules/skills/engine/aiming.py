"""Where a skill reaches, whom it may affect, and what is wrong with an aim."""

from collections.abc import Iterator
from functools import lru_cache

from sfrp_tui.core.errors import Refusal
from sfrp_tui.core.text import counted
from sfrp_tui.core.view.board import Square
from sfrp_tui.kit.grid import (
    COMPASS,
    ORTHOGONAL,
    Direction,
    Grid,
    distance,
    orthogonal_distance,
    square_name,
)
from sfrp_tui.rules.skills.engine.play import SkillsPlay
from sfrp_tui.rules.skills.model.entries import Does, Range, Shape, Whom
from sfrp_tui.rules.skills.model.sheet import Tag, Weapon
from sfrp_tui.rules.skills.model.state import Condition, Use

_HARMFUL = (Does.DAMAGE, Does.LOSE, Does.INTERRUPT)


def weapons_for(play: SkillsPlay, use: Use) -> list[Weapon]:
    """The equipped weapons that could cast it, the longest reach first."""
    skill = play.skill(use)
    if Tag.WEAPON not in skill.tags:
        return []
    kind = skill.range.weapon if skill.range else None
    suited = [each for each in play.weapons(use.user) if kind in (None, each.kind)]
    return sorted(suited, key=lambda each: -each.range)


def armed(play: SkillsPlay, use: Use) -> Use:
    weapons = weapons_for(play, use)
    return use.aimed(weapon=weapons[0].name) if weapons and not use.aim.weapon else use


def within_reach(play: SkillsPlay, use: Use) -> frozenset[Square]:
    """Where a target may stand or, for a placed area, where its origin may be."""
    reach, weapon = play.skill(use).range, play.weapon(use)
    if reach is None:
        return frozenset(filter(play.grid.is_open, play.grid))
    most = (weapon.range if weapon else 1) if reach.weapon else reach.distance
    return squares_within(play.grid, play.fighter(use.user).square, most)


def covered(play: SkillsPlay, use: Use) -> frozenset[Square]:
    """The squares of its range. A close area follows its user; a placed one stays."""
    area, aim = play.skill(use).range, use.aim
    if area is None or area.shape is None:
        return within_reach(play, use)
    origin = aim.origin or play.fighter(use.user).square
    return area_squares(play.grid, area, origin, aim.direction, aim.shift)


def placements(play: SkillsPlay, use: Use) -> Iterator[Use]:
    """Every lawful way to lay its area that keeps what is chosen already."""
    area = play.skill(use).range
    if area and area.placed and use.aim.origin is None:
        for origin in sorted(within_reach(play, use)):
            yield from placements(play, use.aimed(origin=origin))
    elif area and area.pointed and use.aim.direction is None:
        for direction in directions(area):
            yield from (use.aimed(direction=direction, shift=shift) for shift in shifts(area))
    else:
        yield use


def can_reach(play: SkillsPlay, use: Use, square: Square) -> bool:
    return any(square in covered(play, laid) for laid in placements(play, armed(play, use)))


def in_range(play: SkillsPlay, use: Use, who: int) -> bool:
    skill = play.skill(use)
    unbound = skill.target.whom is Whom.SELF or (skill.pursues and not skill.target.names_range)
    return unbound or play.fighter(who).square in covered(play, use)


def reaches(play: SkillsPlay, use: Use, who: int) -> bool:
    """Whether a use that is under way can still get at one of its targets."""
    return who in use.beyond or in_range(play, use, who)


def describes(play: SkillsPlay, use: Use, who: int) -> bool:
    """Whether the Target entry describes them, wherever they stand."""
    target = play.skill(use).target
    if target.from_trigger and use.cause:
        return who == (use.cause.attacker if target.whom is Whom.ATTACKER else use.cause.subject)
    return play.counts_as(target.whom, use.user, who)


def described(play: SkillsPlay, use: Use) -> list[int]:
    return [each.id for each in play.living() if describes(play, use, each.id)]


def may_backfire(play: SkillsPlay, use: Use) -> bool:
    """Whether its user could choose to be its target, and be the worse for it."""
    skill = play.skill(use)
    if skill.target.whom is Whom.SELF or skill.target.from_trigger:
        return False
    clauses = [clause for clause in skill.clauses if not clause.on_self]
    given = (Condition(name=c.name, source=use.user) for c in clauses if c.does is Does.APPLY)
    hinders = any(rule is None or rule.hinders for rule in map(play.rule_of, given))
    return bool(skill.attack) or hinders or any(clause.does in _HARMFUL for clause in clauses)


def square_fault(play: SkillsPlay, use: Use, square: Square) -> Refusal | None:
    skill, name = play.skill(use), square_name(square)
    if square not in covered(play, use):
        return Refusal(f"{name} is out of range ({skill.range or 'a wall'}).", brief="out of range")
    leaps = any(clause.does is Does.LEAP for clause in skill.clauses)
    return (
        Refusal(f"{name} is taken.", brief="taken") if leaps and not play.is_free(square) else None
    )


def with_targets(play: SkillsPlay, use: Use) -> Use:
    """Fill in the targets that are not the player's to choose."""
    target = play.skill(use).target
    if target.whom is Whom.SQUARE:
        squares = use.aim.squares if target.most else tuple(sorted(covered(play, use)))
        standing = (each.id for each in play.living() if each.square in squares)
        return use.aimed(squares=squares, targets=tuple(standing))
    if target.most is None:
        caught = (who for who in described(play, use) if in_range(play, use, who))
        return use.aimed(targets=tuple(caught))
    return use


def aim_faults(play: SkillsPlay, use: Use) -> Iterator[Refusal]:
    skill, aim = play.skill(use), use.aim
    if aim.origin and aim.origin not in within_reach(play, use):
        cause = f"It cannot be placed on {square_name(aim.origin)} ({skill.range})."
        yield Refusal(cause, brief="out of range")
    if aim.shift and skill.range and aim.shift not in shifts(skill.range):
        yield Refusal("A blast's near side must touch its origin.", "Slide it less.")
    chosen = aim.squares or aim.targets
    if skill.target.most and len(chosen) > skill.target.most:
        yield Refusal(f"{skill.name} has at most {counted(skill.target.most, 'target')}.")
    if skill.target.whom is Whom.SQUARE:
        yield from filter(None, (square_fault(play, use, square) for square in aim.squares))
    else:
        yield from filter(None, (target_fault(play, use, who) for who in aim.targets))


def target_fault(play: SkillsPlay, use: Use, who: int) -> Refusal | None:
    skill, name = play.skill(use), play.name(who)
    if not describes(play, use, who):
        own = who == use.user and skill.target.whom is Whom.ALLY
        why = "nobody is their own ally" if own else f"that leaves out {name}"
        return Refusal(f"{skill.name} targets {skill.target}, and {why}.", brief="not a target")
    if in_range(play, use, who):
        return None
    here, there = play.fighter(use.user).square, play.fighter(who).square
    if skill.range and skill.range.shape:
        return Refusal(f"{name} is outside the area ({skill.range}).", brief="outside the area")
    if not play.grid.sees(here, there):
        return Refusal(f"{name} is behind a wall.", brief="behind a wall")
    cause = f"{name} is out of range: {distance(here, there)} sq away ({skill.range})."
    return Refusal(cause, brief="out of range")


def directions(area: Range) -> tuple[Direction, ...]:
    return ORTHOGONAL if area.shape is Shape.BLAST else COMPASS


def shifts(area: Range) -> range:
    """How far a blast may slide sideways and still touch its origin, corner to corner at most."""
    if area.shape is not Shape.BLAST:
        return range(1)
    left = _left_of_centre(area)
    return range(left - area.size, left + 2)


def _left_of_centre(area: Range) -> int:
    return (area.size - 1) // 2


@lru_cache(maxsize=1024)
def area_squares(
    grid: Grid, area: Range, origin: Square, direction: Direction | None = None, shift: int = 0
) -> frozenset[Square]:
    """Walls are never covered, and shelter what lies behind them from the origin."""
    shape = _shape(grid, area, origin, direction, shift)
    return frozenset(at for at in shape if grid.is_open(at) and grid.sees(origin, at))


@lru_cache(maxsize=256)
def squares_within(grid: Grid, start: Square, reach: int | None) -> frozenset[Square]:
    near = (at for at in grid if reach is None or distance(start, at) <= reach)
    return frozenset(at for at in near if grid.is_open(at) and grid.sees(start, at))


def _shape(
    grid: Grid, area: Range, origin: Square, direction: Direction | None, shift: int
) -> Iterator[Square]:
    if not area.pointed:
        apart = distance if area.shape is Shape.BURST else orthogonal_distance
        yield from (at for at in grid if apart(origin, at) <= area.size)
    elif direction and area.shape is Shape.LINE:
        yield from (direction.beyond(origin, steps) for steps in range(1, area.size + 1))
    elif direction:
        first = shift - _left_of_centre(area)
        for aside in range(first, first + area.size):
            lane = direction.turned(2).beyond(origin, aside)
            yield from (direction.beyond(lane, steps) for steps in range(1, area.depth + 1))
