"""Finding the reactions that something triggers."""

from collections.abc import Iterable

from sfrp_tui.core.view.board import Square
from sfrp_tui.kit.grid import distance
from sfrp_tui.rules.skills.engine.aiming import can_reach
from sfrp_tui.rules.skills.engine.play import Scene
from sfrp_tui.rules.skills.model.sheet import Priority, Tag
from sfrp_tui.rules.skills.model.state import Cause, Step, Task, Use
from sfrp_tui.rules.skills.model.triggers import Happening, Trigger


def offers(scene: Scene, causes: Iterable[Cause], priority: Priority) -> list[Task]:
    """Forced reactions first, and otherwise in posting order."""
    found = []
    for cause in causes:
        for fighter in scene.living():
            for skill in scene.sheet(fighter.id).skills:
                if skill.priority is not priority or not skill.trigger:
                    continue
                use = Use(user=fighter.id, skill=skill.name, cause=cause)
                if _triggers(scene, use, skill.trigger, cause):
                    forced = Tag.FORCED in skill.tags
                    found.append(Task(step=Step.OFFER, who=fighter.id, use=use, forced=forced))
    return sorted(found, key=lambda task: (not task.forced, task.who))


def follow_up(scene: Scene, *causes: Cause) -> None:
    """Follow-ups wait until all that is under way, interrupts included, has resolved."""
    scene.do_last(offers(scene, causes, Priority.FOLLOWUP))


def _triggers(scene: Scene, use: Use, trigger: Trigger, cause: Cause) -> bool:
    if trigger.happening is not cause.happening:
        return False
    if not scene.counts_as(trigger.whom, use.user, cause.subject):
        return False
    there = cause.start or scene.fighter(cause.subject).square
    if cause.end and cause.happening is not Happening.MOVES:
        inside, outside = there, cause.end
        if cause.happening is Happening.ENTERS:
            inside, outside = outside, inside
        crossed = can_reach(scene, use, inside) and not can_reach(scene, use, outside)
        return crossed and cause.subject != use.user and _watches(scene, use, trigger, inside)
    # A move sets off "moves" once: with its first step from a watched square.
    seen_before = any(_watches(scene, use, trigger, square) for square in cause.earlier)
    return not seen_before and _watches(scene, use, trigger, there)


def _watches(scene: Scene, use: Use, trigger: Trigger, square: Square) -> bool:
    apart = distance(scene.fighter(use.user).square, square)
    if trigger.within is not None and apart > trigger.within:
        return False
    return not trigger.in_range or can_reach(scene, use, square)
