"""A battle that is being set up. It may be unfinished or at fault, and loses nothing by that."""

from collections.abc import Mapping
from functools import cached_property
from pathlib import Path

from attrs import evolve, field

from sfrp_tui.core.battle.battle import Result
from sfrp_tui.core.command.names import quoted
from sfrp_tui.core.errors import Problem, Unreadable
from sfrp_tui.core.files.plan import HouseRule, Option
from sfrp_tui.core.frozen import frozen
from sfrp_tui.core.system import AnySystem
from sfrp_tui.core.text import fold
from sfrp_tui.storage import starting

DUEL = "duel"  # In any other kind of battle, the fighters stand together against the game.


@frozen
class Entrant:
    name: str
    side: int
    sheet: Path | None = None  # None for a guest.
    options: Mapping[str, str] = field(factory=dict)  # Their own value of each "each" option.
    health: tuple[str, str] | None = None  # For a start in mid-fight: its name, and how much.


@frozen
class BattlePlan:
    system: AnySystem
    kind: str
    fighters: tuple[Entrant, ...] = ()  # In posting order.
    me: str = ""  # Empty means everyone with a sheet.
    options: Mapping[str, str] = field(factory=dict)
    rules: Mapping[str, str] = field(factory=dict)
    round: str = ""
    overrides: tuple[str, ...] = ()  # Further commands for a start in mid-fight.
    title: str = ""

    @property
    def has_sides(self) -> bool:
        return self.kind == DUEL

    @property
    def takes_guests(self) -> bool:
        return self.has_sides and self.system.takes_guests

    @property
    def sides(self) -> list[int]:
        return sorted({fighter.side for fighter in self.fighters})

    @property
    def new_side(self) -> int:
        return max(self.sides, default=-1) + 1 if self.has_sides else 0

    @property
    def lacking(self) -> str:
        """Who must be added before the battle can be tried at all."""
        if not any(fighter.sheet for fighter in self.fighters):
            return "Choose your fighter"
        return "Choose the opponent" if self.has_sides and not self.fighters[1:] else ""

    @property
    def known_options(self) -> list[Option]:
        return starting.options_for(self.system, self.kind)

    @property
    def known_rules(self) -> list[HouseRule]:
        return [r for r in self.system.house_rules if not r.kinds or self.kind in r.kinds]

    @property
    def took_work(self) -> bool:
        """Whether it holds more than the two picks that any battle starts with."""
        own = any(any(fighter.options.values()) for fighter in self.fighters)
        given = (self.fighters[2:], any(self.options.values()), self.rules, self.commands)
        return own or any(given) or bool(self.title)

    def has(self, name: str) -> bool:
        return any(fold(fighter.name) == fold(name) for fighter in self.fighters)

    def adding(self, name: str, sheet: Path | None) -> "BattlePlan":
        if self.has(name):
            raise Unreadable(
                f"{name} is in this battle already. Each fighter needs their own name."
            )
        return evolve(self, fighters=(*self.fighters, Entrant(name, self.new_side, sheet)))

    def changing(self, old: Entrant, new: Entrant | None) -> "BattlePlan":
        """With that fighter replaced, or taken out."""
        fighters = tuple(filter(None, (new if each is old else each for each in self.fighters)))
        me = self.me if self.me != old.name else new.name if new else ""
        return evolve(self, fighters=fighters, me=me)

    def moving(self, fighter: Entrant, to: int) -> "BattlePlan":
        others = [each for each in self.fighters if each is not fighter]
        others.insert(max(0, to), fighter)
        return evolve(self, fighters=tuple(others))

    def overriding(self, command: str) -> "BattlePlan":
        return evolve(self, overrides=(*self.overrides, command)) if command else self

    def for_game(self, system: AnySystem, kind: str) -> "BattlePlan":
        """As much of this as another game can use."""
        if system is not self.system:
            return BattlePlan(system, kind, title=self.title)
        if kind == self.kind:
            return self
        new = evolve(self, kind=kind, me="")
        kept = (each for each in self.fighters if each.sheet or new.takes_guests)
        placed = (evolve(each, side=at if new.has_sides else 0) for at, each in enumerate(kept))
        return evolve(new, fighters=tuple(placed))

    def request(self) -> starting.Request:
        options: dict[str, list[str]] = {}
        for option in self.known_options:
            own = ((f.name, f.options.get(option.name)) for f in self.fighters)
            given = [self.options.get(option.name), *(f"{n}={value}" for n, value in own if value)]
            options[option.name] = [*filter(None, given)]
        return starting.Request(
            self.kind,
            me=[self.me] if self.me else [],
            options=options,
            rules={r.key: self.rules[r.key] for r in self.known_rules if r.key in self.rules},
            system=self.system.name,
            seats=[starting.Seat(f.side, f.sheet, f.name) for f in self.fighters],
            commands=self.commands,
        )

    @property
    def commands(self) -> list[str]:
        round = [f"set round {self.round}"] if self.round else []
        health = (f"set {quoted(f.name)} {' '.join(f.health)}" for f in self.fighters if f.health)
        return [*round, *health, *self.overrides]

    def start(self) -> Result:
        """The battle, from the files as they are now. Raises a Problem."""
        if self.lacking:
            raise Unreadable(f"{self.lacking} first.")
        if self.has_sides and not self.sides[1:]:
            raise Unreadable("Everyone is on one side. Move a fighter to another.")
        return starting.start(self.request())

    @cached_property
    def trial(self) -> Result | Problem:
        try:
            return self.start()
        except Problem as problem:
            return problem

    def vet(self, changed: "BattlePlan") -> None:
        """Refuse a change that brings a fault, but do not blame it for one that was there."""
        if isinstance(changed.trial, Problem) and changed.trial != self.trial:
            raise changed.trial
