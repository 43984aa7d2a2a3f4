"""What can be done with a turn's Actions."""

from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from itertools import groupby

from attrs import evolve

from sfrp_tui.core.command.play import Outcome
from sfrp_tui.core.errors import Impossible
from sfrp_tui.core.text import counted
from sfrp_tui.core.view.board import Row, Tone
from sfrp_tui.core.view.choices import Choice, Menu
from sfrp_tui.rules.sfrp.commands.abilities import Gain, Revert, Spend, Transform
from sfrp_tui.rules.sfrp.commands.attack_options import at_hand
from sfrp_tui.rules.sfrp.commands.attacks import Combo, UseRebound
from sfrp_tui.rules.sfrp.commands.base import FighterAction
from sfrp_tui.rules.sfrp.commands.flow import End
from sfrp_tui.rules.sfrp.commands.moves import Chase, Disengage, Engage, Move
from sfrp_tui.rules.sfrp.commands.preparing import Cool, DropCharge, Slot, Wait
from sfrp_tui.rules.sfrp.engine import events
from sfrp_tui.rules.sfrp.engine.fighter import actions
from sfrp_tui.rules.sfrp.engine.fighter.active_conditions import barred
from sfrp_tui.rules.sfrp.engine.hooks.condition import Bar
from sfrp_tui.rules.sfrp.engine.timers import charges
from sfrp_tui.rules.sfrp.model.state import State
from sfrp_tui.rules.sfrp.present.menus import attacks
from sfrp_tui.rules.sfrp.present.menus.chooser import Chooser, folded, submenu
from sfrp_tui.rules.sfrp.present.previews import forecast, volleys
from sfrp_tui.rules.sfrp.present.previews.results import Preview, joined, told

MOVES = (Chase, Engage, Disengage, Move)
ABILITIES = (Revert, Transform, Spend, Gain)
_HINTS: dict[type[FighterAction], str] = {
    UseRebound: "rebound",
    Wait: "wait",
    Combo: "combo",
    Cool: "cool down",
    DropCharge: "drop a charge",
    **dict.fromkeys(ABILITIES, "abilities"),
}


def action_menu(chooser: Chooser, notes: Sequence[Row] = ()) -> Menu:
    state, fighter = chooser.state, chooser.fighter
    melee = "chase" if fighter.may_chase else "leave melee" if fighter.melee else "enter melee"
    others = [submenu("Move", f"{melee} · change panel", "Move", partial(each_of, chooser, MOVES))]
    if not fighter.virus:
        hints = dict.fromkeys(hint for kind, hint in _HINTS.items() if chooser.of(kind))
        more = submenu("More", joined(*hints, "boosts"), "More to do", partial(_more, chooser))
        cards = [_cards(chooser)] if chooser.sheet.cards else []
        others = [attacks.basic_choice(chooser), *cards, *others, more]
    fates = forecast.fates_of(state, [s for s in state.pending if state[s.target].virus])
    # Once the party's volley leaves no virus, Enter should not spend an attack.
    doomed = {each.target.id for each in forecast.forecasts(state, fates) if each.doomed}
    if done := doomed >= {each.id for each in state.enemies(fighter)}:
        others = [evolve(each, advised=each.tone is Tone.ALERT) for each in others]
    own = [a.name for a in at_hand(state, fighter) if not (a.card or a.basic)]
    room = chooser.digits - len(others)
    choices = [*folded(own, room, "Other attacks", partial(_due_first, chooser)), *others]
    for action in () if fighter.virus else chooser.of(End):
        end = chooser.choice("End the post", action, _ended, ends=True)
        choices.append(evolve(end, advised=done or not _idle_actions(state)))
    left = counted(actions.actions_left(state, fighter), "attack" if fighter.virus else "Action")
    outlook = tuple(volleys.outlook(state, fates))
    return Menu(f"{fighter.name} · {left} left", tuple(choices), tuple(notes), outlook)


def _due_first(chooser: Chooser, name: str) -> Choice:
    choice = attacks.attack_choice(chooser, name)
    due = chooser.sheet.arsenal[name] in charges.ready(chooser.state, chooser.fighter)
    return evolve(choice, advised=due and choice.tone is not Tone.BAD)


def _idle_actions(state: State) -> int:
    fighter = state[state.poster]
    return 0 if barred(state, fighter, Bar.ACTIONS) else actions.actions_left(state, fighter)


def _ended(before: State, outcome: Outcome[State]) -> Preview:
    fighter, idle = before[before.poster], _idle_actions(before)
    losses = joined(
        "loses a charge" if outcome.events(events.ChargeLost) else "",
        "no cards slotted" if fighter.may_slot and not fighter.hand else "",
    )
    unused = f"{counted(idle, 'Action')} unused" if idle else ""
    text = joined(losses, unused, told(outcome) or "go to the Summary")
    return Preview(text, tone=Tone.ALERT if losses else Tone.PLAIN)


def _cards(chooser: Chooser) -> Choice:
    hand = chooser.fighter.hand
    if not hand and chooser.fighter.may_slot:
        return attacks.slot_choice(chooser)
    if not hand:
        refusal = Impossible("No card is left in this Custom.", brief="none left this Custom")
        return Choice("Cards", refusal=refusal)

    def choices() -> Iterator[Choice]:
        cards = (each for each in at_hand(chooser.state, chooser.fighter) if each.card)
        yield from (attacks.attack_choice(chooser, card.name) for card in cards)
        if chooser.of(Slot):
            yield attacks.slot_choice(chooser)

    shown = joined(*hand) if chooser.state.is_mine(chooser.fighter) else counted(len(hand), "card")
    return submenu("Cards", shown, "Play a card", choices)


def _more(chooser: Chooser) -> Iterator[Choice]:
    for wait in chooser.of(Wait):
        yield chooser.choice("Wait", wait, "1 Action passes · and Phase with it")
    yield attacks.boosted_choice(chooser)
    for name, uses in groupby(chooser.of(UseRebound), lambda use: use.spec.attack):
        yield attacks.aimed(chooser, f"Rebound {name}", [*uses])
    yield from attacks.combo_choices(chooser)
    yield from each_of(chooser, (Cool, DropCharge, *ABILITIES))


def each_of(chooser: Chooser, kinds: Iterable[type[FighterAction]]) -> Iterator[Choice]:
    """A choice for each candidate of those verbs."""
    return (labelled(chooser, action) for kind in kinds for action in chooser.of(kind))


def labelled(chooser: Chooser, action: FighterAction) -> Choice:
    label = action.verb().title()
    match action:
        case Engage(target=who) | Chase(target=who):
            label += f" {chooser.state[who].name}"
        case Cool(attack=name) | Spend(name=name) | Gain(name=name):
            label += f" {name}"
        case Disengage():
            label = "Leave melee"
        case Move(panel=panel):
            label = f"Move to {panel}"
        case DropCharge(attack=name):
            label = f"Drop {name}'s charge"
        case Transform(name=name):
            label = f"Transform: {name}"
        case Revert(name=name):
            label = f"End {name}"
    return chooser.choice(label, action)
