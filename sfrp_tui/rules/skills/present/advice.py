"""A skill's entries in few words, and what `sfrp check` says of a sheet."""

from collections.abc import Iterator

from sfrp_tui.core.text import counted, fold
from sfrp_tui.core.view.report import Report, Section
from sfrp_tui.rules.skills.model.entries import Does
from sfrp_tui.rules.skills.model.sheet import BUILT_IN, ActionType, Sheet, Skill


def advice(sheet: Sheet) -> Report:
    """Each skill as it was understood, with whatever is left to the players."""
    return Report(sheet.name, tuple(_skill_section(sheet, skill) for skill in sheet.skills))


def _skill_section(sheet: Sheet, skill: Skill) -> Section:
    tags = " ".join(f"[{tag}]" for tag in skill.tags)
    given = (f"{label}: {text}" for label, text in entries(skill))
    by_hand = (f"Only a reminder: {text}" for text in dict.fromkeys(_by_hand(sheet, skill)))
    lines = filter(None, (skill.description, *given, *by_hand))
    return Section(f"{skill.name} ({skill.action}, {skill.cost} SP) {tags}", tuple(lines))


def _by_hand(sheet: Sheet, skill: Skill) -> Iterator[str]:
    yield from (need.text for need in skill.require if need.fact is None)
    if skill.trigger and not skill.trigger.happening:
        yield f"{skill.trigger} (say when with `react`)"
    if not skill.target.understood:
        yield skill.target.text
    if skill.range and skill.range.reminder:
        yield skill.range.reminder
    defined = [fold(rule.name) for rule in (*sheet.conditions, *BUILT_IN)]
    for clause in skill.clauses:
        if clause.does is Does.REMIND:
            yield clause.text
        elif clause.does is Does.APPLY and fold(clause.name) not in defined:
            yield f"what {clause.name} does (define it under [[conditions]])"


def price(skill: Skill) -> str:
    """Which menu it stands in tells an action from a reaction."""
    usual = skill.action in (ActionType.ACTION, ActionType.REACTION)
    return f"{skill.cost} SP" if usual else f"{skill.action}, {skill.cost} SP"


def entries(skill: Skill) -> Iterator[tuple[str, str]]:
    """A skill's description, entry by entry, in the order that the rules print them."""
    ammo, boost = skill.ammo, skill.boost
    shown = (
        *(("Require", need) for need in skill.require),
        ("Trigger", skill.trigger),
        ("Priority", skill.priority),
        (
            "Charges",
            ammo and f"{ammo.charges}, spent {f'as {ammo.spend}' if ammo.spend else 'on hit'}",
        ),
        ("Target", skill.target),
        ("Range", skill.range),
        ("Attack", skill.attack),
        *(("Hit", hit) for hit in skill.hits),
        *((f"Critical {each.value}", each.body) for each in skill.criticals),
        ("Miss", skill.miss),
        ("Per charge", ammo and ammo.effect),
        ("Effect", skill.effect),
        ("Duration", skill.duration and counted(skill.duration, "turn")),
        *(("Aftereffect", each) for each in skill.aftereffects),
        (f"Boost {boost.value}" if boost and boost.value else "Boost", boost and boost.body),
    )
    return ((label, str(entry)) for label, entry in shown if entry)


def outcomes(skill: Skill) -> str:
    """What it does, without how it is aimed."""
    aiming = ("Target", "Range", "Trigger", "Priority", "Require")
    return " ".join(f"{key}: {text}." for key, text in entries(skill) if key not in aiming)
