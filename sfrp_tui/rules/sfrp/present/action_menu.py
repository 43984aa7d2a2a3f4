"""What can be done with a turn's Actions."""

from collections.abc import Iterator, Sequence
from functools import partial

from attrs import evolve

from sfrp_tui.core.choices import Choice, Menu
from sfrp_tui.core.names import quoted
from sfrp_tui.core.play import Outcome
from sfrp_tui.core.text import counted
from sfrp_tui.core.view import Row
from sfrp_tui.rules.sfrp.engine import actions, book, terrain
from sfrp_tui.rules.sfrp.engine.condition import Bar
from sfrp_tui.rules.sfrp.engine.conditions import barred, flies
from sfrp_tui.rules.sfrp.engine.effect import Quality, profile_of
from sfrp_tui.rules.sfrp.engine.readiness import leader_of
from sfrp_tui.rules.sfrp.model.fighter import Fighter
from sfrp_tui.rules.sfrp.model.sheet import HAND_SIZE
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
from sfrp_tui.rules.sfrp.present.previews import Chooser, submenu, told


def action_menu(chooser: Chooser, notes: Sequence[Row] = ()) -> Menu:
    state, fighter, sheet = chooser.state, chooser.fighter, chooser.sheet
    own = [attack for attack in sheet.attacks if not leader_of(sheet.attacks, attack)]
    choices = [attack_choice(chooser, attack) for attack in own]
    if not fighter.virus:
        choices += [basic_choice(chooser), *[_cards(chooser)] * bool(sheet.cards)]
    choices.append(submenu("Move", _move_hint(fighter), "Move", partial(_moves, chooser)))
    if not fighter.virus:
        choices.append(submenu("More", _more_hint(chooser), "More to do", partial(_more, chooser)))
        choices.append(
            evolve(chooser.choice("End the post", "end", partial(_ended, chooser)), ends=True)
        )
    left = actions.actions_left(state, fighter)
    title = f"{fighter.name} · {counted(left, 'attack' if fighter.virus else 'Action')} left"
    return Menu(title, tuple(choices), (*notes, *_volley(state)))


def _volley(state: State) -> Iterator[Row]:
    if state.setup.kind == "horde" and state.poster != HORDE:
        for fate in forecast.forecast(state):
            yield Row(fate.strike.label, forecast.describe(state, [fate]))


def _ended(chooser: Chooser, outcome: Outcome[State]) -> str:
    left = actions.actions_left(chooser.state, chooser.fighter)
    idle = left and not barred(chooser.state, chooser.fighter, Bar.ACTIONS)
    return told(outcome) or "go to the Summary" + f"; {counted(left, 'Action')} unused" * bool(idle)


def _cards(chooser: Chooser) -> Choice:
    fighter, arsenal = chooser.fighter, chooser.sheet.arsenal
    if not fighter.hand:
        return (
            slot_choice(chooser)
            if fighter.may_slot
            else Choice("Cards", refusal="No card is left in this Custom.")
        )

    def choices() -> Iterator[Choice]:
        yield from (attack_choice(chooser, arsenal[name]) for name in dict.fromkeys(fighter.hand))
        if fighter.may_slot and len(chooser.sheet.cards) > HAND_SIZE:
            yield slot_choice(chooser)

    shown = (
        ", ".join(fighter.hand)
        if chooser.state.is_mine(fighter)
        else counted(len(fighter.hand), "card")
    )
    return submenu("Cards", shown, "Play a card", choices)


def _move_hint(fighter: Fighter) -> str:
    if fighter.may_chase:
        return "chase, or change panel"
    return f"{'leave' if fighter.melee else 'enter'} melee, or change panel"


def _moves(chooser: Chooser) -> Iterator[Choice]:
    state, fighter = chooser.state, chooser.fighter
    for who in fighter.may_chase:
        yield chooser.choice(f"Chase {state[who].name}", f"chase {quoted(state[who].name)}")
    for enemy in state.enemies(fighter):
        if enemy.id not in fighter.melee:
            yield chooser.choice(f"Engage {enemy.name}", f"engage {quoted(enemy.name)}")
    if fighter.melee:
        yield chooser.choice("Leave melee", "disengage")
    for panel in terrain.places(state):
        if panel != fighter.panel and (not book.PANELS[panel].empty or flies(state, fighter)):
            yield chooser.choice(f"Move to {panel}", f"move {panel}")


def _more_hint(chooser: Chooser) -> str:
    fighter, own = chooser.fighter, chooser.sheet.abilities
    hints = ["rebound"] * any(each.due for each in fighter.rebounds) + ["wait"]
    hints += ["combo"] * any(
        Quality.OPENS_COMBO in profile_of(a.effects) for a in chooser.sheet.attacks
    )
    hints += ["cool down"] * bool(fighter.cooldowns) + ["drop a charge"] * bool(fighter.charges)
    return ", ".join(
        hints + ["abilities"] * any(a.counter or a.transformation for a in own) + ["boosts"]
    )


def _more(chooser: Chooser) -> Iterator[Choice]:
    state, fighter, arsenal = chooser.state, chooser.fighter, chooser.sheet.arsenal
    yield chooser.choice("Wait", "wait", lambda _: "1 Action passes, and Phase with it")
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
