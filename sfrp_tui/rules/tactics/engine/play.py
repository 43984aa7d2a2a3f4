"""One step of a tactics battle: the turn order, and working through the agenda."""

from collections.abc import Iterable

from attrs import evolve

from sfrp_tui.core.errors import Impossible
from sfrp_tui.core.text import listed
from sfrp_tui.kit.grid import distance
from sfrp_tui.kit.roster import SUMMARY
from sfrp_tui.rules.tactics.engine import turn
from sfrp_tui.rules.tactics.engine.checks import CHECKS
from sfrp_tui.rules.tactics.engine.damage import rating
from sfrp_tui.rules.tactics.engine.ledger import Ledger
from sfrp_tui.rules.tactics.engine.unit import Unit
from sfrp_tui.rules.tactics.model.sheet import Sheet
from sfrp_tui.rules.tactics.model.state import ACTION, UPKEEP, Task
from sfrp_tui.rules.tactics.model.stats import MOST_AP, Stat


class TacticsPlay(Ledger):
    stages = (UPKEEP, ACTION, SUMMARY)

    @property
    def due(self) -> Task | None:
        """The check that waits for its result."""
        return self.state.agenda[0] if self.state.agenda else None

    def question(self, task: Task) -> str:
        names = {"actor": self.name(task.actor), "subject": self.name(task.subject)}
        return CHECKS[task.name].question.format(**names)

    def terms_of(self, task: Task) -> str:
        return ", ".join(self.odds(task))

    def odds(self, task: Task) -> list[str]:
        """The stats that a check opposes, and its chance where the rules give one."""
        check = CHECKS[task.name]
        sides = " vs ".join(
            f"{self.name(who := role.of(task))}'s {stat} "
            f"{rating(self.state, who, stat, task.strike)}"
            for role, stat in check.opposed
        )
        chance = f"{check.chance(self, task)}% chance" if check.chance else ""
        return [text for text in (sides, chance) if text]

    def answer(self, result: str) -> None:
        task, *rest = self.state.agenda
        check, terms = CHECKS[task.name], self.terms_of(task)
        told = f"{'Reroll: ' * task.rerolled}{self.question(task)} {result.title()}"
        self.say(f"{told} ({terms})." if terms else f"{told}.")
        self.change(agenda=tuple(rest))
        rerolls = any(task.name in rule.rerolls for rule in self.unit(check.roller.of(task)).rules)
        if result == "no" and rerolls and not task.rerolled:
            self.asked.append(evolve(task, rerolled=True))
        else:
            check.results[result](self, task)
        self.review()

    def need_no_check(self) -> None:
        if task := self.due:
            results = listed((f"`{result}`" for result in CHECKS[task.name].results), "or")
            how = results if "yes" in CHECKS[task.name].results else "`result N`"
            raise Impossible(f"A {task.name} check is due. {self.question(task)} Answer {how}.")

    def review(self) -> None:
        while True:
            for fighter in self.living():
                self.reconcile(fighter.id)
            self.change(agenda=(*self.asked, *self.state.agenda))
            self.asked.clear()
            task = self.due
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
        units = [self.unit(fighter.id) for fighter in self.living()]
        fighting = {self.state.side(unit.id) for unit in units if not _is_beaten(unit)}
        for unit in units:
            if self.state.side(unit.id) not in fighting:
                self.put_out(unit.id, "beaten")

    def undecided(self) -> bool:
        return bool(self.state.agenda)

    def turn_order(self) -> Iterable[int]:
        units = (self.unit(fighter.id) for fighter in self.living())
        seated = (unit for unit in units if not any(rule.benched for rule in unit.rules))
        return [unit.id for unit in sorted(seated, key=lambda unit: -unit.stat(Stat.SPEED))]

    def open_post(self) -> None:
        turn.open_turn(self)

    def advance(self) -> None:
        if self.state.stage == SUMMARY:
            self.need_no_check()
            super().advance()
        else:
            self.end_post()

    def end_post(self) -> None:
        self.need_no_check()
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
        square = self.fighter(who).square
        taken = {other.square for other in self.unit(who).others()}
        grid = self.state.setup.grid
        free = [at for at in grid if grid.is_open(at) and at not in taken]
        if not free:
            raise Impossible("The map has no free tile. Clear a wall with `tile SQUARE clear`.")
        self.update(who, square=min(free, key=lambda at: distance(at, square)))
        for rule in self.unit(who).rules:
            if rule.fallen or rule.frees:
                self.lose(who, rule.name)
        unit = self.unit(who)
        if not unit.fighter.vitality:
            self.shift(who, "revived", vitality=unit.percent(unit.amount("revival")) or 1)

    def on_resheet(self, who: int, old: Sheet) -> None:
        unit = self.unit(who)
        fighter, sheet = unit.fighter, unit.sheet
        vitality = fighter.vitality + sheet.vitality - old.vitality
        self.update(
            who,
            vitality=fighter.vitality and max(1, vitality),
            vigor=max(0, fighter.vigor + sheet.vigor - old.vigor),
            pool=max(0, min(MOST_AP, fighter.pool + sheet.ap - old.ap)),
            willpower=max(0, min(100, fighter.willpower + sheet.willpower - old.willpower)),
            weapon_at=fighter.weapon_at if sheet.weapon else None,
        )


def _is_beaten(unit: Unit) -> bool:
    """It is out cold, or has had its chance to rise."""
    return any(rule.fallen and (rule.benched or held.age) for rule, held in unit.conditions)
