"""The bookkeeping that every rule is written in: gauges, damage, conditions and the agenda."""

from collections.abc import Callable, Mapping
from typing import Any, ClassVar

from attrs import evolve

from sfrp_tui.core.frozen import changed, frozen
from sfrp_tui.kit.battlefield import GridPlay
from sfrp_tui.kit.roster import SUMMARY
from sfrp_tui.rules.tactics.engine import events
from sfrp_tui.rules.tactics.engine.events import Cause, Did, Incident, Shift, Why
from sfrp_tui.rules.tactics.engine.unit import Bearings, Traits, Unit
from sfrp_tui.rules.tactics.model.sheet import PERCENTAGES, Stat
from sfrp_tui.rules.tactics.model.state import Act, Boost, Fighter, Held, State, Strike, Task

Hook = Callable[["Ledger", int, Held], None]  # The number is the bearer.
StrikeHook = Callable[["Ledger", Strike], None]


def nothing(*_: object) -> None:
    pass


def asks(check: str) -> Hook:
    return lambda play, who, held: play.ask(check, who)


@frozen(kw_only=True)
class Condition(Traits):
    """To its traits it adds its help, its life and what it does."""

    text: str
    ruling: str = ""
    aliases: tuple[str, ...] = ()
    tie: str = ""  # Where its source matters, the word before their name: "by".

    # How long it lasts. With none of these, until something ends it.
    turns: int = 0
    usual: int = 0  # The rules give no length, so this is the default of a sheet's field.
    passing: bool = False  # It does its work and is gone.
    stacks: bool = False
    lasts_while: Callable[[Unit, Held], bool] | None = None
    follows: Callable[[Unit], bool] | None = None  # It is held exactly when this is true.

    brings: tuple[str, ...] = ()
    clears: tuple[str, ...] = ()
    on_landing: StrikeHook = nothing  # The bearer hits.
    on_struck: StrikeHook = nothing
    on_gain: Hook = nothing
    on_loss: Hook = nothing
    on_action: Hook = nothing
    on_damage: Hook = nothing
    on_skip: Hook = nothing
    upkeep: Hook = nothing
    close: Hook = nothing


