"""What stands on each line of an export, whatever the format."""

from collections.abc import Iterable

from attrs import frozen

from sfrp_tui.core.text import clean
from sfrp_tui.core.view.report import Report, Section


@frozen
class Item:
    text: str
    bold: bool = False


Row = list[Item]  # One line. An empty one stands between Reports.


def rows_of(reports: Iterable[Report], *, compact: bool) -> list[Row]:
    rows: list[Row] = []
    for report in reports:
        rows += [[]] if rows else []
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
