"""The menu for whatever stage the battle is in."""

from functools import partial

from attrs import evolve

from sfrp_tui.core.command.play import Outcome
from sfrp_tui.core.text import counted, listed
from sfrp_tui.core.view.board import Row
from sfrp_tui.core.view.choices import Choice, Menu, Submenu
from sfrp_tui.rules.sfrp.commands.flow import End, Next
from sfrp_tui.rules.sfrp.commands.hordes import SetAuto
from sfrp_tui.rules.sfrp.engine.fighter import actions
from sfrp_tui.rules.sfrp.guests.unheard import guests_of, is_unheard
from sfrp_tui.rules.sfrp.model.state import HORDE, Stage, State
from sfrp_tui.rules.sfrp.present.menus import guests
from sfrp_tui.rules.sfrp.present.menus.acting import action_menu
from sfrp_tui.rules.sfrp.present.menus.answers import response_menu
from sfrp_tui.rules.sfrp.present.menus.chooser import Chooser
from sfrp_tui.rules.sfrp.present.menus.waves import wave_menu
from sfrp_tui.rules.sfrp.present.previews.results import Preview, told


def menu(chooser: Chooser) -> Menu:
    state = chooser.state
    if state.stage is Stage.OVER:
        return Menu("The battle is over", (*guests.ranking(state),))
    if state.stage is Stage.BETWEEN_WAVES:
        return wave_menu(chooser)
    if state.stage is Stage.SUMMARY:
        return Menu("Summary", (chooser.choice("Next post", Next(), _next_up, ends=True),))
    if is_unheard(state):
        return guests.guest_menu(chooser)
    own = _own_menu(chooser)
    choices = sorted((*own.choices, *guests.entering(chooser)), key=lambda choice: choice.ends)
    return evolve(own, choices=tuple(choices))


def _next_up(before: State, outcome: Outcome[State]) -> Preview:
    state = outcome.state
    if state.stage is Stage.BETWEEN_WAVES:
        return Preview("choose the next wave")
    if is_unheard(state):
        return Preview(f"enter the post by {listed(g.name for g in guests_of(state))}")
    waiting = len(state.to_answer())
    attacks = f", with {counted(waiting, 'attack')} to answer" if waiting else ""
    return Preview(f"{state.name_of(state.poster)}'s turn{attacks}")


def _own_menu(chooser: Chooser) -> Menu:
    state = chooser.state
    if state.stage is Stage.RESPONSE and (queue := state.to_answer()):
        target = state[queue[0].target]
        return response_menu(chooser.at(state, target if target.virus else None))
    if state.poster == HORDE:
        return _horde_menu(chooser)
    return action_menu(chooser) if state.stage is Stage.ACTION else _after_upkeep(chooser)


def _after_upkeep(chooser: Chooser) -> Menu:
    """With nothing to answer, the first Action ends the Response. So it is shown as if it had."""
    outcome = chooser.system.apply(chooser.state, Next())
    state = outcome.state
    if state.stage is not Stage.ACTION:
        return Menu("Upkeep", (chooser.choice("Go on", Next(), ends=True),))
    notes = [Row("Upkeep", text)] if (text := told(outcome)) else []
    left = counted(actions.actions_left(state, state[state.poster]), "Action")
    return evolve(action_menu(chooser.at(state), notes), title=f"Nothing to answer · {left} left")


def _horde_menu(chooser: Chooser) -> Menu:
    """The viruses, when a moderator plays them by hand."""
    state = chooser.state
    choices = [
        Choice(
            fighter.name,
            preview=f"{counted(actions.actions_left(state, fighter), 'attack')} left",
            ask=Submenu(partial(action_menu, chooser.at(state, fighter))),
        )
        for fighter in state.posting()
        if state.sheet(fighter).attacks
    ]
    ending = Next() if state.stage is Stage.ACTION else End()
    end = chooser.choice("End the post", ending, "go to the Summary", ends=True)
    return Menu("The Horde's turn", (*choices, chooser.choice("Let them play", SetAuto(True)), end))
