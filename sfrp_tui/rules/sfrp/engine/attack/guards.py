"""Defenses with HP. One stops a whole attack, effects and all, however little HP it has."""

from attrs import evolve

from sfrp_tui.rules.sfrp.engine import events
from sfrp_tui.rules.sfrp.engine.attack import mitigation
from sfrp_tui.rules.sfrp.engine.events import Sum
from sfrp_tui.rules.sfrp.engine.fighter.active_conditions import barred
from sfrp_tui.rules.sfrp.engine.hooks.condition import Bar
from sfrp_tui.rules.sfrp.engine.hooks.effect import Profile, Quality
from sfrp_tui.rules.sfrp.engine.hooks.hit import Hit
from sfrp_tui.rules.sfrp.engine.play import Play
from sfrp_tui.rules.sfrp.model.fighter import Guard

UNASKED = ("Barrier", "Aura")  # These take a hit without a `block`.
SUMMONED = ("Obstacle", "Summon")


def set_guard(play: Play, who: int, guard: Guard) -> None:
    """Raise, change or, at 0 HP, remove a defense."""
    old = play[who].guards
    known = old if play[who].guard(guard.name) else (*old, guard)
    guards = (guard if each.name == guard.name else each for each in known)
    play.update(who, guards=tuple(each for each in guards if each.hp > 0))


def forbidden(play: Play, who: int, guard: Guard) -> str:
    """What keeps the fighter from using this kind of defense, or an empty string."""
    return "" if guard.kind == "Summon" else barred(play.state, play[who], Bar.GUARDS)


def stopped(play: Play, hit: Hit, blocking: str = "") -> bool:
    """Put the hit to the defense chosen, then to those that stand by themselves."""
    if not (guards := play[hit.target].guards):
        return False
    chosen = [guard for guard in guards if guard.name == blocking]
    standing = [guard for guard in guards if guard.kind in UNASKED and guard.name != blocking]
    usable = (guard for guard in standing if not forbidden(play, hit.target, guard))
    return any(_stops(play, hit, guard) for guard in (*chosen, *usable))


def _stops(play: Play, hit: Hit, guard: Guard) -> bool:
    for rule in (effect.rule for effect in hit.profile.effects):
        if guard.kind in rule.destroys:
            set_guard(play, hit.target, evolve(guard, hp=0))
            hit.notes.append(events.GuardBeaten(guard.name, rule.name, "destroyed"))
            return False
    for rule in (effect.rule for effect in hit.profile.effects):
        if guard.kind in (rule.passes_sturdy if guard.sturdy else rule.passes):
            hit.notes.append(events.GuardBeaten(guard.name, rule.name, "passed"))
            return False
    damage = _damage_to(play, hit, guard)
    set_guard(play, hit.target, evolve(guard, hp=max(0, guard.hp - damage)))
    hit.notes.append(events.GuardHit(guard, damage))
    if guard.kind in SUMMONED and (effect := hit.profile[Quality.RUNS_THROUGH]):
        hit.notes.append(events.GuardBeaten(guard.name, effect, "pierced"))
        return False
    if Quality.CLEAVES in hit.profile and (damage > guard.hp or _beats_mitigation(hit.profile)):
        hit.cleaved += ((guard.name, guard.hp),)
        return False
    return True


def _beats_mitigation(profile: Profile) -> bool:
    ignores = Quality.TRUE_DAMAGE in profile or Quality.BEATS_DEFENSE in profile
    return ignores or profile.true_levels > 0 or profile.least_damage > 0


def _damage_to(play: Play, hit: Hit, guard: Guard) -> int:
    if Quality.TRUE_DAMAGE in hit.profile:
        return hit.sum.total
    left = max(0, hit.sum.total - sum(hp for _, hp in hit.cleaved))
    if guard.kind not in SUMMONED:
        return left
    # What is summoned stands on its owner's panel, and shares any levels that it takes off.
    shared = Hit(hit.strike, hit.target, Sum(left), hit.power)
    mitigation.take_off_levels(play, shared, hit.profile.true_levels, panel_only=True)
    return shared.sum.total
