"""Working through the tasks until none is left, or the first needs a player's answer."""

from collections.abc import Callable

from attrs import evolve, frozen

from sfrp_tui.rules.skills.engine import (
    aiming,
    clauses,
    lasting,
    legality,
    reactions,
    resolving,
    walking,
)
from sfrp_tui.rules.skills.engine.play import Scene
from sfrp_tui.rules.skills.model.sheet import Priority
from sfrp_tui.rules.skills.model.state import Aftermath, Cause, Step, Task, Use
from sfrp_tui.rules.skills.model.triggers import Happening

_QUIETLY = "-"  # A reason for dropping a task that is not worth a line in the post.


@frozen
class StepRule:
    run: Callable[[Scene, Task], None] | None = None  # None if only an answer can resolve it.
    lapses: Callable[[Scene, Task], str] = lambda scene, task: ""
    happenings: tuple[Happening, ...] = ()  # What a reaction may answer it as.


def work(scene: Scene) -> None:
    while True:
        _review(scene)
        if not (task := scene.waiting):
            return
        rule = _RULES[task.step]
        if why := rule.lapses(scene, task):
            scene.take_task()
            if why != _QUIETLY:
                scene.say(why)
        elif rule.happenings and not task.id:
            task = evolve(scene.take_task(), id=scene.new_id())
            scene.do_next([*reactions.offers(scene, causes(scene, task), Priority.INTERRUPT), task])
        elif not rule.run or (task.step is Step.CLAUSE and not clauses.amount_of(scene, task)):
            return
        else:
            happened = causes(scene, task)
            rule.run(scene, scene.take_task())
            reactions.follow_up(scene, *happened)


def causes(scene: Scene, task: Task) -> list[Cause]:
    return [
        Cause(
            happening=happening,
            subject=task.who,
            attacker=task.use.user if task.use else None,
            task=task.id,
        )
        for happening in _RULES[task.step].happenings
        if happening is not Happening.DAMAGED or (task.amount and task.amount.total)
    ]


def _review(scene: Scene) -> None:
    for fighter in scene.living():
        if fighter.hp == 0:
            scene.put_out(fighter.id)
    lasting.review(scene)
    if due := [each for each in scene.state.aftermaths if lasting.is_due(scene, each)]:
        scene.change(aftermaths=tuple(each for each in scene.state.aftermaths if each not in due))
        for aftermath in reversed(due):
            resolving.aftereffect(scene, aftermath)


def use_of(task: Task) -> Use:
    assert task.use
    return task.use


def _gone(scene: Scene, task: Task) -> str:
    return _QUIETLY if scene.fighter(task.who).out else ""


def _user_stopped(scene: Scene, task: Task) -> str:
    use = use_of(task)
    why = scene.fighter(use.user).out if use.forced else scene.helpless(use.user)
    return f"{use.skill} is lost: {scene.name(use.user)} is {why}." if why else ""


def _attack_lapses(scene: Scene, task: Task) -> str:
    use = use_of(task)
    if why := _gone(scene, task) or _user_stopped(scene, task):
        return why
    if aiming.reaches(scene, use, task.who):
        return ""
    return f"{use.skill} no longer reaches {scene.name(task.who)}."


def _offer_lapses(scene: Scene, task: Task) -> str:
    use = use_of(task)
    interrupts = use.cause and scene.skill(use).priority is Priority.INTERRUPT
    cancelled = interrupts and use.cause and use.cause.task not in _live_tasks(scene)
    decided = len(scene.state.sides_left) < 2
    return _QUIETLY if cancelled or decided or not legality.possible(scene, use) else ""


def _live_tasks(scene: Scene) -> list[int]:
    announced = (task for task in scene.state.agenda if task.id)
    return [task.id for task in announced if not _RULES[task.step].lapses(scene, task)]


def _move_lapses(scene: Scene, task: Task) -> str:
    return _gone(scene, task) or walking.hindrance(scene, task)


def _damage(scene: Scene, task: Task) -> None:
    assert task.amount
    was, kind = scene.fighter(task.who).hp, task.clause.name if task.clause else ""
    now = max(0, was - task.amount.total)
    scene.update(task.who, hp=now)
    damage = " ".join(filter(None, (str(task.amount.total), kind, "damage"))) + task.amount.working
    scene.say(f"{task.label}: {scene.name(task.who)} takes {damage}. HP {was} -> {now}.")


def _spend(scene: Scene, task: Task) -> None:
    for running in scene.running(task.who):
        if running.use.skill == use_of(task).skill and running.charges:
            scene.change_running(running, charges=running.charges - 1)
            scene.say(f"{running.use.skill}: charges {running.charges} -> {running.charges - 1}.")


def _await_end(scene: Scene, task: Task) -> None:
    aftermath = Aftermath(use=use_of(task), link=task.link or 1)
    scene.change(aftermaths=(*scene.state.aftermaths, aftermath))


_RULES = {
    Step.BEGIN: StepRule(
        lambda scene, task: resolving.begin(scene, use_of(task)), _user_stopped, (Happening.USES,)
    ),
    Step.ROLL: StepRule(None, _attack_lapses, (Happening.ATTACKED,)),
    Step.HIT: StepRule(
        lambda scene, task: resolving.hit(scene, task, use_of(task)), _gone, (Happening.HIT,)
    ),
    Step.MISS: StepRule(
        lambda scene, task: resolving.miss(scene, task, use_of(task)), _gone, (Happening.MISSED,)
    ),
    Step.CLAUSE: StepRule(clauses.land, _gone),
    Step.DAMAGE: StepRule(_damage, _gone, (Happening.DAMAGED,)),
    Step.SPEND: StepRule(_spend),
    Step.AFTER: StepRule(_await_end),
    Step.MOVE: StepRule(walking.walk, _move_lapses),
    Step.OFFER: StepRule(None, _offer_lapses),
}
