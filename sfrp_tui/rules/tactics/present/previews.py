"""A few words on what an action would do, from its events and the state that it leads to."""

from collections.abc import Iterator

from attrs import evolve

from sfrp_tui.core.command.play import Outcome
from sfrp_tui.kit.grid import square_name
from sfrp_tui.rules.tactics.engine import strikes
from sfrp_tui.rules.tactics.engine.events import Did, Incident, Paid
from sfrp_tui.rules.tactics.engine.play import TacticsPlay
from sfrp_tui.rules.tactics.engine.senses import arc_of
from sfrp_tui.rules.tactics.engine.strikes import damage_of
from sfrp_tui.rules.tactics.model.state import Act, Fighter, State, Strike

_NOTABLE = {
    Did.HANG: "it hangs 1 tile short",
    Did.OPEN_UP: "allows a Flurry",
    Did.EVADE: "misses ({})",
}


def of_result(before: TacticsPlay, outcome: Outcome[State]) -> str:
    return "; ".join(_effects(before, outcome)) or "nothing more"


def of_action(before: TacticsPlay, outcome: Outcome[State]) -> str:
    paid, after = outcome.events(Paid), TacticsPlay(outcome.state)
    ap = sum(each.ap[0] - each.ap[1] for each in paid if each.ap)
    vigor = sum(each.vigor[0] - each.vigor[1] for each in paid if each.vigor)
    cost = [f"{spent} {gauge}" for spent, gauge in ((ap, "AP"), (vigor, "vigor")) if spent]
    strike = next((task.strike for task in after.state.agenda if task.strike), None)
    if strike and strike.damage:
        return ", ".join([_harm(after, strike), *cost])
    return "; ".join([", ".join(cost) or "free", *_effects(before, outcome)])


def fells(before: TacticsPlay, outcome: Outcome[State]) -> bool:
    """Whether it defeats or kills the poster, now or as soon as its checks are made."""
    was, now = before.poster, TacticsPlay(outcome.state).unit(before.state.active)
    last_act = any(each.dying_will for each in outcome.events(Paid))
    return last_act or now.fighter.out in ("dead", "beaten") or (now.fallen and not was.fallen)


def _harm(play: TacticsPlay, strike: Strike) -> str:
    """What it does if it lands, with all that no check can change."""
    if strike.friendly or (strike.kind and strike.kind.rhetoric):
        return f"{strike.damage} damage"
    attacker, target = play.unit(strike.attacker), play.unit(strike.target)
    if cause := strikes.thwarted(attacker, target, strike):
        return f"misses ({cause})"
    exposed = "" if attacker.forbidder(Act.CRITICAL) else strikes.exposure(play, strike)
    strike = evolve(strike, arc=arc_of(target, attacker.square), critical=exposed)
    return f"{damage_of(target, strike).total} damage"


def _effects(before: TacticsPlay, outcome: Outcome[State]) -> Iterator[str]:
    after, subject = outcome.state, before.waiting and before.waiting.subject
    for old, new in zip(before.state.fighters, after.fighters, strict=True):
        parts = [f"is {new.out}"] if new.out != old.out else [*_changes(old, new)]
        if new.id == subject and not parts and new.willpower != old.willpower:
            parts.append(f"{new.willpower - old.willpower:+} will")
        if parts:
            yield f"{after.name(new.id)} {', '.join(parts)}"
    for event in outcome.events(Incident):
        if event.kind in _NOTABLE:
            yield _NOTABLE[event.kind].format(event.cause)
    for task in after.agenda[:1]:
        yield f"{task.name} {'reroll' if task.rerolled else 'check'} next"


def _changes(old: Fighter, new: Fighter) -> Iterator[str]:
    had, has = ([held.name for held in each.conditions] for each in (old, new))
    if new.vitality != old.vitality:
        yield f"{new.vitality - old.vitality:+} vitality"
    if new.vigor > old.vigor:
        yield f"+{new.vigor - old.vigor} vigor"
    if new.square != old.square:
        yield f"to {square_name(new.square)}"
    if new.facing is not old.facing:
        yield f"faces {new.facing}"
    yield from (name for name in has if name not in had)
    yield from (f"ends {name}" for name in had if name not in has)
    yield from (f"{boost.steps:+} {boost.stat}" for boost in new.boosts[len(old.boosts) :])
    if new.weapon_at and not old.weapon_at:
        yield "disarmed"
