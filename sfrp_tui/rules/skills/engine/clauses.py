"""What each kind of clause does."""

from collections.abc import Callable
from functools import partial

from attrs import evolve, frozen

from sfrp_tui.core import limits
from sfrp_tui.core.text import counted, sentence
from sfrp_tui.kit.grid import direction_to, square_name
from sfrp_tui.rules.skills.engine import lasting
from sfrp_tui.rules.skills.engine.play import Scene
from sfrp_tui.rules.skills.model.amounts import Sum, summed
from sfrp_tui.rules.skills.model.effects import Clause, Does
from sfrp_tui.rules.skills.model.sheet import Tag
from sfrp_tui.rules.skills.model.state import Condition, Step, Task, Use
from sfrp_tui.rules.skills.model.triggers import Happening


@frozen
class Landing:
    """One clause, landing on one fighter."""

    scene: Scene
    task: Task
    use: Use
    clause: Clause
    amount: Sum

    @property
    def who(self) -> int:
        return self.task.who

    @property
    def name(self) -> str:
        return self.scene.name(self.who)

    def say(self, text: str) -> None:
        self.scene.say(sentence(f"{self.task.label}: {text}"))


def amount_of(scene: Scene, task: Task) -> Sum | None:
    """None while it is a result that the player has still to enter."""
    assert task.use and task.clause
    if task.amount or not task.clause.amount:
        return task.amount or Sum()
    weapon = scene.weapon(task.use)
    values = {
        "p": task.perfects,
        "morale": task.use.aim.boost if scene.skill(task.use).boost else None,
        "weapon": weapon.damage if weapon else None,
    }
    return summed(task.clause.amount, scene.sheet(task.use.user).stats | values)


def land(scene: Scene, task: Task) -> None:
    amount = amount_of(scene, task)
    assert task.use and task.clause and amount
    _DOES[task.clause.does](Landing(scene, task, task.use, task.clause, amount))


def _damage(it: Landing) -> None:
    if it.clause.extra and it.task.label == "Boost" and it.scene.skill(it.use).ammo:
        _remind(it)  # It is for the charges, but only the user is a target of the loading.
        return
    armor = ((-rule.armor, rule.name) for rule in it.scene.rules_on(it.who))
    amount, left = it.amount.plus(*armor), []
    for number, skill in it.task.guards:
        taken = min(number, amount.total)
        amount = amount.plus((-taken, skill))
        left.append((number - taken, skill))
    if left:
        it.scene.change_tasks(
            lambda task: task.guards and task.who == it.who and task.belongs_to(it.use),
            guards=tuple(left),
        )
    it.scene.do_next([evolve(it.task, id=0, step=Step.DAMAGE, amount=amount, guards=())])


def _heal(it: Landing) -> None:
    was = it.scene.fighter(it.who).hp
    now = min(was + it.amount.total, it.scene.sheet(it.who).hp)
    it.scene.update(it.who, hp=now)
    it.say(f"{it.name} heals {it.amount.total}{it.amount.working}. HP {was} -> {now}")


def _adjust(sign: int, it: Landing) -> None:
    pool = it.clause.name.lower()
    shown, most = ("SP", it.scene.sheet(it.who).sp) if pool == "sp" else (pool, limits.NUMBER)
    was = getattr(it.scene.fighter(it.who), pool)
    now = max(0, min(was + sign * it.amount.total, most))
    it.scene.update(it.who, **{pool: now})
    change = f"{'gains' if sign > 0 else 'loses'} {it.amount.total}{it.amount.working}"
    it.say(f"{it.name} {change} {shown}, {was} -> {now}")


def _slide(sign: int, it: Landing) -> None:
    """Straight away from, or toward, a placed area's origin or else the user."""
    scene, verb = it.scene, "pushed" if sign > 0 else "pulled"
    start = here = scene.fighter(it.who).square
    centre = it.use.aim.origin or scene.fighter(it.use.user).square
    for _ in range(it.amount.total):
        step = direction_to(centre, here).beyond(here, sign)
        if here == centre or not scene.is_free(step) or not scene.grid.sees(here, step):
            break
        here = step
    scene.update(it.who, square=here)
    moved = f"is {verb} {square_name(start)} -> {square_name(here)}"
    it.say(f"{it.name} {moved if here != start else f'cannot be {verb} any farther'}")


