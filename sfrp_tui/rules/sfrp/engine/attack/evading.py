"""Evading with Warps. A virus's dodges are Warps that come back every turn."""

from typing import NamedTuple

from attrs import evolve

from sfrp_tui.core.text import counted
from sfrp_tui.rules.sfrp.engine import events
from sfrp_tui.rules.sfrp.engine.attack import answering, landing
from sfrp_tui.rules.sfrp.engine.fighter import stats
from sfrp_tui.rules.sfrp.engine.fighter.active_conditions import barred
from sfrp_tui.rules.sfrp.engine.hooks.condition import Bar
from sfrp_tui.rules.sfrp.engine.hooks.effect import Quality, profile_of
from sfrp_tui.rules.sfrp.engine.hooks.hit import Hit
from sfrp_tui.rules.sfrp.engine.play import Play
from sfrp_tui.rules.sfrp.model.modifier import Stat
from sfrp_tui.rules.sfrp.model.state import State
from sfrp_tui.rules.sfrp.model.strike import Strike


class Price(NamedTuple):
    warps: int
    spare: int  # Avoidances left over for later attacks in this Response.
    dearer_for: tuple[str, ...]  # What makes it take more than one avoidance.
    beaten_by: str  # An effect against which no Warp works.


def price(state: State, strike: Strike) -> Price:
    fighter, profile = state[strike.target], profile_of(strike.effects)
    tags = stats.tags(strike.attack, strike.range, strike.traits)
    extras = [
        (m.source, m.modifier.amount) for m in stats.modifiers(state, fighter, Stat.AVOIDANCE, tags)
    ]
    if Quality.MULTI_TARGET in profile:
        extras.insert(0, (profile[Quality.MULTI_TARGET], 1))
    needed = max(1, 1 + sum(amount for _, amount in extras))
    narrow = barred(state, fighter, Bar.WIDE_WARPS)
    width = 1 if narrow else max(1, stats.value(state, fighter, Stat.EVADES))
    beaten_by = profile[Quality.BEATS_WIDE_WARPS] or (
        profile[Quality.BEATS_WARPS] if width == 1 else ""
    )
    dearer_for, spare = tuple(name for name, _ in extras), fighter.tally.spare_evades
    if narrow or Quality.SPENDS_WHOLE_WARPS in profile:
        return Price(-(-needed // width), spare, dearer_for, beaten_by)
    warps = -(-max(0, needed - spare) // width)
    return Price(warps, spare + warps * width - needed, dearer_for, beaten_by)


def dodge(play: Play) -> None:
    blow = answering.face(play)
    answering.require_attack(blow)
    fighter = play[blow[0].target]
    cost = max((price(play.state, strike) for strike in blow), key=lambda p: (p.beaten_by, p.warps))
    left, planned = stats.left(play.state, fighter, Stat.WARPS), blow[0].dodges
    if 0 < planned <= left and (cost.beaten_by or planned < cost.warps):
        _try_in_vain(play, blow, cost)
        return
    if cost.beaten_by:
        play.refuse(
            f"{blow[0].label} cannot be evaded: {cost.beaten_by}.",
            answering.ANOTHER_WAY,
            brief=cost.beaten_by,
        )
    if left < cost.warps:
        needs = counted(cost.warps, "dodge" if fighter.virus else "Warp")
        why = f" ({', '.join(cost.dearer_for)})" if cost.dearer_for else ""
        play.refuse(
            f"That takes {needs}{why}, and {fighter.name} has {left or 'none'} left.",
            brief=f"takes {needs}, has {left or 'none'}",
        )
    spent = min(left, cost.warps)
    stats.use_up(play, fighter.id, Stat.WARPS, spent)
    freed = any(Quality.FREES_AN_EVADE in profile_of(strike.effects) for strike in blow)
    play.tally(fighter.id, spare_evades=cost.spare + freed)
    warps, virus = (cost.warps, left, left - spent), fighter.virus is not None
    for strike in blow:
        attacker = landing.named_attacker(play.state, strike)
        play.tell(events.Evaded(fighter.id, strike, attacker, *warps, cost.dearer_for, virus))


def _try_in_vain(play: Play, blow: list[Strike], cost: Price) -> None:
    """A virus spends its dodges on the heaviest attacks even where they cannot work."""
    stats.use_up(play, blow[0].target, Stat.WARPS, blow[0].dodges)
    for strike in blow:
        hit = Hit.of(evolve(strike, dodges=0))
        hit.notes.append(events.DodgeFailed(cost.beaten_by, cost.warps, cost.dearer_for))
        landing.land(play, hit)
