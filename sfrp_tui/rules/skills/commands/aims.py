"""Reading how a skill is aimed, filling in what goes without saying, and writing it back."""

from sfrp_tui.core.command.names import quoted
from sfrp_tui.core.command.words import Words
from sfrp_tui.core.errors import Impossible, Unreadable
from sfrp_tui.core.text import fold, listed
from sfrp_tui.core.view.board import Square
from sfrp_tui.kit.grid import direction_to, read_direction, square_name
from sfrp_tui.kit.grid.squares import SQUARE
from sfrp_tui.rules.skills.engine import aiming, legality
from sfrp_tui.rules.skills.engine.aiming import aimed
from sfrp_tui.rules.skills.engine.areas import directions
from sfrp_tui.rules.skills.engine.play import Scene
from sfrp_tui.rules.skills.engine.using import area_text
from sfrp_tui.rules.skills.model.ranges import Shape
from sfrp_tui.rules.skills.model.sheet import Tag
from sfrp_tui.rules.skills.model.state import Use
from sfrp_tui.rules.skills.model.targets import Whom

KEYWORDS = ("at", "on", "toward", "with", "boost", "by")
AIM = "[at TARGET, ...] [on SQUARE] [toward DIRECTION [left|right N]] [with WEAPON] [boost [N]]"


def spelled(name: str) -> str:
    """As `quoted`, but minding this system's own keywords too."""
    plain = quoted(name)
    return f'"{name}"' if plain == name and set(fold(name).split()) & {*KEYWORDS} else plain


def read_aim(scene: Scene, use: Use, words: Words) -> Use:
    readers = {"at": _at, "on": _on, "toward": _toward, "with": _with, "boost": _boost}
    while keyword := words.accept(*readers):
        use = readers.pop(keyword)(scene, use, words)
    return aiming.armed(scene, use)


def _at(scene: Scene, use: Use, words: Words) -> Use:
    target = scene.skill(use).target
    if target.most is None:
        return _pointed_at(scene, use, _place(scene, words))
    if target.whom is not Whom.SQUARE:
        named = words.names(scene.ids, "fighter", KEYWORDS)
        return aimed(use, targets=tuple(dict.fromkeys(named)))
    squares = [scene.grid.read(words)]
    while words.accept(","):
        squares.append(scene.grid.read(words))
    return aimed(use, squares=tuple(dict.fromkeys(squares)))


def _place(scene: Scene, words: Words) -> Square:
    if SQUARE.match(words.left):
        return scene.grid.read(words)
    return scene.fighter(scene.read_fighter(words, KEYWORDS)).square


def _pointed_at(scene: Scene, use: Use, square: Square) -> Use:
    """`at` lays an area that takes everyone in it: on that square, or toward it."""
    area = scene.skill(use).range
    if area and area.placed and not use.aim.origin:
        return aimed(use, origin=square)
    if not (area and area.pointed):
        raise Unreadable(f"{use.skill} takes {scene.skill(use).target}. Leave out `at`.")
    origin = use.aim.origin or scene.fighter(use.user).square
    return aimed(use, direction=direction_to(origin, square, directions(area)))


def _on(scene: Scene, use: Use, words: Words) -> Use:
    area = scene.skill(use).range
    if area and area.placed:
        return aimed(use, origin=_place(scene, words))
    return _at(scene, use, words)  # "Use Mend on Ash" means what it says.


def _toward(scene: Scene, use: Use, words: Words) -> Use:
    area = scene.skill(use).range
    if not (area and area.pointed):
        raise Unreadable(f"{use.skill} is not a line or a blast. Leave out `toward`.")
    direction = read_direction(words, directions(area))
    side = words.accept("left", "right") if area.shape is Shape.BLAST else ""
    shift = words.number("the squares to slide it", 0, 99) if side else 0
    return aimed(use, direction=direction, shift=-shift if side == "left" else shift)


def _with(scene: Scene, use: Use, words: Words) -> Use:
    if Tag.WEAPON not in scene.skill(use).tags:
        raise Unreadable(f"{use.skill} uses no weapon. Leave out `with`.")
    weapons = {weapon.name: weapon.name for weapon in scene.sheet(use.user).weapons}
    return aimed(use, weapon=words.name(weapons, "weapon", KEYWORDS))


def _boost(scene: Scene, use: Use, words: Words) -> Use:
    if not (boost := scene.skill(use).boost):
        raise Impossible(f"{use.skill} has no Boost.")
    morale = words.number("the morale to spend", 1) if words.at_number() else boost.value
    if morale is None:
        raise Unreadable("This Boost names no cost. Say how much morale to spend: boost 1")
    return aimed(use, boost=morale)


def completed(scene: Scene, use: Use) -> Use:
    """The use with its only sensible target, if none was named. Raises if more must be said."""
    skill, aim = scene.skill(use), use.aim
    if skill.range and skill.range.placed and not aim.origin:
        raise Unreadable(f"Say where to place {skill.name}, such as: on C4")
    if skill.range and skill.range.pointed and not aim.direction:
        raise Unreadable(f"Say which way {skill.name} goes, such as: toward east")
    if skill.target.most is None or aim.targets or aim.squares:
        return use
    if skill.target.whom is Whom.SQUARE:
        raise Unreadable(f"Name the square for {skill.name}, such as: at C4")
    everyone = aiming.candidates(scene, use)
    if skill.attack and not skill.target.from_trigger:
        everyone = [w for w in everyone if scene.counts_as(Whom.ENEMY, use.user, w)] or everyone
    lawful = legality.lawful_targets(scene, use)
    likely = [who for who in everyone if who in lawful] or everyone
    if not likely:
        raise Impossible(f"{skill.name} targets {skill.target}, and there is none.")
    if likely[1:] or (likely == [use.user] and aiming.may_backfire(scene, use)):
        names = listed(map(scene.name, likely), "or")
        raise Unreadable(f"Say whom {skill.name} targets, with `at`: {names}.")
    return aimed(use, targets=tuple(likely))


def aim_text(scene: Scene, use: Use, targets: list[str] | None = None) -> str:
    """The aim as a command spells it, with `targets` in place of its own if given."""
    skill, aim = scene.skill(use), use.aim
    if targets is None and (aim.targets != (use.user,) or skill.target.whom is not Whom.SELF):
        targets = [*map(square_name, aim.squares), *map(scene.name, aim.targets)]
    at = f" at {', '.join(map(spelled, targets))}" if targets else ""
    weapon = f" with {spelled(aim.weapon)}" if aim.weapon else ""
    return f"{area_text(aim)}{at}{weapon}{f' boost {aim.boost}' if aim.boost else ''}"


def use_text(scene: Scene, use: Use, targets: list[str] | None = None) -> str:
    """The whole command that makes this use."""
    name = spelled(use.skill)
    if use.charge:
        return f"spend {name}{aim_text(scene, use, targets)}"
    if scene.skill(use).trigger:
        return f"react {name} by {spelled(scene.name(use.user))}{aim_text(scene, use, targets)}"
    return f"use {name}{aim_text(scene, use, targets)}"
