"""A page's fields in a box. Long values wrap, and the field in hand is kept in view."""

import re
from collections.abc import Sequence

from rich.cells import cell_len
from textual.geometry import Offset

from sfrp_tui.core.text import fold
from sfrp_tui.ui.sfrp.editor.aside import appraisal_of
from sfrp_tui.ui.sfrp.editor.draft import Remark
from sfrp_tui.ui.sfrp.editor.field import Field
from sfrp_tui.ui.sfrp.editor.typist import Typist
from sfrp_tui.ui.widgets import lines
from sfrp_tui.ui.widgets.lines import ALERT, BAD, BOLD, KEY, LIT, QUIET, Line, Span, fitted, line
from sfrp_tui.ui.widgets.panel import Panel

_LABEL = 15
_CURSOR, _SELECTED, _UNSET = "reverse", lines.CHIP, "italic $foreground 55%"
_WORD = re.compile(r"\[[^\[\]]{,24}\] *|[^ ]+ *| +")


def mark_of(remarks: Sequence[Remark]) -> Span:
    if not remarks:
        return Span("")
    return Span("!", ALERT) if all(each.warning for each in remarks) else Span("✗", BAD)


def key_hints(*hints: tuple[str, str, str]) -> Line:
    """Each is a key, what it does, and the screen's action that a click on it runs."""
    return lines.joined(
        lines.inked((Span(key, KEY), Span(f" {does}", QUIET)), "", action and f"screen.{action}")
        for key, does, action in hints
    )


class FormView(Panel):
    def __init__(self, typist: Typist) -> None:
        super().__init__(id="form")
        self.typist = typist
        self.shows_price = True  # Unless there is room for the whole ledger beside it.
        self._cursor = Offset(0, 0)

    def body(self, width: int, height: int) -> tuple[Sequence[Line], int]:
        typist, rows = self.typist, list[Line]()
        remarks = typist.remarks_on(typist.page)
        for index, field in enumerate(typist.fields):
            own = [remark for remark in remarks if remark.key == field.key]
            first = len(rows)
            rows += self._rows(index, field, mark_of(own), width)
            if field == typist.field:
                row = first + self._cursor.y
                self.top = max(min(self.top, first), row + 1 - height)
                self.top = min(self.top, row)
                self._cursor = Offset(self._cursor.x, row)
        rows += (price := self._price(width))
        keys = key_hints(("F5", "ledger", "aside"), ("F9", "workshop", "workshop"))
        self.foot = (Span("Only advice  ", QUIET), *keys) * bool(price)
        self.top, self._page = max(0, min(self.top, len(rows) - height)), height
        if typist.field:  # An input method puts its window where the terminal's cursor is.
            self.app.cursor_position = self.region.offset + self._cursor + (2, 1 - self.top)
        rows = rows or self._invitation(width)
        return rows[self.top : self.top + height], len(rows) - self.top - height

    def _price(self, width: int) -> list[Line]:
        appraisal = appraisal_of(self.typist.draft, self.typist.page) if self.shows_price else None
        entry = self.typist.page.entry
        if not appraisal or not (entry.get("damage") or entry.get("effects")):
            return []
        verdict = line(f"  {appraisal.verdict}", lines.TONES[appraisal.tone], "screen.aside")
        return [(), *lines.wrapped(verdict, width, 2)]

    def _invitation(self, width: int) -> list[Line]:
        part = self.typist.page.part
        about = lines.paragraphs(part.help if part else "", width)
        return [*about, (), (Span("Enter", KEY, "screen.open"), Span(" adds one."))]

    def _rows(self, index: int, field: Field, mark: Span, width: int) -> list[Line]:
        typist, room = self.typist, max(width - _LABEL - 4, 4)
        active, click = field == typist.field, f"screen.field({index})"
        text = typist.caret.text if active else typist.draft.text_of(typist.page, field)
        if active and not field.choices:
            values = self._typed(field, room)
        elif active:
            self._cursor = Offset(_LABEL + 3, 0)
            values = [(Span("‹ ", KEY), Span(fold(text) or field.default, BOLD), Span(" ›", KEY))]
        else:
            values = [line(text[start:end]) for start, end in _breaks(text, room)]
            values = values if text else [line(field.default, _UNSET)]
        label = fitted(line(field.label, BOLD if active else QUIET), _LABEL - 1)
        lead = (Span("▸ " if active else "  ", KEY), *label, *fitted((mark,), 2))
        leads = [lead, *[line(" " * (_LABEL + 3))] * (len(values) - 1)]
        return [
            lines.inked((*left, *lines.inked(fitted(value, room + 1), LIT * active)), "", click)
            for left, value in zip(leads, values, strict=True)
        ]

    def _typed(self, field: Field, room: int) -> list[Line]:
        caret = self.typist.caret
        if not caret.text:
            self._cursor = Offset(_LABEL + 3, 0)
            return [(Span(field.default[:1] or " ", _CURSOR), Span(field.default[1:], _UNSET))]
        text, rows = caret.text + " ", list[Line]()
        for start, end in _breaks(text, room + 1):
            if start <= caret.at < end:
                self._cursor = Offset(_LABEL + 3 + cell_len(text[start : caret.at]), len(rows))
            rows.append(tuple(self._letter(text[at], at) for at in range(start, end)))
        return rows

    def _letter(self, letter: str, at: int) -> Span:
        caret = self.typist.caret
        selected = caret.at - caret.selected <= at < caret.at
        return Span(
            letter, _CURSOR if at == caret.at else _SELECTED * selected, f"screen.cursor({at})"
        )


def _breaks(text: str, room: int) -> list[tuple[int, int]]:
    """Where each row starts and ends. No character is dropped, so the cursor can be on any."""
    starts, used = [0], 0
    for word in _WORD.finditer(text):
        if used and used + cell_len(word[0].rstrip()) > room >= cell_len(word[0].rstrip()):
            starts.append(word.start())
            used = 0
        for at, letter in enumerate(word[0], word.start()):
            if used + cell_len(letter) > room:
                starts.append(at)
                used = 0
            used += cell_len(letter)
    return [*zip(starts, [*starts[1:], len(text)], strict=True)]
