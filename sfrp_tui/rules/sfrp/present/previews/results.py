"""What an action does at once: in full, and in the few words that fit a narrow list."""

from collections.abc import Iterator
from typing import NamedTuple

from attrs import evolve

from sfrp_tui.core.command.events import WARNING, Event, worded
from sfrp_tui.core.command.play import Outcome
from sfrp_tui.core.text import counted, listed, sentence
from sfrp_tui.core.view.board import Tone
from sfrp_tui.rules.sfrp.engine import events
from sfrp_tui.rules.sfrp.engine.attack import answering
from sfrp_tui.rules.sfrp.engine.fighter import stats
from sfrp_tui.rules.sfrp.engine.hooks import book
from sfrp_tui.rules.sfrp.engine.play import Play
from sfrp_tui.rules.sfrp.engine.turn import upkeep
from sfrp_tui.rules.sfrp.model.fighter import Fighter
from sfrp_tui.rules.sfrp.model.modifier import Stat
from sfrp_tui.rules.sfrp.model.state import HORDE, Stage, State


class Preview(NamedTuple):
    text: str
    brief: str = ""
    tone: Tone = Tone.PLAIN


def joined(*parts: str) -> str:
    return " · ".join(filter(None, parts))


def told(outcome: Outcome[State]) -> str:
    return " ".join(sentence(each.text) for each in outcome.told if each.section != WARNING)


def recounted(before: State, outcome: Outcome[State]) -> Preview:
    """What the Summary would say. In brief, without the costs and names that the label gives."""
    briefs = (_in_brief(each.event) for each in outcome.told if each.section != WARNING)
    panels = (book.PANELS[e.panel].help for e in outcome.events(events.Moved) if e.panel)
    return Preview(" ".join((told(outcome), *panels)), joined(*briefs))


def _in_brief(event: Event) -> str:
    match event:
        case events.Declared() | events.Received() | events.Intercepted():
            return ""
        case events.Struck(hp=hp) | events.Healed(hp=hp) | events.Suffered(hp=hp):
            change = f"HP {hp.before} -> {hp.after}" if hp.lost else "HP stays"
            return change if hp.known else ""
        case events.GuardRaised(guard=guard):
            return f"{guard.kind}, {guard.hp} HP"
        case events.Charged(count=count, needed=needed):
            return f"charge {count}/{needed}"
        case events.Cooled(left=left):
            return f"{counted(left, 'turn')} left" if left else "ready"
        case events.Moved(panel=panel, kind=kind):
            melee = "enter melee" if kind == "engage" else "leave melee"
            return book.PANELS[panel].help if panel else melee
    return worded(event).removesuffix(".")


def answered(before: State, outcome: Outcome[State]) -> Preview:
    after, who = outcome.state, before.to_answer()[0].target
    old, new = before[who], after[who]
    fall = f"HP {old.hp} -> {new.hp}" if old.hp != new.hp else ""
    if not new.standing:
        return Preview(fall)
    effects = [f"{s.damage}% back" for s in after.pending if s.id >= before.next_id]
    effects += dict.fromkeys(s.name for s in new.statuses if not old.status(s.name))
    for guard in (guard for guard in old.guards if guard not in new.guards):
        left = new.guard(guard.name)
        effects.append(f"{guard.name} {guard.hp} -> {left.hp if left else 0}")
    spent = [*_spent(before, old, outcome)]
    notes = ["loses a charge"] if outcome.events(events.ChargeLost) else []
    for kind, word in ((events.Phased, "phased"), (events.Cancelled, "cancelled")):
        if number := len(outcome.events(kind)):
            notes.append(f"{number} {word}")
    if set(new.phase) - set(old.phase):
        notes.append("enter Phase")
    return Preview(
        joined(fall or "no damage", *effects, *(f"spends {each}" for each in spent), *notes),
        joined(fall or "safe", *effects, *spent, *notes),
    )


def _spent(before: State, old: Fighter, outcome: Outcome[State]) -> Iterator[str]:
    after, warp = outcome.state, "dodge" if old.virus else "Warp"
    for stat, noun in ((Stat.WARPS, warp), (Stat.UNDERSHIRTS, "Undershirt")):
        if spent := stats.left(before, old, stat) - stats.left(after, after[old.id], stat):
            yield counted(spent, noun)
    if (used := after[old.id].tally.spent - old.tally.spent) > 0:
        yield counted(used, "Action")


def all_answered(before: State, outcome: Outcome[State]) -> Preview:
    """What a volley on several viruses comes to."""
    pairs = ((old, outcome.state[old.id]) for old in before.fighters)
    falls = (f"{old.name} {old.hp} -> {new.hp}" for old, new in pairs if old.hp != new.hp)
    return Preview(joined(*falls) or "no damage")


def after_answers(state: State, who: int) -> Outcome[State]:
    """A fighter's Upkeep, if no attack that is still to be answered did anything."""
    gifts = (s for s in state.pending if s.target == who and s.kind == "support")
    play = Play(evolve(state, pending=tuple(gifts)))
    while play.state.to_answer():
        answering.take(play)
    upkeep.upkeep(play, who)
    return play.outcome()


def danger(before: State, outcome: Outcome[State]) -> str:
    """Whom the action would cost the poster's side, at once or at the Upkeep that follows."""
    after = outcome.state
    side = HORDE if before.poster == HORDE else before[before.poster].side
    if fallen := [e.name for e in outcome.events(events.Defeated) if after[e.who].side == side]:
        return f"defeats {listed(fallen)}"
    responding = after.stage is Stage.RESPONSE and after.post == before.post
    if responding and side != HORDE and before.to_answer():
        fighter = after_answers(after, after.poster).state[after.poster]
        return "" if fighter.standing else f"Upkeep defeats {fighter.name}"
    return ""
