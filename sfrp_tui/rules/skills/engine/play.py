"""The questions and small changes that every rule is written in."""

from collections.abc import Callable, Iterable
from typing import Any

from attrs import evolve

from sfrp_tui.core.command.events import worded
from sfrp_tui.core.errors import Impossible
from sfrp_tui.core.frozen import changed
from sfrp_tui.core.text import fold
from sfrp_tui.kit.battlefield import GridPlay
from sfrp_tui.rules.skills.engine.events import Awaited, Overwritten
from sfrp_tui.rules.skills.model.entries import Does, Whom
from sfrp_tui.rules.skills.model.sheet import BUILT_IN, ConditionRule, Sheet, Skill, Weapon
from sfrp_tui.rules.skills.model.state import Condition, Fighter, Running, State, Step, Task, Use

_ANSWERS = {
    Step.ROLL: "`hit PERFECTS` or `miss`",
    Step.OFFER: "`react` or `pass`",
    Step.CLAUSE: "`rolled N`",
}


class SkillsPlay(GridPlay[State, Fighter]):
    """The agenda and the last id change too often to copy the state for. `settle` stores them."""

    overwrote = Overwritten

    def __init__(self, state: State, forced: bool = False) -> None:
        super().__init__(state, forced)
        self.agenda, self.serial = [*state.agenda], state.serial
        self.reviewed = self.footing()

    def footing(self) -> object:
        """All that decides whether what lasts can go on. Only a change in it needs a review."""
        state = self.state
        if not (state.running or state.aftereffects):
            return None
        fighters = [(each.square, each.out, each.conditions) for each in state.fighters]
        return state.setup, state.running, state.aftereffects, fighters

    def sheet(self, who: int) -> Sheet:
        return self.state.setup.sheets[who]

    def skill(self, use: Use) -> Skill:
        """The skill as this use plays it."""
        skill = self.state.setup.sheets[use.user].skill_named[use.skill]
        return skill.as_charge if use.charge else skill.as_used

    def weapons(self, who: int) -> list[Weapon]:
        """Those equipped."""
        return [each for each in self.sheet(who).weapons if each.name in self.fighter(who).weapons]

    def weapon(self, use: Use) -> Weapon | None:
        return next((w for w in self.sheet(use.user).weapons if w.name == use.aim.weapon), None)

    def counts_as(self, whom: Whom, user: int, who: int) -> bool:
        same_side = self.state.side(user) == self.state.side(who)
        return whom.includes(oneself=user == who, same_side=same_side)

    def running(self, who: int) -> list[Running]:
        return [each for each in self.state.running if each.use.user == who]

    def running_with(self, who: int, tag: str) -> list[Running]:
        return [each for each in self.running(who) if tag in self.skill(each.use).tags]

    def change_running(self, old: Running, **changes: Any) -> None:
        new = evolve(old, **changes)
        self.change(running=tuple(new if each == old else each for each in self.state.running))

    def rule_of(self, condition: Condition) -> ConditionRule | None:
        return self.state.setup.conditions[condition.source].get(fold(condition.name))

    def rules_on(self, who: int) -> list[ConditionRule]:
        """What their conditions do. One that they bear twice counts once."""
        if not (conditions := self.state.fighters[who].conditions):
            return []
        once = {fold(each.name): each for each in conditions}
        return [rule for each in once.values() if (rule := self.rule_of(each))]

    def condition_names(self) -> list[str]:
        """Every condition that this battle knows of."""
        sheets = self.state.setup.sheets
        clauses = (clause for s in sheets for skill in s.skills for clause in skill.clauses)
        names = (
            *(each.name for fighter in self.state.fighters for each in fighter.conditions),
            *(clause.name for clause in clauses if clause.does is Does.APPLY),
            *(rule.name for sheet in sheets for rule in sheet.conditions),
            *(rule.name for rule in BUILT_IN),
        )
        return [*{fold(name): name for name in names}.values()]

    def helpless(self, who: int) -> str:
        """The fate or condition that lets them do nothing. Empty if they can act."""
        names = [rule.name for rule in self.rules_on(who) if rule.incapacitates]
        return self.state.fighters[who].out or (names[0] if names else "")

    def movement(self, who: int) -> int:
        """Squares left to move in this turn."""
        speed = self.sheet(who).speed + sum(rule.speed for rule in self.rules_on(who))
        return max(0, speed - self.fighter(who).moved)

    def new_id(self) -> int:
        self.serial += 1
        return self.serial

    @property
    def waiting(self) -> Task | None:
        return self.agenda[0] if self.agenda else None

    @property
    def offered(self) -> Use | None:
        """The reaction that waits for an answer."""
        return self.agenda[0].use if self.agenda and self.agenda[0].step is Step.OFFER else None

    def question(self, task: Task) -> Awaited:
        return Awaited(self.name(task.who), task.its_use.skill, task.step, task.forced, task.clause)

    def must_be_clear(self, but_for: Step | None = None) -> None:
        """An override lets reactions go, but no roll."""
        while (task := self.waiting) and task.step is not but_for:
            cause = f"{worded(self.question(task))}."
            fix = f"Answer first, with {_ANSWERS[task.step]}."
            if task.step is not Step.OFFER:
                raise Impossible(cause, fix)
            self.refuse(cause, fix)
            del self.agenda[0]
            self.review()

    def do_next(self, tasks: Iterable[Task]) -> None:
        self.agenda[:0] = tasks

    def change_tasks(self, which: Callable[[Task], object], **changes: Any) -> None:
        self.agenda = [changed(each, changes) if which(each) else each for each in self.agenda]
