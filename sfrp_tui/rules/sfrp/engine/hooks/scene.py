"""What differs between a duel and a virus thread. The turn is the same in both."""

from collections.abc import Sequence

from sfrp_tui.rules.sfrp.engine.hooks import book
from sfrp_tui.rules.sfrp.engine.hooks.condition import Condition
from sfrp_tui.rules.sfrp.engine.play import Play
from sfrp_tui.rules.sfrp.model.fighter import Fighter
from sfrp_tui.rules.sfrp.model.state import Reward, State


class Scene:
    def order(self, state: State) -> Sequence[int]:
        """Every poster of a round, fallen or not."""
        return range(len(state.setup.members))

    def conditions(self, state: State, fighter: Fighter) -> Sequence[Condition]:
        return ()

    def opened(self, play: Play) -> None:
        """A post has opened."""

    def closed(self, play: Play) -> None:
        """A post's Action stage has ended."""

    def pauses(self, state: State) -> bool:
        """Whether this post is the last of a wave."""
        return False

    def winners(self, state: State) -> tuple[int, ...] | None:
        """Who has won, which is nobody in a draw. None while the battle is open."""
        raise NotImplementedError

    def rewards(self, state: State, fighter: Fighter) -> Sequence[Reward]:
        raise NotImplementedError


def scene_of(state: State) -> Scene:
    return book.SCENES[state.setup.kind]
