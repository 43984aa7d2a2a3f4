"""Aiming a skill by menu: one question after another, until the command is whole."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial

from attrs import evolve

from sfrp_tui.core.errors import Impossible
from sfrp_tui.core.text import listed
from sfrp_tui.core.view.board import Row, Square
from sfrp_tui.core.view.choices import Ask, Choice, Menu, OnMap, Several, Submenu
from sfrp_tui.kit.grid import distance, square_name
from sfrp_tui.rules.skills.commands.aims import use_text
from sfrp_tui.rules.skills.engine import aiming, legality
from sfrp_tui.rules.skills.engine.aiming import aimed
from sfrp_tui.rules.skills.engine.areas import directions, shifts
from sfrp_tui.rules.skills.model.state import Use
from sfrp_tui.rules.skills.model.targets import Whom
from sfrp_tui.rules.skills.present.previews import Offering
from sfrp_tui.rules.skills.present.words import outcomes, price

_MOST_BOOSTS = 8

# A question gives the way to ask it, or None if this use leaves nothing to ask.
Question = Callable[[Offering, Use, "Questions"], Ask | None]
Questions = tuple[Question, ...]


def skill_choice(offering: Offering, label: str, use: Use) -> Choice:
    scene = offering.scene
    skill, use = scene.skill(use), aiming.armed(scene, use)
    lit = _lit(offering, use)
    if why := next(legality.obstacles(scene, use), ""):
        return Choice(label, refusal=Impossible(why), squares=lit)
    choice = _choice(offering, label, use, _QUESTIONS, price(skill))
    if choice.ask and not choice.refusal:
        return evolve(choice, preview=f"{price(skill)} · {skill.range or skill.target}")
    return choice


def _choice(offering: Offering, label: str, use: Use, left: Questions, lead: str = "") -> Choice:
    """The next question that this use raises or, if there is none, its command."""
    scene, lit = offering.scene, _lit(offering, use)
    target, area = scene.skill(use).target, scene.skill(use).range
    if use.aim.origin and (why := next(aiming.aim_faults(scene, use), "")):
        return Choice(label, refusal=Impossible(why))
    if target.most and not legality.can_be_aimed(scene, use):
        where = f" in range ({area})" if area else ""
        return Choice(label, refusal=Impossible(f"No target{where}."), squares=lit)
    for index, question in enumerate(left):
        if ask := question(offering, use, left[index + 1 :]):
            return Choice(label, preview=lead or _caught(offering, use), ask=ask, squares=lit)
    if target.most and not (use.aim.targets or use.aim.squares):
        use = aimed(use, targets=tuple(_lawful(offering, use)))
    lead = " · ".join(filter(None, (lead, "" if target.most else _caught(offering, use))))
    return evolve(offering.choice(label, use_text(scene, use), lead), squares=_lit(offering, use))


def _laid(offering: Offering, use: Use) -> bool:
    area, aim = offering.scene.skill(use).range, use.aim
    return not area or not (
        (area.placed and not aim.origin) or (area.pointed and not aim.direction)
    )


def _lit(offering: Offering, use: Use) -> frozenset[Square]:
    """The chosen targets; before that, the area as laid; before that, where it may go."""
    scene = offering.scene
    area = scene.skill(use).range
    chosen = use.aim.squares or [scene.fighter(who).square for who in use.aim.targets]
    if chosen or not area:
        return frozenset(chosen)
    if area.placed and not use.aim.origin:
        return aiming.within_reach(scene, use)
    ways = [use] if _laid(offering, use) else [aimed(use, direction=w) for w in directions(area)]
    return frozenset().union(*(aiming.covered(scene, way) for way in ways))


def _caught(offering: Offering, use: Use) -> str:
    if not _laid(offering, use):
        return ""
    return f"catches {listed(map(offering.scene.name, _lawful(offering, use))) or 'nobody'}"


def _foes(offering: Offering, use: Use) -> int:
    return sum(offering.scene.counts_as(Whom.ENEMY, use.user, w) for w in _lawful(offering, use))


def _lawful(offering: Offering, use: Use) -> list[int]:
    return legality.lawful_targets(offering.scene, use)


def _submenu(
    offering: Offering, use: Use, title: str, choices: Callable[[], Iterable[Choice]]
) -> Ask:
    notes = (Row("", outcomes(offering.scene.skill(use))),)
    return Submenu(lambda: Menu(f"{use.skill}: {title}", tuple(choices()), notes))


def _which_weapon(offering: Offering, use: Use, left: Questions) -> Ask | None:
    weapons = aiming.weapons_for(offering.scene, use)

    def choices() -> Iterator[Choice]:
        for each in weapons:
            lead = f"{each.kind} {each.range} sq, {each.damage} damage"
            yield _choice(offering, each.name, aimed(use, weapon=each.name), left, lead)

    return _submenu(offering, use, "which weapon?", choices) if weapons[1:] else None


def _whether_boost(offering: Offering, use: Use, left: Questions) -> Ask | None:
    boost, morale = offering.scene.skill(use).boost, offering.scene.fighter(use.user).morale
    if not boost or morale < (boost.value or 1):
        return None

    def choices() -> Iterator[Choice]:
        yield _choice(offering, "No Boost", use, left, "keep morale")
        for cost in [boost.value] if boost.value else range(1, min(morale, _MOST_BOOSTS) + 1):
            boosted = aimed(use, boost=cost)
            yield _choice(offering, f"Boost {cost}", boosted, left, boost.body)

    return _submenu(offering, use, f"spend morale? ({morale} left)", choices)


def _nearest_enemy(offering: Offering, use: Use) -> Square:
    """Where a cursor starts: as near to an enemy as the skill can be aimed."""
    scene = offering.scene
    here, enemies = scene.fighter(use.user).square, [e.square for e in scene.enemies(use.user)]
    goal = min(enemies, key=partial(distance, here), default=here)
    reach = sorted(aiming.within_reach(scene, use))
    return min(reach, key=lambda at: (distance(at, goal), abs(at[1] - goal[1])), default=here)


def _where(offering: Offering, use: Use, left: Questions) -> Ask | None:
    area = offering.scene.skill(use).range
    if not (area and area.placed):
        return None
    return OnMap(
        f"Place {use.skill}",
        _nearest_enemy(offering, use),
        lambda at: _choice(offering, square_name(at), aimed(use, origin=at), left),
    )


def _which_way(offering: Offering, use: Use, left: Questions) -> Ask | None:
    area = offering.scene.skill(use).range
    if not (area and area.pointed):
        return None

    def choices() -> Iterator[Choice]:
        for way in sorted(
            directions(area), key=lambda w: -_foes(offering, aimed(use, direction=w))
        ):
            yield _choice(offering, f"{way.arrow} {way.title()}", aimed(use, direction=way), left)

    return _submenu(offering, use, "which way?", choices)


def _how_far_aside(offering: Offering, use: Use, left: Questions) -> Ask | None:
    area, way = offering.scene.skill(use).range, use.aim.direction
    if not (area and way and shifts(area)[1:]):
        return None

    def choices() -> Iterator[Choice]:
        for shift in sorted(shifts(area), key=abs):
            aside = f"{way.turned(2 if shift > 0 else -2).title()} by {abs(shift)}"
            yield _choice(offering, aside if shift else "Centred", aimed(use, shift=shift), left)

    return _submenu(offering, use, "slide it?", choices)


def _which_squares(offering: Offering, use: Use, left: Questions) -> Ask | None:
    scene, target = offering.scene, offering.scene.skill(use).target
    if target.whom is not Whom.SQUARE or not target.most:
        return None
    if target.most > 1:
        squares = ((square_name(at), "") for at in sorted(aiming.covered(scene, use)))
        return _several(offering, use, tuple(squares), target.most)
    return OnMap(
        f"Aim {use.skill}",
        scene.fighter(use.user).square,
        lambda at: _choice(offering, square_name(at), aimed(use, squares=(at,)), left),
    )


def _whom(offering: Offering, use: Use, left: Questions) -> Ask | None:
    scene, skill = offering.scene, offering.scene.skill(use)
    lawful, most = _lawful(offering, use), skill.target.most
    # One who may be harmed by their own skill is asked, even if nobody else is in range.
    only_self = lawful == [use.user] and aiming.may_backfire(scene, use)
    if not most or skill.target.whom is Whom.SQUARE or not (lawful[1:] or only_self):
        return None
    if most > 1:
        names = ((scene.name(who), square_name(scene.fighter(who).square)) for who in lawful)
        return _several(offering, use, tuple(names), min(most, len(lawful)))

    def choices() -> Iterator[Choice]:
        everyone = aiming.candidates(scene, use)
        for who in sorted(everyone, key=lambda w: scene.counts_as(Whom.FRIEND, use.user, w)):
            yield _choice(offering, scene.name(who), aimed(use, targets=(who,)), left)

    return _submenu(offering, use, "at whom?", choices)


def _several(offering: Offering, use: Use, options: tuple[tuple[str, str], ...], most: int) -> Ask:
    def compose(picked: Iterable[str]) -> str:
        return use_text(offering.scene, use, [*picked])

    return Several(f"{use.skill}: {offering.scene.skill(use).target}", options, compose, most=most)


_QUESTIONS: Questions = (
    _which_weapon,
    _whether_boost,
    _where,
    _which_way,
    _how_far_aside,
    _which_squares,
    _whom,
)
