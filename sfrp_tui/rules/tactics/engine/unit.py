"""A fighter as the rules see it: the sheet, read through every condition and boost."""

from functools import cached_property
from math import dist

from sfrp_tui.core.view.board import Square
from sfrp_tui.kit.grid import distance
from sfrp_tui.rules.tactics.engine.conditions import CONDITIONS
from sfrp_tui.rules.tactics.engine.conditions.entry import Act, Condition
from sfrp_tui.rules.tactics.model.amounts import AMOUNTS
from sfrp_tui.rules.tactics.model.sheet import Sheet, Skill, Weapon
from sfrp_tui.rules.tactics.model.state import Fighter, Held, State, Strike
from sfrp_tui.rules.tactics.model.stats import Stat


class Unit:
    """A view of one state. After a change, ask for the unit again."""

    def __init__(self, state: State, who: int) -> None:
        self.state, self.id = state, who
        self.name = state.name(who)
        self.fighter: Fighter = state.fighters[who]
        self.sheet: Sheet = state.setup.sheets[who]
        self.square: Square = self.fighter.square

    def other(self, who: int) -> "Unit":
        return Unit(self.state, who)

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

    @cached_property
    def conditions(self) -> list[tuple[Condition, Held]]:
        """Those that it holds, then those that they include."""
        held = [(CONDITIONS[each.name], each) for each in self.fighter.conditions]
        included = (name for rule, _ in held for name in rule.includes if not self.held(name))
        return held + [(CONDITIONS[name], Held(name)) for name in included]

    @property
    def rules(self) -> list[Condition]:
        return [rule for rule, _ in self.conditions]

    def held(self, name: str) -> Held | None:
        return next((each for each in self.fighter.conditions if each.name == name), None)

    def has(self, name: str) -> bool:
        return any(rule.name == name for rule in self.rules)

    def forbidder(self, act: Act) -> str:
        """The condition that forbids this, if any does."""
        if self.state.turn.lost and self.id == self.state.active and act in (Act.ACT, Act.MOVE):
            return "Shocked"
        return next((rule.name for rule in self.rules if act in rule.forbids), "")

    def fear_toward(self, square: Square) -> Held | None:
        """The condition that keeps it from going there, as that is nearer to its source."""
        for rule, held in self.conditions:
            if rule.repels and held.source is not None:
                feared = self.state.fighters[held.source]
                if not feared.out and dist(square, feared.square) < dist(
                    self.square, feared.square
                ):
                    return held
        return None

    def cannot(self, act: Act) -> str:
        """Why not, as a sentence. Empty if it can."""
        cause = self.forbidder(act)
        return cause and f"{self.name} cannot {act} ({cause})."

    def vetoed(self, strike: Strike) -> str:
        """Why a condition keeps it from this, if one does."""
        vetoes = ((rule.vetoes(held, strike), rule.name) for rule, held in self.conditions)
        return next((f"{self.name} cannot {what} ({cause})." for what, cause in vetoes if what), "")

    @property
    def able(self) -> bool:
        return not (self.fighter.out or self.forbidder(Act.ACT))

    @property
    def fallen(self) -> bool:
        return any(rule.fallen for rule in self.rules)

    @property
    def acts_free(self) -> bool:
        return any(rule.frees for rule in self.rules)

    def grips(self, who: int) -> bool:
        grip = self.other(who).held("Gripped")
        return grip is not None and grip.source == self.id and not self.state.fighters[who].out

    def stat(self, stat: Stat) -> int:
        rules = self.rules
        value = self.base(stat) + sum(b.steps for b in self.fighter.boosts if b.stat is stat)
        value += sum(skill.boosts.get(stat, 0) for skill in self.sheet.skills if skill.passive)
        value += sum(rule.shifts.get(stat, 0) + rule.scales(self, stat) for rule in rules)
        value = max(value, 0) >> sum(stat in rule.halves for rule in rules)
        return min((rule.fixes[stat] for rule in rules if stat in rule.fixes), default=value)

    def base(self, stat: Stat) -> int:
        if stat is Stat.MOVEMENT:
            return self.stat(Stat.SPEED)
        gauges = {Stat.AP: self.fighter.pool, Stat.WILLPOWER: self.fighter.willpower}
        return gauges[stat] if stat in gauges else self.sheet.stats[stat]

    @property
    def ap(self) -> int:
        return max(0, self.stat(Stat.AP) - self.fighter.spent)

    @property
    def has_full_ap(self) -> bool:
        return self.fighter.spent <= 0

    def amount(self, key: str) -> int:
        return self.sheet.amounts.get(key, AMOUNTS[key].default)

    def percent(self, share: int) -> int:
        """So much of its full vitality. Any share at all comes to at least 1."""
        return max(self.sheet.vitality * share // 100, min(share, 1))

    @property
    def weapon(self) -> Weapon | None:
        """The weapon, if it is in hand."""
        return self.sheet.weapon if self.fighter.weapon_at is None else None

    @property
    def reach(self) -> int:
        return self.weapon.reach if self.weapon else 1

    @property
    def damage(self) -> int:
        return self.weapon.damage if self.weapon else self.amount("unarmed")

    def skill_of(self, strike: Strike) -> Skill | None:
        return self.sheet.skill(strike.name) if strike.kind else None
