"""Declaring a skill: it is checked, paid for, and put on the agenda."""

from collections.abc import Iterator

from attrs import evolve

from sfrp_tui.core.errors import Impossible
from sfrp_tui.core.text import listed, sentence
from sfrp_tui.kit.grid import square_name
from sfrp_tui.rules.skills.engine import aiming, legality
from sfrp_tui.rules.skills.engine.play import Scene
from sfrp_tui.rules.skills.model.sheet import ActionType
from sfrp_tui.rules.skills.model.state import Aim, Step, Task, Use
from sfrp_tui.rules.skills.model.targets import Whom


def declare(scene: Scene, use: Use) -> list[Task]:
    """Returns the tasks that resolve it."""
    use = aiming.with_targets(scene, use)
    for who in (use.user, *use.aim.targets):
        if why := scene.fighter(who).out:
            raise Impossible(f"{scene.name(who)} is {why}.")
    use = _checked(scene, use)
    paid = _pay(scene, use)
    skill = scene.skill(use)
    verb = "spends a charge of" if use.charge else "reacts with" if skill.trigger else "uses"
    scene.say(f"{scene.name(use.user)} {verb} {skill.name}{_aim_text(scene, use)} ({paid}).")
    for reminder in reminders(scene, use):
        scene.say(sentence(f"Reminder, {reminder}"))
    spend = [Task(step=Step.SPEND, who=use.user, use=use)] if use.charge else []
    return [Task(step=Step.BEGIN, who=use.user, use=use), *spend]


def spend_action(scene: Scene, who: int, action: ActionType) -> str:
    """Returns the action's name."""
    if action not in legality.BUDGETS:
        return "free"
    budget, name = legality.BUDGETS[action]
    scene.update(who, **{budget: max(0, getattr(scene.fighter(who), budget) - 1)})
    return name


def reminders(scene: Scene, use: Use) -> Iterator[str]:
    """The entries that the tracker cannot check."""
    skill = scene.skill(use)
    if skill.trigger and not skill.trigger.happening and not use.charge:
        yield f"Trigger: {skill.trigger}"
    yield from (f"Require: {need}" for need in skill.require if not legality.checkable(scene, need))
    if not skill.target.understood:
        yield f"Target: {skill.target}"
    if skill.range and skill.range.reminder:
        yield f"origin: {skill.range.reminder}"
    if skill.description and not use.charge:
        yield f"{skill.name}: {skill.description}"


def _checked(scene: Scene, use: Use) -> Use:
    target = scene.skill(use).target
    unmet = {w: [*legality.unmet(scene, use, w, of_target=True)] for w in use.aim.targets}
    if target.most is None or target.whom is Whom.SQUARE:  # Those who do not qualify are spared.
        use, unmet = aiming.aimed(use, targets=tuple(w for w in unmet if not unmet[w])), {}
    faults = [*legality.obstacles(scene, use), *aiming.aim_faults(scene, use)]
    faults += (fault for found in unmet.values() for fault in found)
    for fault in faults:
        scene.refuse(fault)
    beyond = tuple(who for who in use.aim.targets if not aiming.in_range(scene, use, who))
    return evolve(use, id=scene.new_id(), beyond=beyond, forced=bool(faults))


def _pay(scene: Scene, use: Use) -> str:
    skill, user = scene.skill(use), scene.fighter(use.user)
    sp, morale = max(0, user.sp - skill.cost), max(0, user.morale - use.aim.boost)
    scene.update(user.id, sp=sp, morale=morale)
    paid = [spend_action(scene, user.id, skill.action)]
    paid += [f"SP {user.sp} -> {sp}"] if skill.cost else []
    paid += [f"Boost, morale {user.morale} -> {morale}"] if use.aim.boost else []
    return "; ".join(paid)


def area_text(aim: Aim) -> str:
    """How an area is laid, as a command spells it."""
    origin = f" on {square_name(aim.origin)}" if aim.origin else ""
    shift = f" {'right' if aim.shift > 0 else 'left'} {abs(aim.shift)}" if aim.shift else ""
    return origin + (f" toward {aim.direction}{shift}" if aim.direction else "")


def _aim_text(scene: Scene, use: Use) -> str:
    target, aim = scene.skill(use).target, use.aim
    names = listed(map(scene.name, aim.targets))
    if target.most is None:
        return f"{area_text(aim)}, catching {names or 'nobody'}"
    if target.whom is Whom.SELF:
        return area_text(aim)
    return f"{area_text(aim)} at {listed(map(square_name, aim.squares)) or names}"
