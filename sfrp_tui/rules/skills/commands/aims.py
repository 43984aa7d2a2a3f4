"""Aiming a skill: reading an aim, writing it back, and listing every way to choose one."""

from collections.abc import Iterator
from enum import IntEnum, auto
from itertools import combinations

from sfrp_tui.core.command.words import Words
from sfrp_tui.core.errors import Impossible, Unreadable
from sfrp_tui.core.text import listed
from sfrp_tui.core.view.board import Square
from sfrp_tui.kit.grid import SQUARE, direction_to, read_direction, square_name
from sfrp_tui.kit.verbs import speller
from sfrp_tui.rules.skills.engine import aiming, using
from sfrp_tui.rules.skills.engine.aiming import directions
from sfrp_tui.rules.skills.engine.play import SkillsPlay
from sfrp_tui.rules.skills.model.entries import Shape, Whom
from sfrp_tui.rules.skills.model.sheet import Tag
from sfrp_tui.rules.skills.model.state import Aim, Use

KEYWORDS = ("at", "on", "toward", "with", "boost", "by")
AIM = "[at TARGET, ...] [on SQUARE] [toward DIRECTION [left|right N]] [with WEAPON] [boost [N]]"
spelled = speller(KEYWORDS)
_MOST_BOOSTS = 8


def read_aim(play: SkillsPlay, use: Use, words: Words) -> Use:
    readers = {"at": _at, "on": _on, "toward": _toward, "with": _with, "boost": _boost}
    while keyword := words.accept(*readers):
        use = readers.pop(keyword)(play, use, words)
    return aiming.armed(play, use)


def _at(play: SkillsPlay, use: Use, words: Words) -> Use:
    target = play.skill(use).target
    if target.most is None:
        return _pointed_at(play, use, _place(play, words))
    if target.whom is not Whom.SQUARE:
        return use.aimed(targets=play.read_fighters(words, KEYWORDS))
    squares = [play.grid.read(words)]
    while words.accept(","):
        squares.append(play.grid.read(words))
    return use.aimed(squares=tuple(dict.fromkeys(squares)))


def _place(play: SkillsPlay, words: Words) -> Square:
    if SQUARE.match(words.left):
        return play.grid.read(words)
    return play.fighter(play.read_fighter(words, KEYWORDS)).square


def _pointed_at(play: SkillsPlay, use: Use, square: Square) -> Use:
    """`at` lays an area that takes everyone in it: on that square, or toward it."""
    area = play.skill(use).range
    if area and area.placed and not use.aim.origin:
        return use.aimed(origin=square)
    if not (area and area.pointed):
        raise Unreadable(f"{use.skill} takes {play.skill(use).target}.", "Leave out `at`.")
    origin = use.aim.origin or play.fighter(use.user).square
    return use.aimed(direction=direction_to(origin, square, directions(area)))


def _on(play: SkillsPlay, use: Use, words: Words) -> Use:
    area = play.skill(use).range
    if area and area.placed:
        return use.aimed(origin=_place(play, words))
    return _at(play, use, words)  # "Use Mend on Ash" means what it says.


def _toward(play: SkillsPlay, use: Use, words: Words) -> Use:
    area = play.skill(use).range
    if not (area and area.pointed):
        raise Unreadable(f"{use.skill} is not a line or a blast.", "Leave out `toward`.")
    direction = read_direction(words, directions(area))
    side = words.accept("left", "right") if area.shape is Shape.BLAST else ""
    shift = words.number("the squares to slide it", 0, 99) if side else 0
    return use.aimed(direction=direction, shift=-shift if side == "left" else shift)


def _with(play: SkillsPlay, use: Use, words: Words) -> Use:
    if Tag.WEAPON not in play.skill(use).tags:
        raise Unreadable(f"{use.skill} uses no weapon.", "Leave out `with`.")
    weapons = {weapon.name: weapon.name for weapon in play.sheet(use.user).weapons}
    return use.aimed(weapon=words.name(weapons, "weapon", KEYWORDS))


def _boost(play: SkillsPlay, use: Use, words: Words) -> Use:
    if not (boost := play.skill(use).boost):
        raise Impossible(f"{use.skill} has no Boost.")
    morale = words.number("the morale to spend", 1) if words.at_number() else boost.value
    if morale is None:
        raise Unreadable("This Boost names no cost.", "Say how much morale to spend: boost 1")
    return use.aimed(boost=morale)


