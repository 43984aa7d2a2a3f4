"""Footnotes, each put in brackets where its mark stands."""

import re
from collections.abc import Iterator, Sequence

from attrs import evolve

from sfrp_tui.rules.sfrp.forum.hand.page.line import Line

_MARK = r"\[\^?\d\]|[¹²³⁴-⁹†‡]"
_NOTE = re.compile(rf"\s*+(?P<mark>{_MARK}):?\s*+(?P<text>.+)")
_REFERENCE = re.compile(rf"(?<=[^\s\]])(?:{_MARK})")


def with_notes_in_place(lines: Sequence[Line]) -> Iterator[Line]:
    """A line that starts with [1] is a list's item, unless a word before it has that mark."""
    notes: dict[str, str] = {}
    marks, placed = set[str](), set[int]()
    for at, line in enumerate(lines):
        note = _NOTE.fullmatch(line.text) if line.may_count else None
        if note and note["mark"] in marks - notes.keys():
            notes[note["mark"]] = f" ({note['text'].strip(' .')})"
            placed.add(at)
        elif line.may_count:
            marks.update(_REFERENCE.findall(line.text))
    for at, line in enumerate(lines):
        if not line.may_count:
            yield line
        elif at not in placed:
            text = _REFERENCE.sub(lambda mark: notes.pop(mark[0], mark[0]), line.text)
            yield evolve(line, text=text)
