"""Laying Reports out as lines, and dressing the lines in a format."""

from collections.abc import Iterable, Iterator

from sfrp_tui.core.paste.escaping import SEPARATOR, for_forum, guarded
from sfrp_tui.core.view.report import Report
from sfrp_tui.export import discord
from sfrp_tui.export.layout import Row, Style, rows_of


def render(reports: Iterable[Report], style: Style) -> list[str]:
    """The parts to paste, one after another. Only Markdown ever has more than one."""
    rows = rows_of(reports, compact=style.compact)
    if style.format == "markdown":
        return discord.messages(rows, style.wrapper)
    if style.format == "bbcode":
        text = for_forum("\n".join(_lines(rows, "[b]{}[/b]")))
        return [text if style.wrapper == "none" else f"[{style.wrapper}]{text}[/{style.wrapper}]"]
    # Plain text has no way to hide a spoiler.
    margin = "> " if style.wrapper == "quote" else ""
    return ["\n".join((margin + line).rstrip() for line in _lines(rows, "{}"))]


def _lines(rows: Iterable[Row], bold: str) -> Iterator[str]:
    for row in rows:
        texts = ((guarded(item.text), item.bold) for item in row)
        yield SEPARATOR.join(bold.format(text) if is_bold else text for text, is_bold in texts)
