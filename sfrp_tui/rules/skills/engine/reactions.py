"""Finding the reactions that something triggers."""

from collections.abc import Iterable

from sfrp_tui.core.view.board import Square
from sfrp_tui.kit.grid import distance
from sfrp_tui.rules.skills.engine.aiming import can_reach
from sfrp_tui.rules.skills.engine.play import SkillsPlay
from sfrp_tui.rules.skills.model.entries import Happening, Trigger
from sfrp_tui.rules.skills.model.sheet import Priority, Tag
from sfrp_tui.rules.skills.model.state import Cause, Step, Task, Use


def offers(play: SkillsPlay, causes: Iterable[Cause], priority: Priority) -> list[Task]:
    """Forced reactions first, and otherwise in posting order."""
    found = []
    for cause in causes:
        for who, skill in play.state.setup.reactions.get((cause.happening, priority), ()):
            trigger = skill.trigger
            assert trigger
            if not play.fighter(who).out and play.counts_as(trigger.whom, who, cause.subject):
                use, forced = Use(user=who, skill=skill.name, cause=cause), Tag.FORCED in skill.tags
                if _triggers(play, use, trigger, cause):
                    found.append(Task(step=Step.OFFER, who=who, use=use, forced=forced))
    return sorted(found, key=lambda task: (not task.forced, task.who))


def _triggers(play: SkillsPlay, use: Use, trigger: Trigger, cause: Cause) -> bool:
    there = cause.start or play.fighter(cause.subject).square
    if cause.end and cause.happening is not Happening.MOVES:
        inside, outside = there, cause.end
        if cause.happening is Happening.ENTERS:
            inside, outside = outside, inside
        crossed = can_reach(play, use, inside) and not can_reach(play, use, outside)
        return crossed and cause.subject != use.user and _watches(play, use, trigger, inside)
    # A move sets off "moves" once: with its first step from a watched square.
    seen_before = any(_watches(play, use, trigger, square) for square in cause.earlier)
    return not seen_before and _watches(play, use, trigger, there)


def _watches(play: SkillsPlay, use: Use, trigger: Trigger, square: Square) -> bool:
    apart = distance(play.fighter(use.user).square, square)
    if trigger.within is not None and apart > trigger.within:
        return False
    return not trigger.in_range or can_reach(play, use, square)
