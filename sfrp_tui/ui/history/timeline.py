"""A battle replayed once, so that any step can be looked at, and a plot of each side's health."""

from collections.abc import Mapping
from itertools import takewhile
from math import ceil

from rich.cells import cell_len

from sfrp_tui.core.battle.battle import Battle
from sfrp_tui.core.battle.logbook import Logged, logged_steps
from sfrp_tui.core.command.events import worded
from sfrp_tui.core.frozen import frozen
from sfrp_tui.core.view.board import Board
from sfrp_tui.ui.widgets import lines
from sfrp_tui.ui.widgets.lines import BOLD, Line, Span, fitted, line

_LEVELS = " ▁▂▃▄▅▆▇█"
_INKS = (lines.PRIMARY, lines.ALERT, lines.GOOD, lines.BAD)
_LATER = "$foreground 14%"
_LONGEST_NAME = 12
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


def sides_of(timeline: Timeline) -> list[str]:
    return [*dict.fromkeys(side for _, health in timeline.samples for side in health)]


def plot_lines(timeline: Timeline, count: int, now: Health, width: int, height: int) -> list[Line]:
    """`count` is the step in view and `now` the health there. Later steps are drawn faint."""
    if not (sides := sides_of(timeline)):
        return [line("Nobody's health is known.", lines.QUIET)]
    columns = ceil(len(sides) / max(height, 1))
    rows = ceil(len(sides) / columns)
    name_width = min(max(map(cell_len, sides)), _LONGEST_NAME, width // columns // 3)
    figures = {side: str(now[side][0]) if side in now else "-" for side in sides}
    figure_width = len(str(max(most for _, h in timeline.samples for _, most in h.values())))
    length = width // columns - name_width - figure_width - 2 - (columns > 1)
    blocks: list[list[Line]] = [[] for _ in range(columns)]
    for at, side in enumerate(sides):
        ink = _INKS[at % len(_INKS)]
        label = (
            *fitted(line(side, f"{BOLD} {ink}"), name_width),
            Span(f" {figures[side]:>{figure_width}} "),
        )
        *upper, lowest = _curve(timeline, side, count, (length, height // rows), ink)
        margin = Span(" " * lines.width_of(label))
        blocks[at // rows] += [*((margin, *row) for row in upper), (*label, *lowest)]
    return lines.beside(blocks, [width // columns] * columns)


def axis_line(count: int, row: Line) -> Line:
    """A mark at the step in view, to go under a row of the plot."""
    label = tuple(takewhile(lambda span: not span.click, row))
    cells, margin = [*takewhile(lambda span: span.click, row[len(label) :])], lines.width_of(label)
    at = max(0, sum(span.ink != _LATER for span in cells) - 1)
    words = f"step {count}" if count else "start"
    after = at + len(words) + 2 <= len(cells)
    before, mark = (at, f"▲ {words}") if after else (max(0, at - len(words) - 1), f"{words} ▲")
    return Span(" " * (margin + before)), Span(mark, lines.KEY)


def _curve(
    timeline: Timeline, side: str, count: int, size: tuple[int, int], ink: str
) -> list[Line]:
    (length, height), samples = size, timeline.samples
    top = max(health.get(side, (0, 0))[1] for _, health in samples) or 1
    # The highest bar stops short of its top edge, to leave a gap below the curve above.
    eighths = height * 8 - 1
    picked = [samples[((x + 1) * len(samples) - 1) // length] for x in range(length)]
    left = [(steps, health.get(side, (0, 0))[0]) for steps, health in picked]
    bars = [(steps, max(round(eighths * value / top), min(value, 1))) for steps, value in left]
    return [
        tuple(
            Span(
                _LEVELS[max(0, min(level - row * 8, 8))],
                f"{ink} 60%" if steps <= count else _LATER,
                f"screen.go_to({steps})",
            )
            for steps, level in bars
        )
        for row in reversed(range(max(height, 1)))
    ]
