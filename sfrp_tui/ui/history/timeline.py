"""A battle replayed once, so that any of its steps can then be looked at quickly."""

from collections.abc import Mapping
from math import ceil

from attrs import frozen

from sfrp_tui.core.battle.battle import Battle
from sfrp_tui.core.battle.logbook import Logged, logged_steps
from sfrp_tui.core.command.events import worded
from sfrp_tui.core.view.board import Board

_MOST_SAMPLES = 120

Health = Mapping[str, tuple[int, int]]  # By side: what is left, and the most there could be.


@frozen
class Timeline:
    battle: Battle
    start: object  # The state before the first step.
    steps: tuple[Logged, ...]
    samples: tuple[tuple[int, Health], ...]  # After how many steps, and the health then.

    @classmethod
    def of(cls, battle: Battle) -> "Timeline":
        logged, start = logged_steps(battle), battle.opening().state
        gap = max(1, ceil(len(logged) / _MOST_SAMPLES))
        states = {0: start} | {step.number: step.outcome.state for step in logged}
        sampled = (count for count in states if not count or (len(logged) - count) % gap == 0)
        samples = ((count, health_of(battle.system.board(states[count]))) for count in sampled)
        return cls(battle, start, tuple(logged), tuple(samples))

    @property
    def end(self) -> int:
        return len(self.battle.steps)

    def gist(self, step: Logged) -> str:
        """A few words beside a command: what it met, what it did, or where it led."""
        if step.outcome.override:
            return ""
        if step.outcome.about:
            return worded(step.outcome.about)
        if lines := step.outcome.lines:
            return lines[0]
        later = step.number
        then = self.steps[later].standing if later < len(self.steps) else self.battle.standing
        if then.post != step.standing.post:
            return "next post"
        return f"on to {then.stage.title()}" if then.stage != step.standing.stage else ""

    def board_at(self, count: int) -> Board:
        return self.battle.system.board(
            self.steps[count - 1].outcome.state if count else self.start
        )


def health_of(board: Board) -> Health:
    sides: dict[str, tuple[int, int]] = {}
    for pane in board.panes:
        if pane.meters and (value := pane.meters[0].value) is not None:
            side = pane.side or (board.crowd if pane.minor else pane.title)
            left, most = sides.get(side, (0, 0))
            sides[side] = left + max(value, 0), most + max(pane.meters[0].most or 0, value)
    return sides
