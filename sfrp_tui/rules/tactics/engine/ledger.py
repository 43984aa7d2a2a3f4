"""The bookkeeping that every rule is written in: gauges, damage, conditions and the agenda."""

from collections.abc import Callable
from typing import Any

from attrs import evolve

from sfrp_tui.core.text import counted
from sfrp_tui.kit.roster import SUMMARY, RosterPlay
from sfrp_tui.rules.tactics.engine.conditions import CONDITIONS
from sfrp_tui.rules.tactics.engine.conditions.entry import Act, Condition, Hook
from sfrp_tui.rules.tactics.engine.unit import Unit
from sfrp_tui.rules.tactics.model.state import Boost, Fighter, Held, State, Strike, Task
from sfrp_tui.rules.tactics.model.stats import Stat

PERCENTAGES = ("fatigue", "willpower", "tension")
_FOLLOWERS = [(rule.name, rule.follows) for rule in CONDITIONS.values() if rule.follows]


class Ledger(RosterPlay[State, Fighter]):
    def __init__(self, state: State, forced: bool = False) -> None:
        super().__init__(state, forced)
        self.asked: list[Task] = []  # These go to the head of the agenda, in this order.

    def unit(self, who: int) -> Unit:
        return Unit(self.state, who)

    @property
    def poster(self) -> Unit:
        return self.unit(self.state.active)

    def mark(self, **changes: Any) -> None:
        """Record something about this turn."""
        self.change(turn=evolve(self.state.turn, **changes))

    def ask(
        self, name: str, subject: int, actor: int | None = None, strike: Strike | None = None
    ) -> None:
        self.asked.append(Task(name, subject, subject if actor is None else actor, strike))

    def ask_about(self, strike: Strike, name: str) -> None:
        self.ask(name, strike.target, strike.attacker, strike)

    def last_of_all(self, name: str, who: int) -> None:
        self.change(agenda=(*self.state.agenda, Task(name, who, who)))

    def shift(self, who: int, why: str, **changes: int) -> None:
        """Move gauges, each within its bounds, and tell it in one line."""
        told = [self._shift(who, gauge, by) for gauge, by in changes.items() if by]
        if any(told):
            self.say(f"{self.name(who)} ({why}): {', '.join(filter(None, told))}.")
        self.reconcile(who)

    def _shift(self, who: int, gauge: str, by: int) -> str:
        unit = self.unit(who)
        if gauge == "ap":
            self.update(who, spent=unit.fighter.spent - max(by, -unit.ap))
            return f"AP {unit.ap} -> {self.unit(who).ap}" if by > 0 or unit.ap else ""
        if gauge == "vigor" and by > 0 and (cause := unit.forbidder(Act.REST)):
            return f"no vigor recovered ({cause})"
        old: int = getattr(unit.fighter, gauge)
        most = 100 if gauge in PERCENTAGES else getattr(unit.sheet, gauge, old + abs(by))
        new, sign = max(0, min(old + by, most)), "%" * (gauge in PERCENTAGES)
        self.update(who, **{gauge: new})
        return f"{gauge.replace('_', ' ')} {old}{sign} -> {new}{sign}" if new != old else ""

    def harm(self, who: int, damage: int, why: str) -> None:
        unit = self.unit(who)
        old, new = unit.fighter.vitality, max(0, unit.fighter.vitality - damage)
        self.update(who, vitality=new)
        self.say(f"{unit.name} takes {damage} ({why}). Vitality {old} -> {new}.")
        if damage:
            self.run_hooks(who, lambda rule: rule.on_damage)
        if old and not new:
            self.gain(who, "Defeated")

    def harm_by_percent(self, who: int, share: int, why: str) -> None:
        unit = self.unit(who)
        self.harm(who, unit.percent(share), f"{why}, {share}% of {unit.sheet.vitality}")

    def strain(self, who: int, why: str, times: int = 1) -> None:
        """Add weapon tension."""
        self.update(who, calm=0)
        self.shift(who, why, tension=self.unit(who).amount("tension") * times)
        if self.fighter(who).tension == 100:
            self.gain(who, "Weapon Break")

    def sway(self, winner: int, loser: int, why: str, times: int = 1) -> None:
        """Willpower goes up for one and down for the other."""
        moves = [
            (who, self._shift(who, "willpower", sign * self.unit(who).amount("willpower")))
            for who, sign in ((winner, times), (loser, -times))
        ]
        if told := [f"{self.name(who)}'s {move}" for who, move in moves if move]:
            self.say(f"{why.capitalize()}: {', '.join(told)}.")
        self.reconcile(winner)
        self.reconcile(loser)

    def reward_kill(self, dead: int) -> None:
        if self.poster.opposes(dead):
            self.shift(self.state.active, "a death, which resets the action time", ap=1)

    def boost(self, who: int, source: str, stat: Stat, steps: int, turns: int) -> None:
        """A second boost from one source replaces the first."""
        kept = [b for b in self.fighter(who).boosts if (b.source, b.stat) != (source, stat)]
        new = [Boost(source, stat, steps, turns, self._in_own_turn(who))] if steps else []
        self.update(who, boosts=(*kept, *new))
        if steps:
            self.say(f"{self.name(who)} ({source}): {steps:+} {stat} for {counted(turns, 'turn')}.")

    def barrier(self, who: int, name: str) -> str:
        """The condition that keeps this one off them, if any does."""
        return next((rule.name for rule in self.unit(who).rules if name in rule.bars), "")

    def gain(self, who: int, name: str, source: int | None = None, turns: int = 0) -> None:
        unit, rule = self.unit(who), CONDITIONS[name]
        if unit.fighter.out:
            return
        if cause := self.barrier(who, name):
            self.say(f"{unit.name} does not gain {name} ({cause}).")
            return
        old = unit.held(name)
        turns = turns or rule.turns or unit.sheet.durations.get(name, rule.usual)
        new = Held(name, turns, source=source, own=self._in_own_turn(who))
        if old and not (rule.stacks or turns):
            return
        if old:
            new = evolve(new, stacks=old.stacks + rule.stacks, age=old.age)
        if not rule.passing:
            self.hold(who, new)
            self.say(f"{unit.name} gains {self.describe(new)}.")
        self._take_effect(who, rule, new, fresh=old is None)

    def _take_effect(self, who: int, rule: Condition, held: Held, *, fresh: bool) -> None:
        for name in (*rule.clears, *rule.bars):
            self.lose(who, name)
        for name in rule.brings:
            self.gain(who, name, turns=held.turns if rule.passing else 0)
        if fresh:
            rule.on_gain(self, who, held)

    def hold(self, who: int, held: Held) -> None:
        """Write a condition down, in the place of any other of its name."""
        by_name = {each.name: each for each in self.fighter(who).conditions} | {held.name: held}
        self.update(who, conditions=tuple(by_name.values()))

    def lose(self, who: int, name: str) -> None:
        if held := self.unit(who).held(name):
            kept = (each for each in self.fighter(who).conditions if each is not held)
            self.update(who, conditions=tuple(kept))
            self.say(f"{self.name(who)} loses {name}.")
            CONDITIONS[name].on_loss(self, who, held)

    def describe(self, held: Held) -> str:
        """Such as "Bleed x2" or "Frightened (by Ash, 3 turns)"."""
        tie = CONDITIONS[held.name].tie
        details = [f"{tie} {self.name(held.source)}"] if tie and held.source is not None else []
        details += [counted(held.turns, "turn")] if held.turns else []
        stacks = f" x{held.stacks}" if held.stacks > 1 else ""
        return f"{held.name}{stacks}" + (f" ({', '.join(details)})" if details else "")

    def run_hooks(self, who: int, hook: Callable[[Condition], Hook]) -> None:
        for rule, held in self.unit(who).conditions:
            if self.unit(who).has(rule.name) and not self.fighter(who).out:
                hook(rule)(self, who, held)

    def reconcile(self, who: int) -> None:
        """Bring in or take off the conditions that hang on something else."""
        for name, follows in _FOLLOWERS:
            unit = self.unit(who)
            if follows(unit) != unit.has(name):
                (self.lose if unit.has(name) else self.gain)(who, name)
        for held in self.fighter(who).conditions:
            lasts = CONDITIONS[held.name].lasts_while
            if lasts and not lasts(self.unit(who), held):
                self.lose(who, held.name)

    def _in_own_turn(self, who: int) -> bool:
        return who == self.state.active and self.state.stage != SUMMARY
