"""Events in words."""

from enum import Enum

from attrs import asdict

from sfrp_tui.core.command.events import Event, worded
from sfrp_tui.core.text import counted, listed, sentence
from sfrp_tui.kit.grid import square_name
from sfrp_tui.kit.wording import overwritten, word
from sfrp_tui.rules.tactics.engine import events
from sfrp_tui.rules.tactics.engine.attacks import BASIC, class_of
from sfrp_tui.rules.tactics.engine.checks import CHECKS
from sfrp_tui.rules.tactics.engine.conditions import CONDITIONS
from sfrp_tui.rules.tactics.engine.events import Cause, Did, Limit, Why
from sfrp_tui.rules.tactics.model.sheet import CALM_TURNS, FINGERS, MOST_AP, PERCENTAGES, THUMBS
from sfrp_tui.rules.tactics.model.state import Act, Held, Strike

_WHY = {  # Any other is its own name.
    Why.SPENT_COMBO: "combo out of AP",
    Why.CALM: f"{CALM_TURNS} calm turns",
    Why.KILL: "a death, which resets the action time",
}
_ACTS = {  # The same.
    Act.CRITICAL: "land a critical hit",
    Act.REST: "recover vigor",
    Act.HEED: "be reached by rhetoric",
    Act.GROUND_ATTACK: "make a ground attack",
    Act.HARD_ATTACK: "make any attack but Normal and Quick",
    Act.ATTACK_CHARMER: "attack their charmer",
    Act.FIRE_ART: "use fire Arts",
    Act.LEAVE_MELEE: "use anything but melee attacks and melee Kumite",
}
LIMITS = {
    Limit.FORBIDDEN: "{unit} cannot {act} ({thing}).",
    Limit.TOO_FAR: "{target} is {far} tiles away, and {thing} reaches {reach}.",
    Limit.WALL: "A wall stands between {unit} and {target}.",
    Limit.UNSEEN: "{unit} lost sight of {target}'s jump.",
    Limit.UNHEARD: "{target} cannot hear {unit}: their earshot is {reach}.",
    Limit.NO_AP: "An Insult needs a target with AP, and {target} has none.",
    Limit.FULL_AP: f"A Charm needs a target with less than {MOST_AP} AP.",
    Limit.NOT_ON_SHEET: "It is no longer on {unit}'s sheet.",
}
INCIDENTS = {
    Did.ATTACK: "{unit} attacks {others}: {thing}",
    Did.FLURRY: "{unit} follows up on {others}: {thing}",
    Did.USE: "{unit} uses {thing}{on_others}",
    Did.BEGIN: "{unit} begins {thing}{on_others}",
    Did.THROW: "{unit} throws {thing} at {others}",
    Did.TURN: "{unit} turns to face {thing}",
    Did.TURN_AROUND: "{unit} turns around to face {thing}",
    Did.WALK: "{unit} walks {tiles} to {place}",
    Did.RUN: "{unit} runs {tiles} to {place}",
    Did.JUMP: "{unit} jumps{to_place}",
    Did.HIDE: "{unit} hides",
    Did.LISTEN: "{unit} listens",
    Did.SCAN: "{unit} scans",
    Did.SMELL: "{unit} smells the air",
    Did.PICK_UP: "{unit} picks up {thing}",
    Did.TOUCH: "{unit} uses Touch: {thing}",
    Did.RUSH: "{unit} rushes {tiles} to {place}.",
    Did.LASH_OUT: "{unit} lashes out at {others} (Bloodlusted).",
    Did.RELEASE: "{unit} lets go {thing}.",
    Did.LOSE_SKILL: "{thing} is lost. {cause}",
    Did.FALL_SHORT: "{thing} never reaches {unit}: {cause}",
    Did.FLANK: "{thing} comes at {unit} from the {cause}.",
    Did.BE_SLOWER: "{unit} is slower by {number}",
    Did.MISS: "{thing} misses.",
    Did.EVADE: "{thing} misses {unit} ({cause}).",
    Did.AVOID: "{unit} avoids {thing}{why}.",
    Did.SIDESTEP: "{unit} sidesteps to {place}, behind {others}.",
    Did.STAY_IN_FRONT: "{unit} sidesteps, but cannot get behind {others}.",
    Did.HANG: "{thing} hangs at {squares[0]}. It hits unless {unit} has left {squares[1]} by the "
    "end of their turn.",
    Did.HIT_CRITICALLY: "It is a critical hit ({cause}).",
    Did.RESIST: "{unit} does not gain {thing} ({cause}).",
    Did.KNOCK_DOWN: "{unit} suffers a {thing} knockdown.",
    Did.FLY: "{unit} is Projected to {place}.",
    Did.LACK_ROOM: "{unit} is Projected but has no room to fly.",
    Did.COLLIDE: "struck by {unit}",
    Did.HIT_WALL: "Reminder: the wall or object at {place} takes {number} damage.",
    Did.SPOIL: "{thing}, {cause}",
    Did.BREAK_FREE: "{unit} breaks free.",
    Did.OPEN_UP: "{unit} is open to a Flurry.",
    Did.DROP_WEAPON: "{unit} drops their weapon at {place}.",
    Did.NICK: "{unit} is nicked. A second success costs a finger or a thumb.",
    Did.LOSE_FINGER: f"{{unit}} has lost {{number}} of {FINGERS} fingers.",
    Did.LOSE_THUMB: f"{{unit}} has lost {{number}} of {THUMBS} thumbs.",
    Did.LOSE_TURN: "{unit} loses this turn ({cause}).",
    Did.SPILL: "{place} is now {thing}.",
    Did.IGNITE: "The oil at {place} catches fire.",
    Did.VANISH: "{unit} is invisible to {others} until landing.",
    Did.STAND_OUT: "{unit} is in the near sight of {others}.",
    Did.MAKE_NOISE: "{unit}'s noise fills {number}x{number} tiles.",
    Did.LEAVE_TRAIL: "{unit}'s last movement path: {path}.",
    Did.FIND_NOTHING: "There is nothing to find.",
    Did.REMIND: "Reminder ({thing}): {sentence}",
    Did.LEAVE_ELEMENT: "The rules give the {cause} in {thing} no effect of its own.",
    Did.LACK_SOURCE: "{thing} has no source, so nobody is avoided. To name one, add: by NAME",
}
_WAS = {
    "ap": "AP was {was}",
    "cooldown": "cooldown of {of} was {was}",
    "item": "stock of {of} was {was}",
    "turns": "{of} had {was} turns",
    "stacks": "{of} had {was} stacks",
}

