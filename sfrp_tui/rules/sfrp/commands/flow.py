"""The verbs that move the battle on."""

from collections.abc import Iterator
from typing import Self

from sfrp_tui.core.command.action import verb
from sfrp_tui.core.command.words import Words
from sfrp_tui.core.errors import Impossible
from sfrp_tui.core.frozen import frozen
from sfrp_tui.rules.sfrp.commands.base import ACTING, OPEN, POSTING, Action, read_fighter, spelt
from sfrp_tui.rules.sfrp.engine.fighter import health
from sfrp_tui.rules.sfrp.engine.play import Play
from sfrp_tui.rules.sfrp.engine.turn import stages
from sfrp_tui.rules.sfrp.model.state import HORDE, Stage, State


def _is_warriors_action(state: State) -> bool:
    """There `next` and `end` do the same. Warriors list `end`, and viruses `next`."""
    return state.stage is Stage.ACTION and state.poster != HORDE


@verb
@frozen
class Next(Action):
    usage = "next"
    help = "Go on to the next stage, or from the Summary to the next poster."
    stages, group = POSTING, "Turn"

    @classmethod
    def candidates(cls, state: State) -> Iterator[Self]:
        waiting = state.stage is Stage.RESPONSE and state.to_answer()
        if not (waiting or _is_warriors_action(state)):
            yield cls()

    def apply(self, play: Play) -> None:
        stages.advance(play)


@verb
@frozen
class End(Action):
    usage = "end"
    help = "Finish the post and go to its Summary."
    stages, group = POSTING, "Turn"

    @classmethod
    def candidates(cls, state: State) -> Iterator[Self]:
        if _is_warriors_action(state) or (state.stage is Stage.RESPONSE and not state.to_answer()):
            yield cls()

    def apply(self, play: Play) -> None:
        stages.finish_post(play)


@verb
@frozen
class Skip(Action):
    usage = "skip"
    help = "Pass a turn that was not posted. Every attack on its owner lands."
    stages, group = ACTING, "Turn"

    def apply(self, play: Play) -> None:
        stages.skip(play)


@verb
@frozen
class Forfeit(Action):
    usage = "forfeit [NAME]"
    help = "Give up the fight."
    stages, group = OPEN, "Turn"

    who: int

    @classmethod
    def parse(cls, play: Play, words: Words) -> Self:
        return cls((read_fighter(play, words) if words else play.actor).id)

    def spell(self, play: Play) -> str:
        return f"forfeit {spelt(play, self.who)}"

    def apply(self, play: Play) -> None:
        if not play[self.who].standing:
            raise Impossible(f"{play[self.who].name} is already out of the fight.")
        health.defeat(play, self.who, "forfeited")
