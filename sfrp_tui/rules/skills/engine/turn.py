"""Playing a turn: its opening and close, and working through its tasks until one is a question."""

from collections.abc import Callable

from attrs import evolve

from sfrp_tui.core.command.events import Event
from sfrp_tui.core.errors import Impossible
from sfrp_tui.core.frozen import frozen
from sfrp_tui.kit.roster import ACTION
from sfrp_tui.rules.skills.engine import (
    aiming,
    events,
    lasting,
    reactions,
    resheet,
    resolving,
    using,
)
from sfrp_tui.rules.skills.engine.play import SkillsPlay
from sfrp_tui.rules.skills.model.entries import Happening, Sum
from sfrp_tui.rules.skills.model.sheet import BUDGETS, Priority, Sheet
from sfrp_tui.rules.skills.model.state import Aftereffect, Cause, Source, Step, Task

Lapse = Event | bool  # Why a task is dropped. True if that is not worth a line in the post.


class TurnPlay(SkillsPlay):
    def open_post(self) -> None:
        me, sheet = self.me, self.sheet(self.me.id)
        sp = min(me.sp + sheet.sp_regen, sheet.sp)
        self.change(closed=False)
        self.update(me.id, sp=sp, moved=0, **{key: getattr(sheet, key) for key in BUDGETS.values()})
        if sp > me.sp:
            self.emit(events.SpRegained(self.name(me.id), (me.sp, sp)))
        for rule in self.rules_on(me.id):
            if rule.damage:
                source, amount = Source(name=rule.name), Sum(((rule.damage, ""),))
                self.agenda.append(Task(step=Step.DAMAGE, who=me.id, source=source, amount=amount))

    def advance(self) -> None:
        """A timer that runs out may raise a question. The turn then stays open for the answer."""
        self.must_be_clear()
        if self.state.stage == ACTION and not self.state.closed:
            self.change(closed=True)
            lasting.count_down(self, self.me.id)
            self.review()
        if not self.agenda:
            super().advance()

    def end_post(self) -> None:
        if self.state.stage == ACTION:
            self.advance()

    def review(self) -> None:
        _work(self)

    def settle(self) -> None:
        """Nothing is decided while a question is open."""
        self.review()
        if self.agenda or self.state.agenda or self.serial != self.state.serial:
            over = self.state.over and not self.agenda
            self.change(agenda=tuple(self.agenda), serial=self.serial, over=over)
        if not self.agenda:
            super().settle()

    def on_out(self, who: int) -> None:
        self.update(who, conditions=())

    def on_revive(self, who: int) -> None:
        fighter = self.fighter(who)
        self.update(who, hp=max(fighter.hp, 1), square=self.room_for(who) or fighter.square)

    def on_resheet(self, who: int, old: Sheet) -> None:
        if self.agenda:
            raise Impossible("A skill is still resolving.", "Finish it before changing a sheet.")
        resheet.take_in(self, who, old)


@frozen
class StepRule:
    run: Callable[[SkillsPlay, Task], None] | None  # None if it may need an answer.
    lapses: Callable[[SkillsPlay, Task], Lapse] = lambda play, task: False
    happening: Happening | None = None  # What a reaction may answer it as.


def _work(play: SkillsPlay) -> None:
    while True:
        _review(play)
        if not play.agenda:
            return
        task = play.agenda[0]
        rule = _RULES[task.step]
        if why := rule.lapses(play, task):
            del play.agenda[0]
            if isinstance(why, Event):
                play.emit(why)
        elif rule.run and rule.happening not in play.state.setup.watched:
            if rule.happening and not task.id:
                play.new_id()  # Ids are saved, so they do not depend on who could react.
            rule.run(play, play.agenda.pop(0))
        elif rule.happening and not task.id:
            task = evolve(task, id=play.new_id())
            play.agenda[:1] = [*offers_at(play, task, Priority.INTERRUPT), task]
        elif task.step is Step.CLAUSE and (amount := resolving.amount_of(play, task)):
            resolving.land(play, play.agenda.pop(0), amount)
        elif not rule.run:
            return
        else:
            rule.run(play, play.agenda.pop(0))
            play.agenda += offers_at(play, task, Priority.FOLLOWUP)


def offers_at(play: SkillsPlay, task: Task, priority: Priority) -> list[Task]:
    happening = _RULES[task.step].happening
    if not happening or (happening, priority) not in play.state.setup.reactions:
        return []
    if task.amount and not task.amount.total:
        return []
    attacker = task.use.user if task.use else None
    cause = Cause(happening=happening, subject=task.who, attacker=attacker, task=task.id)
    return reactions.offers(play, [cause], priority)


def _review(play: SkillsPlay) -> None:
    for fighter in play.state.fighters:
        if fighter.hp == 0:
            play.put_out(fighter.id)
    while (footing := play.footing()) != play.reviewed:
        play.reviewed = footing
        lasting.review(play)
        if due := [each for each in play.state.aftereffects if lasting.is_due(play, each)]:
            play.change(aftereffects=tuple(e for e in play.state.aftereffects if e not in due))
            for pending in reversed(due):
                resolving.aftereffect(play, pending)


def _gone(play: SkillsPlay, task: Task) -> bool:
    return bool(play.state.fighters[task.who].out)


def _user_stopped(play: SkillsPlay, task: Task) -> Lapse:
    use = task.its_use
    if why := play.fighter(use.user).out if use.forced else play.helpless(use.user):
        name = play.name(use.user)
        return events.SkillLost(name, use.skill, events.Unfit(name, why))
    return False


def _attack_lapses(play: SkillsPlay, task: Task) -> Lapse:
    if why := _gone(play, task) or _user_stopped(play, task):
        return why
    reached = aiming.reaches(play, task.its_use, task.who)
    return not reached and events.OutOfReach(play.name(task.who), task.its_use.skill)


def _offer_lapses(play: SkillsPlay, task: Task) -> bool:
    use = task.its_use
    if use.cause and play.skill(use).priority is Priority.INTERRUPT:
        trigger = next((each for each in play.agenda if each.id == use.cause.task), None)
        if trigger is None or _RULES[trigger.step].lapses(play, trigger):
            return True
    return len(play.state.sides_left) < 2 or not using.possible(play, use)


def _spend(play: SkillsPlay, task: Task) -> None:
    for running in play.running(task.who):
        if running.use.skill == task.its_use.skill and (was := running.charges):
            play.change_running(running, charges=was - 1)
            play.emit(events.ChargesChanged(play.name(task.who), running.use.skill, (was, was - 1)))


def _await_end(play: SkillsPlay, task: Task) -> None:
    pending = Aftereffect(use=task.its_use, link=task.link or 1)
    play.change(aftereffects=(*play.state.aftereffects, pending))


_RULES = {
    Step.BEGIN: StepRule(resolving.begin, _user_stopped, Happening.USES),
    Step.ROLL: StepRule(None, _attack_lapses, Happening.ATTACKED),
    Step.HIT: StepRule(resolving.hit, _gone, Happening.HIT),
    Step.MISS: StepRule(resolving.miss, _gone, Happening.MISSED),
    Step.CLAUSE: StepRule(None, _gone),
    Step.DAMAGE: StepRule(resolving.take_damage, _gone, Happening.DAMAGED),
    Step.SPEND: StepRule(_spend),
    Step.AFTER: StepRule(_await_end),
    Step.MOVE: StepRule(
        reactions.walk, lambda play, task: _gone(play, task) or reactions.move_lapses(play, task)
    ),
    Step.OFFER: StepRule(None, _offer_lapses),
}