class Ledger(GridPlay[State, Fighter]):
    # Conditions are written in terms of the ledger, so a subclass brings them in.
    conditions: ClassVar[Mapping[str, Condition]]
    followers: ClassVar[Mapping[str, Callable[[Unit], bool]]]
    bearings: ClassVar[Bearings]

    def __init__(self, state: State, forced: bool = False) -> None:
        super().__init__(state, forced)
        self.asked: list[Task] = []  # These go to the head of the agenda, in this order.
        self._units: dict[int, Unit] = {}
        # The fighters when their conditions were last in order, as they are between commands.
        self.reconciled: tuple[Fighter, ...] = state.fighters

    def unit(self, who: int) -> Unit:
        unit = self._units.get(who)
        if unit is None or unit.state is not self.state:
            unit = self._units[who] = Unit(self.state, who, type(self).bearings)
        return unit

    @property
    def poster(self) -> Unit:
        return self.unit(self.state.active)

    def present(self, who: int) -> Unit:
        self.must_fight(who)
        return self.unit(who)

    def tell(self, kind: Did, who: int, thing: Strike | str = "", **facts: Any) -> None:
        self.emit(Incident(kind, self.name(who), thing, **facts))

    def mark(self, **changes: Any) -> None:
        """Record something about this turn."""
        self.change(turn=changed(self.state.turn, changes))

    def ask(
        self, name: str, subject: int, actor: int | None = None, strike: Strike | None = None
    ) -> None:
        self.asked.append(Task(name, subject, subject if actor is None else actor, strike))

    def ask_about(self, strike: Strike, name: str) -> None:
        self.ask(name, strike.target, strike.attacker, strike)

    def shift(self, who: int, cause: Cause, **changes: int) -> None:
        """Move gauges, each within its bounds."""
        moved = (self._shift(who, gauge, by) for gauge, by in changes.items() if by)
        if shifts := tuple(filter(None, moved)):
            self.emit(events.Shifted(cause, shifts))
        self.reconcile(who)

    def _shift(self, who: int, gauge: str, by: int) -> Shift | None:
        unit = self.unit(who)
        if gauge == "ap":
            self.update(who, spent=unit.fighter.spent - max(by, -unit.ap))
            return (
                Shift(unit.name, gauge, unit.ap, self.unit(who).ap) if by > 0 or unit.ap else None
            )
        old: int = getattr(unit.fighter, gauge)
        if gauge == "vigor" and by > 0 and (cause := unit.forbidder(Act.REST)):
            return Shift(unit.name, gauge, old, old, cause)
        most = 100 if gauge in PERCENTAGES else getattr(unit.sheet, gauge, old + abs(by))
        if (new := max(0, min(old + by, most))) == old:
            return None
        self.update(who, **{gauge: new})
        return Shift(unit.name, gauge, old, new)

    def harm(self, who: int, damage: int, cause: Cause) -> None:
        old = self.fighter(who).vitality
        self.update(who, vitality=(new := max(0, old - damage)))
        self.emit(events.Harmed(self.name(who), damage, cause, old, new))
        if damage:
            self.run_hooks(who, lambda rule: rule.on_damage)
        if old and not new:
            self.gain(who, "Defeated")

    def harm_by_percent(self, who: int, share: int, cause: Cause) -> None:
        unit = self.unit(who)
        self.harm(who, unit.percent(share), events.Share(cause, share, unit.sheet.vitality))

    def set_vitality(self, who: int, vitality: int) -> None:
        self.update(who, vitality=vitality)
        if vitality:
            self.lose(who, "Defeated")
            self.lose(who, "Dying Will")
        elif not self.unit(who).acts_free:
            self.gain(who, "Defeated")

    def restore(self, who: int, why: Why) -> None:
        """Give a unit with no vitality enough to stand."""
        unit = self.unit(who)
        if not unit.fighter.vitality:
            self.shift(who, why, vitality=unit.percent(unit.amount("revival")) or 1)

    def strain(self, who: int, why: Why, times: int = 1) -> None:
        """Add weapon tension."""
        self.update(who, calm=0)
        self.shift(who, why, tension=self.unit(who).amount("tension") * times)
        if self.fighter(who).tension == 100:
            self.gain(who, "Weapon Break")

    def sway(self, winner: int, loser: int, why: Why, times: int = 1) -> None:
        """Willpower goes up for one and down for the other."""
        moved = (
            self._shift(who, "willpower", sign * self.unit(who).amount("willpower"))
            for who, sign in ((winner, times), (loser, -times))
        )
        if shifts := tuple(filter(None, moved)):
            self.emit(events.Shifted(why, shifts, contest=True))
        self.reconcile(winner)
        self.reconcile(loser)

    def reward_kill(self, dead: int) -> None:
        if self.poster.opposes(dead):
            self.shift(self.state.active, Why.KILL, ap=1)

    def boost(self, who: int, source: str, stat: Stat, steps: int, turns: int) -> None:
        """A second boost from one source replaces the first."""
        kept = [b for b in self.fighter(who).boosts if (b.source, b.stat) != (source, stat)]
        boost = Boost(source, stat, steps, turns, self._in_own_turn(who))
        self.update(who, boosts=(*kept, boost))
        self.emit(events.Boosted(self.name(who), boost))

    def barrier(self, who: int, name: str) -> str:
        """The condition that keeps this one off them, if any does."""
        return next((rule.name for rule in self.unit(who).rules if name in rule.bars), "")

    def gain(self, who: int, name: str, source: int | None = None, turns: int = 0) -> None:
        unit, rule = self.unit(who), self.conditions[name]
        if unit.fighter.out:
            return
        if cause := self.barrier(who, name):
            self.tell(Did.RESIST, who, name, cause=cause)
            return
        old = unit.fighter.held(name)
        turns = turns or rule.turns or unit.sheet.durations.get(name, rule.usual)
        new = Held(name, turns, source=source, own=self._in_own_turn(who))
        if old and not (rule.stacks or turns):
            return
        if old:
            new = evolve(new, stacks=old.stacks + 1 if rule.stacks else old.stacks, age=old.age)
        if not rule.passing:
            self.hold(who, new)
            self.emit(events.Gained(unit.name, new, self.source_of(new)))
        for other in (*rule.clears, *rule.bars):
            self.lose(who, other)
        for other in rule.brings:
            self.gain(who, other, turns=turns if rule.passing else 0)
        if old is None:
            rule.on_gain(self, who, new)

    def hold(self, who: int, held: Held) -> None:
        """Write a condition down, in the place of any other of its name."""
        by_name = {each.name: each for each in self.fighter(who).conditions} | {held.name: held}
        self.update(who, conditions=tuple(by_name.values()))

    def lose(self, who: int, name: str) -> None:
        if held := self.fighter(who).held(name):
            kept = (each for each in self.fighter(who).conditions if each is not held)
            self.update(who, conditions=tuple(kept))
            self.emit(events.Lost(self.name(who), name))
            self.conditions[name].on_loss(self, who, held)

    def source_of(self, held: Held) -> str:
        return "" if held.source is None else self.name(held.source)

    def run_hooks(self, who: int, hook: Callable[[Condition], Hook]) -> None:
        for held in self.fighter(who).conditions:
            run = hook(self.conditions[held.name])
            if run is not nothing and self.unit(who).has(held.name) and not self.fighter(who).out:
                run(self, who, held)

    def reconcile(self, who: int) -> None:
        """Bring in or take off the conditions that hang on something else."""
        unit = self.unit(who)
        for name, follows in self.followers.items():
            if follows(unit) != unit.has(name):
                (self.lose if unit.has(name) else self.gain)(who, name)
                unit = self.unit(who)
        for held in unit.fighter.conditions:
            lasts = self.conditions[held.name].lasts_while
            if lasts and not lasts(self.unit(who), held):
                self.lose(who, held.name)

    def _in_own_turn(self, who: int) -> bool:
        return who == self.state.active and self.state.stage != SUMMARY
