"""The commands that move a post on."""

from abc import abstractmethod
from typing import Any

from attrs import frozen

from sfrp_tui.core.command.action import Action
from sfrp_tui.core.errors import Impossible
from sfrp_tui.kit.roster.model import SUMMARY
from sfrp_tui.kit.roster.play import AnyPlay


@frozen
class _Passing(Action[Any]):
    group = "Turn"

    def apply(self, play: AnyPlay) -> None:
        if play.state.over:
            raise Impossible("The battle is over.", "To go back into it, use `undo`.")
        self.move_on(play)

    @abstractmethod
    def move_on(self, play: AnyPlay) -> None: ...


class Next(_Passing):
    usage, help = "next", "Go to the next stage, or to the next post."

    def move_on(self, play: AnyPlay) -> None:
        play.advance()


class End(_Passing):
    usage, help = "end", "Finish this post and show its Summary."

    def move_on(self, play: AnyPlay) -> None:
        play.end_post()


class Skip(_Passing):
    usage, help = "skip", "Let this turn pass."

    def move_on(self, play: AnyPlay) -> None:
        if play.state.stage == SUMMARY:
            raise Impossible("This post is finished.", "Go on to the next with `next`.")
        play.skip_post()


class Forfeit(_Passing):
    usage, help = "forfeit", "Give up the battle."

    def move_on(self, play: AnyPlay) -> None:
        me = play.me
        if me.out:
            raise Impossible(f"{play.name(me.id)} is already {me.out}.", "Go on with `next`.")
        play.put_out(me.id, "out by forfeit")


POST_VERBS = (Next, End, Skip, Forfeit)
