"""The way of an attack: which check comes next, and the damage that it does when it lands."""

from attrs import evolve

from sfrp_tui.kit.grid import direction_to
from sfrp_tui.rules.tactics.engine import ground, skills
from sfrp_tui.rules.tactics.engine.attacks import NORMAL, AttackClass, AttackType, class_of, type_of
from sfrp_tui.rules.tactics.engine.events import Cause, Damage, Denied, Did, Incident, Why
from sfrp_tui.rules.tactics.engine.ledger import Ledger
from sfrp_tui.rules.tactics.engine.senses import arc_of, hears, in_reach, out_of_view, sight_of
from sfrp_tui.rules.tactics.engine.unit import Unit
from sfrp_tui.rules.tactics.model.sheet import SIGHTS, Kind, Stat
from sfrp_tui.rules.tactics.model.state import FLANKING, Act, Arc, Missile, Strike

NARROW_DAMAGE = 5  # Percent.
PER_STEP = 5  # Percent of damage for each step between Might and Brawn.
PER_ACTION = 5  # Percent lost for each earlier action in the turn.
_FLANK_BONUS = {Arc.SIDE: 15, Arc.BACK: 30}


def melee(unit: Unit, target: int, kind: AttackType, way: AttackClass) -> Strike:
    bonus = unit.sheet.actions.get(kind.name, kind.cost).bonus
    return Strike(
        attacker=unit.id,
        target=target,
        damage=0 if way.grips else max(0, unit.damage + bonus),
        type=kind.name,
        attack_class=way.name,
        melee=True,
        armed=unit.weapon is not None and not way.grips,
        airborne=kind.airborne or way.vaults,
    )


def react(play: Ledger, who: int, target: int, way: AttackClass) -> None:
    """A free Normal attack."""
    play.run_hooks(who, lambda rule: rule.on_action)
    play.ask_about(melee(play.unit(who), target, NORMAL, way), "Strike")


def can_react(unit: Unit, target: Unit, way: AttackClass) -> bool:
    return (
        unit.able
        and in_reach(unit, target.square, unit.reach)
        and not out_of_view(unit, target)
        and not unit.vetoed(melee(unit, target.id, NORMAL, way))
    )


def begin(play: Ledger, strike: Strike) -> None:
    attacker, target = play.unit(strike.attacker), play.unit(strike.target)
    if (arc := arc_of(target, attacker.square)) is not strike.arc:
        strike = evolve(strike, arc=arc)
    if not (attacker.able or play.forced):
        play.tell(Did.FALL_SHORT, target.id, strike, cause=attacker.cannot(Act.ACT))
        return
    if strike.arc is not Arc.FRONT:
        play.tell(Did.FLANK, target.id, strike, cause=strike.arc)
    ambush = attacker.has("Hidden") or target.id in attacker.fighter.unseen_by
    play.lose(attacker.id, "Hidden")
    if cause := thwarted(attacker, target, strike):
        play.tell(Did.EVADE, target.id, strike, cause=cause)
        return
    if ambush and not from_behind(play, strike):
        play.ask_about(strike, "Surprise")
    play.ask_about(strike, "Grapple" if class_of(strike).grips else "Defend")


def thwarted(attacker: Unit, target: Unit, strike: Strike) -> str:
    """The condition that makes it miss with no check, if one does."""
    spoilers = (rule.name for rule in attacker.rules if rule.spoils(attacker, strike))
    return next(spoilers, "") or evasion(target, strike)


def evasion(target: Unit, strike: Strike) -> str:
    return next((rule.name for rule in target.rules if rule.evades(target, strike)), "")


def from_behind(play: Ledger, strike: Strike) -> bool:
    return strike.arc is Arc.BACK and play.state.is_default(FLANKING)


def denial(play: Ledger, strike: Strike, act: Act) -> Cause:
    """What keeps the defender from this answer, if anything does."""
    if from_behind(play, strike) and act is not Act.COUNTER:
        return Why.BACK_ATTACK
    by_type = strike.type if act in type_of(strike).denies else ""
    return play.unit(strike.target).forbidder(act) or by_type


