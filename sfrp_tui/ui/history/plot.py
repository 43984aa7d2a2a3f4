"""Each side's health over the whole battle, with the step in view marked."""

from itertools import takewhile
from math import ceil

from rich.cells import cell_len

from sfrp_tui.ui.history.timeline import Health, Timeline
from sfrp_tui.ui.widgets import lines
from sfrp_tui.ui.widgets.lines import BOLD, Line, Span, fitted, line

_LEVELS = " ▁▂▃▄▅▆▇█"
_INKS = (lines.PRIMARY, lines.ALERT, lines.GOOD, lines.BAD)
_LATER = "$foreground 14%"
_LONGEST_NAME = 12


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