def _leap(it: Landing) -> None:
    start = it.scene.fighter(it.who).square
    if end := next(filter(it.scene.is_free, it.use.aim.squares), None):
        it.scene.update(it.who, square=end)
        it.say(f"{it.name} moves {square_name(start)} -> {square_name(end)}")
    else:
        it.say(f"{it.name} stays put, as the square is not free")


def _apply(it: Landing) -> None:
    scene, use, clause = it.scene, it.use, it.clause
    held = scene.skill(use).sustained and not it.task.link
    if held and not _holds(it):
        it.say(f"{clause.name} does not take hold, as the skill no longer affects {it.name}")
        return
    condition = Condition(
        name=clause.name,
        source=use.user,
        turns=clause.turns,
        since=scene.state.post,
        use=use.id,
        link=it.task.link,
        held=held,
    )
    lasting.afflict(scene, it.who, condition)
    timer = f" for {counted(clause.turns, 'turn')}" if clause.turns else ""
    it.say(f"{it.name} is {clause.name}{timer}{f' while {use.skill} lasts' if held else ''}")


def _holds(it: Landing) -> bool:
    running = next((r for r in it.scene.state.running if r.use.id == it.use.id), None)
    if running is None:
        return False
    return it.clause.on_self or bool(it.use.aim.squares) or it.who in running.holds


def _cure(it: Landing) -> None:
    if not lasting.cure(it.scene, it.who, it.clause.name):
        it.say(f"{it.name} has no {it.clause.name} to cure")


def _interrupt(it: Landing) -> None:
    active = it.scene.running_with(it.who, Tag.ACTIVATED)
    for running in active:
        lasting.stop(it.scene, running, f"{it.use.skill} interrupts it")
    if not active:
        it.say(f"{it.name} has no active skill to interrupt")


def _alter_trigger(it: Landing) -> None:
    """Cancel the task that was interrupted, or lessen its damage."""
    cause, agenda = it.use.cause, [*it.scene.state.agenda]
    index = next((n for n, task in enumerate(agenda) if cause and task.id == cause.task), None)
    if cause is None:
        _remind(it)
    elif index is None:
        it.say("its trigger is already cancelled")
    elif it.clause.does is Does.CANCEL:
        del agenda[index]
        if cause.happening is Happening.ENTERS and cause.start and it.scene.is_free(cause.start):
            it.scene.update(cause.subject, square=cause.start)
        it.say(f'"{it.scene.name(cause.subject)} {cause.happening}" is cancelled')
    else:
        task, by = agenda[index], it.amount.total
        agenda[index] = (
            evolve(task, amount=task.amount.plus((-by, it.use.skill)))
            if task.amount
            else evolve(task, guards=(*task.guards, (by, it.use.skill)))
        )
        it.say(f"the damage is reduced by {it.amount.total}{it.amount.working}")
    it.scene.change(agenda=tuple(agenda))


def _remind(it: Landing) -> None:
    on = "" if it.who == it.use.user else f" on {it.name}"
    it.scene.say(sentence(f"Reminder, {it.task.label}{on}: {it.clause}"))


_DOES: dict[Does, Callable[[Landing], None]] = {
    Does.DAMAGE: _damage,
    Does.HEAL: _heal,
    Does.GAIN: partial(_adjust, 1),
    Does.LOSE: partial(_adjust, -1),
    Does.PUSH: partial(_slide, 1),
    Does.PULL: partial(_slide, -1),
    Does.LEAP: _leap,
    Does.APPLY: _apply,
    Does.CURE: _cure,
    Does.INTERRUPT: _interrupt,
    Does.CANCEL: _alter_trigger,
    Does.REDUCE: _alter_trigger,
    Does.REMIND: _remind,
}