def defend(play: Ledger, strike: Strike) -> None:
    target, cause = play.unit(strike.target), denial(play, strike, Act.DODGE)
    if from_behind(play, strike) and not strike.thrown:
        may_see = not target.forbidder(Act.DODGE) and Act.DODGE not in type_of(strike).denies
        may_see = may_see and any(map(target.stat, SIGHTS))
        play.ask_about(strike, "Witness" if may_see else "Blindspot")
    elif cause:
        play.emit(Denied(Act.DODGE, cause))
        (notice if strike.thrown else guard)(play, strike)
    elif (lead := speed_lead(play, strike)) < 0:
        play.emit(Denied(Act.DODGE, Incident(Did.BE_SLOWER, target.name, number=-lead)))
        after_dodge(play, strike)
    else:
        play.ask_about(strike, "Dodge")


def speed_lead(play: Ledger, strike: Strike) -> int:
    theirs = rating(play.unit(strike.attacker), Stat.SPEED, strike)
    return rating(play.unit(strike.target), Stat.SPEED, strike) - theirs


def after_dodge(play: Ledger, strike: Strike) -> None:
    if strike.thrown:
        notice(play, strike)
    else:
        play.ask_about(strike, "Reflex")


def guard(play: Ledger, strike: Strike) -> None:
    if cause := denial(play, strike, Act.BLOCK):
        play.emit(Denied(Act.BLOCK, cause))
        after_block(play, strike)
    else:
        play.ask_about(strike, "Block")


def after_block(play: Ledger, strike: Strike) -> None:
    crossed = strike.melee and strike.armed and play.unit(strike.target).weapon is not None
    cause = denial(play, strike, Act.PARRY)
    if crossed and cause:
        play.emit(Denied(Act.PARRY, cause))
    play.ask_about(strike, "Parry" if crossed and not cause else "Hit")


def narrow_dodge(play: Ledger, strike: Strike) -> None:
    play.harm_by_percent(strike.target, NARROW_DAMAGE, Why.NARROW_DODGE)
    play.gain(strike.target, "Narrow Injury")
    offer_counter(play, strike)


def sidestep(play: Ledger, strike: Strike) -> None:
    attacker, target = play.unit(strike.attacker), play.unit(strike.target)
    behind = attacker.fighter.facing.beyond(attacker.square, -1)
    held_back = target.forbidder(Act.MOVE) or target.feared_toward(behind)
    if strike.melee and play.is_free(behind) and not held_back:
        play.tell(Did.SIDESTEP, target.id, others=(attacker.name,), squares=(behind,))
        play.update(target.id, facing=attacker.fighter.facing)
        ground.cross(play, target.id, [behind])
    else:
        play.tell(Did.STAY_IN_FRONT, target.id, others=(attacker.name,))
    offer_counter(play, strike)


def offer_counter(play: Ledger, strike: Strike) -> None:
    if not class_of(strike).automatic and not denial(play, strike, Act.COUNTER):
        play.ask_about(strike, "Counter")


def notice(play: Ledger, strike: Strike) -> None:
    """A throw that was not dodged may still be seen or heard."""
    attacker, target = play.unit(strike.attacker), play.unit(strike.target)
    if sight_of(target, attacker.square):
        play.ask_about(strike, "Notice")
    else:
        listen_for(play, strike)


def listen_for(play: Ledger, strike: Strike) -> None:
    if hears(play.unit(strike.target), play.unit(strike.attacker)):
        play.ask_about(strike, "Throw Hearing")
    else:
        unnoticed(play, strike)


def unnoticed(play: Ledger, strike: Strike) -> None:
    land(play, made_critical(play, strike, "unnoticed"))
    play.ask_about(strike, "Surprise")


def hang(play: Ledger, strike: Strike) -> None:
    target = play.unit(strike.target)
    square = direction_to(target.square, play.fighter(strike.attacker).square).beyond(target.square)
    play.change(missiles=(*play.state.missiles, Missile(strike, square, target.square)))
    play.tell(Did.HANG, target.id, strike, squares=(square, target.square))


