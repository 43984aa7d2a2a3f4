"""The pieces that the pages beside the lists are made of."""

import os
from collections.abc import Iterator, Sequence
from datetime import datetime
from pathlib import Path
from typing import Any

import attrs
from rich.cells import cell_len

from sfrp_tui.core.battle.battle import Battle
from sfrp_tui.core.text import clean, counted
from sfrp_tui.core.view.board import Meter, Standing
from sfrp_tui.core.view.report import Report
from sfrp_tui.storage.library import FileEntry
from sfrp_tui.ui.board.grid import map_lines
from sfrp_tui.ui.board.panes import as_box, bar, health_ink, in_full
from sfrp_tui.ui.widgets import lines
from sfrp_tui.ui.widgets.canvas import Layout
from sfrp_tui.ui.widgets.lines import BOLD, QUIET, Line, Span, fitted, line

_WIDEST = 76  # Longer lines are hard to read.
_MOST_FAULTS = 20
_ROOM_FOR_PANES, _MOST_PANES = 56, 4
_SPANS = (("year", 365 * 1440), ("month", 30 * 1440), ("day", 1440), ("hour", 60), ("minute", 1))


def stacked(*parts: Layout) -> Layout:
    """One part under another, with a blank line between."""
    return lambda width: lines.parted(*(part(min(width, _WIDEST)) for part in parts))


def words(text: str, ink: str = "", *, under: str = "") -> Layout:
    title = [line(under, lines.HEADING)] if under and text else []
    return lambda width: [*title, *lines.paragraphs(text, min(width, _WIDEST), ink)]


def points(texts: Sequence[str], ink: str = "") -> Layout:
    """Each on a line of its own, indented where it runs over."""
    return lambda width: [row for t in texts for row in lines.wrapped(line(t, ink), width, 2)]


def table(rows: Sequence[tuple[str, str]], ink: str = QUIET) -> Layout:
    """Each label in a column, with its text beside it."""
    column = max((cell_len(label) for label, _ in rows), default=0) + 2
    spans = [(*fitted(line(label, ink), column), Span(text)) for label, text in rows]
    return lambda width: [row for each in spans for row in lines.wrapped(each, width, column)]


def ago(moment: datetime, now: datetime) -> str:
    minutes = int((now - moment).total_seconds() // 60)
    told = (f"{counted(minutes // size, unit)} ago" for unit, size in _SPANS if minutes >= size)
    return next(told, "just now")


def place(path: Path) -> str:
    """A path as short as it can be told."""
    own = os.path.expanduser("~") + os.sep  # noqa: PTH111
    text = clean(str(path))
    return f"~/{text.removeprefix(own)}" if os.sep == "/" and text.startswith(own) else text


def without_folder(message: str, path: Path) -> str:
    return message.replace(clean(f"{path.parent}{os.sep}"), "")


def waiting(standing: Standing) -> Line:
    """Who the battle is waiting for."""
    if standing.over:
        return line("✓ Finished", QUIET)
    if not standing.mine or standing.awaited:
        return line(f"… Waiting for {standing.awaited or standing.poster}", QUIET)
    if standing.finished:
        return line(f"▶ {standing.poster}'s Summary is ready", lines.GOOD)
    return line(f"▶ {standing.poster} to play", lines.PRIMARY)


def health(meters: Sequence[Meter]) -> Layout:
    """A bar for each fighter. The meters are labelled with their names."""

    def layout(width: int) -> list[Line]:
        names = min(max((cell_len(meter.label) for meter in meters), default=0), width * 2 // 5)
        figures = max((len(meter.figures) for meter in meters), default=0)
        length = max(3, min(40, width - names - figures - 2))
        return [
            (
                *fitted(line(meter.label), names),
                Span(" "),
                *bar(meter, length, health_ink(meter)),
                Span(f" {meter.figures:>{figures}}", BOLD),
            )
            for meter in meters
        ]

    return layout


def field_of(battle: Battle) -> Layout:
    """The fighters, as fully as there is room for, and the map if there is one."""
    board = battle.system.board(battle.state)
    meters = [attrs.evolve(pane.meters[0], label=pane.title) for pane in board.panes if pane.meters]
    grid = board.map
    drawn = map_lines(grid, range(grid.width), range(grid.height)) if grid else []

    def fighters(width: int) -> Sequence[Line]:
        if width < _ROOM_FOR_PANES or len(board.panes) > _MOST_PANES:
            return health(meters)(width)
        boxes = (as_box(pane, width, len(in_full(pane, width - 4)) + 2) for pane in board.panes)
        return [row for box in boxes for row in box]

    # On the battle screen these can be clicked. Here they are only a picture.
    both = stacked(fighters, lambda _: drawn)
    return lambda width: [tuple(span._replace(click="") for span in row) for row in both(width)]


def report(told: Report, title: str) -> Layout:
    return lambda w: [*lines.paragraphs(title, w, lines.HEADING), *lines.sections(told, w)]


def file_page(entry: FileEntry[Any]) -> Layout:
    """What a file holds, and all that is wrong with it."""
    document = entry.document
    faults = (
        words(
            without_folder(f"{'!' if each.fault.warning else '✗'} {each}", entry.path),
            lines.ALERT if each.fault.warning else lines.BAD,
        )
        for each in document.faults[:_MOST_FAULTS]
    )
    where = words("" if entry.sample else place(entry.path), QUIET)
    return stacked(*faults, *_contents(document.value), where)


def about(entry: FileEntry[Any]) -> str:
    """A few words on a file, for a list."""
    if not entry.usable:
        return f"has {counted(len(entry.document.errors), 'fault')}"
    held = (", ".join(names) for _, names in _lists(entry.document.value))
    return getattr(entry.document.value, "text", "") or next(held, "")


def _contents(value: Any) -> Iterator[Layout]:
    """Any system's file, told by its shape: its text, its figures, and its lists of things."""
    if value is None or not attrs.has(type(value)):
        return
    yield words(getattr(value, "text", ""))
    numbers = [f for f in attrs.fields(type(value)) if type(getattr(value, f.name)) is int]
    figures = [
        (Span(f"{_label(field.name)} ", QUIET), Span(str(getattr(value, field.name)), BOLD))
        for field in numbers
        if field is numbers[0] or getattr(value, field.name) != field.default
    ]
    yield lambda width: lines.flowed(figures, width, " · ")
    for label, names in _lists(value):
        yield words(", ".join(names), under=label)


def _lists(value: Any) -> Iterator[tuple[str, list[str]]]:
    for field in attrs.fields(type(value)):
        held = getattr(value, field.name)
        if isinstance(held, tuple) and held and all(hasattr(each, "name") for each in held):
            yield _label(field.name), [each.name for each in held]


def _label(key: str) -> str:
    return key.upper() if len(key) == 2 else key.replace("_", " ").capitalize()
