"""Tables, however they are drawn, as lines in which each figure says what it is."""

import csv
import re
from collections.abc import Callable, Iterator, Sequence
from itertools import groupby, takewhile

from attrs import evolve

from sfrp_tui.rules.sfrp.forum.hand.page.columns import Column, column_of, joined, row_in_words
from sfrp_tui.rules.sfrp.forum.hand.page.headings import field_of, heading_of
from sfrp_tui.rules.sfrp.forum.hand.page.line import Line, Voice
from sfrp_tui.rules.sfrp.forum.hand.page.marks import CELL, tidied
from sfrp_tui.rules.sfrp.forum.hand.page.wording import words_of

_BAR = re.compile(r"[|│┃║]")
_RULING = re.compile(r"[-|+:=\s\u2500-\u257f]++")
_CROSSING = re.compile(r"[|+│┃║┼╬╋╪┬┴╦╩]|[-=─] ++[-=─]")
_ALIGNED_CELL = re.compile(r"\S++(?: \S++)*+")
_LONGEST_ROW, _LONGEST_CELL = 500, 30  # Characters.
_MOST_COLUMNS = 10

_Splitter = Callable[[str, str], list[str]]  # It is given a row, and the table's heading row.


def with_tables_in_words(lines: Sequence[Line]) -> Iterator[Line]:
    """A heading row is kept, as the page's. Each row under it then stands on its own."""
    drawn = (line for line in lines if not _is_ruling(line.text))
    for _, run in groupby(drawn, lambda line: (bool(line.text.strip()), line.box)):
        yield from _paragraph([*_with_rows_gathered([*run])])


def _is_ruling(text: str) -> bool:
    """As in |---|---|, which parts rows. A plain rule parts the post."""
    return bool(_RULING.fullmatch(text) and _CROSSING.search(text))


def _with_rows_gathered(lines: Sequence[Line]) -> Iterator[Line]:
    """Some browsers copy a table with each cell on a line of its own."""
    texts = [tidied(line.text) if len(line.text) < _LONGEST_CELL else "" for line in lines]
    start = 0
    while start < len(lines):
        heads = [*takewhile(bool, map(column_of, texts[start : start + _MOST_COLUMNS]))]
        width, end = len(heads), start
        is_a_table = Column.DAMAGE in heads[1:] and lines[start].may_count
        while is_a_table and len([*filter(None, texts[end : end + width])]) == width:
            end += width
        if end - start < 2 * width or not is_a_table:
            yield lines[start]
            start += 1
            continue
        for at in range(start, end, width):
            yield evolve(lines[at], text="\t".join(texts[at : at + width]))
        start = end


def _paragraph(lines: Sequence[Line]) -> Iterator[Line]:
    if turned := _turned(lines):
        yield from turned
        return
    head = ""
    split: _Splitter = _by_bars
    heads: list[str] = []
    for line in lines:
        if not line.may_count or _RULING.fullmatch(line.text):
            yield line
        elif line is not lines[-1] and (found := _splitter_of_heads(line.text)):
            head, split = line.text, found
            heads = _cells(split, head, head)
            yield evolve(line, text=CELL.join(heads), voice=Voice.PAGE)
        elif heads and _fits(cells := _cells(split, line.text, head), heads, split):
            yield evolve(line, text=row_in_words(heads, cells))
        else:
            heads = []
            yield evolve(line, text=_without_heads(line))


def _fits(cells: Sequence[str], heads: Sequence[str], split: _Splitter) -> bool:
    """Any sentence may have a comma, so a row of values must have all its cells."""
    return len(cells) >= (len(heads) if split is _by_commas else 2)


def _cells(split: _Splitter, text: str, head: str) -> list[str]:
    return [*map(tidied, split(text, head))] if len(text) <= _LONGEST_ROW else []


def _splitter_of_heads(text: str) -> _Splitter | None:
    if re.search(r"\d", text):
        return None
    for split in (_by_bars, _by_tabs, _by_position, _by_commas):
        cells = split(text, text) if len(text) <= _LONGEST_ROW else []
        if len(cells) > 1 and _are_heads([*filter(None, map(tidied, cells))]):
            return split
    return None


def _are_heads(cells: Sequence[str]) -> bool:
    """Most are words that head a column, and the rest are as short as those."""
    known = sum(column_of(cell) is not None for cell in cells)
    brief = all(len(cell.split()) <= 4 and ":" not in cell for cell in cells)
    return brief and known >= 2 and known > len(cells) / 2


def _by_bars(text: str, _: str) -> list[str]:
    cells = _BAR.split(text.strip())
    return cells[not cells[0] : len(cells) - (not cells[-1])]


def _by_tabs(text: str, head: str) -> list[str]:
    """Some type as many tabs as line the columns up."""
    cells = text.split("\t")
    padded = "\t\t" in head or len(cells) > head.count("\t") + 1
    return [*filter(None, cells)] if padded else cells


def _by_commas(text: str, head: str) -> list[str]:
    delimiter = next((mark for mark in ";,/" if mark in head), ",")
    if delimiter == "/":
        return text.split(" / ")
    return next(csv.reader([text], delimiter=delimiter, skipinitialspace=True), [])


def _by_position(text: str, head: str) -> list[str]:
    """Columns that spaces line up. Where a row has too few cells, each is under the nearest."""
    found, heads = [*_ALIGNED_CELL.finditer(text)], [*_ALIGNED_CELL.finditer(head)]
    if not 1 < len(found) < len(heads):
        return [cell[0] for cell in found]
    cells = [""] * len(heads)
    for cell in found:
        distances = [abs(each.start() - cell.start()) for each in heads]
        cells[distances.index(min(distances))] += f" {cell[0]}"
    return cells


def _turned(lines: Sequence[Line]) -> list[Line]:
    """A table with its heads down the left, and a column for each attack or fighter."""
    split = _by_tabs if "\t" in lines[0].text else _by_bars
    rows = [_cells(split, line.text, lines[0].text) for line in lines if line.may_count]
    width = len(rows[0]) if rows else 0
    if width < 3 or len(rows) < max(2, len(lines)) or any(len(row) != width for row in rows):
        return []
    heads, *columns = zip(*rows, strict=True)
    kinds = [column_of(head) for head in heads[1:]]
    has_a_corner = words_of(heads[0]) in ("", "stat", "stats")
    if None in kinds or _are_heads(rows[0][1:]) or not (has_a_corner or Column.DAMAGE in kinds):
        return []
    return [evolve(lines[0], text=row_in_words(heads, column)) for column in columns]


def _without_heads(line: Line) -> str:
    """In a row with no heads above it, a cell that is a label belongs with the next."""
    framed = bool(_BAR.match(line.text.lstrip()))
    text = re.sub(r"(?<=\S)  ++(?![:=])", "\t", line.text) if line.code or framed else line.text
    first, *rest = tidied(text).split(CELL)
    if not rest:
        return line.text
    words = words_of(first)
    is_a_label = ":" not in first.rstrip(":") and (heading_of(words) or field_of(words))
    if is_a_label or column_of(first):
        return f"{first.removesuffix(':')}: {joined(rest)}"
    return joined([first, *rest])
