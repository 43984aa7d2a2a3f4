"""Markdown, in messages that Discord takes whole."""

from collections.abc import Iterable, Iterator

from sfrp_tui.core.paste.escaping import CONTINUED, SEPARATOR, for_markdown, guarded
from sfrp_tui.export.layout import Item, Row

MESSAGE_LENGTH = 2_000
_ROOM = MESSAGE_LENGTH - len("||||")
_LINE_ROOM = _ROOM - len("> ")
_PIECE = 600  # Escaping can triple a text, and this much then still fits.


def messages(rows: Iterable[Row], wrapper: str) -> list[str]:
    margin = "> " if wrapper == "quote" else ""
    parts: list[list[str]] = [[]]
    used = 0
    for line in (margin + line for row in rows for line in _lines(row)):
        if used + _length(line) > _ROOM:
            parts.append(_stranded_heading(parts[-1], line))
            used = sum(_length(each) + 1 for each in parts[-1])
        parts[-1].append(line)
        used += _length(line) + 1
    texts = ["\n".join(_trimmed(part, margin)) for part in parts]
    bars = "||" if wrapper == "spoiler" else ""
    return [f"{bars}{text}{bars}" for text in texts if text] or [""]


def _length(text: str) -> int:
    """As Discord counts: an emoji is two."""
    return len(text.encode("utf-16-le")) // 2


def _lines(row: Row) -> Iterator[str]:
    """A row as one line, or as several if it is too long for a message."""
    line = ""
    for item in row:
        *broken, last = _pieces(item)
        if broken or _length(line + SEPARATOR + last) > _LINE_ROOM:
            yield from filter(None, [line, *broken])
            line = ""
        line = line + SEPARATOR + last if line else last
    yield line


def _pieces(item: Item) -> list[str]:
    if _length(whole := _dressed(item.text, item.bold)) <= _LINE_ROOM:
        return [whole]
    text, start, pieces = " ".join(item.text.split()), 0, []
    while len(text) - start > _PIECE:
        # Reading loses a space at the start of a line, so a piece takes the one after it.
        end = text.rfind(" ", start, start + _PIECE + 1) + 1 or start + _PIECE
        ending = f" {CONTINUED}" if text[end - 1] == " " else CONTINUED
        pieces.append(_dressed(text[start:end], item.bold, ending))
        start = end
    return [*pieces, _dressed(text[start:], item.bold)]


def _dressed(text: str, bold: bool, ending: str = "") -> str:
    safe = for_markdown(guarded(text)) + ending
    return f"**{safe}**" if bold else safe


def _stranded_heading(part: list[str], following: str) -> list[str]:
    """Take a heading off the end of a message, to keep it with its first line."""
    last = part[-1] if len(part) > 1 else ""
    fits = _length(last) + 1 + _length(following) <= _ROOM
    return [part.pop()] if last.endswith("**") and fits else []


def _trimmed(lines: list[str], margin: str) -> list[str]:
    filled = [index for index, line in enumerate(lines) if line != margin]
    return lines[filled[0] : filled[-1] + 1] if filled else []
