"""One step of a tactics battle: the turn order, and working through the agenda."""

from collections.abc import Iterable

from attrs import evolve

from sfrp_tui.core.command.events import worded
from sfrp_tui.core.errors import Impossible
from sfrp_tui.core.text import listed
from sfrp_tui.kit.roster import ACTION, SUMMARY
from sfrp_tui.rules.tactics.engine import resheet, turn
from sfrp_tui.rules.tactics.engine.checks import CHECKS
from sfrp_tui.rules.tactics.engine.conditions import CONDITIONS, FOLLOWERS
from sfrp_tui.rules.tactics.engine.events import Checked, Due, Overwritten, Why
from sfrp_tui.rules.tactics.engine.ledger import Ledger
from sfrp_tui.rules.tactics.engine.strikes import rating
from sfrp_tui.rules.tactics.engine.unit import bearings
from sfrp_tui.rules.tactics.model.sheet import Sheet, Stat
from sfrp_tui.rules.tactics.model.state import UPKEEP, Fighter, Task


class TacticsPlay(Ledger):
    stages = (UPKEEP, ACTION, SUMMARY)
    overwrote = Overwritten
    conditions = CONDITIONS
    followers = FOLLOWERS
    bearings = bearings(CONDITIONS)

    @property
    def waiting(self) -> Task | None:
        """The check that waits for its result."""
        return self.state.agenda[0] if self.state.agenda else None

    def terms_of(self, task: Task) -> Due:
        check = CHECKS[task.name]
        sides = ((self.unit(role.of(task)), stat) for role, stat in check.opposed)
        opposed = tuple((unit.name, stat, rating(unit, stat, task.strike)) for unit, stat in sides)
        chance = check.chance(self, task) if check.chance else None
        actor, subject = self.name(task.actor), self.name(task.subject)
        return Due(task.name, actor, subject, opposed, chance, task.rerolled)

    def answer(self, result: str) -> None:
        task = self.state.agenda[0]
        check = CHECKS[task.name]
        self.emit(Checked(self.terms_of(task), result))
        self.change(agenda=self.state.agenda[1:])
        failed = result == "no" and not task.rerolled
        if failed and any(task.name in r.rerolls for r in self.unit(check.roller.of(task)).rules):
            self.asked.append(evolve(task, rerolled=True))
        else:
            check.results[result](self, task)
        self.review()

    def need_no_check(self, *, droppable: bool = False) -> None:
        """Refuse while one is due. If they are droppable, `force` drops them all."""
        if task := self.waiting:
            results = listed((f"`{result}`" for result in CHECKS[task.name].results), "or")
            how = results if "yes" in CHECKS[task.name].results else "`result N`"
            cause = f"A {task.name} check is due. {worded(self.terms_of(task))}"
            if not droppable:
                raise Impossible(cause, f"Answer {how}.")
            self.refuse(cause, f"Answer {how}.")
        while self.waiting:
            self.change(agenda=self.state.agenda[1:])
            self.review()

    def review(self) -> None:
        while True:
            while self.state.fighters is not self.reconciled:
                self.reconciled = self.state.fighters
                for fighter in self.reconciled:
                    if not fighter.out:
                        self.reconcile(fighter.id)
            if self.asked:
                self.change(agenda=(*self.asked, *self.state.agenda))
                self.asked.clear()
            task = self.waiting
            if task is None or self._is_asked(task):
                break
            self.change(agenda=self.state.agenda[1:])
            if task.name in turn.STEPS and self._is_live(task):
                turn.STEPS[task.name](self, task)
        if task is None:
            self._retire_beaten_sides()

    def _is_live(self, task: Task) -> bool:
        return not (self.fighter(task.subject).out or self.fighter(task.actor).out)

    def _is_asked(self, task: Task) -> bool:
        check = CHECKS.get(task.name)
        return check is not None and self._is_live(task) and not check.moot(self, task)

    def _retire_beaten_sides(self) -> None:
        living = [each for each in self.state.fighters if not each.out]
        beaten = [each for each in living if each.conditions and _is_beaten(each)]
        for fighter in beaten:
            fighting = {self.state.side(each.id) for each in living if each not in beaten}
            if self.state.side(fighter.id) not in fighting:
                self.put_out(fighter.id, "beaten")

    def turn_order(self) -> Iterable[int]:
        due = (each.id for each in self.living() if each.id not in self.state.posted)
        seated = (u for u in map(self.unit, due) if not any(rule.benched for rule in u.rules))
        return [unit.id for unit in sorted(seated, key=lambda unit: -unit.stat(Stat.SPEED))]

    def open_post(self) -> None:
        turn.open_turn(self)

    def advance(self) -> None:
        self.need_no_check(droppable=True)
        if self.state.stage == SUMMARY:
            super().advance()
        else:
            self.end_post()

    def end_post(self) -> None:
        self.need_no_check(droppable=True)
        if self.state.stage == SUMMARY:
            return
        if self.state.turn.idle and self.poster.has_full_ap:
            turn.rest(self)
        turn.close_turn(self)

    def skip_post(self) -> None:
        self.need_no_check()
        turn.rest(self)
        turn.close_turn(self)

    def on_out(self, who: int) -> None:
        flying = (each for each in self.state.missiles if each.strike.target != who)
        self.change(missiles=tuple(flying))

    def on_revive(self, who: int) -> None:
        if not (square := self.room_for(who)):
            raise Impossible("The map has no free tile.", "Clear a wall with `tile SQUARE clear`.")
        self.update(who, square=square)
        for rule in self.unit(who).rules:
            if rule.fallen or rule.frees:
                self.lose(who, rule.name)
        self.restore(who, Why.REVIVED)

    def on_resheet(self, who: int, old: Sheet) -> None:
        resheet.take_in(self, who, old)


def _is_beaten(fighter: Fighter) -> bool:
    """It is out cold, or has had its chance to rise."""
    rules = ((CONDITIONS[held.name], held) for held in fighter.conditions)
    return any(rule.fallen and (rule.benched or held.age) for rule, held in rules)
