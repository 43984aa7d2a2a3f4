"""What triggers a reaction. A move goes a square at a time, since any step of it may."""

from collections.abc import Iterable, Iterator, Sequence

from attrs import evolve

from sfrp_tui.core.view.board import Square
from sfrp_tui.kit.grid import distance
from sfrp_tui.rules.skills.engine import using
from sfrp_tui.rules.skills.engine.aiming import can_reach
from sfrp_tui.rules.skills.engine.events import Moved, MoveLost
from sfrp_tui.rules.skills.engine.play import SkillsPlay
from sfrp_tui.rules.skills.model.entries import Happening, Trigger
from sfrp_tui.rules.skills.model.sheet import Priority, Tag
from sfrp_tui.rules.skills.model.state import Cause, Step, Task, Use

_SETTING_OUT, _ARRIVING = (Happening.MOVES, Happening.LEAVES), (Happening.ENTERS,)
_STEPS = (*_SETTING_OUT, *_ARRIVING)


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


def move_lapses(play: SkillsPlay, task: Task) -> MoveLost | bool:
    """Why the rest of the move is lost, if it is."""
    assert task.square
    if _arrived(task):
        return False
    path = _path(play, task)
    able = path is not None and len(path) <= play.movement(task.who)
    able = able and not play.helpless(task.who)
    displaced = task.trail and task.trail[-1] != play.fighter(task.who).square
    if (able or task.forced) and not displaced and play.is_free(task.square):
        return False
    return MoveLost(play.name(task.who), task.square)


def walk(play: SkillsPlay, task: Task) -> None:
    """Go on to the end, or to the next square on which someone can interrupt."""
    assert task.square
    if _arrived(task):
        return
    start, path = play.fighter(task.who).square, _path(play, task)
    trail, steps = task.trail or (start,), 0
    watched = _is_watched(play, task.who)
    for ahead in (*(path or (task.square,)), None):
        # A task that has an id has stopped on this square already.
        if watched and (steps or not task.id) and _pause(play, task, trail, ahead):
            break
        if ahead:
            trail, steps = (*trail, ahead), steps + 1
        if ahead and watched:
            play.update(task.who, square=ahead)
            play.agenda += offers(play, _causes(task, trail, _STEPS), Priority.FOLLOWUP)
    if steps:
        spent = steps if path else 0  # An override may cross where there is no way.
        play.update(task.who, square=trail[-1], moved=play.fighter(task.who).moved + spent)
        play.emit(Moved(play.name(task.who), start, trail[-1], spent))


def _is_watched(play: SkillsPlay, mover: int) -> bool:
    return any(
        skill.trigger and play.counts_as(skill.trigger.whom, who, mover)
        for (happening, _), watchers in play.state.setup.reactions.items()
        if happening in _STEPS
        for who, skill in watchers
    )


def _arrived(task: Task) -> bool:
    """Such a move stays on the agenda only so that an interrupt can cancel it."""
    return task.trail[-1:] == (task.square,)


def _path(play: SkillsPlay, task: Task) -> Sequence[Square] | None:
    assert task.square
    return play.grid.path(play.fighter(task.who).square, task.square, play.occupants())


def _pause(play: SkillsPlay, task: Task, trail: tuple[Square, ...], ahead: Square | None) -> bool:
    """Offer the interrupts to arriving on this square and to leaving it, if any can be used."""
    rest = evolve(task, id=play.serial + 1, trail=trail)
    causes = [*_causes(rest, trail, _ARRIVING)] if trail[1:] else []
    causes += _causes(rest, (*trail, ahead), _SETTING_OUT) if ahead else ()
    found = offers(play, causes, Priority.INTERRUPT)
    if not any(using.possible(play, offer.its_use) for offer in found):
        return False
    play.serial = rest.id
    play.do_next([*found, rest])
    return True


def _causes(
    task: Task, trail: Sequence[Square], happenings: Sequence[Happening]
) -> Iterator[Cause]:
    """The trail's last step, as each of those happenings."""
    *earlier, start, end = trail
    for happening in happenings:
        yield Cause(
            happening=happening,
            subject=task.who,
            attacker=task.who,
            task=task.id,
            start=start,
            end=end,
            earlier=tuple(earlier),
        )
