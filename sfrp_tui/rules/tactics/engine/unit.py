"""A fighter as the rules see it: the sheet, read through every condition and boost."""

from collections.abc import Callable, Iterable, Mapping
from functools import lru_cache
from math import dist
from operator import attrgetter

from attrs import field

from sfrp_tui.core.frozen import frozen
from sfrp_tui.core.view.board import Square
from sfrp_tui.kit.grid import distance
from sfrp_tui.rules.tactics.engine.events import Limit, Obstacle
from sfrp_tui.rules.tactics.model.sheet import (
    ACTION_COSTS,
    AMOUNTS,
    GRADES,
    Cost,
    Sheet,
    Skill,
    Stat,
    Weapon,
)
from sfrp_tui.rules.tactics.model.state import Act, Fighter, Held, State, Strike

_NAME = attrgetter("name")
StrikeTest = Callable[["Unit", Strike], bool]


@frozen(kw_only=True)
class Traits:
    """The half of a condition that says what its bearer is like."""

    name: str
    helpful: bool = False
    reminder: str = ""  # What the tracker cannot apply.
    includes: tuple[str, ...] = ()  # Conditions whose effects it also has.
    bars: tuple[str, ...] = ()  # These are cleared, and cannot be gained.

    # Stats: steps are added, then halves are taken, then fixed values apply.
    shifts: Mapping[Stat, int] = field(factory=dict)
    scales: Mapping[Stat, Callable[["Unit"], int]] = field(factory=dict)  # Shifts that vary.
    halves: tuple[Stat, ...] = ()
    fixes: Mapping[Stat, int] = field(factory=dict)

    forbids: tuple[Act, ...] = ()
    surcharge: int = 0  # AP on every action.
    slows_cooldowns: int = 0
    slows_charging: int = 0
    weapon_grades: int = 0
    rerolls: tuple[str, ...] = ()  # Checks.
    fallen: bool = False  # The bearer is not standing in the fight.
    frees: bool = False  # The bearer's next action costs nothing.
    benched: bool = False  # The bearer has no place in the turn order.
    spoils_food: bool = False
    frightens: bool = False
    feeds_fire: bool = False
    lights_oil: bool = False

    # The bearer attacks.
    vetoes: tuple[Act, Callable[[Held, Strike], bool]] | None = None
    spoils: StrikeTest = lambda unit, strike: False
    # The bearer is attacked.
    evades: StrikeTest = lambda unit, strike: False
    exposes: StrikeTest = lambda unit, strike: False  # A hit is a critical hit.
    damage: Callable[["Unit", Strike], int] = lambda unit, strike: 100  # Percent.


class Bearing:
    """Some conditions taken together. Few sets occur, so each is indexed once."""

    def __init__(self, rules: Iterable[Traits]) -> None:
        self.rules = tuple(rules)
        self.names = {rule.name for rule in self.rules}
        self.fallen = any(rule.fallen for rule in self.rules)
        self.forbidders = {act: rule.name for rule in self.rules[::-1] for act in rule.forbids}
        self.by_stat: dict[Stat, list[Traits]] = {}
        for rule in self.rules:
            for stat in {*rule.shifts, *rule.scales, *rule.halves, *rule.fixes}:
                self.by_stat.setdefault(stat, []).append(rule)


Bearings = Callable[[tuple[str, ...]], Bearing]


def bearings(known: Mapping[str, Traits]) -> Bearings:
    @lru_cache(maxsize=1024)
    def bearing(held: tuple[str, ...]) -> Bearing:
        included = (name for each in held for name in known[each].includes if name not in held)
        return Bearing(known[name] for name in (*held, *included))

    return bearing


