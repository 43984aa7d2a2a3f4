"""Every verb, when each may be used, and what the poster might do now."""

from collections.abc import Iterator
from functools import cache

from attrs import evolve

from sfrp_tui.core.command import action as core
from sfrp_tui.core.command.action import verb, verbs_in
from sfrp_tui.core.command.words import Words
from sfrp_tui.core.errors import Impossible
from sfrp_tui.rules.sfrp import commands
from sfrp_tui.rules.sfrp.commands import guests
from sfrp_tui.rules.sfrp.commands.base import (
    ACTION,
    POSTING,
    RESPONSE,
    Action,
    FighterAction,
    read_subject,
)
from sfrp_tui.rules.sfrp.commands.responses import Answer
from sfrp_tui.rules.sfrp.engine.play import Play
from sfrp_tui.rules.sfrp.engine.turn import stages
from sfrp_tui.rules.sfrp.guests.aside import aside
from sfrp_tui.rules.sfrp.model.state import Stage, State

_GROUPS = ("Action", "Response", "Movement", "Turn", "Battle", "Thread", "Horde", "Abilities")
_WRONG_STAGE = {
    Stage.RESPONSE: ("This post has not reached that stage.", ""),
    Stage.ACTION: ("The Response is over: Upkeep has been done.", ""),
    Stage.SUMMARY: ("This post is finished.", "Go on with `next`, or `undo` to add to it."),
    Stage.BETWEEN_WAVES: ("No wave is on.", "Choose `wave`, `boss` or `leave`."),
    Stage.OVER: ("The battle is over.", "`undo` takes the last step back."),
}


@verb
class As(Action):
    """It is only a way to read a `FighterAction`, which then says who acts."""

    usage = "as NAME COMMAND"
    help = "Give a command for a guest or a virus."
    stages, group = POSTING, "Turn"

    @classmethod
    def parse(cls, play: Play, words: Words) -> core.Action[Play]:
        fighter = read_subject(play, words)
        play.acting, guest = fighter.id, play.state.is_guest(fighter)
        inner = words.leading(_after_as(guest), "command")
        if guest and issubclass(inner, Answer):
            raise Impossible(
                f"{fighter.name} answers in their own post.",
                f"Say how {fighter.name} answered with `outcome N hit DAMAGE` or `missed`.",
            )
        return evolve(inner.parse(play, words), named=True)


def _place(action: type[Action]) -> tuple[int, str]:
    return _GROUPS.index(action.group) if action.group in _GROUPS else len(_GROUPS), action.group


VERBS: list[type[Action]] = sorted(verbs_in(commands), key=_place)


@cache
def _after_as(guest: bool) -> dict[str, type[FighterAction]]:
    own = (each for each in VERBS if issubclass(each, FighterAction))
    verbs = {name: each for each in own for name in (each.verb(), *each.aliases)}
    return {**verbs, **guests.WITHOUT_A_SHEET} if guest else verbs


def candidates(state: State) -> Iterator[Action]:
    """Each distinct thing that the poster might do now, including what is only refused for now.

    Left out are overrides, `skip` and `forfeit`, whatever takes words or numbers of the player's
    own, and runs of listed actions, such as `take all`.
    """
    queue = state.to_answer() if state.stage is Stage.RESPONSE else []
    actors = [state[queue[0].target]] if queue else state.posting()
    for each in _verbs_at(state.stage, bool(queue)):
        if issubclass(each, FighterAction):
            for fighter in actors:
                yield from each.candidates_for(state, fighter)
        else:
            yield from each.candidates(state)


@cache
def _verbs_at(stage: Stage, attacked: bool) -> list[type[Action]]:
    """With nothing to answer, a Response offers Actions in place of answers."""
    stage = Stage.ACTION if stage is Stage.RESPONSE and not attacked else stage
    return [each for each in VERBS if stage in each.stages]


def perform(play: Play, action: core.Action[Play]) -> None:
    if isinstance(action, FighterAction) and action.who != play.state.poster:
        _perform_as(play, action)
    else:
        _admit(play, action)
        action.apply(play)
    stages.finish_step(play)
    if play.state.stage is Stage.OVER:
        guests.ask_for_ranks(play)


def _perform_as(play: Play, action: FighterAction) -> None:
    _admit(play, As)
    state, fighter, play.acting = play.state, play[action.who], action.who
    if not fighter.standing:
        raise Impossible(f"{fighter.name} is out of the fight.")
    if state.is_posting(fighter) or isinstance(action, guests.TheirAction):
        _admit(play, action)
    elif action.stages == RESPONSE:
        raise Impossible(f"It is not {fighter.name}'s Response.")
    elif state.is_mine(fighter):
        play.refuse(f"It is {state.name_of(state.poster)}'s post, not {fighter.name}'s.")
    if state.is_guest(fighter):
        with aside(play):
            action.apply(play)
    else:
        action.apply(play)


def _admit(play: Play, action: core.Action[Play] | type[Action]) -> None:
    stage = play.state.stage
    if stage is Stage.RESPONSE and action.stages == ACTION:
        stages.enter_action(play)  # Once nothing is left to answer, acting ends the Response.
    elif not action.stages or stage in action.stages:
        return
    elif Stage.BETWEEN_WAVES in action.stages and stage is not Stage.OVER:
        raise Impossible(f"`{action.verb()}` belongs between the waves of a virus thread.")
    elif stage in POSTING and play.state.posting():
        play.refuse(*_WRONG_STAGE[stage])
    else:
        raise Impossible(*_WRONG_STAGE[stage])
