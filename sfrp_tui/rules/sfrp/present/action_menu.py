"""What can be done with a turn's Actions."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import groupby

from attrs import evolve

from sfrp_tui.core.command.names import quoted
from sfrp_tui.core.errors import Impossible
from sfrp_tui.core.system import Played
from sfrp_tui.core.text import counted
from sfrp_tui.core.view.board import Row, Tone
from sfrp_tui.core.view.choices import Choice, Menu
from sfrp_tui.rules.sfrp.engine.attack.readiness import leader_of
from sfrp_tui.rules.sfrp.engine.fighter import actions, terrain
from sfrp_tui.rules.sfrp.engine.fighter.active_conditions import barred, flies
from sfrp_tui.rules.sfrp.engine.hooks import book
from sfrp_tui.rules.sfrp.engine.hooks.condition import Bar
from sfrp_tui.rules.sfrp.engine.hooks.effect import Quality, profile_of
from sfrp_tui.rules.sfrp.engine.timers import charges
from sfrp_tui.rules.sfrp.model.fighter import Fighter
from sfrp_tui.rules.sfrp.model.sheet import HAND_SIZE, Attack
from sfrp_tui.rules.sfrp.model.state import HORDE, State
from sfrp_tui.rules.sfrp.present import forecast
from sfrp_tui.rules.sfrp.present.attack_choices import (
    aimed,
    attack_choice,
    basic_choice,
    boosted_choice,
    combo_choice,
    slot_choice,
)
from sfrp_tui.rules.sfrp.present.glances import Glance, told
from sfrp_tui.rules.sfrp.present.previews import Chooser, folded, submenu


def action_menu(chooser: Chooser, notes: Sequence[Row] = ()) -> Menu:
    state, fighter, sheet = chooser.state, chooser.fighter, chooser.sheet
    own = [attack for attack in sheet.attacks if not leader_of(sheet, attack)]
    others = (
        [basic_choice(chooser), *[_cards(chooser)] * bool(sheet.cards)] if not fighter.virus else []
    )
    others.append(submenu("Move", _move_hint(fighter), "Move", partial(_moves, chooser)))
    if not fighter.virus:
        others.append(submenu("More", _more_hint(chooser), "More to do", partial(_more, chooser)))
    horde = state.setup.kind == "horde" and state.poster != HORDE
    fates = forecast.forecast(state, party=True) if horde else []
    if done := _clears(chooser, fates):  # Unless cards are yet to be slotted, ending is next.
        others = [evolve(each, advised=each.tone is Tone.ALERT) for each in others]
    choices = [
        *folded(own, chooser.digits - len(others), "Other attacks", partial(_due_first, chooser)),
        *others,
    ]
    left = actions.actions_left(state, fighter)
    if not fighter.virus:
        end = chooser.glanced("End the post", "end", partial(_ended, chooser))
        choices.append(evolve(end, ends=True, advised=done or not _idle_actions(chooser)))
    title = f"{fighter.name} · {counted(left, 'attack' if fighter.virus else 'Action')} left"
    return Menu(title, tuple(choices), tuple(notes), tuple(_volley(state, fates)))


def _due_first(chooser: Chooser, attack: Attack) -> Choice:
    choice = attack_choice(chooser, attack)
    return evolve(choice, advised=attack in charges.ready(chooser.state, chooser.fighter))


def _volley(state: State, fates: Sequence[forecast.Fate]) -> Iterator[Row]:
    mine = (fate for fate in fates if fate.strike.attacker == state.poster)
    for _, group in groupby(mine, lambda fate: fate.strike.action):
        own = [*group]
        name = own[0].strike.attack if own[1:] else own[0].strike.label
        fatal = any(fate.result.startswith("is deleted") for fate in own)
        text = f"{name}: {forecast.describe(state, own)}"
        yield Row("Your volley", text, Tone.GOOD if fatal else Tone.PLAIN)


def _clears(chooser: Chooser, fates: Sequence[forecast.Fate]) -> bool:
    """Whether the party's volley leaves no virus, so that Enter should not spend an attack."""
    doomed = {
        f.strike.target for f in fates if f.result.startswith(("is deleted", forecast.WASTED))
    }
    return bool(doomed) and doomed >= {each.id for each in chooser.state.enemies(chooser.fighter)}


def _idle_actions(chooser: Chooser) -> int:
    state, fighter = chooser.state, chooser.fighter
    return 0 if barred(state, fighter, Bar.ACTIONS) else actions.actions_left(state, fighter)


