"""How a player wants an export laid out, and what then stands on each line."""

from collections.abc import Iterable

from attrs import field

from sfrp_tui.core.frozen import frozen
from sfrp_tui.core.text import clean
from sfrp_tui.core.view.report import Report, Section

FORMATS = ("bbcode", "markdown", "plain")
WRAPPERS = ("none", "quote", "spoiler")


# A choice may come from a settings file, so one that is not known falls back to the first.
def _format(name: str) -> str:
    return name if name in FORMATS else FORMATS[0]


def _wrapper(name: str) -> str:
    return name if name in WRAPPERS else WRAPPERS[0]


@frozen
class Style:
    format: str = field(default=FORMATS[0], converter=_format)
    wrapper: str = field(default=WRAPPERS[0], converter=_wrapper)
    compact: bool = False  # One line for each section.


@frozen
class Item:
    text: str
    bold: bool = False


Row = list[Item]  # One line. An empty one stands between Reports.


def rows_of(reports: Iterable[Report], *, compact: bool) -> list[Row]:
    rows: list[Row] = []
    for report in reports:
        if rows:
            rows.append([])
        for items in filter(None, [_heading(report.title), *map(_items, report.sections)]):
            if compact:
                rows.append([Item(item.text.strip(), item.bold) for item in items])
            else:
                rows += ([item] for item in items)
    return rows


def _heading(text: str) -> list[Item]:
    return [Item(heading, bold=True)] if (heading := clean(text).strip()) else []


def _items(section: Section) -> list[Item]:
    lines = [line for line in map(clean, section.lines) if line.strip()]
    if section.numbered:
        lines = [f"{number}. {line}" for number, line in enumerate(lines, 1)]
    return [*_heading(section.heading), *map(Item, lines)]
