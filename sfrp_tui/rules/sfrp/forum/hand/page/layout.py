"""A pasted text as plain lines, each with what its markup says of it."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence

from attrs import evolve

from sfrp_tui.rules.sfrp.forum.hand.page import chat, footnotes, lists, records, tables
from sfrp_tui.rules.sfrp.forum.hand.page.line import Line
from sfrp_tui.rules.sfrp.forum.hand.page.marks import tidied
from sfrp_tui.rules.sfrp.forum.hand.page.tags import SIGNATURE_RULE, lines_in

_RULE = re.compile(rf"(?:(?:[^\w\s\[\]()|]|_) *+){{3,}}+|{SIGNATURE_RULE}")
_LOOSELY_STRUCK = re.compile(r"~~ [^~]++~~")


def lines_of(text: str) -> list[Line]:
    steps: Sequence[Callable[[Sequence[Line]], Iterable[Line]]] = (
        # These go by the marks and spaces that were typed,
        chat.with_speakers,
        chat.with_corrections_made,
        chat.with_speech_quoted,
        footnotes.with_notes_in_place,
        records.without_data_marks,
        tables.with_tables_in_words,
        _plain,
        # and these by the words.
        lists.unwrapped,
        lists.with_ticks_read,
        lists.with_plain_numbers,
        lists.with_dittos_filled,
        records.with_sums_joined,
    )
    lines = lines_in(text)
    for step in steps:
        lines = [*step(lines)]
    return lines


def _plain(lines: Sequence[Line]) -> Iterator[Line]:
    for line in lines:
        text = line.text.strip()
        if _RULE.fullmatch(text):
            yield evolve(line, text="", rule=text)
        elif _LOOSELY_STRUCK.search(text):  # Discord strikes it out, and a forum does not.
            yield evolve(line, text=tidied(text), unsure="This may be struck out.")
        else:
            yield evolve(line, text=tidied(text))
