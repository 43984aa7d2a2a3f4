"""Every verb, and the stage machine's say on when each may be used."""

from contextlib import nullcontext
from functools import cache

from sfrp_tui.core.command.action import Action
from sfrp_tui.core.command.names import quoted
from sfrp_tui.core.command.words import Words
from sfrp_tui.core.errors import Impossible
from sfrp_tui.rules.sfrp.commands import (
    attacks,
    flow,
    guests,
    hordes,
    moves,
    overrides,
    own,
    responses,
)
from sfrp_tui.rules.sfrp.commands.base import ACTION, POSTING, RESPONSE, Command, Verb, read_subject
from sfrp_tui.rules.sfrp.engine.play import Play
from sfrp_tui.rules.sfrp.engine.turn import stages
from sfrp_tui.rules.sfrp.guests.aside import aside
from sfrp_tui.rules.sfrp.model.state import Stage

_DEEDS = (*responses.VERBS, *attacks.VERBS, *moves.VERBS, *own.VERBS[:4])
_WRONG_STAGE = {
    Stage.RESPONSE: "This post has not reached that stage.",
    Stage.ACTION: "The Response is over: Upkeep has been done.",
    Stage.SUMMARY: "This post is finished. Go on with `next`, or `undo` to add to it.",
    Stage.BETWEEN_WAVES: "No wave is on. Choose `wave`, `boss` or `leave`.",
    Stage.OVER: "The battle is over. `undo` takes the last step back.",
}


def perform(play: Play, action: Action[Play]) -> None:
    _admit(play, action)
    action.apply(play)
    stages.settle(play)
    guests.ask_for_ranks(play)
    told = play.told[play.post_starts :]
    if play.state.away and any(each.section == "Response" for each in told):
        play.change(answered=True)


def _admit(play: Play, verb: Verb | Action[Play]) -> None:
    stage = play.state.stage
    if stage is Stage.RESPONSE and verb.stages == ACTION:
        stages.enter_action(play)  # Once nothing is left to answer, acting ends the Response.
    elif not verb.stages or stage in verb.stages:
        return
    elif Stage.BETWEEN_WAVES in verb.stages and stage is not Stage.OVER:
        raise Impossible(f"`{verb.verb()}` belongs between the waves of a virus thread.")
    elif stage in POSTING and play.state.posting():
        play.refuse(_WRONG_STAGE[stage])
    else:
        raise Impossible(_WRONG_STAGE[stage])


@cache
def _deeds(guest: bool) -> dict[str, Verb]:
    deeds = (*_DEEDS, *guests.DEEDS, *(guests.WITHOUT_A_SHEET if guest else ()))
    return {name: each for each in deeds for name in (each.verb(), *each.aliases)}


def _read_as(play: Play, words: Words) -> Command:
    fighter = read_subject(play, words)
    play.acting = fighter.id
    guest = play.state.is_guest(fighter)
    verb = words.leading(_deeds(guest), "command")
    if guest and verb in responses.VERBS:
        raise Impossible(
            f"Say how {fighter.name} answered with `outcome N hit DAMAGE` or `missed`."
        )
    inner, name = verb.read(play, words), quoted(fighter.name)

    def run(play: Play) -> None:
        state, play.acting = play.state, fighter.id
        if not fighter.standing:
            raise Impossible(f"{fighter.name} is out of the fight.")
        if state.is_posting(fighter) or verb in (*guests.DEEDS, *guests.WITHOUT_A_SHEET):
            _admit(play, verb)
        elif verb.stages == RESPONSE:
            raise Impossible(f"It is not {fighter.name}'s Response.")
        elif state.is_mine(fighter):
            play.refuse(f"It is {state.name_of(state.poster)}'s post, not {fighter.name}'s.")
        with aside(play) if guest else nullcontext():
            inner.run(play)

    return Command(f"as {name} {inner.text}", run, inner.public and f"as {name} {inner.public}")


VERBS = (
    *attacks.VERBS,
    *responses.VERBS,
    *moves.VERBS,
    *flow.VERBS,
    Verb("as NAME COMMAND", "Give a command for a guest or a virus.", _read_as, POSTING, "Turn"),
    *guests.VERBS,
    *hordes.VERBS,
    *own.VERBS,
    *overrides.VERBS,
)
