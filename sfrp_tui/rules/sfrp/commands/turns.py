"""Whose post, and which of their turns, is being taken in."""

from attrs import evolve

from sfrp_tui.core.command.events import Quoted
from sfrp_tui.core.command.names import quoted
from sfrp_tui.core.errors import Impossible
from sfrp_tui.rules.sfrp.commands.tracked.timers import shift_turn
from sfrp_tui.rules.sfrp.engine.play import Play
from sfrp_tui.rules.sfrp.engine.turn import stages
from sfrp_tui.rules.sfrp.model.state import Stage


def key(name: str, turn: int) -> str:
    """The step that opens a pasted post, by which it is known again."""
    return f"posted {quoted(name)} turn {turn}"


def take_up(play: Play, who: int, turn: int) -> None:
    """A guest's post has passed by itself. That of an opponent with a sheet passes now."""
    state, fighter = play.state, play[who]
    is_open = state.is_posting(fighter) and state.stage is not Stage.OVER
    if fighter.virus or not (is_open or state.posts_elsewhere(fighter)):
        raise Impossible(f"It is {state.name_of(state.poster)}'s post, not {fighter.name}'s.")
    if is_open and state.stage is not Stage.RESPONSE:
        raise Impossible(f"{fighter.name}'s post has been played here. Undo it first.")
    shift_turn(play, who, turn - fighter.turn)
    play.change(away=state.with_away(evolve(state.away_of(who), pasted=turn)))
    play.remark(Quoted(f"{fighter.name}'s post, turn {turn}."))
    if is_open:
        stages.pass_to_next(play)
