"""Making sure that a state which came from a file refers only to what it has."""

from collections.abc import Iterator

from sfrp_tui.core.errors import Unreadable
from sfrp_tui.rules.skills.model.effects import Does
from sfrp_tui.rules.skills.model.state import State, Step, Task, Use
from sfrp_tui.rules.skills.sheets.faults import faults

_NEEDS = {Step.CLAUSE: "clause", Step.DAMAGE: "amount", Step.MOVE: "square"}
_ASKING = (Step.ROLL, Step.OFFER, Step.CLAUSE)


def check(state: State) -> None:
    state.setup.grid.check()
    if fault := next(_faults(state), ""):
        raise Unreadable(fault)


def _faults(state: State) -> Iterator[str]:
    setup, ids = state.setup, set(range(len(state.fighters)))
    for skill in (skill for sheet in setup.sheets for skill in sheet.skills):
        yield from (f"Its skill {skill.name} is at fault. {why}" for _, why in faults(skill))
    squares = (*setup.squares, *(each.square for each in state.fighters))
    if len(setup.squares) != len(ids) or not all(map(setup.grid.is_open, squares)):
        yield "A fighter has no square, or stands off the grid or in a wall."
    if not ids.issuperset(_fighters_named(state)):
        yield "It refers to a fighter who is not in it."
    if not all(setup.sheets[use.user].skill_named.get(use.skill) for use in _uses(state)):
        yield "It refers to a skill that is not on its user's sheet."
    chains = [(each.use, each.link) for each in state.aftereffects]
    chains += ((t.use, t.link or 0) for t in state.agenda if t.use and t.step is Step.AFTER)
    for use, link in chains:
        owner = setup.sheets[use.user].skill_named.get(use.skill)
        if use.charge or not owner or not 1 <= link <= len(owner.aftereffects):
            yield f"It waits for an Aftereffect that {use.skill} does not have."
    waiting = state.agenda[:1]
    if not all(map(_whole, state.agenda)) or any(task.step not in _ASKING for task in waiting):
        yield "A skill that it is resolving is not all there."


def _uses(state: State) -> list[Use]:
    tasks = (task.use for task in state.agenda if task.use)
    return [
        *tasks,
        *(each.use for each in state.running),
        *(each.use for each in state.aftereffects),
    ]


def _fighters_named(state: State) -> Iterator[int]:
    yield from (task.who for task in state.agenda)
    yield from (who for each in state.running for who in each.holds)
    yield from (each.source for fighter in state.fighters for each in fighter.conditions)
    for use in _uses(state):
        yield from (use.user, *use.aim.targets)
        if use.cause:
            yield use.cause.subject


def _whole(task: Task) -> bool:
    return all(
        (
            getattr(task, _NEEDS.get(task.step, "step")),
            task.use or task.step in (Step.DAMAGE, Step.MOVE),
            task.step is not Step.OFFER or (task.use and task.use.cause),
            not task.clause or task.clause.does is not Does.DICE,
        )
    )
