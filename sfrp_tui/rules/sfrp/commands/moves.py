"""The verbs for moving."""

from collections.abc import Iterator, Sequence
from typing import Self

from sfrp_tui.core.command.action import verb
from sfrp_tui.core.command.words import Words
from sfrp_tui.core.frozen import frozen
from sfrp_tui.rules.sfrp.commands.base import (
    ACTION,
    FighterAction,
    read_fighter,
    read_panel_name,
    spelt,
)
from sfrp_tui.rules.sfrp.engine.fighter import terrain
from sfrp_tui.rules.sfrp.engine.fighter.active_conditions import flies
from sfrp_tui.rules.sfrp.engine.fighter.reach import only_one
from sfrp_tui.rules.sfrp.engine.hooks import book
from sfrp_tui.rules.sfrp.engine.play import Play
from sfrp_tui.rules.sfrp.engine.turn import movement
from sfrp_tui.rules.sfrp.model.fighter import Fighter
from sfrp_tui.rules.sfrp.model.state import State


@frozen
class Movement(FighterAction):
    stages, group = ACTION, "Movement"


@frozen
class _Approach(Movement):
    target: int

    def command(self, play: Play) -> str:
        return f"{self.verb()} {spelt(play, self.target)}"


def _target(play: Play, words: Words, verb: str, likely: Sequence[int] = ()) -> int:
    if words:
        return read_fighter(play, words).id
    return only_one([play[who] for who in likely] or play.state.enemies(play.actor), verb).id


@verb
@frozen
class Engage(_Approach):
    usage = "engage [TARGET]"
    help = "Enter melee with someone on your panel type: 1 Action."

    @classmethod
    def parse(cls, play: Play, words: Words) -> Self:
        words.accept("with")
        return cls(play.actor.id, _target(play, words, "engage"))

    @classmethod
    def candidates_for(cls, state: State, fighter: Fighter) -> Iterator[Self]:
        return (cls(fighter.id, e.id) for e in state.enemies(fighter) if e.id not in fighter.melee)

    def apply(self, play: Play) -> None:
        movement.engage(play, self.who, self.target)


@verb
@frozen
class Disengage(Movement):
    usage = "disengage"
    help = "Leave melee: 1 Action."

    @classmethod
    def candidates_for(cls, state: State, fighter: Fighter) -> Iterator[Self]:
        if fighter.melee:
            yield cls(fighter.id)

    def apply(self, play: Play) -> None:
        movement.disengage(play, self.who)


@verb
@frozen
class Move(Movement):
    usage = "move PANEL"
    help = "Change panel: 2 Actions."

    panel: str

    @classmethod
    def parse(cls, play: Play, words: Words) -> Self:
        words.accept("to")
        return cls(play.actor.id, read_panel_name(words))

    @classmethod
    def candidates_for(cls, state: State, fighter: Fighter) -> Iterator[Self]:
        for panel in terrain.places(state):
            if panel != fighter.panel and (not book.PANELS[panel].empty or flies(state, fighter)):
                yield cls(fighter.id, panel)

    def command(self, play: Play) -> str:
        return f"move {self.panel}"

    def apply(self, play: Play) -> None:
        movement.move(play, self.who, self.panel)


@verb
@frozen
class Chase(_Approach):
    usage = "chase [TARGET]"
    help = "Follow someone who has just left melee by changing panel."

    @classmethod
    def parse(cls, play: Play, words: Words) -> Self:
        return cls(play.actor.id, _target(play, words, "chase", play.actor.may_chase))

    @classmethod
    def candidates_for(cls, state: State, fighter: Fighter) -> Iterator[Self]:
        return (cls(fighter.id, who) for who in fighter.may_chase if state[who].standing)

    def apply(self, play: Play) -> None:
        movement.chase(play, self.who, self.target)
