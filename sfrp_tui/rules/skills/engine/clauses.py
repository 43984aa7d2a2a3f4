"""What each kind of clause does."""

from collections.abc import Callable

from attrs import evolve

from sfrp_tui.core import limits
from sfrp_tui.kit.grid import direction_to
from sfrp_tui.rules.skills.engine import lasting
from sfrp_tui.rules.skills.engine.play import SkillsPlay
from sfrp_tui.rules.skills.model import events
from sfrp_tui.rules.skills.model.effects import Clause, Does, Sum, summed
from sfrp_tui.rules.skills.model.entries import Happening
from sfrp_tui.rules.skills.model.sheet import Tag
from sfrp_tui.rules.skills.model.state import Condition, Part, Step, Task


def named_amounts(play: SkillsPlay, task: Task) -> dict[str, int | None]:
    use, weapon = task.its_use, play.weapon(task.its_use)
    values = {
        "p": task.perfects or 0,
        "morale": use.aim.boost,
        "weapon": weapon.damage if weapon else None,
    }
    return play.sheet(use.user).stats | values


def amount_of(play: SkillsPlay, task: Task) -> Sum | None:
    """None while it is a result that the player has still to enter."""
    if task.amount or not (task.clause and task.clause.amount):
        return task.amount or Sum()
    return summed(task.clause.amount, named_amounts(play, task))


def land(play: SkillsPlay, task: Task, amount: Sum) -> None:
    clause = task.clause
    assert clause
    does = _DOES[clause.does] if task.amount or _has_meaning(play, task, clause) else _remind
    if not does(play, task, clause, amount):
        play.emit(events.Fizzled(play.name(task.who), task.source, clause))


def _has_meaning(play: SkillsPlay, task: Task, clause: Clause) -> bool:
    """It has none if it counts a roll or a Boost that is not there, or adds to loading Ammo."""
    skill = play.skill(task.its_use)
    return not (
        ("p" in clause.terms and task.perfects is None)
        or ("morale" in clause.terms and not skill.boost)
        or (skill.ammo and clause.extra and task.source.part is Part.BOOST)
    )


def take_damage(play: SkillsPlay, task: Task) -> None:
    assert task.amount
    was, kind = play.fighter(task.who).hp, task.clause.name if task.clause else ""
    now = max(0, was - task.amount.total)
    play.update(task.who, hp=now)
    play.emit(events.Damaged(play.name(task.who), task.source, kind, task.amount, (was, now)))


def _damage(play: SkillsPlay, task: Task, clause: Clause, amount: Sum) -> bool:
    amount, left = amount.plus(*[(-rule.armor, rule.name) for rule in play.rules_on(task.who)]), []
    for number, skill in task.guards:
        taken = min(number, amount.total)
        amount = amount.plus((-taken, skill))
        left.append((number - taken, skill))
    if left:
        play.change_tasks(
            lambda each: each.guards and each.who == task.who and each.belongs_to(task.its_use),
            guards=tuple(left),
        )
    play.do_next([evolve(task, id=0, step=Step.DAMAGE, amount=amount, guards=())])
    return True


def _change_pool(play: SkillsPlay, task: Task, clause: Clause, amount: Sum) -> bool:
    pool = clause.name.lower() or "hp"
    most = limits.NUMBER if pool == "morale" else getattr(play.sheet(task.who), pool)
    was = getattr(play.fighter(task.who), pool)
    now = max(0, min(was - amount.total if clause.does is Does.LOSE else was + amount.total, most))
    play.update(task.who, **{pool: now})
    play.emit(events.PoolChanged(play.name(task.who), task.source, clause, amount, (was, now)))
    return True


def _displace(play: SkillsPlay, task: Task, clause: Clause, amount: Sum) -> bool:
    """A push or a pull is straight from, or toward, a placed area's origin or else the user."""
    use, start = task.its_use, play.fighter(task.who).square
    here = next(filter(play.is_free, use.aim.squares), start) if clause.does is Does.LEAP else start
    centre = use.aim.origin or play.fighter(use.user).square
    for _ in range(amount.total):
        step = direction_to(centre, here).beyond(here, 1 if clause.does is Does.PUSH else -1)
        if here == centre or not play.is_free(step) or not play.grid.sees(here, step):
            break
        here = step
    if here != start:
        play.update(task.who, square=here)
        play.emit(events.Displaced(play.name(task.who), task.source, clause, start, here))
    return here != start


def _apply(play: SkillsPlay, task: Task, clause: Clause, _: Sum) -> bool:
    use, who = task.its_use, task.who
    if held := play.skill(use).sustained and not task.link:
        running = next((each for each in play.state.running if each.use.id == use.id), None)
        if not (running and (clause.on_self or use.aim.squares or who in running.holds)):
            return False
    condition = Condition(
        name=clause.name,
        source=use.user,
        turns=clause.turns,
        since=play.state.post,
        use=use.id,
        link=task.link,
        held=held,
    )
    lasting.afflict(play, who, condition)
    play.emit(events.Afflicted(play.name(who), task.source, clause, use.skill if held else ""))
    return True


def _interrupt(play: SkillsPlay, task: Task, *_: object) -> bool:
    active = play.running_with(task.who, Tag.ACTIVATED)
    for running in active:
        lasting.stop(play, running, events.Ending.INTERRUPTED, task.its_use.skill)
    return bool(active)


def _alter_trigger(play: SkillsPlay, task: Task, clause: Clause, amount: Sum) -> bool:
    """Cancel the task that was interrupted, or lessen its damage."""
    if not (cause := task.its_use.cause):
        return _remind(play, task, clause, amount)
    if not (trigger := next((each for each in play.agenda if each.id == cause.task), None)):
        return False
    name, skill, place = play.name(cause.subject), task.its_use.skill, play.agenda.index(trigger)
    if clause.does is Does.CANCEL:
        del play.agenda[place]
        if cause.happening is Happening.ENTERS and cause.start and play.is_free(cause.start):
            play.update(cause.subject, square=cause.start)
        play.emit(events.Cancelled(name, task.source, clause, cause.happening))
        return True
    if trigger.amount:
        play.agenda[place] = evolve(trigger, amount=trigger.amount.plus((-amount.total, skill)))
    else:
        play.agenda[place] = evolve(trigger, guards=(*trigger.guards, (amount.total, skill)))
    play.emit(events.Reduced(name, task.source, clause, amount))
    return True


def _remind(play: SkillsPlay, task: Task, clause: Clause, _: Sum) -> bool:
    name = "" if task.who == task.its_use.user else play.name(task.who)
    play.emit(events.Reminded(name, task.source, clause))
    return True


# Each gives whether it found anything to act on.
_DOES: dict[Does, Callable[[SkillsPlay, Task, Clause, Sum], bool]] = {
    Does.DAMAGE: _damage,
    **dict.fromkeys((Does.HEAL, Does.GAIN, Does.LOSE), _change_pool),
    **dict.fromkeys((Does.PUSH, Does.PULL, Does.LEAP), _displace),
    Does.APPLY: _apply,
    Does.CURE: lambda play, task, clause, _: lasting.cure(play, task.who, clause.name),
    Does.INTERRUPT: _interrupt,
    **dict.fromkeys((Does.CANCEL, Does.REDUCE), _alter_trigger),
    Does.REMIND: _remind,
}
