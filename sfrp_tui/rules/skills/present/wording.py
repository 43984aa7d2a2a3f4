"""The words for each event."""

from collections.abc import Iterable

from sfrp_tui.core.command.events import worded
from sfrp_tui.core.text import counted, listed, sentence
from sfrp_tui.kit.grid import square_name
from sfrp_tui.kit.wording import overwritten, word
from sfrp_tui.rules.skills.commands.aims import area_text
from sfrp_tui.rules.skills.engine import events
from sfrp_tui.rules.skills.engine.events import Ending
from sfrp_tui.rules.skills.model.entries import Does, Range, Requirement, Sum, Target, Trigger, Whom
from sfrp_tui.rules.skills.model.state import Part, Source, Step

_ENDINGS = {
    Ending.STOPPED: "its user stops it",
    Ending.INTERRUPTED: "it is interrupted",
    Ending.RESHEETED: "its sheet has changed",
    Ending.SPENT: "its charges are spent",
    Ending.EXPIRED: "its time is up",
    Ending.SQUARES_LOST: "its squares are out of range",
}
_FIZZLES = {
    Does.PUSH: "{name} cannot be pushed any farther",
    Does.PULL: "{name} cannot be pulled any farther",
    Does.LEAP: "{name} stays put, as the square is not free",
    Does.APPLY: "{what} does not take hold, as the skill no longer affects {name}",
    Does.CURE: "{name} has no {what} to cure",
    Does.INTERRUPT: "{name} has no active skill to interrupt",
    **dict.fromkeys((Does.CANCEL, Does.REDUCE), "its trigger is already cancelled"),
}
_DISPLACED = {Does.PUSH: "is pushed", Does.PULL: "is pulled", Does.LEAP: "moves"}
_ENTRIES = {Trigger: "Trigger", Requirement: "Require", Target: "Target", Range: "origin"}

word(events.ConditionEnded, "{name} is no longer {condition}.")
word(events.ConditionUndefined, "No sheet defines {condition}, so it is only a reminder.")
word(events.Passed, "{name} does not react with {skill}.")
word(events.OutOfReach, "{skill} no longer reaches {name}.")
word(events.AftereffectDropped, "The Aftereffect of {skill} is dropped with its old sheet.")
word(events.SkillLost, "{skill} is lost: {name} is {why.state}.")
word(events.ChargesChanged, lambda e: f"{e.skill}: charges {_changed(e.charges)}.")
word(events.Released, lambda e: f"{e.skill} lets go of {e.name}, who is {_unfit(e.why)}.")
word(events.SpRegained, lambda e: f"{e.name} regains {e.sp[1] - e.sp[0]} SP, {_changed(e.sp)}.")
word(events.Wielded, lambda e: f"{e.name} now wields {_weapons(e.weapons)} ({e.action.noun}).")
word(events.MoveLost, lambda e: f"{e.name} can no longer reach {square_name(e.end)}.")


@worded.register
def _damaged(event: events.Damaged) -> str:
    kind = f"{event.kind} " if event.kind else ""
    damage = f"{event.amount.total} {kind}damage{_working(event.amount)}"
    return f"{_label(event.source)}: {event.name} takes {damage}. HP {_changed(event.hp)}."


@worded.register
def _moved(event: events.Moved) -> str:
    steps = f" ({event.steps} sq)" if event.steps else ""
    return f"{event.name} moves {square_name(event.start)} -> {square_name(event.end)}{steps}."


@worded.register
def _overwritten(event: events.Overwritten) -> str:
    if event.of:
        counts = "charges" if event.what == "charges" else "turns"
        return f"{event.name}'s {event.of} had {event.was or 'unlimited'} {counts}"
    if event.what == "weapons":
        return f"{event.name}'s weapons were {_weapons(event.was)}"
    return overwritten(event)


@worded.register
def _unchecked(event: events.Unchecked) -> str:
    text = event.entry.reminder if isinstance(event.entry, Range) else event.entry.text
    return sentence(f"Reminder, {_ENTRIES.get(type(event.entry), event.skill)}: {text}")


@worded.register
def _roll_entered(event: events.RollEntered) -> str:
    perfects = event.perfects
    result = "failure" if perfects is None else f"success, {counted(perfects, 'Perfect')}"
    return f"{event.skill} against {event.name}, {pool_text(event.pool)}: {result}."


