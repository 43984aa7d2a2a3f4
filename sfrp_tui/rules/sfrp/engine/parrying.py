"""Parries and counters. Both attacks count after their boosts and before any mitigation."""

from attrs import evolve

from sfrp_tui.core.errors import Impossible
from sfrp_tui.rules.sfrp.engine import (
    actions,
    answering,
    boosts,
    charges,
    declaring,
    landing,
    readiness,
    strikes,
)
from sfrp_tui.rules.sfrp.engine.condition import Bar
from sfrp_tui.rules.sfrp.engine.conditions import barred
from sfrp_tui.rules.sfrp.engine.effect import Quality, profile_of, read_effect
from sfrp_tui.rules.sfrp.engine.hit import Hit
from sfrp_tui.rules.sfrp.engine.play import Play
from sfrp_tui.rules.sfrp.engine.reach import out_of_reach
from sfrp_tui.rules.sfrp.engine.use import Use, Wish
from sfrp_tui.rules.sfrp.model.damage import Damage
from sfrp_tui.rules.sfrp.model.strike import Power, Strike

_A_COUNTER_GAINS = ("Auto-Hit", "True Damage")


def parry(play: Play, wish: Wish) -> None:
    blow = answering.face(play)
    answering.require_attack(blow)
    who, attacker = blow[0].target, blow[0].attacker
    _require_parriable(play, blow)
    use = readiness.prepare(play, who, wish, parry=True)
    if use.supportive:
        raise Impossible(f"{wish.attack.name} is not an attack, so it cannot parry.")
    use.targets = [attacker]
    start = play[who].clock
    label = actions.spend(play, who, 1 + use.profile.extra_actions)
    beat = strikes.Beat(play.new_id(), start, play[who].clock)
    strength = _strength(play, use)
    charges.clear(
        play, who, use.attack.name
    )  # It is released, so what gets through cannot strip it.
    hits = [Hit.of(strike) for strike in blow]
    excess = strength - sum(hit.sum.total for hit in hits)
    means = " ".join(
        [f"{use.attack.name}{' (card)' * use.attack.card}, {strength}% ({label}).", *use.notes]
    )
    for hit in hits:
        if strength >= hit.sum.total:
            landing.report(play, hit.strike, f"{hit.sum.total}%, parried with {means} Interrupted.")
            strength -= hit.sum.total
            interrupt_chain(play, hit.strike)
        else:
            play.tell(who, f"Meets {hit.strike.label} with {means}")
            hit.sum.add(-strength, "parry")
            strength = 0
            landing.land(play, hit)
    if excess > 0:
        _counter(play, use, excess, beat)
    declaring.finish(play, use)


def _require_parriable(play: Play, blow: list[Strike]) -> None:
    fighter = play[blow[0].target]
    if nature := barred(play.state, fighter, Bar.PARRYING):
        play.refuse(f"{fighter.name} does not parry ({nature}).")
    for strike in blow:
        profile = profile_of(strike.effects)
        if effect := profile[Quality.BEATS_PARRY]:
            play.refuse(f"{strike.label} cannot be parried: {effect}. Answer it another way.")
        elif effect := profile[Quality.DOUBTS_PARRY]:
            play.warn(f"The rules may not allow a parry against {effect}. A moderator may differ.")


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
        landing.report(play, later, "cancelled with its chain.")
    play.rework_pending(lambda later: None if later.chain == strike.chain else later)
    play.change(awaiting=tuple(later for later in state.awaiting if later.chain != strike.chain))


def _counter(play: Play, use: Use, points: int, beat: strikes.Beat) -> None:
    user, target = play[use.user], play[use.targets[0]]
    if not target.standing or out_of_reach(play.state, user, use.attack, use.profile, target):
        play.tell(user.id, f"No counter: {use.attack.name} cannot reach {target.name}.")
        return
    damage = Damage.of(points)
    strike = strikes.strike_of(play, use, target.id, Power(damage, damage), beat)
    kept = (text for text in strike.effects if not read_effect(text).rule.splits_damage)
    effects = tuple(dict.fromkeys((*_A_COUNTER_GAINS, *kept)))
    play.change(pending=(*play.state.pending, evolve(strike, kind="counter", effects=effects)))
    play.tell(user.id, f"Counters {target.name} for {points}%.")