def made_critical(play: Ledger, strike: Strike, why: str) -> Strike:
    if cause := play.unit(strike.attacker).forbidder(Act.CRITICAL):
        play.emit(Denied(Act.CRITICAL, cause))
        return strike
    return evolve(strike, critical=why)


def exposure(play: Ledger, strike: Strike) -> str:
    """The condition that makes this hit critical, if one does."""
    target = play.unit(strike.target)
    return next((rule.name for rule in target.rules if rule.exposes(target, strike)), "")


def hit(play: Ledger, strike: Strike) -> None:
    exposed = exposure(play, strike)
    if not strike.damage:
        land(play, strike)
    elif exposed or play.unit(strike.attacker).forbidder(Act.CRITICAL):
        land(play, made_critical(play, strike, exposed))
    else:
        play.ask_about(strike, "Weakspot" if from_behind(play, strike) else "Critical Hit")


def miss(play: Ledger, strike: Strike) -> None:
    forceful = strike.damage and edge(play.unit(strike.target), strike) > 0
    if forceful and not play.unit(strike.attacker).forbidder(Act.CRITICAL):
        play.ask_about(evolve(strike, missed=True), "Critical Hit")
    else:
        play.tell(Did.MISS, strike.target, strike)


def land(play: Ledger, strike: Strike) -> None:
    attacker, target = play.unit(strike.attacker), play.unit(strike.target)
    damage, kind = damage_of(target, strike), type_of(strike)
    what, times = (Why.CRITICAL_HIT, 2) if strike.critical else (Why.HIT, 1)
    if strike.critical not in ("", "check"):
        play.tell(Did.HIT_CRITICALLY, attacker.id, cause=strike.critical)
    if strike.damage:
        fatigue = fatigue_from(target, strike)
        play.harm(target.id, damage.total, damage)
        play.shift(target.id, Why.OVERPOWERED, fatigue=fatigue)
    play.sway(attacker.id, target.id, what, times)
    if strike.melee and strike.armed:
        play.strain(attacker.id, what, times)
    for rule in attacker.rules:
        play.conditions[rule.name].on_landing(play, strike)
    for rule in target.rules:
        play.conditions[rule.name].on_struck(play, strike)
    kind.on_hit(play, strike)
    class_of(strike).on_hit(play, strike)
    if strike.critical:
        kind.on_critical(play, strike)
    skills.apply(play, strike)
    if damage.total:
        _aftermath(play, strike)


def _aftermath(play: Ledger, strike: Strike) -> None:
    attacker, critical = play.unit(strike.attacker), bool(strike.critical)
    combos = type_of(strike).combos and not class_of(strike).automatic
    due = {
        "Hurt": True,
        "Dizzy": strike.flurry or (critical and type_of(strike).combos),
        "Stun": strike.melee,
        "Fear": critical or any(rule.frightens for rule in attacker.rules),
        "Bloodlust": critical,
        "Combo": (combos or strike.flurry) and attacker.ap > 0,
    }
    for check in filter(due.get, due):
        play.ask_about(strike, check)
    if strike.flurry and not attacker.ap:
        play.shift(attacker.id, Why.SPENT_COMBO, vigor=-attacker.amount("combo_vigor"))


def rating(unit: Unit, stat: Stat, strike: Strike | None) -> int:
    value = unit.stat(stat)
    if strike is None:
        return value
    attacks = unit.id == strike.attacker
    if attacks and stat is Stat.SPEED and strike.throw_speed is not None:
        value = strike.throw_speed
    if strike.arc is Arc.FRONT:
        return value
    if not unit.state.is_default(FLANKING):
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
        strike,
        strike.damage,
        edge=max(0, 100 + PER_STEP * edge(target, strike)),
        opposed=_opposed(target, strike),
        fade=max(0, 100 - PER_ACTION * strike.earlier),
        earlier=strike.earlier,
        critical=200 if strike.critical else 100,
        conditions=tuple((rule.damage(target, strike), rule.name) for rule in target.rules),
    )
