"""Resolving a skill: Hit and Critical or Miss, then Effect, then Boost, clause by clause."""

from collections.abc import Callable, Iterable, Iterator
from itertools import takewhile

from attrs import evolve

from sfrp_tui.core import limits
from sfrp_tui.kit.grid import direction_to
from sfrp_tui.rules.skills.engine import aiming, events, lasting, using
from sfrp_tui.rules.skills.engine.play import SkillsPlay
from sfrp_tui.rules.skills.model.entries import Clause, Does, Happening, Sum, summed
from sfrp_tui.rules.skills.model.sheet import Tag
from sfrp_tui.rules.skills.model.state import Aftereffect, Condition, Part, Source, Step, Task, Use

_BOOST = Source(Part.BOOST)


def begin(play: SkillsPlay, task: Task) -> None:
    use, skill = task.its_use, play.skill(task.its_use)
    # An interrupt may have put a target out of range. A roll sees to its own.
    for who in () if skill.attack else use.aim.targets:
        if not aiming.reaches(play, use, who):
            play.emit(events.OutOfReach(play.name(who), use.skill))
            use = use.aimed(targets=tuple(each for each in use.aim.targets if each != who))
    if skill.sustained:
        lasting.sustain(play, use)
    tasks = [Task(step=Step.ROLL, who=who, use=use) for who in use.aim.targets if skill.attack]
    if skill.effect:
        tasks += _on_all(use, skill.effect.clauses, Source(Part.EFFECT, use.skill), link=0)
    if use.aim.boost:
        tasks += _on_all(use, _boost_clauses(play, use, on_hit=False), _BOOST)
    play.do_next([*tasks, *_chain(play, use, 1)])


def enter_roll(play: SkillsPlay, roll: Task, perfects: int | None) -> None:
    """Its Perfects count for the Effect and Boost on its target too, and on self if it is alone."""
    use, alone = roll.its_use, len(roll.its_use.aim.targets) == 1
    play.emit(events.RollEntered(play.name(roll.who), use.skill, pool(play, use), perfects))
    play.change_tasks(
        lambda task: task.clause and task.belongs_to(use) and (alone or task.who == roll.who),
        perfects=perfects or 0,
    )
    result = Step.MISS if perfects is None else Step.HIT
    play.do_next([evolve(roll, id=0, step=result, perfects=perfects or 0)])


def aftereffect(play: SkillsPlay, pending: Aftereffect) -> None:
    use, link = pending.use, pending.link
    effect = play.skill(use).aftereffects[link - 1]
    tasks = _on_all(use, effect.clauses, Source(Part.AFTEREFFECT, use.skill), link)
    play.do_next([*tasks, *_chain(play, use, link + 1)])


def hit(play: SkillsPlay, task: Task) -> None:
    use, tasks = task.its_use, list[Task]()
    skill = play.skill(use)
    hits = len(skill.hits_in_order)
    for number, effect in enumerate(skill.hits_in_order, 1):
        source = Source(Part.HIT, "", number, hits) if hits > 1 else Source(Part.HIT)
        tasks += _on_one(task, effect.clauses, source)
    for critical in skill.criticals:
        if (task.perfects or 0) >= (needed := critical.value or 0):
            tasks += _on_one(task, critical.clauses, Source(Part.CRITICAL, "", needed))
    for boosted in _on_one(task, _boost_clauses(play, use, on_hit=True), _BOOST):
        _join_boost(play, use, boosted)
    play.do_next([*tasks, *_charges_spent(play, task, use)])


def _join_boost(play: SkillsPlay, use: Use, new: Task) -> None:
    """Put a clause of the Boost after the rolls and the Effect, in the order written."""
    clauses = _boost(play, use)
    later = clauses[clauses.index(new.clause) + 1 :]

    def comes_first(task: Task) -> bool:
        resolves = task.belongs_to(use) and task.step in (Step.ROLL, Step.CLAUSE)
        return resolves and not (task.source == _BOOST and task.clause in later)

    play.agenda.insert(len([*takewhile(comes_first, play.agenda)]), new)


def miss(play: SkillsPlay, task: Task) -> None:
    if effect := play.skill(task.its_use).miss:
        play.do_next(_on_one(task, effect.clauses, Source(Part.MISS)))


def pool(play: SkillsPlay, use: Use) -> events.Pool:
    attack = play.skill(use).attack
    assert attack
    boosts = [int(each.amount) for each in _boost(play, use) if each.does is Does.DICE]
    conditions = [(rule.dice, rule.name) for rule in play.rules_on(use.user) if rule.dice]
    base = summed(attack.pool, play.sheet(use.user).stats)
    return events.Pool(attack, base, tuple(boosts), tuple(conditions))


def _boost(play: SkillsPlay, use: Use) -> tuple[Clause, ...]:
    return boost.clauses if use.aim.boost and (boost := play.skill(use).boost) else ()


def _boost_clauses(play: SkillsPlay, use: Use, *, on_hit: bool) -> Iterator[Clause]:
    """Those that wait for an attack to succeed, or else those that do not."""
    for clause in _boost(play, use):
        waits = clause.on_hit or (clause.extra and play.skill(use).attack is not None)
        if clause.does is not Does.DICE and waits == on_hit:
            yield clause


def _chain(play: SkillsPlay, use: Use, link: int) -> list[Task]:
    more = link <= len(play.skill(use).aftereffects)
    return [Task(step=Step.AFTER, who=use.user, use=use, link=link)] if more else []


def _on_all(
    use: Use, clauses: Iterable[Clause], source: Source, link: int | None = None
) -> Iterator[Task]:
    """A clause for self happens once, however many targets there are. So does a reminder."""
    for clause in clauses:
        shared = clause.does is Does.REMIND and len(use.aim.targets) != 1
        for who in (use.user,) if clause.on_self or shared else use.aim.targets:
            yield Task(step=Step.CLAUSE, who=who, use=use, clause=clause, source=source, link=link)


def _on_one(task: Task, clauses: Iterable[Clause], source: Source) -> Iterator[Task]:
    for clause in clauses:
        who = task.its_use.user if clause.on_self else task.who
        yield Task(
            step=Step.CLAUSE,
            who=who,
            use=task.use,
            source=source,
            clause=clause,
            perfects=task.perfects,
            guards=task.guards if who == task.who else (),
        )


def _charges_spent(play: SkillsPlay, task: Task, use: Use) -> Iterator[Task]:
    """Ammo that is spent "on hit" adds its effect to each successful [weapon] attack."""
    for running in play.running(use.user) if Tag.WEAPON in play.skill(use).tags else ():
        if (ammo := play.skill(running.use).ammo) and ammo.spend is None:
            shot = evolve(use, skill=running.use.skill, charge=True, cause=None)
            if using.qualifies(play, shot, task.who):
                clauses = ammo.effect.clauses if ammo.effect else ()
                yield from _on_one(evolve(task, use=shot), clauses, Source(Part.EFFECT, shot.skill))
                yield Task(step=Step.SPEND, who=use.user, use=shot)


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
