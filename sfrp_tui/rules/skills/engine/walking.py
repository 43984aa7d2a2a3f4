"""A move, taken a square at a time, since any step of it may set off a reaction."""

from collections.abc import Iterator, Sequence

from attrs import evolve

from sfrp_tui.core.view.board import Square
from sfrp_tui.kit.grid import square_name
from sfrp_tui.rules.skills.engine import legality, reactions
from sfrp_tui.rules.skills.engine.play import Scene
from sfrp_tui.rules.skills.model.sheet import Priority
from sfrp_tui.rules.skills.model.state import Cause, Task
from sfrp_tui.rules.skills.model.triggers import Happening

_SETTING_OUT, _ARRIVING = (Happening.MOVES, Happening.LEAVES), (Happening.ENTERS,)


def hindrance(scene: Scene, task: Task) -> str:
    """Why the rest of the move is lost, if it is."""
    assert task.square
    if _arrived(task):
        return ""
    path = _path(scene, task)
    able = path is not None and len(path) <= scene.movement(task.who)
    able = able and not scene.helpless(task.who)
    displaced = task.trail and task.trail[-1] != scene.fighter(task.who).square
    if (able or task.forced) and not displaced and scene.is_free(task.square):
        return ""
    return f"{scene.name(task.who)} can no longer reach {square_name(task.square)}."


def walk(scene: Scene, task: Task) -> None:
    """Go on to the end, or to the next square on which someone can interrupt."""
    assert task.square
    if _arrived(task):
        return
    start, path = scene.fighter(task.who).square, _path(scene, task)
    trail, steps = task.trail or (start,), 0
    for ahead in (*(path or (task.square,)), None):
        # A task that has an id has stopped on this square already.
        if (steps or not task.id) and _pause(scene, evolve(task, trail=trail), ahead):
            break
        if ahead:
            trail, steps = (*trail, ahead), steps + 1
            scene.update(task.who, square=ahead)
            reactions.follow_up(scene, *_causes(task, trail, (*_SETTING_OUT, *_ARRIVING)))
    if steps:
        spent = steps if path else 0  # An override may cross where there is no way.
        scene.update(task.who, moved=scene.fighter(task.who).moved + spent)
        route = f"{square_name(start)} -> {square_name(trail[-1])}"
        scene.say(f"{scene.name(task.who)} moves {route}{f' ({spent} sq)' if spent else ''}.")


def _arrived(task: Task) -> bool:
    """Such a move stays on the agenda only so that an interrupt can cancel it."""
    return task.trail[-1:] == (task.square,)


def _path(scene: Scene, task: Task) -> Sequence[Square] | None:
    assert task.square
    return scene.grid.path(scene.fighter(task.who).square, task.square, scene.occupants())


def _pause(scene: Scene, task: Task, ahead: Square | None) -> bool:
    """Offer the interrupts to arriving on this square and to leaving it, if any can be used."""
    rest = evolve(task, id=scene.state.serial + 1)
    causes = [*_causes(rest, task.trail, _ARRIVING)] if task.trail[1:] else []
    causes += _causes(rest, (*task.trail, ahead), _SETTING_OUT) if ahead else ()
    offers = reactions.offers(scene, causes, Priority.INTERRUPT)
    if not any(offer.use and legality.possible(scene, offer.use) for offer in offers):
        return False
    scene.change(serial=rest.id)
    scene.do_next([*offers, rest])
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
