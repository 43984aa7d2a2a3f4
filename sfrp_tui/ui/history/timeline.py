"""A battle replayed once, so that any of its steps can then be looked at quickly."""

from collections.abc import Mapping
from math import ceil

from attrs import evolve, frozen

from sfrp_tui.core.battle.battle import Battle, Mark, replay
from sfrp_tui.core.battle.logbook import Logged, logged_steps
from sfrp_tui.core.errors import Impossible
from sfrp_tui.core.view.board import Board

_MOST_SAMPLES = 120

Health = Mapping[str, tuple[int, int]]  # By side: what is left, and the most there could be.


@frozen
class Timeline:
    battle: Battle  # With a mark at every sample.
    steps: tuple[Logged, ...]
    samples: tuple[tuple[int, Health], ...]  # After how many steps, and the health then.

    @classmethod
    def of(cls, battle: Battle) -> "Timeline":
        try:
            logged = logged_steps(battle, reveal=True)
        except Impossible:
            battle, logged = battle.checkpointed(), []
        floor, gap = battle.floor, max(1, ceil(len(logged) / _MOST_SAMPLES))
        outcomes = replay(battle.system, floor.state, battle.steps[floor.steps :])
        marks = [
            Mark(count, outcome.state)
            for count, (_, outcome) in enumerate(outcomes, floor.steps + 1)
            if (len(battle.steps) - count) % gap == 0
        ]
        samples = ((m.steps, health_of(battle.system.board(m.state))) for m in (floor, *marks))
        return cls(evolve(battle, marks=tuple(marks)), tuple(logged), tuple(samples))

    @property
    def end(self) -> int:
        return len(self.battle.steps)

    def gist(self, step: Logged) -> str:
        """A few words beside a command: what it met, what it did, or where it led."""
        if step.override:
            return ""
        if told := self.battle.steps[step.number - 1].about or next(iter(step.lines), ""):
            return told
        later = step.number - self.battle.floor.steps
        then = self.steps[later].standing if later < len(self.steps) else self.battle.standing
        if then.post != step.standing.post:
            return "next post"
        return f"on to {then.stage.title()}" * (then.stage != step.standing.stage)

    def board_at(self, count: int) -> Board:
        return self.battle.system.board(self.battle.state_at(count))


def health_of(board: Board) -> Health:
    sides: dict[str, tuple[int, int]] = {}
    for pane in board.panes:
        if pane.meters and (value := pane.meters[0].value) is not None:
            side = pane.side or (board.crowd if pane.minor else pane.title)
            left, most = sides.get(side, (0, 0))
            sides[side] = left + max(value, 0), most + max(pane.meters[0].most or 0, value)
    return sides