class Unit:
    """A view of one state. After a change, ask for the unit again."""

    def __init__(self, state: State, who: int, bearings: Bearings) -> None:
        self.state, self.id, self._bearings = state, who, bearings
        self.name = state.setup.seats[who].name
        self.fighter: Fighter = state.fighters[who]
        self.sheet: Sheet = state.setup.sheets[who]
        self.square: Square = self.fighter.square
        self._bearing = bearings(tuple(map(_NAME, self.fighter.conditions)))
        self.rules = self._bearing.rules  # Those that it holds, then those that they include.
        self.fallen = self._bearing.fallen

    def other(self, who: int) -> "Unit":
        return Unit(self.state, who, self._bearings)

    def moved_to(self, square: Square) -> "Unit":
        """The same unit, for asking what it could reach from elsewhere."""
        unit = self.other(self.id)
        unit.square = square
        return unit

    def others(self) -> list["Unit"]:
        """Everyone else who is on the map."""
        return [self.other(f.id) for f in self.state.fighters if not f.out and f.id != self.id]

    def opposes(self, who: int) -> bool:
        return self.state.side(who) != self.state.side(self.id)

    def foes(self) -> list["Unit"]:
        return [unit for unit in self.others() if self.opposes(unit.id)]

    def within(self, tiles: int) -> list["Unit"]:
        return [unit for unit in self.others() if distance(unit.square, self.square) <= tiles]

    def has(self, name: str) -> bool:
        return name in self._bearing.names

    def forbidder(self, act: Act) -> str:
        """The condition that forbids this, if any does."""
        if self.state.turn.lost and self.id == self.state.active and act in (Act.ACT, Act.MOVE):
            return "Shocked"
        return self._bearing.forbidders.get(act, "")

    def cannot(self, act: Act) -> Obstacle | None:
        cause = self.forbidder(act)
        return Obstacle(Limit.FORBIDDEN, self.name, thing=cause, act=act) if cause else None

    def vetoed(self, strike: Strike) -> Obstacle | None:
        for rule in self.rules:
            if rule.vetoes and rule.vetoes[1](
                self.fighter.held(rule.name) or Held(rule.name), strike
            ):
                return Obstacle(Limit.FORBIDDEN, self.name, thing=rule.name, act=rule.vetoes[0])
        return None

    def feared_toward(self, square: Square) -> "Unit | None":
        """Whoever it fears, if that square is nearer to them."""
        fear = self.fighter.held("Frightened")
        if fear is None or fear.source is None or (foe := self.other(fear.source)).fighter.out:
            return None
        return foe if dist(square, foe.square) < dist(self.square, foe.square) else None

    @property
    def able(self) -> bool:
        return not (self.fighter.out or self.forbidder(Act.ACT))

    @property
    def acts_free(self) -> bool:
        return any(rule.frees for rule in self.rules)

    def grips(self, who: int) -> bool:
        grip = self.state.fighters[who].held("Gripped")
        return grip is not None and grip.source == self.id and not self.state.fighters[who].out

    def stat(self, stat: Stat) -> int:
        value = self.base(stat)
        for boost in self.fighter.boosts:
            value += boost.steps if boost.stat is stat else 0
        for skill in self.sheet.skills:
            value += skill.boosts.get(stat, 0) if skill.passive else 0
        halves, fixed = 0, []
        for rule in self._bearing.by_stat.get(stat, ()):
            value += rule.scales[stat](self) if stat in rule.scales else rule.shifts.get(stat, 0)
            halves += 1 if stat in rule.halves else 0
            fixed += [rule.fixes[stat]] if stat in rule.fixes else []
        return min(fixed) if fixed else max(value, 0) >> halves

    def base(self, stat: Stat) -> int:
        if stat in self.sheet.stats:
            return self.sheet.stats[stat]
        if stat is Stat.MOVEMENT:
            return self.stat(Stat.SPEED)
        return self.fighter.pool if stat is Stat.AP else self.fighter.willpower

    @property
    def ap(self) -> int:
        return max(0, self.stat(Stat.AP) - self.fighter.spent)

    @property
    def has_full_ap(self) -> bool:
        return self.fighter.spent <= 0

    def amount(self, key: str) -> int:
        return self.sheet.amounts.get(key, AMOUNTS[key].value)

    def cost(self, action: str) -> Cost:
        return self.sheet.actions.get(action, ACTION_COSTS[action])

    @property
    def stock(self) -> dict[str, int]:
        """How many of each item are left."""
        gone = self.fighter.thrown
        return {each.name: max(0, each.count - gone.get(each.name, 0)) for each in self.sheet.items}

    def percent(self, share: int) -> int:
        """So much of its full vitality. Any share at all comes to at least 1."""
        return max(self.sheet.vitality * share // 100, min(share, 1))

    @property
    def weapon(self) -> Weapon | None:
        """The weapon, if it is in hand."""
        return self.sheet.weapon if self.fighter.weapon_at is None else None

    @property
    def weapon_grade(self) -> str:
        grade = GRADES.index(self.sheet.weapon.grade) if self.sheet.weapon else 0
        return GRADES[max(0, grade + sum(rule.weapon_grades for rule in self.rules))]

    @property
    def reach(self) -> int:
        return self.weapon.reach if self.weapon else 1

    @property
    def damage(self) -> int:
        return self.weapon.damage if self.weapon else self.amount("unarmed")

    def skill_of(self, strike: Strike) -> Skill | None:
        return self.sheet.skill(strike.name) if strike.kind else None
