"""Where a skill reaches, whom it may affect, and what is wrong with an aim."""

from collections.abc import Iterator
from typing import Any

from attrs import evolve

from sfrp_tui.core.text import counted
from sfrp_tui.core.view.board import Square
from sfrp_tui.kit.grid import distance, square_name
from sfrp_tui.rules.skills.engine.areas import area_squares, directions, shifts, squares_within
from sfrp_tui.rules.skills.engine.play import Scene
from sfrp_tui.rules.skills.model.effects import Does
from sfrp_tui.rules.skills.model.sheet import Tag, Weapon
from sfrp_tui.rules.skills.model.state import Condition, Use
from sfrp_tui.rules.skills.model.targets import Whom

_HARMFUL = (Does.DAMAGE, Does.LOSE, Does.INTERRUPT)


def aimed(use: Use, **changes: Any) -> Use:
    return evolve(use, aim=evolve(use.aim, **changes))


def weapons_for(scene: Scene, use: Use) -> list[Weapon]:
    """The equipped weapons that could cast it, the longest reach first."""
    skill = scene.skill(use)
    kind = skill.range.weapon if skill.range else None
    suited = (each for each in scene.weapons(use.user) if kind in (None, each.kind))
    return sorted(suited, key=lambda each: -each.range) if Tag.WEAPON in skill.tags else []


def armed(scene: Scene, use: Use) -> Use:
    weapons = weapons_for(scene, use)
    return aimed(use, weapon=weapons[0].name) if weapons and not use.aim.weapon else use


def within_reach(scene: Scene, use: Use) -> frozenset[Square]:
    """Where a target may stand or, for a placed area, where its origin may be."""
    reach, weapon = scene.skill(use).range, scene.weapon(use)
    if reach is None:
        return frozenset(filter(scene.grid.is_open, scene.grid))
    most = (weapon.range if weapon else 1) if reach.weapon else reach.distance
    return squares_within(scene.grid, scene.fighter(use.user).square, most)


def covered(scene: Scene, use: Use) -> frozenset[Square]:
    """The squares of its range. A close area follows its user; a placed one stays."""
    area, aim = scene.skill(use).range, use.aim
    if area is None or area.shape is None:
        return within_reach(scene, use)
    origin = aim.origin or scene.fighter(use.user).square
    return area_squares(scene.grid, area, origin, aim.direction, aim.shift)


def placements(scene: Scene, use: Use) -> Iterator[Use]:
    """Every lawful way to lay its area that keeps what is chosen already."""
    area = scene.skill(use).range
    if area and area.placed and use.aim.origin is None:
        for origin in sorted(within_reach(scene, use)):
            yield from placements(scene, aimed(use, origin=origin))
    elif area and area.pointed and use.aim.direction is None:
        for direction in directions(area):
            yield from (aimed(use, direction=direction, shift=shift) for shift in shifts(area))
    else:
        yield use


def can_reach(scene: Scene, use: Use, square: Square) -> bool:
    return any(square in covered(scene, laid) for laid in placements(scene, armed(scene, use)))


def in_range(scene: Scene, use: Use, who: int) -> bool:
    skill = scene.skill(use)
    unbound = skill.target.whom is Whom.SELF or (skill.pursues and not skill.target.names_range)
    return unbound or scene.fighter(who).square in covered(scene, use)


def reaches(scene: Scene, use: Use, who: int) -> bool:
    """Whether a use that is under way can still get at one of its targets."""
    return who in use.beyond or in_range(scene, use, who)


def candidates(scene: Scene, use: Use) -> list[int]:
    """Everyone whom the Target entry describes, wherever they stand."""
    target = scene.skill(use).target
    living = [fighter.id for fighter in scene.living()]
    if target.from_trigger and use.cause:
        meant = use.cause.attacker if target.whom is Whom.ATTACKER else use.cause.subject
        return [who for who in living if who == meant]
    return [who for who in living if scene.counts_as(target.whom, use.user, who)]


def may_backfire(scene: Scene, use: Use) -> bool:
    """Whether its user could choose to be its target, and be the worse for it."""
    skill = scene.skill(use)
    if skill.target.whom is Whom.SELF or skill.target.from_trigger:
        return False
    clauses = [clause for clause in skill.clauses() if not clause.on_self]
    given = (Condition(name=c.name, source=use.user) for c in clauses if c.does is Does.APPLY)
    hinders = any(rule is None or rule.hinders for rule in map(scene.rule_of, given))
    return bool(skill.attack) or hinders or any(clause.does in _HARMFUL for clause in clauses)


def square_fault(scene: Scene, use: Use, square: Square) -> str:
    if square not in covered(scene, use):
        return f"{square_name(square)} is out of range ({scene.skill(use).range or 'a wall'})."
    leaps = any(clause.does is Does.LEAP for clause in scene.skill(use).clauses())
    return f"{square_name(square)} is taken." if leaps and not scene.is_free(square) else ""


def with_targets(scene: Scene, use: Use) -> Use:
    """Fill in the targets that are not the player's to choose."""
    target = scene.skill(use).target
    if target.whom is Whom.SQUARE:
        squares = use.aim.squares if target.most else tuple(sorted(covered(scene, use)))
        standing = (each.id for each in scene.living() if each.square in squares)
        return aimed(use, squares=squares, targets=tuple(standing))
    if target.most is None:
        caught = (who for who in candidates(scene, use) if in_range(scene, use, who))
        return aimed(use, targets=tuple(caught))
    return use


def aim_faults(scene: Scene, use: Use) -> Iterator[str]:
    skill, aim = scene.skill(use), use.aim
    if aim.origin and aim.origin not in within_reach(scene, use):
        yield f"It cannot be placed on {square_name(aim.origin)} ({skill.range})."
    if skill.range and aim.shift not in shifts(skill.range):
        yield "A blast's near side must touch its origin. Slide it less."
    chosen = aim.squares or aim.targets
    if skill.target.most and len(chosen) > skill.target.most:
        yield f"{skill.name} has at most {counted(skill.target.most, 'target')}."
    if skill.target.whom is Whom.SQUARE:
        yield from filter(None, (square_fault(scene, use, square) for square in aim.squares))
    else:
        yield from filter(None, (target_fault(scene, use, who) for who in aim.targets))


def target_fault(scene: Scene, use: Use, who: int) -> str:
    skill, name = scene.skill(use), scene.name(who)
    if who not in candidates(scene, use):
        own = who == use.user and skill.target.whom is Whom.ALLY
        why = "nobody is their own ally" if own else f"that leaves out {name}"
        return f"{skill.name} targets {skill.target}, and {why}."
    if in_range(scene, use, who):
        return ""
    here, there = scene.fighter(use.user).square, scene.fighter(who).square
    if skill.range and skill.range.shape:
        return f"{name} is outside the area ({skill.range})."
    if not scene.grid.sees(here, there):
        return f"{name} is behind a wall."
    return f"{name} is out of range: {distance(here, there)} sq away ({skill.range})."
