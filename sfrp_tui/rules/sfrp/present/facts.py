"""What a step did, in the phrases of a correction note."""

from collections.abc import Iterator

from sfrp_tui.core.command.events import Event
from sfrp_tui.core.system import Played
from sfrp_tui.core.text import counted
from sfrp_tui.core.view.facts import Fact
from sfrp_tui.rules.sfrp.engine import events
from sfrp_tui.rules.sfrp.engine.hooks.effect import bracketed
from sfrp_tui.rules.sfrp.model.fighter import Fighter
from sfrp_tui.rules.sfrp.model.state import HORDE, HORDE_NAME, State
from sfrp_tui.rules.sfrp.model.strike import Strike
from sfrp_tui.rules.sfrp.present.wording import heading

_USES = ("uses", "does not use")
_ANSWERS: dict[type[Event], str] = {
    events.Struck: "taken",
    events.Evaded: "dodged",
    events.Blocked: "blocked",
    events.Phased: "phased",
    events.Received: "received",
    events.Cancelled: "cancelled with its chain",
    events.Unharmed: "without effect",
}
_ANSWERING = {"dodged": "dodges", "blocked": "blocks", "phased": "phases", "received": "receives"}
_MOVES = {
    "engage": ("enters melee with", "does not enter melee with"),
    "disengage": ("leaves melee", "does not leave melee"),
    "move": ("moves to", "does not move to"),
    "chase": ("chases", "does not chase"),
}


def facts(before: State, outcome: Played[State]) -> Iterator[Fact]:
    state, declared = outcome.state, set[int]()
    for event in (each.event for each in outcome.told):
        if isinstance(event, events.Declared) and event.strikes:
            declared.update(strike.id for strike in event.strikes)
            yield from (_attack(state, strike) for strike in event.strikes)
        elif isinstance(event, events.Declared) and event.attack in _told_by_effect(outcome):
            continue
        elif isinstance(event, events.Answered):
            yield from _answer(state, event)
        elif isinstance(event, events.FighterEvent):
            yield from _deed(state, event)
    # An attack that is entered from a guest's post, or overridden, is known by the queue.
    was = {strike.id: strike for strike in before.pending}
    for strike in state.pending:
        old = was.pop(strike.id, None)
        if not old and strike.id not in declared and state.posts_elsewhere(state[strike.attacker]):
            yield _attack(state, strike)
        elif old and outcome.override and old.damage != strike.damage:
            lead, damage = f"{strike.label} is set to", f"{strike.damage}%"
            verb, details = ("is set to", "is not set to"), ((lead, damage),)
            yield Fact(turn_of(state), strike.label, verb, damage, "", details, "damage")
    if outcome.override and not outcome.overruled and isinstance(outcome.about, events.Faced):
        yield Fact(turn_of(state), outcome.about.strike.label, ("is withdrawn", "is not withdrawn"))


def _told_by_effect(outcome: Played[State]) -> Iterator[str]:
    yield from (each.source for each in outcome.events(events.Healed))
    yield from (each.guard.name for each in outcome.events(events.GuardRaised))


def turn_of(state: State, fighter: Fighter | None = None) -> str:
    """The open post. What a guest does is in their own, though it is entered in this one."""
    if not (fighter and state.posts_elsewhere(fighter)):
        if state.poster == HORDE:
            return f"{HORDE_NAME}'s turn {state.round}"
        fighter = state[state.poster]
    return f"{fighter.name}'s turn {fighter.turn}"


def _attack(state: State, strike: Strike) -> Fact:
    attacker, target = state[strike.attacker], state[strike.target].name
    name = f"{attacker.name}'s {strike.label}" if attacker.virus else strike.label
    damage = "a support" if strike.kind == "support" else f"{strike.damage}%"
    effects = bracketed(strike.effects)
    details = (
        (f"{name} is", damage),
        (f"{name} is", " ".join(strike.traits) or "Null"),
        (f"{name} is", strike.range),
        (f"{name} is", effects or "plain"),
        (f"{name} is aimed at", target),
    )
    gloss = (damage, *strike.traits, effects, f"at {target}" if state.fighters[2:] else "")
    turn = turn_of(state, attacker)
    return Fact(turn, attacker.name, _USES, strike.label, " ".join(filter(None, gloss)), details)


def _answer(state: State, event: events.Answered) -> Iterator[Fact]:
    match event:
        case events.Parried():
            how = f"parried with {event.parry.attack}" if event.stopped else ""
        case events.Intercepted():
            how = f"intercepted by {event.ally}"
        case events.Missed():
            how = event.how
        case _:
            how = _ANSWERS.get(type(event), "")
    who, name = state[event.who], heading(event.strike, event.attacker)
    turn = turn_of(state, who)
    if isinstance(event, events.Parried) and not event.stopped:
        verb = (f"meets {name} with", f"does not meet {name} with")
        yield Fact(turn, who.name, verb, event.parry.attack)
    elif how:
        own = who.id == state.poster or state.posts_elsewhere(who)
        details = [(f"{name} is" if own else f"{name} at {who.name} is", how)]
        verb, gloss = (_ANSWERING.get(how, "faces"), "does not face"), ""
        if isinstance(event, events.Struck):
            verb, gloss = ("takes", "does not take"), f"{event.damage}%"
            details.append((f"{name} hit for" if own else f"{name} hit {who.name} for", gloss))
        yield Fact(turn, who.name, verb, name, gloss, tuple(details), name)


def _deed(state: State, event: events.FighterEvent) -> Iterator[Fact]:
    who = state[event.who]

    def fact(verb: tuple[str, str], what: str = "", lead: str = "", value: str = "") -> Fact:
        details = ((f"{what} {lead}", value),) if lead else ()
        return Fact(turn_of(state, who), who.name, verb, what, value, details)

    match event:
        case events.Declared():
            yield fact(_USES, event.attack)
        case events.Moved():
            yield fact(_MOVES[event.kind], event.panel if event.kind == "move" else event.target)
        case events.Charged():
            yield fact(("charges", "does not charge"), event.attack or "a card")
        case events.Cooled():
            yield fact(("cools", "does not cool"), event.attack or "a card")
        case events.Waited():
            yield fact(("waits", "does not wait"))
        case events.Slotted():
            yield fact(("slots", "does not slot"), counted(event.cards, "card"))
        case events.Healed():
            yield fact(
                ("heals with", "does not heal with"), event.source, "heals", f"{event.amount}%"
            )
        case events.GuardRaised(guard=guard):
            yield fact(("raises", "does not raise"), guard.name, "has", f"{guard.hp} HP")
        case events.StatusLanded(affliction=own):
            yield fact(("gets", "does not get"), own.name, "lasts", counted(own.turns, "turn"))
        case events.Augmented(augment=own):
            lasting = counted(own.turns, "turn") if own.turns else "the battle"
            yield fact(("gains", "does not gain"), str(own.modifier), "lasts", lasting)
