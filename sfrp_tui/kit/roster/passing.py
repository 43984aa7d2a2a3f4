"""The commands that move a post on."""

from collections.abc import Callable
from typing import Any

from sfrp_tui.core.command.play import Command, Verb
from sfrp_tui.core.errors import Impossible
from sfrp_tui.kit.roster.model import SUMMARY
from sfrp_tui.kit.roster.play import AnyPlay


def _verb(name: str, help_text: str, run: Callable[[AnyPlay], None]) -> Verb[Any]:
    def while_it_lasts(play: AnyPlay) -> None:
        if play.state.over:
            raise Impossible("The battle is over. To go back into it, use `undo`.")
        run(play)

    return Verb(name, help_text, lambda _, __: Command(name, while_it_lasts), group="Turn")


def _skip(play: AnyPlay) -> None:
    if play.state.stage == SUMMARY:
        raise Impossible("This post is finished. Go on to the next with `next`.")
    play.skip_post()


def _forfeit(play: AnyPlay) -> None:
    if play.me.out:
        raise Impossible(f"{play.name(play.me.id)} is already {play.me.out}. Go on with `next`.")
    play.put_out(play.me.id, "out by forfeit")


NEXT = _verb("next", "Go to the next stage, or to the next post.", lambda play: play.advance())
END = _verb("end", "Finish this post and show its Summary.", lambda play: play.end_post())
SKIP = _verb("skip", "Let this turn pass.", _skip)
FORFEIT = _verb("forfeit", "Give up the battle.", _forfeit)
POST_VERBS = (NEXT, END, SKIP, FORFEIT)