def completed(play: SkillsPlay, use: Use) -> Use:
    """The use with its only sensible target, if none was named. Raises if more must be said."""
    skill, aim = play.skill(use), use.aim
    if skill.range and skill.range.placed and not aim.origin:
        raise Unreadable(f"{skill.name} is not placed.", "Say where to place it, such as: on C4")
    if skill.range and skill.range.pointed and not aim.direction:
        raise Unreadable(f"{skill.name} has no direction.", "Say which way, such as: toward east")
    if skill.target.most is None or aim.targets or aim.squares:
        return use
    if skill.target.whom is Whom.SQUARE:
        raise Unreadable(f"{skill.name} has no target.", "Name the square, such as: at C4")
    everyone = aiming.described(play, use)
    if skill.attack and not skill.target.from_trigger:
        everyone = [w for w in everyone if play.counts_as(Whom.ENEMY, use.user, w)] or everyone
    lawful = using.lawful_targets(play, use)
    likely = [who for who in everyone if who in lawful] or everyone
    if not likely:
        raise Impossible(f"{skill.name} targets {skill.target}, and there is none.")
    if likely[1:] or (likely == [use.user] and aiming.may_backfire(play, use)):
        fix = f"Say whom {skill.name} targets, with `at`: {listed(map(play.name, likely), 'or')}."
        raise Unreadable("No target is named.", fix)
    return use.aimed(targets=tuple(likely))


def area_text(aim: Aim) -> str:
    origin = f" on {square_name(aim.origin)}" if aim.origin else ""
    shift = f" {'right' if aim.shift > 0 else 'left'} {abs(aim.shift)}" if aim.shift else ""
    return origin + (f" toward {aim.direction}{shift}" if aim.direction else "")


def aim_text(play: SkillsPlay, use: Use) -> str:
    aim, targets = use.aim, []
    if aim.targets != (use.user,) or play.skill(use).target.whom is not Whom.SELF:
        targets = [*map(square_name, aim.squares), *map(play.name, aim.targets)]
    at = f" at {', '.join(map(spelled, targets))}" if targets else ""
    weapon = f" with {spelled(aim.weapon)}" if aim.weapon else ""
    return f"{area_text(aim)}{at}{weapon}{f' boost {aim.boost}' if aim.boost else ''}"


class Decision(IntEnum):
    """In the order that they are made."""

    WEAPON = auto()
    BOOST = auto()
    ORIGIN = auto()
    DIRECTION = auto()
    SHIFT = auto()
    TARGETS = auto()


def options(play: SkillsPlay, use: Use, decision: Decision) -> Iterator[Use]:
    """The use with each way of deciding this. There are none if the skill does not raise it."""
    skill, morale = play.skill(use), play.fighter(use.user).morale
    area, boost, most = skill.range, skill.boost, skill.target.most
    match decision:
        case Decision.WEAPON:
            yield from (use.aimed(weapon=each.name) for each in aiming.weapons_for(play, use))
        case Decision.BOOST if boost:
            costs = [boost.value] if boost.value else range(1, _MOST_BOOSTS + 1)
            yield from (use.aimed(boost=cost) for cost in (0, *costs) if cost <= morale)
        case Decision.ORIGIN if area and area.placed:
            yield from (use.aimed(origin=at) for at in sorted(aiming.within_reach(play, use)))
        case Decision.DIRECTION if area and area.pointed:
            yield from (use.aimed(direction=way) for way in aiming.directions(area))
        case Decision.SHIFT if area and area.pointed:
            yield from (use.aimed(shift=shift) for shift in sorted(aiming.shifts(area), key=abs))
        case Decision.TARGETS if most and skill.target.whom is Whom.SQUARE:
            squares = sorted(aiming.covered(play, use))
            yield from (use.aimed(squares=(at,)) for at in squares)
            # Several squares differ from one only by who stands on them.
            taken = [at for at in squares if not play.is_free(at)]
            for size in range(2, min(most, len(taken)) + 1):
                yield from (use.aimed(squares=each) for each in combinations(taken, size))
        case Decision.TARGETS if most:
            lawful = using.lawful_targets(play, use)
            for size in range(1, min(most, len(lawful)) + 1):
                yield from (use.aimed(targets=each) for each in combinations(lawful, size))


def every_aim(play: SkillsPlay, use: Use, decision: Decision = Decision.WEAPON) -> Iterator[Use]:
    if decision is Decision.TARGETS:
        yield from options(play, use, decision) if play.skill(use).target.most else (use,)
    else:
        for each in [*options(play, use, decision)] or [use]:
            yield from every_aim(play, each, Decision(decision + 1))