word(events.Lost, "{unit} loses {condition}.")
word(events.Rallied, "{unit} ({check}): fatigue {fatigue}%, vigor {vigor}.")
word(events.RuleWas, "it was {value}")
word(events.Overwritten, lambda e: overwritten(e, _WAS.get(e.what)))
word(events.Due, lambda e: CHECKS[e.check].question.format(actor=e.actor, subject=e.subject))
word(events.Gained, lambda e: f"{e.unit} gains {held_words(e.held, e.source)}.")
word(events.Share, lambda e: f"{_cause(e.cause)}, {e.percent}% of {e.of}")
word(events.ChecksMet, lambda e: listed(f"{who}'s {check} check" for who, check in e.checks))


def _named(key: Enum) -> str:
    return key.name.lower().replace("_", " ")


def _cause(cause: Cause) -> str:
    if isinstance(cause, Why):
        return _WHY.get(cause, _named(cause))
    return worded(cause) if isinstance(cause, Event) else cause


def _title(strike: Strike) -> str:
    """Such as "Heavy (Spin)", "Counter", or the name of a skill."""
    way = class_of(strike)
    if way.grips or way.automatic:
        return way.name
    return (strike.type or strike.name) if way is BASIC else f"{strike.type} ({way.name})"


def held_words(held: Held, source: str) -> str:
    """Such as "Bleed x2" or "Frightened (of Ash, 3 turns)"."""
    tie = CONDITIONS[held.name].tie
    details = [f"{tie} {source}"] if tie and source else []
    details += [counted(held.turns, "turn")] if held.turns else []
    stacks = f" x{held.stacks}" if held.stacks > 1 else ""
    return f"{held.name}{stacks}" + (f" ({', '.join(details)})" if details else "")


