"""Styled lines as plain tuples: cheap to make and compare, and measured in terminal cells."""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import zip_longest
from typing import NamedTuple

from rich.cells import cell_len, chop_cells, set_cell_size

from sfrp_tui.core.view.board import Tone
from sfrp_tui.core.view.report import Report

BOLD = "bold"
QUIET = "$foreground 68%"
FAINT = "$foreground 28%"
GOOD = "$text-success"
BAD = "$text-error"
ALERT = "$text-warning"
PRIMARY = "$text-primary"
HEADING = "bold $text-primary"
KEY = "bold $text-accent"
LIT = "on $primary 28%"
CHIP = "bold $background on $text-primary"
TONES = {Tone.PLAIN: "", Tone.GOOD: GOOD, Tone.BAD: BAD, Tone.ALERT: ALERT, Tone.QUIET: QUIET}

_WORD = re.compile(r" +|[^ ]+")


class Span(NamedTuple):
    text: str
    ink: str = ""  # A Textual style.
    click: str = ""  # The action that a click on it runs.


Line = tuple[Span, ...]


def line(text: str, ink: str = "", click: str = "") -> Line:
    return (Span(text, ink, click),)


def plain(spans: Line) -> str:
    return "".join(span.text for span in spans)


def width_of(spans: Line) -> int:
    return sum(cell_len(span.text) for span in spans)


def clipped(spans: Line, width: int) -> Line:
    """The line, cut short with an ellipsis if it is too wide."""
    if width_of(spans) <= width:
        return spans
    kept, left = [], width - 1
    for span in spans:
        if left < 0:
            break
        if cell_len(span.text) > left:
            span = span._replace(text=f"{set_cell_size(span.text, left)}…")
        kept.append(span)
        left -= cell_len(span.text)
    return tuple(kept)


def fitted(spans: Line, width: int) -> Line:
    """The line at exactly that width."""
    spare = width - width_of(spans)
    return (*spans, Span(" " * spare)) if spare > 0 else clipped(spans, width)


def leading_parts(text: str, width: int) -> str:
    """The text without as many of its last parts, set off by " · ", as do not fit."""
    first, *rest = text.split(" · ")
    for part in rest:
        if cell_len(first) + cell_len(part) + 3 > width:
            break
        first += f" · {part}"
    return first


def spread(left: Line, right: Line, width: int) -> Line:
    """One part at each end. The left one gives way."""
    right = clipped(right, width)
    return (*fitted(left, width - width_of(right)), *right)


def inked(spans: Line, ink: str = "", click: str = "") -> Line:
    """The line with more ink on it, and an action wherever it had none."""
    return tuple(Span(text, f"{own} {ink}".strip(), act or click) for text, own, act in spans)


def joined(parts: Iterable[Line], gap: str = "  ") -> Line:
    return tuple(span for part in parts if part for span in (Span(gap, FAINT), *part))[1:]


def wrapped(spans: Line, width: int, hang: int = 0) -> list[Line]:
    """The line broken at spaces. Each later row is indented by `hang`."""
    if width_of(spans) <= width:
        return [spans]
    hang = min(hang, max(width, 0) * 3 // 5)
    rows: list[list[Span]] = [[]]
    used = 0
    for word in _words(spans, max(width - hang, 2)):
        size = cell_len(word.text)
        if used + size > width:
            if word.text.isspace():
                used = width
                continue
            rows.append([Span(" " * hang)])
            used = hang
        last = rows[-1][-1] if rows[-1] else None
        if last and last[1:] == word[1:]:
            rows[-1][-1] = last._replace(text=last.text + word.text)
        else:
            rows[-1].append(word)
        used += size
    return [tuple(row) for row in rows]


def _words(spans: Line, longest: int) -> Iterator[Span]:
    for text, ink, click in spans:
        for word in _WORD.findall(text):
            for piece in chop_cells(word, longest) if cell_len(word) > longest else (word,):
                yield Span(piece, ink, click)


def paragraphs(text: str, width: int, ink: str = "") -> list[Line]:
    return [row for part in text.splitlines() for row in wrapped(line(part, ink), width)]


def sections(report: Report, width: int) -> Iterator[Line]:
    for section in report.sections:
        yield from paragraphs(section.heading, width, f"bold {QUIET}")
        for text in section.lines:
            yield from wrapped(line(f" {text}", QUIET), width, 3)


def flowed(parts: Iterable[Line], width: int, gap: str = "  ") -> list[Line]:
    """Parts set side by side, as many to a row as fit, and none broken."""
    rows: list[Line] = []
    for part in parts:
        if rows and width_of(rows[-1]) + len(gap) + width_of(part) <= width:
            rows[-1] = joined((rows[-1], part), gap)
        else:
            rows.append(clipped(part, width))
    return rows


def parted(*blocks: Sequence[Line]) -> list[Line]:
    """One block under another, with a blank line between. An empty block takes no room."""
    return [row for block in blocks if block for row in ((), *block)][1:]


def beside(blocks: Sequence[Sequence[Line]], widths: Sequence[int]) -> list[Line]:
    """Blocks of lines as columns."""
    return [
        tuple(
            span for part, width in zip(row, widths, strict=False) for span in fitted(part, width)
        )
        for row in zip_longest(*blocks, fillvalue=())
    ]


def framed(
    body: Sequence[Line],
    size: tuple[int, int],
    title: Line = (),
    foot: Line = (),
    ink: str = FAINT,
) -> list[Line]:
    """The lines in a box of that size. The box takes 4 columns and 2 rows."""
    width, height = size
    left, right = Span("│ ", ink), Span(" │", ink)
    rows = [*body[: max(height - 2, 0)], *[()] * (height - 2 - len(body))]
    top, top_rule = _caption(title, width, ink)
    bottom, bottom_rule = _caption(foot, width, ink)
    return [
        (Span("╭─", ink), *top, top_rule, Span("─╮", ink)),
        *((left, *fitted(row, width - 4), right) for row in rows),
        (Span("╰─", ink), bottom_rule, *bottom, Span("─╯", ink)),
    ]


def _caption(words: Line, width: int, ink: str) -> tuple[Line, Span]:
    words = (Span(" "), *clipped(words, width - 6), Span(" ")) if words else ()
    return words, Span("─" * (width - 4 - width_of(words)), ink)
