"""The post so far, with its arithmetic, and what came just before it."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import groupby

from sfrp_tui.core.battle.battle import Result
from sfrp_tui.core.battle.summaries import report_up_to
from sfrp_tui.core.view.board import Row
from sfrp_tui.core.view.report import Report
from sfrp_tui.ui.widgets import lines
from sfrp_tui.ui.widgets.lines import FAINT, QUIET, Line, Span, line


def this_post(news: Result, outlook: Sequence[Row], width: int) -> list[Line]:
    """What the last command added is marked."""
    events, rows = news.battle.now.post, []
    old = len(events) - news.in_post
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


def what_came_before(news: Result, width: int) -> list[Line]:
    """Any news from a post that has been left, and then the Summary before this one."""
    battle, rows = news.battle, list[Line]()
    if passed := news.lines[: len(news.lines) - news.in_post]:
        rows += [(), _rule("Just before", width)]
        rows += (row for text in passed for row in _said(text, width, True))
    earlier = report_up_to(battle, battle.standing.post - 1)
    return [*rows, (), *_earlier(earlier, width)] if earlier else rows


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
