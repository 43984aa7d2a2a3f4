"""The menu for whatever stage the battle is in."""

from functools import partial

from attrs import evolve

from sfrp_tui.core.system import Played
from sfrp_tui.core.text import counted, listed, sentence
from sfrp_tui.core.view.board import Row
from sfrp_tui.core.view.choices import Choice, Menu, Submenu
from sfrp_tui.rules.sfrp.engine.fighter import actions
from sfrp_tui.rules.sfrp.engine.play import trial
from sfrp_tui.rules.sfrp.engine.turn import stages
from sfrp_tui.rules.sfrp.model.state import HORDE, Stage, State
from sfrp_tui.rules.sfrp.present.action_menu import action_menu
from sfrp_tui.rules.sfrp.present.guest_menu import (
    entering,
    guest_menu,
    guests_of,
    is_unheard,
    ranking,
)
from sfrp_tui.rules.sfrp.present.previews import Chooser
from sfrp_tui.rules.sfrp.present.response_menu import response_menu
from sfrp_tui.rules.sfrp.present.wave_menu import wave_menu


def menu(chooser: Chooser) -> Menu:
    state = chooser.state
    if state.stage not in (Stage.RESPONSE, Stage.ACTION) or not guests_of(state):
        return _own_menu(chooser)
    if is_unheard(state):
        return guest_menu(chooser)
    own = _own_menu(chooser)
    going_on = [choice for choice in own.choices if choice.ends]
    others = (choice for choice in own.choices if not choice.ends)
    return evolve(own, choices=(*others, *entering(chooser), *going_on))


def _own_menu(chooser: Chooser) -> Menu:
    state = chooser.state
    if state.stage is Stage.OVER:
        return Menu("The battle is over", (*ranking(state),))
    if state.stage is Stage.BETWEEN_WAVES:
        return wave_menu(chooser)
    if state.stage is Stage.SUMMARY:
        return Menu("Summary", (evolve(chooser.choice("Next post", "next", _next_up), ends=True),))
    if state.stage is Stage.RESPONSE and (queue := state.to_answer()):
        target = state[queue[0].target]
        return response_menu(chooser.at(state, target if target.virus else None))
    return _horde_menu(chooser) if state.poster == HORDE else _after_upkeep(chooser)


def _next_up(outcome: Played[State]) -> str:
    state = outcome.state
    if state.stage is Stage.BETWEEN_WAVES:
        return "choose the next wave"
    if is_unheard(state):
        return f"enter the post by {listed(guest.name for guest in guests_of(state))}"
    waiting = len(state.to_answer())
    return (
        f"{state.name_of(state.poster)}'s turn"
        + f", with {counted(waiting, 'attack')} to answer" * bool(waiting)
    )


def _after_upkeep(chooser: Chooser) -> Menu:
    """With nothing to answer, the first Action ends the Response. So it is shown as if it had."""
    state = chooser.state
    if state.stage is Stage.ACTION:
        return action_menu(chooser)
    play = trial(state)
    stages.advance(play)
    if play.state.stage is not Stage.ACTION:
        return Menu("Upkeep", (evolve(chooser.choice("Go on", "next"), ends=True),))
    notes = [Row("Upkeep", " ".join(map(sentence, play.lines)))] * bool(play.lines)
    left = counted(actions.actions_left(play.state, play[state.poster]), "Action")
    title = f"Nothing to answer · {left} left"
    return evolve(action_menu(chooser.at(play.state), notes), title=title)


def _horde_menu(chooser: Chooser) -> Menu:
    """The viruses, when a moderator plays them by hand."""
    state = chooser.state
    choices = [
        Choice(
            fighter.name,
            preview=f"{counted(actions.actions_left(state, fighter), 'attack')} left",
            ask=Submenu(partial(action_menu, chooser.at(state, fighter))),
            actor=fighter.name,
        )
        for fighter in state.posting()
        if state.sheet(fighter).attacks
    ]
    choices.append(chooser.choice("Let them play", "auto on"))
    end = chooser.choice("End the post", "end", lambda _: "go to the Summary")
    return Menu("The Horde's turn", (*choices, evolve(end, ends=True)))