def _ended(chooser: Chooser, outcome: Played[State]) -> Glance:
    fighter, idle = chooser.fighter, _idle_actions(chooser)
    losses = ["loses a charge"] * bool(charges.overdue(chooser.state, fighter))
    losses += ["no cards slotted"] * (
        fighter.may_slot and not fighter.hand and bool(chooser.sheet.cards)
    )
    parts = [*losses, *[f"{counted(idle, 'Action')} unused"] * bool(idle)]
    return Glance(
        " · ".join([*parts, told(outcome) or "go to the Summary"]),
        tone=Tone.ALERT if losses else Tone.PLAIN,
    )


def _cards(chooser: Chooser) -> Choice:
    fighter, arsenal = chooser.fighter, chooser.sheet.arsenal
    if not fighter.hand:
        return (
            slot_choice(chooser)
            if fighter.may_slot
            else Choice("Cards", refusal=Impossible("No card is left in this Custom."))
        )

    def choices() -> Iterator[Choice]:
        yield from (attack_choice(chooser, arsenal[name]) for name in dict.fromkeys(fighter.hand))
        if fighter.may_slot and len(chooser.sheet.cards) > HAND_SIZE:
            yield slot_choice(chooser)

    shown = (
        " · ".join(fighter.hand)
        if chooser.state.is_mine(fighter)
        else counted(len(fighter.hand), "card")
    )
    return submenu("Cards", shown, "Play a card", choices)


def _move_hint(fighter: Fighter) -> str:
    if fighter.may_chase:
        return "chase · change panel"
    return f"{'leave' if fighter.melee else 'enter'} melee · change panel"


def _moves(chooser: Chooser) -> Iterator[Choice]:
    state, fighter = chooser.state, chooser.fighter
    for who in fighter.may_chase:
        yield chooser.choice(f"Chase {state[who].name}", f"chase {quoted(state[who].name)}")
    for enemy in state.enemies(fighter):
        if enemy.id not in fighter.melee:
            yield chooser.glanced(f"Engage {enemy.name}", f"engage {quoted(enemy.name)}", _engaged)
    if fighter.melee:
        yield chooser.choice("Leave melee", "disengage")
    for panel in terrain.places(state):
        if panel != fighter.panel and (not book.PANELS[panel].empty or flies(state, fighter)):
            yield chooser.glanced(f"Move to {panel}", f"move {panel}", partial(_moved, panel))


def _engaged(outcome: Played[State]) -> Glance:
    return Glance(told(outcome), "enter melee")


def _moved(panel: str, outcome: Played[State]) -> Glance:
    return Glance(f"{told(outcome)} {book.PANELS[panel].help}", book.PANELS[panel].help)


def _more_hint(chooser: Chooser) -> str:
    fighter, own = chooser.fighter, chooser.sheet.abilities
    hints = ["rebound"] * any(each.due for each in fighter.rebounds) + ["wait"]
    hints += ["combo"] * any(
        Quality.OPENS_COMBO in profile_of(a.effects) for a in chooser.sheet.attacks
    )
    hints += ["cool down"] * bool(fighter.cooldowns) + ["drop a charge"] * bool(fighter.charges)
    return " · ".join(
        hints + ["abilities"] * any(a.counter or a.transformation for a in own) + ["boosts"]
    )


def _more(chooser: Chooser) -> Iterator[Choice]:
    state, fighter, arsenal = chooser.state, chooser.fighter, chooser.sheet.arsenal
    yield chooser.choice("Wait", "wait", lambda _: "1 Action passes · and Phase with it")
    yield boosted_choice(chooser)
    for name in (each.attack for each in fighter.rebounds if each.due):
        yield aimed(chooser, arsenal[name], f"Rebound {name}", f"rebound {quoted(name)}")
    for attack in arsenal.values():
        if Quality.OPENS_COMBO in profile_of(attack.effects) and (
            not attack.card or attack.name in fighter.hand
        ):
            yield from (combo_choice(chooser, attack, enemy) for enemy in state.enemies(fighter))
    for name in fighter.cooldowns:
        yield chooser.choice(f"Cool {name}", f"cool {quoted(name)}")
    for name in fighter.charges:
        yield chooser.choice(f"Drop {name}'s charge", f"drop {quoted(name)}")
    yield from ability_choices(chooser)


def ability_choices(chooser: Chooser) -> Iterator[Choice]:
    for ability in chooser.sheet.abilities:
        name = quoted(ability.name)
        if ability.name in chooser.fighter.forms:
            yield chooser.choice(f"End {ability.name}", f"revert {name}")
        elif ability.transformation:
            yield chooser.choice(f"Transform: {ability.name}", f"transform {name}")
        elif ability.counter:
            yield chooser.choice(f"Spend {ability.name}", f"spend 1 {name}")
            yield chooser.choice(f"Gain {ability.name}", f"gain 1 {name}")
