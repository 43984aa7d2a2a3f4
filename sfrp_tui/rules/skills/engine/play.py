"""The questions and small changes that every rule is written in."""

from collections.abc import Callable, Iterable
from typing import Any

from attrs import evolve

from sfrp_tui.core.text import fold
from sfrp_tui.core.view.board import Square
from sfrp_tui.kit.grid import Grid
from sfrp_tui.kit.roster import RosterPlay
from sfrp_tui.rules.skills.model.effects import Does
from sfrp_tui.rules.skills.model.sheet import INCAPACITATED, ConditionRule, Sheet, Skill, Weapon
from sfrp_tui.rules.skills.model.state import Condition, Fighter, Running, State, Task, Use
from sfrp_tui.rules.skills.model.targets import Whom


class Scene(RosterPlay[State, Fighter]):
    @property
    def grid(self) -> Grid:
        return self.state.setup.grid

    def sheet(self, who: int) -> Sheet:
        return self.state.setup.sheets[who]

    def skill(self, use: Use) -> Skill:
        """The skill as this use plays it."""
        skill = self.sheet(use.user).skill(use.skill)
        assert skill  # A sheet that loses a skill takes its uses with it.
        return skill.as_charge if use.charge else skill.as_used

    def weapons(self, who: int) -> list[Weapon]:
        """Those equipped."""
        return [each for each in self.sheet(who).weapons if each.name in self.fighter(who).weapons]

    def weapon(self, use: Use) -> Weapon | None:
        return next((w for w in self.sheet(use.user).weapons if w.name == use.aim.weapon), None)

    def occupants(self) -> dict[Square, int]:
        return {fighter.square: fighter.id for fighter in self.living()}

    def is_free(self, square: Square) -> bool:
        return self.grid.is_open(square) and square not in self.occupants()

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
        """As its source's sheet defines it, or else as any other does."""
        sheets = (self.sheet(condition.source), *self.state.setup.sheets)
        rules = (*(rule for sheet in sheets for rule in sheet.conditions), INCAPACITATED)
        return next((rule for rule in rules if fold(rule.name) == fold(condition.name)), None)

    def rules_on(self, who: int) -> list[ConditionRule]:
        """What their conditions do. One that they bear twice counts once."""
        once = {fold(each.name): each for each in self.fighter(who).conditions}
        return [rule for each in once.values() if (rule := self.rule_of(each))]

    def condition_names(self) -> list[str]:
        """Every condition that this battle knows of."""
        sheets = self.state.setup.sheets
        clauses = (clause for s in sheets for skill in s.skills for clause in skill.clauses())
        names = (
            *(each.name for fighter in self.state.fighters for each in fighter.conditions),
            *(clause.name for clause in clauses if clause.does is Does.APPLY),
            *(rule.name for sheet in sheets for rule in sheet.conditions),
            INCAPACITATED.name,
        )
        return [*{fold(name): name for name in names}.values()]

    def helpless(self, who: int) -> str:
        """Why they can do nothing, to follow "is". Empty if they can act."""
        rules = (rule.name for rule in self.rules_on(who) if rule.incapacitates)
        return self.fighter(who).out or next(rules, "")

    def movement(self, who: int) -> int:
        """Squares left to move in this turn."""
        speed = self.sheet(who).speed + sum(rule.speed for rule in self.rules_on(who))
        return max(0, speed - self.fighter(who).moved)

    def new_id(self) -> int:
        self.change(serial=self.state.serial + 1)
        return self.state.serial

    @property
    def waiting(self) -> Task | None:
        return self.state.agenda[0] if self.state.agenda else None

    def do_next(self, tasks: Iterable[Task]) -> None:
        self.change(agenda=(*tasks, *self.state.agenda))

    def do_last(self, tasks: Iterable[Task]) -> None:
        self.change(agenda=(*self.state.agenda, *tasks))

    def change_tasks(self, which: Callable[[Task], object], **changes: Any) -> None:
        agenda = (evolve(each, **changes) if which(each) else each for each in self.state.agenda)
        self.change(agenda=tuple(agenda))

    def take_task(self) -> Task:
        first, *rest = self.state.agenda
        self.change(agenda=tuple(rest))
        return first
