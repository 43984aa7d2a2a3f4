"""The charge and cooldown that an attack has without listing them: its class's, and its half's."""

from functools import lru_cache
from math import inf

from attrs import evolve

from sfrp_tui.rules.sfrp.engine.hooks.effect import Profile, profile_of, read_effect
from sfrp_tui.rules.sfrp.model.sheet import Attack, Sheet

_BY_CLASS = {
    "signature": ("1-Turn Held Charge", "1-Turn Mandatory Cooldown"),
    "giga": ("Full-Turn Charge", "3-Turn Mandatory Cooldown"),
}


def as_played(sheet: Sheet, attack: Attack) -> Attack:
    """The attack with every cost that it must pay. One that it lists already is not added again."""
    half = sheet.arsenal.get(profile_of(attack.effects).partner)
    return _with_costs(attack, half) if half or attack.grade != "standard" else attack


def profile_for(sheet: Sheet, attack: Attack) -> Profile:
    return profile_of(as_played(sheet, attack).effects)


def of_class(attack: Attack) -> tuple[str, ...]:
    """A card of Mega or Giga class has only the costs that it prints."""
    return () if attack.card else _BY_CLASS.get(attack.grade, ())


@lru_cache(maxsize=512)
def _with_costs(attack: Attack, half: Attack | None) -> Attack:
    if half is None:
        return evolve(attack, effects=at_least(attack.effects, of_class(attack)))
    if of_class(half) and not attack.giga_attack:
        attack = evolve(attack, grade=half.grade)
    # Automatic has a cooldown too, but it is no cost to pass on.
    timers = (text for text in half.effects if not read_effect(text).rule.qualities)
    return evolve(attack, effects=at_least(attack.effects, (*timers, *of_class(attack))))


def at_least(effects: tuple[str, ...], costs: tuple[str, ...]) -> tuple[str, ...]:
    """The effects, raised to any of these charges and cooldowns that they fall short of."""
    for cost in costs:
        has, due = _burdens(profile_of(effects)), _burdens(profile_of((cost,)))
        if any(own < least for own, least in zip(has, due, strict=True)):
            rule = read_effect(cost).rule
            effects = (*(text for text in effects if read_effect(text).rule is not rule), cost)
    return effects


def _burdens(profile: Profile) -> tuple[float, ...]:
    return (
        profile.cooldown,
        profile.mandatory,
        profile.cooling_cost or inf,
        profile.action_charges,
        profile.holds,
        profile.full_turn_charges,
    )
