"""The order in which a skill's entries resolve: Hit and Critical or Miss, Effect, Boost."""

from collections.abc import Iterable, Iterator
from itertools import takewhile

from attrs import evolve

from sfrp_tui.rules.skills.engine import aiming, lasting, legality
from sfrp_tui.rules.skills.engine.play import Scene
from sfrp_tui.rules.skills.model.amounts import Sum, summed
from sfrp_tui.rules.skills.model.effects import Clause, Does
from sfrp_tui.rules.skills.model.sheet import Tag
from sfrp_tui.rules.skills.model.state import Aftermath, Step, Task, Use


def begin(scene: Scene, use: Use) -> None:
    skill = scene.skill(use)
    if not skill.attack:  # A roll sees to its own target.
        use = _still_reached(scene, use)
    if skill.sustained:
        lasting.sustain(scene, use)
    tasks = [Task(step=Step.ROLL, who=who, use=use) for who in use.aim.targets if skill.attack]
    if skill.effect:
        tasks += _on_all(use, skill.effect.clauses, skill.name, link=0)
    boost = _boost_clauses(scene, use, on_hit=False)
    tasks += _on_all(use, boost, "Boost")
    scene.do_next([*tasks, *_chain(scene, use, 1)])


def _still_reached(scene: Scene, use: Use) -> Use:
    """Without the targets that an interrupt has put out of range."""
    lost = [who for who in use.aim.targets if not aiming.reaches(scene, use, who)]
    for who in lost:
        scene.say(f"{use.skill} no longer reaches {scene.name(who)}.")
    return aiming.aimed(use, targets=tuple(who for who in use.aim.targets if who not in lost))


def enter_roll(scene: Scene, roll: Task, result: Step, perfects: int) -> None:
    """Its Perfects count for the Effect and Boost on its target too, and on self if it is alone."""
    use = roll.use
    assert use
    alone = len(use.aim.targets) == 1
    scene.change_tasks(
        lambda task: task.clause and task.belongs_to(use) and (alone or task.who == roll.who),
        perfects=perfects,
    )
    scene.do_next([evolve(roll, id=0, step=result, perfects=perfects)])


def aftereffect(scene: Scene, aftermath: Aftermath) -> None:
    use, link = aftermath.use, aftermath.link
    effect = scene.skill(use).aftereffects[link - 1]
    tasks = _on_all(use, effect.clauses, f"{use.skill}, Aftereffect", link)
    scene.do_next([*tasks, *_chain(scene, use, link + 1)])


def hit(scene: Scene, task: Task, use: Use) -> None:
    skill, tasks = scene.skill(use), list[Task]()
    hits = skill.hits_in_order
    for number, effect in enumerate(hits, 1):
        tasks += _on_one(task, effect.clauses, f"Hit {number}/{len(hits)}" if hits[1:] else "Hit")
    for critical in skill.criticals:
        if (task.perfects or 0) >= (critical.value or 0):
            tasks += _on_one(task, critical.clauses, f"Critical {critical.value}")
    for boosted in _on_one(task, _boost_clauses(scene, use, on_hit=True), "Boost"):
        _join_boost(scene, use, boosted)
    scene.do_next([*tasks, *_charges_spent(scene, task, use)])


def _join_boost(scene: Scene, use: Use, new: Task) -> None:
    """Put a clause of the Boost after the rolls and the Effect, in the order written."""
    agenda, clauses = scene.state.agenda, _boost(scene, use)
    later = clauses[clauses.index(new.clause) + 1 :]

    def comes_first(task: Task) -> bool:
        if task.label == "Boost":
            return task.belongs_to(use) and task.clause not in later
        return task.belongs_to(use) and task.step in (Step.ROLL, Step.CLAUSE)

    place = len([*takewhile(comes_first, agenda)])
    scene.change(agenda=(*agenda[:place], new, *agenda[place:]))


def miss(scene: Scene, task: Task, use: Use) -> None:
    if effect := scene.skill(use).miss:
        scene.do_next(_on_one(task, effect.clauses, "Miss"))


def pool(scene: Scene, use: Use) -> Sum | None:
    """The dice to roll, if the sheet gives enough to count them."""
    attack = scene.skill(use).attack
    dice = summed(attack.pool, scene.sheet(use.user).stats) if attack else None
    boost = ((int(c.amount), "Boost") for c in _boost(scene, use) if c.does is Does.DICE)
    conditions = ((rule.dice, rule.name) for rule in scene.rules_on(use.user))
    return dice.plus(*boost, *conditions) if dice else None


def pool_text(scene: Scene, use: Use) -> str:
    """The Attack entry, with its pool worked out where it can be."""
    attack = scene.skill(use).attack
    if attack and (dice := pool(scene, use)):
        return f"{dice.total}d{dice.working}{attack.rest}"
    extra = [f"{c} Boost" for c in _boost(scene, use) if c.does is Does.DICE]
    extra += [f"{rule.dice:+}d {rule.name}" for rule in scene.rules_on(use.user) if rule.dice]
    return ", ".join([str(attack), *extra])


def _boost(scene: Scene, use: Use) -> tuple[Clause, ...]:
    boost = scene.skill(use).boost
    return boost.clauses if boost and use.aim.boost else ()


def _boost_clauses(scene: Scene, use: Use, *, on_hit: bool) -> Iterator[Clause]:
    """Those that wait for an attack to succeed, or else those that do not."""
    attacks = scene.skill(use).attack is not None
    for clause in _boost(scene, use):
        if clause.does is not Does.DICE and on_hit == (clause.on_hit or (attacks and clause.extra)):
            yield clause


def _chain(scene: Scene, use: Use, link: int) -> list[Task]:
    more = link <= len(scene.skill(use).aftereffects)
    return [Task(step=Step.AFTER, who=use.user, use=use, link=link)] if more else []


def _on_all(
    use: Use, clauses: Iterable[Clause], label: str, link: int | None = None
) -> Iterator[Task]:
    """A clause for self happens once, however many targets there are. So does a reminder."""
    for clause in clauses:
        shared = clause.does is Does.REMIND and len(use.aim.targets) != 1
        for who in (use.user,) if clause.on_self or shared else use.aim.targets:
            yield Task(step=Step.CLAUSE, who=who, use=use, clause=clause, label=label, link=link)


def _on_one(task: Task, clauses: Iterable[Clause], label: str) -> Iterator[Task]:
    assert task.use
    for clause in clauses:
        who = task.use.user if clause.on_self else task.who
        guards = task.guards if who == task.who else ()
        yield evolve(
            task, id=0, step=Step.CLAUSE, who=who, clause=clause, label=label, guards=guards
        )


def _charges_spent(scene: Scene, task: Task, use: Use) -> Iterator[Task]:
    """Ammo that is spent "on hit" adds its effect to each successful [weapon] attack."""
    for running in scene.running(use.user) if Tag.WEAPON in scene.skill(use).tags else ():
        ammo = scene.skill(running.use).ammo
        shot = evolve(use, skill=running.use.skill, charge=True, cause=None)
        if ammo and ammo.spend is None and legality.qualifies(scene, shot, task.who):
            clauses = ammo.effect.clauses if ammo.effect else ()
            yield from _on_one(evolve(task, use=shot), clauses, shot.skill)
            yield Task(step=Step.SPEND, who=use.user, use=shot)
