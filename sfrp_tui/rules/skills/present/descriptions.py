"""Skills and conditions, put into few words."""

from collections.abc import Iterator

from sfrp_tui.core.text import counted, listed
from sfrp_tui.rules.skills.engine.play import SkillsPlay
from sfrp_tui.rules.skills.model.sheet import ActionType, ConditionRule, Skill
from sfrp_tui.rules.skills.model.state import Aftereffect, Running

NONE = "none"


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


def rule_text(rule: ConditionRule | None) -> str:
    if rule is None:
        return "no sheet defines it, so apply it by hand"
    parts = (
        rule.incapacitates and "cannot act",
        rule.dice and f"{rule.dice:+}d to attack",
        rule.speed and f"{rule.speed:+} speed",
        rule.armor and f"{-rule.armor:+} damage taken",
        rule.damage and f"{rule.damage} damage a turn",
        rule.note,
    )
    return ", ".join(str(part) for part in parts if part) or "a marker"


def conditions_text(play: SkillsPlay, who: int) -> str:
    named = (
        f"{each.name} ({counted(each.turns, 'turn')})" if each.turns else each.name
        for each in play.fighter(who).conditions
    )
    return ", ".join(dict.fromkeys(named)) or NONE


def aftereffect_text(play: SkillsPlay, pending: Aftereffect) -> str:
    use = pending.use
    on = listed(map(play.name, use.aim.targets)) or "its squares"
    return f"{use.skill} on {on}: {play.skill(use).aftereffects[pending.link - 1]}"


def running_text(play: SkillsPlay, who: int) -> str:
    return ", ".join(_running(play, each) for each in play.running(who)) or NONE


def _running(play: SkillsPlay, running: Running) -> str:
    notes = [f"on {play.name(who)}" for who in running.holds if who != running.use.user]
    notes += [counted(running.charges, "charge")] if running.charges else []
    notes += [counted(running.turns, "turn")] if running.turns else []
    return f"{running.use.skill} ({', '.join(notes)})" if notes else running.use.skill