@worded.register
def _skill_ended(event: events.SkillEnded) -> str:
    why, ends = event.why, f"{event.name}'s {event.skill} ends"
    if isinstance(why, events.Unfit):
        return f"{ends}: {why.name} is {_unfit(why)}."
    verb = "replaces" if why is Ending.REPLACED else "interrupts"
    return f"{ends}: {f'{event.by} {verb} it' if event.by else _ENDINGS[why]}."


@worded.register
def _awaited(event: events.Awaited) -> str:
    if event.step is Step.ROLL:
        return f"Roll {event.skill} against {event.name}"
    if event.step is Step.OFFER:
        return f"{event.name} {'must' if event.forced else 'may'} react with {event.skill}"
    return f'Enter the result of "{event.clause}" on {event.name}'


@worded.register
def _declared(event: events.Declared) -> str:
    skill, aim, names = event.skill, event.aim, listed(event.targets)
    verb = "spends a charge of" if event.charge else "reacts with" if skill.trigger else "uses"
    at = f" at {listed(map(square_name, aim.squares)) or names}"
    if skill.target.most is None:
        at = f", catching {names or 'nobody'}"
    elif skill.target.whom is Whom.SELF:
        at = ""
    sp = f"; SP {_changed(event.sp)}" if skill.cost else ""
    boost = f"; Boost, morale {_changed(event.morale)}" if aim.boost else ""
    return f"{event.name} {verb} {skill.name}{area_text(aim)}{at} ({skill.action.noun}{sp}{boost})."


@worded.register
def _landed(event: events.Landed) -> str:
    if isinstance(event, events.Reminded):
        on = f" on {event.name}" if event.name else ""
        return sentence(f"Reminder, {_label(event.source)}{on}: {event.clause}")
    return sentence(f"{_label(event.source)}: {_result(event)}")


def _result(event: events.Landed) -> str:
    name, clause = event.name, event.clause
    match event:
        case events.PoolChanged(amount=amount, pool=pool):
            by = f"{amount.total}{_working(amount)}"
            if clause.does is Does.HEAL:
                return f"{name} heals {by}. HP {_changed(pool)}"
            what = "SP" if clause.name.lower() == "sp" else "morale"
            verb = "gains" if clause.does is Does.GAIN else "loses"
            return f"{name} {verb} {by} {what}, {_changed(pool)}"
        case events.Displaced(start=start, end=end):
            return f"{name} {_DISPLACED[clause.does]} {square_name(start)} -> {square_name(end)}"
        case events.Afflicted(held_by=skill):
            timer = f" for {counted(clause.turns, 'turn')}" if clause.turns else ""
            return f"{name} is {clause.name}{timer}{f' while {skill} lasts' if skill else ''}"
        case events.Cancelled(happening=happening):
            return f'"{name} {happening}" is cancelled'
        case events.Reduced(amount=amount):
            return f"the damage is reduced by {amount.total}{_working(amount)}"
    return _FIZZLES[clause.does].format(name=name, what=clause.name)


def pool_text(pool: events.Pool) -> str:
    """The Attack entry, with its pool worked out where it can be."""
    extra = (*((dice, "Boost") for dice in pool.boosts), *pool.conditions)
    if pool.base:
        return f"{pool.total}d{_working(pool.base.plus(*extra))}{pool.attack.rest}"
    return ", ".join([str(pool.attack), *(f"{dice:+}d {source}" for dice, source in extra)])


def _label(source: Source) -> str:
    return {
        Part.HIT: f"Hit {source.number}/{source.hits}" if source.hits > 1 else "Hit",
        Part.CRITICAL: f"Critical {source.number}",
        Part.MISS: "Miss",
        Part.EFFECT: source.name,
        Part.AFTEREFFECT: f"{source.name}, Aftereffect",
        Part.BOOST: "Boost",
    }[source.part]


def _unfit(why: events.Unfit) -> str:
    return why.state or "out of range"


def _weapons(names: Iterable[str]) -> str:
    return listed(names) or "nothing"


def _changed(change: events.Change) -> str:
    return f"{change[0]} -> {change[1]}"


def _working(amount: Sum) -> str:
    """Such as " (3 STR + 2)". A bare number needs none."""
    parts = [*amount.parts]
    if len(parts) < 2 and not any(source for _, source in parts):
        return ""
    if amount.rolled:
        parts[0] = parts[0][0], f"rolled on {parts[0][1]}"
    terms = (f"{'-' if n < 0 else '+'} {abs(n)} {source}".rstrip() for n, source in parts)
    return f" ({' '.join(terms).removeprefix('+ ')})"
