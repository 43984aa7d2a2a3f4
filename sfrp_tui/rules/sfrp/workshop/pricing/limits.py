"""What the rules forbid whatever is paid: on one attack, and across a sheet."""

from collections import Counter
from collections.abc import Iterator, Sequence

from attrs import evolve

from sfrp_tui.core.text import counted, fold, listed
from sfrp_tui.rules.sfrp.engine.hooks.effect import Profile, Quality, bracketed, profile_of
from sfrp_tui.rules.sfrp.model.sheet import Attack, Sheet
from sfrp_tui.rules.sfrp.workshop.price_list.baselines import BASELINES, Baseline, baseline_named
from sfrp_tui.rules.sfrp.workshop.price_list.drawbacks import self_damage_steps
from sfrp_tui.rules.sfrp.workshop.price_list.effects import price_of
from sfrp_tui.rules.sfrp.workshop.price_list.grades import grade_named

WEAPONS, ATTACKS_TO_A_WEAPON = 4, 5
NO_TRAIT = "Every attack has at least one trait. Give it Null if no other fits."
_BASIC, _ADVANCED = 1, 3


def of_attack(attack: Attack, baseline: Baseline, sheet: Sheet, debt: int) -> Iterator[str]:
    profile, grade = profile_of(attack.effects), grade_named(attack.grade)
    if debt:
        yield (
            f"It costs {counted(debt, 'level')} more than it has. "
            "Add a drawback, or drop an effect."
        )
    if sheet.prestige < grade.prestige:
        yield f"A {grade.name} needs Prestige {grade.prestige}, not {sheet.prestige}."
    if not attack.traits:
        yield NO_TRAIT
    if len(attack.traits) > baseline.traits:
        yield (
            f"{baseline.name} allows {counted(baseline.traits, 'trait')}, "
            f"and it has {len(attack.traits)}."
        )
    yield from _breakers(profile)
    yield from _hits(profile, sheet)
    yield from _effects(attack, baseline, sheet)
    yield from _named(attack, sheet)


def _breakers(profile: Profile) -> Iterator[str]:
    breakers = [effect for effect in profile.effects if effect.rule.breaker]
    tiers, names = [e.rule.breaker for e in breakers], bracketed(e.text for e in breakers)
    if len(tiers) > 1 and _ADVANCED in tiers:
        yield f"An Advanced Breaker must be the only breaker, and it has {names}."
    elif len(tiers) > 2:
        yield f"An attack holds two breakers at most, and it has {names}."
    elif len(tiers) == 2 and _BASIC not in tiers:
        yield f"One of two breakers must be Basic (Break, Seek or Cut), and it has {names}."


def _hits(profile: Profile, sheet: Sheet) -> Iterator[str]:
    for quality in (Quality.CHAINS, Quality.SPLITS):
        if quality in profile and profile.hits < 2:
            yield f"{profile[quality]} needs several hits. Add [2 Hits] or more."
    if Quality.CHAINS in profile and profile.hits > sheet.actions:
        yield (
            f"Avoided Separately allows one hit for each of the character's {sheet.actions} "
            f"Actions, and it has {profile.hits}."
        )
    if Quality.CHAINS in profile and Quality.OPENS_COMBO in profile:
        yield "Combo cannot go with Avoided Separately. Keep one."


def _effects(attack: Attack, baseline: Baseline, sheet: Sheet) -> Iterator[str]:
    profile = profile_of(attack.effects)
    bought = [effect for effect in profile.effects if effect.text not in baseline.effects]
    most = max(self_damage_steps(sheet))
    if (harm := profile.find("Self-Damage")) and harm.number > most:
        yield f"At {sheet.hp} HP a character may give up {most}% at most, not {harm.number}%."
    if (empower := profile.find("Empower")) and not price_of(empower, attack, sheet).cost:
        yield "Empower needs a status on the same attack."
    if Quality.NEEDS_DISTANCE in profile and attack.range == "melee":
        yield "Long Range cannot be used in melee, so a melee attack could never be made."
    if Quality.FREE in profile:
        slow = (e for e in bought if price_of(e, attack, sheet).cost.delays)
        if names := bracketed(e.text for e in slow if Quality.FREE not in e.rule.qualities):
            yield f"An Automatic attack can have no effect that needs cooldown or charge: {names}."


def _named(attack: Attack, sheet: Sheet) -> Iterator[str]:
    """Faults in the other attacks that this one names."""
    profile = profile_of(attack.effects)
    for other in _others(profile, "Only After", sheet):
        if not profile_of(other.effects).heavy:
            yield f"Only After needs an attack with a cooldown or charge. {other.name} has none."
    for other in _others(profile, "Alternative Use", sheet):
        if (theirs := baseline_named(other.baseline)) and theirs.name != attack.baseline:
            yield f"An Alternative Use keeps the same baseline, and {other.name} is {theirs.name}."


def _others(profile: Profile, naming: str, sheet: Sheet) -> list[Attack]:
    if not (effect := profile.find(naming)):
        return []
    names = [*map(fold, effect.words)]
    return [attack for attack in sheet.attacks if fold(attack.name) in names]


def _counted_attacks(sheet: Sheet) -> list[Attack]:
    """The attacks that take a place, which an option or a half of another does not."""
    parts = {
        other.name
        for attack in sheet.attacks
        for naming in ("Alternative Use", "Dual Baseline")
        for other in _others(profile_of(attack.effects), naming, sheet)
    }
    return [attack for attack in sheet.attacks if attack.name not in parts]


def brought_by(attack: Attack, others: Sequence[Attack], sheet: Sheet) -> list[str]:
    """The faults of the whole sheet that it would not have without this attack."""
    before, after = (
        [*of_weapons(each), *of_conversions(each)]
        for each in (evolve(sheet, attacks=(*others,)), evolve(sheet, attacks=(*others, attack)))
    )
    return [fault for fault in after if fault not in before]


def of_weapons(sheet: Sheet) -> Iterator[str]:
    attacks = _counted_attacks(sheet)
    names = {fold(attack.weapon): attack.weapon for attack in attacks if attack.weapon}
    if len(names) > WEAPONS:
        yield f"A character has {WEAPONS} weapons at most, and here are {listed(names.values())}."
    for weapon, held in Counter(fold(attack.weapon) for attack in attacks).items():
        if weapon and held > ATTACKS_TO_A_WEAPON:
            yield f"{names[weapon]} has {held} attacks, and a weapon holds {ATTACKS_TO_A_WEAPON}."
    if len(attacks) > WEAPONS * ATTACKS_TO_A_WEAPON:
        yield (
            f"{WEAPONS} weapons of {ATTACKS_TO_A_WEAPON} attacks make "
            f"{WEAPONS * ATTACKS_TO_A_WEAPON} at most, and the sheet has {len(attacks)}."
        )


def of_conversions(sheet: Sheet) -> Iterator[str]:
    attacks = _counted_attacks(sheet)
    for baseline in BASELINES:
        names = [each.name for each in attacks if baseline_named(each.baseline) is baseline]
        if baseline.conversions and len(names) > baseline.conversions:
            yield (
                f"{baseline.name} has a Conversion Limit of {baseline.conversions}, "
                f"and the sheet has {len(names)}: {listed(names)}."
            )
