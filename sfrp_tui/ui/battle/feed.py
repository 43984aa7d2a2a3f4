"""The post so far, with its arithmetic, under what came just before it."""

from collections.abc import Iterable, Sequence
from functools import lru_cache

from sfrp_tui.core.battle import Battle
from sfrp_tui.core.report import Event, Report
from sfrp_tui.ui.widgets import lines
from sfrp_tui.ui.widgets.lines import FAINT, QUIET, Line, Span, line


def feed_lines(battle: Battle, news: Sequence[str], width: int) -> list[Line]:
    """`news` is what the last command said. It is marked, even if its post has been left."""
    events, now = battle.state.events, battle.standing
    fresh = _shared_end([event.text for event in events], news)
    before = [posted for posted in battle.posts[-3:] if posted.post < now.post][-1:]
    rows = [row for posted in before for row in _earlier(posted.report, width)]
    if passed := news[: len(news) - fresh]:
        rows += [
            _rule("Just now", width),
            *(r for text in passed for r in _said(text, width, True)),
        ]
    if rows:
        rows.append(_rule(f"{now.poster}'s post", width))
    return [*rows, *event_lines(events, width, fresh)]


def event_lines(events: Sequence[Event], width: int, fresh: int = 0) -> list[Line]:
    rows: list[Line] = []
    for at, event in enumerate(events):
        if at == 0 or event.section != events[at - 1].section:
            rows.append(line(event.section, lines.HEADING))
        rows += _said(event.text, width, at >= len(events) - fresh)
    return rows or lines.paragraphs("Each choice adds a line here.", width, f"italic {QUIET}")


def _shared_end(one: Sequence[str], other: Sequence[str]) -> int:
    pairs = enumerate(zip(reversed(one), reversed(other), strict=False))
    return next((count for count, (a, b) in pairs if a != b), min(len(one), len(other)))


def _rule(words: str, width: int) -> Line:
    title = lines.clipped(line(f"{words} ", f"bold {QUIET}"), width)
    return (*title, Span("─" * (width - lines.width_of(title)), FAINT))


@lru_cache(maxsize=512)
def _said(text: str, width: int, fresh: bool) -> list[Line]:
    mark = Span("▎", lines.KEY) if fresh else Span(" ")
    return [(mark, *row) for row in lines.wrapped(line(text), width - 1, 2)]


@lru_cache(maxsize=4)
def _earlier(report: Report, width: int) -> list[Line]:
    def section(heading: str, texts: Iterable[str]) -> Iterable[Line]:
        yield from lines.paragraphs(heading, width, f"bold {QUIET}")
        for text in texts:
            yield from lines.wrapped(line(f" {text}", QUIET), width, 3)

    parts = (row for part in report.sections for row in section(part.heading, part.lines))
    return [_rule(report.title, width), *parts]