def odds(due: events.Due) -> list[str]:
    sides = " vs ".join(f"{name}'s {stat} {value}" for name, stat, value in due.opposed)
    return [text for text in (sides, "" if due.chance is None else f"{due.chance}% chance") if text]


@worded.register
def _incident(event: events.Incident) -> str:
    squares, cause = [*map(square_name, event.squares)], _cause(event.cause)
    others, place = listed(event.others), listed(squares)
    return INCIDENTS[event.kind].format(
        unit=event.unit,
        thing=_title(event.thing) if isinstance(event.thing, Strike) else event.thing,
        others=others,
        on_others=others and f" on {others}",
        squares=squares,
        place=place,
        to_place=place and f" to {place}",
        path=" > ".join(squares),
        number=event.number,
        tiles=counted(event.number, "tile"),
        cause=cause,
        why=cause and f" ({cause})",
        sentence=sentence(cause),
    )


@worded.register
def _obstacle(event: events.Obstacle) -> str:
    words = {"act": _ACTS.get(event.act, _named(event.act)), "thing": event.thing or "a throw"}
    return LIMITS[event.limit].format_map(asdict(event) | words)


@worded.register
def _paid(event: events.Paid) -> str:
    how = ", with their Dying Will" if event.dying_will else ""
    how = ", a full move" if event.full_move else how
    costs = (("AP", event.ap), ("Vigor", event.vigor))
    spent = "".join(f" {gauge} {pair[0]} -> {pair[1]}." for gauge, pair in costs if pair)
    return f"{worded(event.action)}{how}.{spent}"


@worded.register
def _shifted(event: events.Shifted) -> str:
    cause = _cause(event.cause)
    if event.contest:
        moves = (f"{shift.unit}'s {_shift(shift)}" for shift in event.shifts)
        return f"{cause.capitalize()}: {', '.join(moves)}."
    return f"{event.shifts[0].unit} ({cause}): {', '.join(map(_shift, event.shifts))}."


def _shift(shift: events.Shift) -> str:
    if shift.stopped_by:
        return f"no {shift.gauge} recovered ({shift.stopped_by})"
    gauge = "AP" if shift.gauge == "ap" else shift.gauge.replace("_", " ")
    sign = "%" if gauge in PERCENTAGES else ""
    return f"{gauge} {shift.old}{sign} -> {shift.new}{sign}"


@worded.register
def _damage(event: events.Damage) -> str:
    factors = (
        (event.edge, "{} {} - Brawn {}".format(*event.opposed)),
        (event.fade, f"action {event.earlier + 1}"),
        (event.critical, "critical"),
        *event.conditions,
    )
    sums = "".join(f" x{percent / 100:g} [{cause}]" for percent, cause in factors if percent != 100)
    return f"{_title(event.strike)}: {event.base}{sums}"


@worded.register
def _checked(event: events.Checked) -> str:
    due = event.due
    told = f"{'Reroll: ' if due.reroll else ''}{worded(due)} {event.result.title()}"
    return f"{told} ({', '.join(odds(due))})." if odds(due) else f"{told}."


@worded.register
def _denied(event: events.Denied) -> str:
    what = "critical hit" if event.act is Act.CRITICAL else _named(event.act)
    return f"No {what} ({_cause(event.cause)})."


@worded.register
def _harmed(event: events.Harmed) -> str:
    vitality = f"Vitality {event.old} -> {event.new}"
    return f"{event.unit} takes {event.damage} ({_cause(event.cause)}). {vitality}."


@worded.register
def _boosted(event: events.Boosted) -> str:
    boost, turns = event.boost, counted(event.boost.turns, "turn")
    return f"{event.unit} ({boost.source}): {boost.steps:+} {boost.stat} for {turns}."
