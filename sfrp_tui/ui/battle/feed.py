"""The post so far, with its arithmetic, and what came just before it."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import groupby

from sfrp_tui.core.battle.battle import Battle
from sfrp_tui.core.battle.summaries import report_up_to
from sfrp_tui.core.command.events import Told
from sfrp_tui.core.view.board import Row
from sfrp_tui.core.view.report import Report
from sfrp_tui.ui.widgets import lines
from sfrp_tui.ui.widgets.lines import FAINT, QUIET, Line, Span, line


def this_post(
    battle: Battle, news: Sequence[str], outlook: Sequence[Row], width: int
) -> list[Line]:
    """`news` is what the last command said, which is marked."""
    events, rows = battle.now.post, []
    old = len(events) - _shared_end(events, news)
    for at, event in enumerate(events):
        if at == 0 or event.section != events[at - 1].section:
            rows.append(line(event.section, lines.HEADING))
        rows += _said(event.text, width, at >= old)
    for label, group in groupby(outlook, lambda row: row.label):
        if rows:
            rows.append(())
        rows.append(_rule(label, width, lines.KEY))
        for row in group:
            rows += lines.wrapped(line(f" {row.text}", lines.TONES[row.tone]), width, 3)
    return rows or [line("Nothing yet.", f"italic {QUIET}")]


def what_came_before(battle: Battle, news: Sequence[str], width: int) -> list[Line]:
    """Any news from a post that has been left, and then the Summary before this one."""
    rows: list[Line] = []
    if passed := news[: len(news) - _shared_end(battle.now.post, news)]:
        rows += [(), _rule("Just before", width)]
        rows += (row for text in passed for row in _said(text, width, True))
    earlier = report_up_to(battle, battle.standing.post - 1)
    return [*rows, (), *_earlier(earlier, width)] if earlier else rows


def _shared_end(events: Sequence[Told], news: Sequence[str]) -> int:
    pairs = enumerate(zip(reversed(events), reversed(news), strict=False))
    return next((count for count, (a, b) in pairs if a.text != b), min(len(events), len(news)))


def _rule(words: str, width: int, ink: str = f"bold {QUIET}") -> Line:
    title = lines.clipped(line(f"{words} ", ink), width)
    return (*title, Span("─" * (width - lines.width_of(title)), FAINT))


@lru_cache(maxsize=512)
def _said(text: str, width: int, fresh: bool) -> list[Line]:
    mark = Span("▎", lines.KEY) if fresh else Span(" ")
    return [(mark, *row) for row in lines.wrapped(line(text), width - 1, 2)]


@lru_cache(maxsize=4)
def _earlier(report: Report, width: int) -> list[Line]:
    return [
        _rule("The post before", width),
        *lines.paragraphs(report.title, width, f"bold {QUIET}"),
        *lines.sections(report, width),
    ]
