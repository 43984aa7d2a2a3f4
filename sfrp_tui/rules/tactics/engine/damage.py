"""Stats as an attack meets them, and the damage formula."""

from sfrp_tui.rules.tactics.engine.unit import Unit
from sfrp_tui.rules.tactics.model.events import Damage
from sfrp_tui.rules.tactics.model.house_rules import FLANKING, is_default
from sfrp_tui.rules.tactics.model.sheet import Kind
from sfrp_tui.rules.tactics.model.state import Arc, Strike
from sfrp_tui.rules.tactics.model.stats import Stat

PER_STEP = 5  # Percent of damage for each step between Might and Brawn.
PER_ACTION = 5  # Percent lost for each earlier action in the turn.
_FLANK_BONUS = {Arc.SIDE: 15, Arc.BACK: 30}


def rating(unit: Unit, stat: Stat, strike: Strike | None) -> int:
    value = unit.stat(stat)
    if strike is None:
        return value
    attacks = unit.id == strike.attacker
    if attacks and stat is Stat.SPEED and strike.throw_speed is not None:
        value = strike.throw_speed
    if strike.arc is Arc.FRONT:
        return value
    if not is_default(unit.state, FLANKING):
        return value * (100 + _FLANK_BONUS[strike.arc]) // 100 if attacks else value
    blindsided = unit.id == strike.target and strike.arc is Arc.SIDE and stat is Stat.SPEED
    return max(0, value - 1) if blindsided else value


def _opposed(target: Unit, strike: Strike) -> tuple[Stat, int, int]:
    stat = Stat.SORCERY if strike.kind is Kind.ART else Stat.MIGHT
    power = rating(target.other(strike.attacker), stat, strike)
    return stat, power, rating(target, Stat.BRAWN, strike)


def edge(target: Unit, strike: Strike) -> int:
    """Might less Brawn. A throw does its own damage, whoever throws it."""
    _, power, brawn = _opposed(target, strike)
    return 0 if strike.thrown else power - brawn


def fatigue_from(target: Unit, strike: Strike) -> int:
    """The edge, as a percentage of a fatigue pool that is as deep as the sheet's Brawn."""
    return max(0, edge(target, strike)) * 100 // max(1, target.base(Stat.BRAWN))


def damage_of(target: Unit, strike: Strike) -> Damage:
    return Damage(
        strike.name,
        strike.damage,
        edge=max(0, 100 + PER_STEP * edge(target, strike)),
        opposed=_opposed(target, strike),
        fade=max(0, 100 - PER_ACTION * strike.earlier),
        earlier=strike.earlier,
        critical=200 if strike.critical else 100,
        conditions=tuple((rule.damage(target, strike), rule.name) for rule in target.rules),
    )
