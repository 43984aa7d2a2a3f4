"""Parries and counters. Both attacks count after their boosts and before any mitigation."""

from attrs import evolve

from sfrp_tui.core.errors import Impossible
from sfrp_tui.rules.sfrp.engine import events
from sfrp_tui.rules.sfrp.engine.attack import (
    answering,
    boosts,
    declaring,
    halves,
    landing,
    readiness,
    strikes,
    using,
)
from sfrp_tui.rules.sfrp.engine.events import Reason
from sfrp_tui.rules.sfrp.engine.fighter.active_conditions import barred
from sfrp_tui.rules.sfrp.engine.fighter.reach import unusable
from sfrp_tui.rules.sfrp.engine.hooks.condition import Bar
from sfrp_tui.rules.sfrp.engine.hooks.effect import Quality, profile_of, read_effect
from sfrp_tui.rules.sfrp.engine.hooks.hit import Hit
from sfrp_tui.rules.sfrp.engine.hooks.use import AttackOrder, Use
from sfrp_tui.rules.sfrp.engine.play import Play
from sfrp_tui.rules.sfrp.engine.timers import charges
from sfrp_tui.rules.sfrp.model.damage import Damage
from sfrp_tui.rules.sfrp.model.strike import Power, Strike

_A_COUNTER_GAINS = ("Auto-Hit", "True Damage")


def parry(play: Play, order: AttackOrder) -> None:
    blow = answering.face(play)
    answering.require_attack(blow)
    who, attacker = blow[0].target, blow[0].attacker
    _require_parriable(play, blow)
    use = readiness.prepare(play, who, order, parry=True)
    blades = [half for half in use.halves if not half.supportive]
    if not blades:
        raise Impossible(
            f"{order.attack.name} is not an attack, so it cannot parry.", brief="not an attack"
        )
    for half in use.halves:
        half.targets = [who if half.supportive else attacker]
    blades = _usable(play, use, blades)
    using.aim(play, blades[0])
    start = play[who].clock + use.profile.lead_actions
    cost = using.spend(play, use, 1)
    beat = strikes.Beat(play.new_id(), min(start, play[who].clock), play[who].clock)
    shares = [_strength(play, half) for half in blades]
    strength = sum(shares)
    if use.half and use.half.targets:
        use.note(events.OtherHalf(use.half.attack.name, fires=True, notes=(*use.half.notes,)))
    charges.clear(play, who, use.attack.name)  # What gets through cannot strip what is released.
    hits = [Hit.of(strike) for strike in blow]
    excess = strength - sum(hit.sum.total for hit in hits)
    declared, left = use.declared(cost), strength
    for hit in hits:
        named, damage = landing.named_attacker(play.state, hit.strike), hit.sum.total
        play.tell(
            events.Parried(who, hit.strike, named, damage, declared, strength, left >= damage)
        )
        if left >= damage:
            left -= damage
            interrupt_chain(play, hit.strike)
        else:
            hit.add(-left, Reason.PARRY)
            left = 0
            landing.land(play, hit)
    if excess > 0:
        _counter(play, use, [*zip(blades, shares, strict=True)], excess, beat)
    declaring.finish(play, use)


def _usable(play: Play, use: Use, blades: list[Use]) -> list[Use]:
    """Leave out a half that may not be used just now, unless that would leave none."""
    user, attacker = play[use.user], play[blades[0].targets[0]]
    out = [half for half in blades if unusable(user, half.attack, half.profile, attacker)]
    if len(out) == len(blades):
        return blades
    for half in out:
        half.targets = []
        use.note(events.OtherHalf(half.attack.name, fires=False))
    return [half for half in blades if half.targets]


def _require_parriable(play: Play, blow: list[Strike]) -> None:
    fighter = play[blow[0].target]
    if nature := barred(play.state, fighter, Bar.PARRYING):
        play.refuse(f"{fighter.name} does not parry ({nature}).", brief="does not parry")
    for strike in blow:
        if effect := profile_of(strike.effects)[Quality.BEATS_PARRY]:
            play.refuse(
                f"{strike.label} cannot be parried: {effect}.", answering.ANOTHER_WAY, brief=effect
            )


def _strength(play: Play, use: Use) -> int:
    """One Action makes one hit of a chain, and the whole of anything else."""
    power = boosts.power_of(play, use)
    if readiness.is_chain(use) and not declaring.in_one_action(use):
        return evolve(power, parts=(0,), even=True).points
    return power.points


def interrupt_chain(play: Play, strike: Strike) -> None:
    """Cancel the rest of the strike's chain. Hits that have landed stand."""
    if not strike.chain:
        return
    state = play.state
    for later in (s for s in (*state.pending, *state.awaiting) if s.chain == strike.chain):
        play.tell(events.Cancelled(later.target, later, landing.named_attacker(state, later)))
    play.rework_pending(lambda later: None if later.chain == strike.chain else later)
    play.change(awaiting=tuple(later for later in state.awaiting if later.chain != strike.chain))


def _counter(
    play: Play, parry: Use, shares: list[tuple[Use, int]], excess: int, beat: strikes.Beat
) -> None:
    """What is left of a parry flies back as one blow, from whichever of its halves can reach."""
    user, target = play[parry.user], play[shares[0][0].targets[0]]
    reaching = [(half, share) for half, share in shares if halves.reaches(play, half, target.id)]
    points = min(excess, sum(share for _, share in reaching))
    if not (target.standing and points):
        play.tell(events.Countered(user.id, parry.attack.name, target.name, None))
        return
    use = reaching[0][0]
    damage = Damage.of(points)
    strike = strikes.strike_of(play, use, target.id, Power(damage, damage), beat)
    kept = (text for text in strike.effects if not read_effect(text).rule.splits_damage)
    effects = tuple(dict.fromkeys((*_A_COUNTER_GAINS, *kept)))
    counter = evolve(
        strike, kind="counter", effects=effects, phases=strike.phases or parry.profile.heavy
    )
    play.change(pending=(*play.state.pending, counter))
    play.tally(user.id, aimed_at=(*user.tally.aimed_at, target.id))
    play.tell(events.Countered(user.id, use.attack.name, target.name, counter))
