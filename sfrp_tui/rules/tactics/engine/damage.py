"""Stats as an attack meets them, and the damage formula."""

from fractions import Fraction

from attrs import frozen

from sfrp_tui.rules.tactics.engine.unit import Unit
from sfrp_tui.rules.tactics.model.house_rules import FLANKING, is_default
from sfrp_tui.rules.tactics.model.sheet import Kind
from sfrp_tui.rules.tactics.model.state import Arc, State, Strike
from sfrp_tui.rules.tactics.model.stats import Stat

PER_STEP = 5  # Percent of damage for each step between Might and Brawn.
PER_ACTION = 5  # Percent lost for each earlier action in the turn.
_FLANK_BONUS = {Arc.FRONT: 0, Arc.SIDE: 15, Arc.BACK: 30}


def rating(state: State, who: int, stat: Stat, strike: Strike | None = None) -> int:
    value = Unit(state, who).stat(stat)
    if strike is None:
        return value
    if who == strike.attacker and stat is Stat.SPEED and strike.throw_speed is not None:
        value = strike.throw_speed
    if not is_default(state, FLANKING):
        return value * (100 + _FLANK_BONUS[strike.arc] * (who == strike.attacker)) // 100
    blindsided = who == strike.target and strike.arc is Arc.SIDE and stat is Stat.SPEED
    return max(0, value - blindsided)


def power_of(strike: Strike) -> Stat:
    return Stat.SORCERY if strike.kind is Kind.ART else Stat.MIGHT


def edge(state: State, strike: Strike) -> int:
    """Might less Brawn. A throw does its own damage, whoever throws it."""
    if strike.thrown:
        return 0
    power = rating(state, strike.attacker, power_of(strike), strike)
    return power - rating(state, strike.target, Stat.BRAWN, strike)


def fatigue_from(state: State, strike: Strike) -> int:
    """The edge, as a percentage of a fatigue pool that is as deep as the sheet's Brawn."""
    pool = max(1, Unit(state, strike.target).base(Stat.BRAWN))
    return max(0, edge(state, strike)) * 100 // pool


@frozen
class Damage:
    base: int
    factors: tuple[tuple[int, str], ...]  # Each a percentage and its cause.

    @property
    def total(self) -> int:
        total = Fraction(self.base)
        for percent, _ in self.factors:
            total *= Fraction(percent, 100)
        return int(total)

    def __str__(self) -> str:
        factors = (f" x{percent / 100:g} [{cause}]" for percent, cause in self.factors)
        return f"{self.base}{''.join(factors)}"


def damage_of(state: State, strike: Strike) -> Damage:
    target, power = Unit(state, strike.target), power_of(strike)
    might = rating(state, strike.attacker, power, strike)
    brawn = rating(state, strike.target, Stat.BRAWN, strike)
    factors = [
        (100 + PER_STEP * edge(state, strike), f"{power} {might} - Brawn {brawn}"),
        (100 - PER_ACTION * strike.earlier, f"action {strike.earlier + 1}"),
        (200 if strike.critical else 100, "critical"),
        *((rule.damage(target, strike), rule.name) for rule in target.rules),
    ]
    return Damage(strike.damage, tuple((max(0, n), cause) for n, cause in factors if n != 100))
