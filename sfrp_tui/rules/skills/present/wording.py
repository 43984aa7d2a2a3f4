"""The words for each event."""

from sfrp_tui.core.command.events import worded
from sfrp_tui.core.text import counted, listed, sentence
from sfrp_tui.kit.grid import square_name
from sfrp_tui.rules.skills.commands.aims import area_text
from sfrp_tui.rules.skills.model import events
from sfrp_tui.rules.skills.model.effects import Does, Sum
from sfrp_tui.rules.skills.model.entries import Range, Requirement, Target, Trigger, Whom
from sfrp_tui.rules.skills.model.events import Ending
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


@worded.register(events.SkillsEvent)
def _of_fighter(event: events.SkillsEvent) -> str:
    match event:
        case events.Damaged(name, source, kind, amount, hp):
            damage = f"{amount.total} {f'{kind} ' if kind else ''}damage{_working(amount)}"
            return f"{_label(source)}: {name} takes {damage}. HP {_changed(hp)}."
        case events.ConditionEnded(name, condition):
            return f"{name} is no longer {condition}."
        case events.ConditionUndefined(_, condition):
            return f"No sheet defines {condition}, so it is only a reminder."
        case events.SpRegained(name, sp):
            return f"{name} regains {sp[1] - sp[0]} SP, {_changed(sp)}."
        case events.Wielded(name, weapons, action):
            names = listed(weapons) or "nothing"
            return (
                f"{name} now wields {names} ({action.noun})."
                if action
                else f"{name}'s weapons were {names}"
            )
        case events.Moved(name, start, end, steps):
            route = f"{square_name(start)} -> {square_name(end)}"
            return f"{name} moves {route}{f' ({steps} sq)' if steps else ''}."
        case events.MoveLost(name, end):
            return f"{name} can no longer reach {square_name(end)}."
        case events.CountReplaced(name, of, was, charges):
            return f"{name}'s {of} had {was or 'unlimited'} {'charges' if charges else 'turns'}"
    raise NotImplementedError(event)


@worded.register(events.OfSkill)
def _of_skill(event: events.OfSkill) -> str:
    name, skill = event.name, event.skill
    match event:
        case events.Unchecked(entry=entry):
            text = entry.reminder if isinstance(entry, Range) else entry.text
            return sentence(f"Reminder, {_ENTRIES.get(type(entry), skill)}: {text}")
        case events.RollEntered(pool=pool, perfects=perfects):
            result = "failure" if perfects is None else f"success, {counted(perfects, 'Perfect')}"
            return f"{skill} against {name}, {pool_text(pool)}: {result}."
        case events.Passed():
            return f"{name} does not react with {skill}."
        case events.OutOfReach():
            return f"{skill} no longer reaches {name}."
        case events.AftereffectDropped():
            return f"The Aftereffect of {skill} is dropped with its old sheet."
        case events.ChargesChanged(charges=charges):
            return f"{skill}: charges {_changed(charges)}."
        case events.Released(why=why):
            return f"{skill} lets go of {name}, who is {why.state or 'out of range'}."
        case events.SkillLost(why=why):
            return f"{skill} is lost: {name} is {why.state}."
        case events.SkillEnded(why=events.Unfit() as why):
            return f"{name}'s {skill} ends: {why.name} is {why.state or 'out of range'}."
        case events.SkillEnded(why=Ending() as ending, by=by):
            verb = "replaces" if ending is Ending.REPLACED else "interrupts"
            return f"{name}'s {skill} ends: {f'{by} {verb} it' if by else _ENDINGS[ending]}."
    raise NotImplementedError(event)


@worded.register(events.Awaited)
def _awaited(event: events.Awaited) -> str:
    if event.step is Step.ROLL:
        return f"Roll {event.skill} against {event.name}"
    if event.step is Step.OFFER:
        return f"{event.name} {'must' if event.forced else 'may'} react with {event.skill}"
    return f'Enter the result of "{event.clause}" on {event.name}'


@worded.register(events.Declared)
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


@worded.register(events.Landed)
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
