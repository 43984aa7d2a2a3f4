"""The order in which a skill's entries resolve: Hit and Critical or Miss, Effect, Boost."""

from collections.abc import Iterable, Iterator
from itertools import takewhile

from attrs import evolve

from sfrp_tui.rules.skills.engine import aiming, lasting, legality
from sfrp_tui.rules.skills.engine.play import SkillsPlay
from sfrp_tui.rules.skills.model.effects import Clause, Does, summed
from sfrp_tui.rules.skills.model.events import OutOfReach, Pool, RollEntered
from sfrp_tui.rules.skills.model.sheet import Tag
from sfrp_tui.rules.skills.model.state import Aftereffect, Part, Source, Step, Task, Use

_BOOST = Source(Part.BOOST)


def begin(play: SkillsPlay, task: Task) -> None:
    use, skill = task.its_use, play.skill(task.its_use)
    # An interrupt may have put a target out of range. A roll sees to its own.
    for who in () if skill.attack else use.aim.targets:
        if not aiming.reaches(play, use, who):
            play.emit(OutOfReach(play.name(who), use.skill))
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
    play.emit(RollEntered(play.name(roll.who), use.skill, pool(play, use), perfects))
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


def pool(play: SkillsPlay, use: Use) -> Pool:
    attack = play.skill(use).attack
    assert attack
    boosts = [int(each.amount) for each in _boost(play, use) if each.does is Does.DICE]
    conditions = [(rule.dice, rule.name) for rule in play.rules_on(use.user) if rule.dice]
    base = summed(attack.pool, play.sheet(use.user).stats)
    return Pool(attack, base, tuple(boosts), tuple(conditions))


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
            if legality.qualifies(play, shot, task.who):
                clauses = ammo.effect.clauses if ammo.effect else ()
                yield from _on_one(evolve(task, use=shot), clauses, Source(Part.EFFECT, shot.skill))
                yield Task(step=Step.SPEND, who=use.user, use=shot)
