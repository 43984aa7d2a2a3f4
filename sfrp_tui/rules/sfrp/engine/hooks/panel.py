"""What the engine asks of a panel type."""

from functools import cached_property

from sfrp_tui.rules.sfrp.engine.hooks.condition import Condition
from sfrp_tui.rules.sfrp.engine.play import Play


class Panel(Condition):
    turns = 5
    aliases: tuple[str, ...] = ()
    plain = False  # It has no effect at all.
    empty = False  # There is nothing to stand on.
    toughness = 1  # Outside effects that it takes to change it.
    least_to_leave = 0  # Actions.
    toll = 0  # Extra Actions for a move into, within or out of it.
    collapses = False  # It turns to Holes behind whoever leaves.

    @cached_property
    def title(self) -> str:
        return f"{self.name} panel"

    def on_arrive(self, play: Play, who: int) -> None:
        """A fighter has come to stand on it."""
