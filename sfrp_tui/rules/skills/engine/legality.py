"""What stands in the way of a skill: its action, its costs, its tags and its Require entry."""

from collections.abc import Callable, Iterator

from sfrp_tui.core.text import fold, sentence
from sfrp_tui.kit.grid import distance
from sfrp_tui.rules.skills.engine import aiming
from sfrp_tui.rules.skills.engine.play import Scene
from sfrp_tui.rules.skills.model.ranges import Reach
from sfrp_tui.rules.skills.model.requirements import Fact, Requirement
from sfrp_tui.rules.skills.model.sheet import ActionType, Tag
from sfrp_tui.rules.skills.model.state import Use
from sfrp_tui.rules.skills.model.targets import Whom

# The fighter's field that counts each type of action, and its name in a message.
BUDGETS = {
    ActionType.ACTION: ("actions", "action"),
    ActionType.QUICK: ("quick_actions", "quick action"),
    ActionType.REACTION: ("reactions", "reaction"),
}
_ANY_WEAPON = ("weapon", *(f"{kind} weapon" for kind in Reach))


def _wielding(scene: Scene, who: int, name: str) -> bool:
    held = scene.weapons(who)
    return any(name in ("weapon", f"{each.kind} weapon", fold(each.name)) for each in held)


def _adjacent(scene: Scene, who: int, name: str) -> bool:
    here = scene.fighter(who).square
    near = (each.id for each in scene.living() if distance(here, each.square) == 1)
    return any(scene.counts_as(Whom(name), who, other) for other in near)


def _bears(scene: Scene, who: int, name: str) -> bool:
    names = [each.name for each in scene.fighter(who).conditions]
    return name in map(fold, names) or (name == "incapacitated" and bool(scene.helpless(who)))


_FACTS: dict[Fact, Callable[[Scene, int, str], bool]] = {
    Fact.WIELDING: _wielding,
    Fact.INFECTED: lambda scene, who, _: scene.fighter(who).infected,
    Fact.ARTS_UNIT: lambda scene, who, _: scene.fighter(who).arts_unit,
    Fact.STANCE: lambda scene, who, _: bool(scene.running_with(who, Tag.STANCE)),
    Fact.HURT: lambda scene, who, _: scene.fighter(who).hp * 2 < scene.sheet(who).hp,
    Fact.ADJACENT: _adjacent,
    Fact.CONDITION: _bears,
}


def checkable(scene: Scene, need: Requirement) -> bool:
    """A name that no sheet knows is prose, such as "self is outdoors"."""
    if need.fact is Fact.CONDITION:
        return fold(need.name) in map(fold, scene.condition_names())
    if need.fact is Fact.WIELDING:
        owned = (fold(each.name) for sheet in scene.state.setup.sheets for each in sheet.weapons)
        return fold(need.name) in (*_ANY_WEAPON, *owned)
    return need.fact is not None


def unmet(scene: Scene, use: Use, who: int, *, of_target: bool) -> Iterator[str]:
    for need in scene.skill(use).require:
        due = need.of_target == of_target and checkable(scene, need)
        if due and need.fact and _FACTS[need.fact](scene, who, fold(need.name)) == need.negated:
            yield sentence(f"Requires: {need}")


def action_faults(scene: Scene, who: int, action: ActionType) -> Iterator[str]:
    if why := scene.helpless(who):
        yield f"{scene.name(who)} is {why}."
    if action is not ActionType.REACTION and scene.state.closed:
        yield "This turn has ended. Close it with `end`."
    if action in BUDGETS and not getattr(scene.fighter(who), BUDGETS[action][0]):
        yield f"No {BUDGETS[action][1]} left."


def obstacles(scene: Scene, use: Use) -> Iterator[str]:
    """Why it cannot be used now, however it is aimed."""
    skill, user = scene.skill(use), scene.fighter(use.user)
    yield from action_faults(scene, user.id, skill.action)
    if skill.cost > user.sp:
        yield f"It costs {skill.cost} SP; {scene.name(user.id)} has {user.sp}."
    if use.aim.boost > user.morale:
        yield f"The Boost costs {use.aim.boost} morale; {scene.name(user.id)} has {user.morale}."
    if skill.boost and skill.boost.value and use.aim.boost not in (0, skill.boost.value):
        yield f"This Boost costs exactly {skill.boost.value} morale."
    yield from _tag_faults(scene, use)
    yield from unmet(scene, use, user.id, of_target=False)


def _tag_faults(scene: Scene, use: Use) -> Iterator[str]:
    skill, user = scene.skill(use), scene.fighter(use.user)
    active = scene.running_with(user.id, Tag.ACTIVATED)
    if Tag.ACTIVATED in skill.tags and active:
        yield f"{active[0].use.skill} is active, and only one skill can be. Stop it first."
    suited = [weapon.name for weapon in aiming.weapons_for(scene, use)]
    if Tag.WEAPON in skill.tags and use.aim.weapon not in suited:
        kind = f"{skill.range.weapon} " if skill.range and skill.range.weapon else ""
        instead = f", which {use.aim.weapon} is not" if use.aim.weapon else ""
        yield f"It needs an equipped {kind}weapon{instead}."
    if Tag.ARTS in skill.tags and not (user.arts_unit or user.infected):
        yield "Arts need an arts unit, or an infected caster."


def qualifies(scene: Scene, use: Use, who: int) -> bool:
    """Whether its tags and its Require entry let it be used on them, whatever it costs."""
    needs = (*unmet(scene, use, use.user, of_target=False), *unmet(scene, use, who, of_target=True))
    return not needs and not any(_tag_faults(scene, use))


def lawful_targets(scene: Scene, use: Use) -> list[int]:
    return [
        who
        for who in aiming.candidates(scene, use)
        if aiming.in_range(scene, use, who) and not any(unmet(scene, use, who, of_target=True))
    ]


def can_be_aimed(scene: Scene, use: Use) -> bool:
    """Whether some lawful aim has a target."""
    for laid in aiming.placements(scene, use):
        if scene.skill(use).target.whom is not Whom.SQUARE:
            if lawful_targets(scene, laid):
                return True
        elif any(not aiming.square_fault(scene, laid, at) for at in aiming.covered(scene, laid)):
            return True
    return False


def possible(scene: Scene, use: Use) -> bool:
    use = aiming.armed(scene, use)
    return not any(obstacles(scene, use)) and can_be_aimed(scene, use)
