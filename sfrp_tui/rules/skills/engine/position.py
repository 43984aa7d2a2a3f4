"""A battle without its ids and its trail, so that equal positions are equal."""

from collections.abc import Hashable

from attrs import evolve

from sfrp_tui.core.text import fold
from sfrp_tui.kit.roster import ACTION
from sfrp_tui.rules.skills.model.state import Condition, Fighter, Running, State, Task, Use


def _name(condition: Condition) -> str:
    return fold(condition.name)


def position(state: State) -> Hashable:
    running = sorted(state.running, key=lambda each: (each.use.user, each.use.skill))
    uses = [each.use for each in running] + [each.use for each in state.aftereffects]
    live = [use.id for use in uses] + [task.use.id for task in state.agenda if task.use]
    tasks = [task.id for task in state.agenda]
    acting = state.active if state.stage == ACTION else None

    def lasting(use: Use) -> Hashable:
        return live.index(use.id), use.user, use.skill, use.aim, use.beyond

    def borne(who: int, each: Condition) -> Hashable:
        tie = (live.index(each.use), each.link, each.held) if each.use and each.use in live else ()
        return _name(each), each.source, counts(who, each), tie

    def counts(who: int, timed: Condition | Running) -> Hashable:
        return timed.turns and (timed.turns, who == acting and timed.since == state.post)

    def fighter(each: Fighter) -> Hashable:
        conditions = tuple(borne(each.id, c) for c in sorted(each.conditions, key=_name))
        # These come back before anyone else could use them.
        turn = (each.actions, each.quick_actions, each.moved) if each.id == acting else ()
        pools, gear = (each.hp, each.sp, each.morale), (each.weapons, each.infected, each.arts_unit)
        return None if each.out else (each.square, pools, each.reactions, turn, gear, conditions)

    def waiting(task: Task) -> Task:
        if use := task.use:
            if cause := use.cause:
                cause = evolve(cause, task=tasks.index(cause.task) if cause.task in tasks else -1)
            use = evolve(use, id=live.index(use.id), cause=cause)
        return evolve(task, id=min(task.id, 1), use=use)

    return (
        (state.whose_post, state.closed),
        tuple(map(fighter, state.fighters)),
        tuple((lasting(r.use), r.holds, r.charges, counts(r.use.user, r)) for r in running),
        tuple((lasting(each.use), each.link) for each in state.aftereffects),
        tuple(map(waiting, state.agenda)),
    )
