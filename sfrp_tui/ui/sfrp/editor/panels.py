"""The editor's three boxes: the list of pages, a page's fields, and advice on the one in hand."""

import re
from collections.abc import Sequence
from itertools import groupby

from rich.cells import cell_len
from textual.geometry import Offset

from sfrp_tui.core.text import fold
from sfrp_tui.ui.sfrp.editor.aside import appraisal_of, assumption
from sfrp_tui.ui.sfrp.editor.completion import explained
from sfrp_tui.ui.sfrp.editor.cursor import Cursor
from sfrp_tui.ui.sfrp.editor.draft import Remark
from sfrp_tui.ui.sfrp.editor.forms import EditorField
from sfrp_tui.ui.sfrp.editor.outline import VIRUSES
from sfrp_tui.ui.widgets import lines
from sfrp_tui.ui.widgets.hint import suggestion_rows
from sfrp_tui.ui.widgets.lines import (
    ALERT,
    BAD,
    BOLD,
    KEY,
    LIT,
    QUIET,
    Line,
    Span,
    clipped,
    fitted,
    line,
    wrapped,
)
from sfrp_tui.ui.widgets.listing import Item, Listing
from sfrp_tui.ui.widgets.panel import Panel

_LABEL = 15
_CURSOR, _SELECTED, _UNSET = "reverse", lines.CHIP, "italic $foreground 55%"
_WORD = re.compile(r"\[[^\[\]]{,24}\] *|[^ ]+ *| +")
_MOST_ROWS = 4  # Of suggestions.
_ON_AN_ENTRY = (
    ("Enter", "Edit it", "open"),
    ("Ctrl+D", "Make a copy", "duplicate"),
    ("Del", "Remove it", "remove"),
    ("Shift+↑↓", "Move it up or down", ""),
)
_ELSEWHERE = (
    ("↑↓", "Choose a page", ""),
    ("Enter", "Open it", "open"),
    ("Ctrl+N", "Add an entry", "add"),
    ("F3", "Paste from the forum", "import"),
    ("F6", "Copy it all as BBCode", "export"),
)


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
    """Long values wrap, and the field in hand is kept in view."""

    def __init__(self, cursor: Cursor) -> None:
        super().__init__(id="form")
        self.cursor = cursor
        self.shows_price = True  # Unless there is room for the whole ledger beside it.
        self._caret_at = Offset(0, 0)

    def body(self, width: int, height: int) -> tuple[Sequence[Line], int]:
        cursor, rows = self.cursor, list[Line]()
        remarks = cursor.remarks_on(cursor.page)
        for index, field in enumerate(cursor.fields):
            own = [remark for remark in remarks if remark.key == field.key]
            first = len(rows)
            rows += self._rows(index, field, mark_of(own), width)
            if field == cursor.field:
                row = first + self._caret_at.y
                self.top = max(min(self.top, first), row + 1 - height)
                self.top = min(self.top, row)
                self._caret_at = Offset(self._caret_at.x, row)
        rows += (price := self._price(width))
        keys = key_hints(("F5", "ledger", "aside"), ("F9", "workshop", "workshop"))
        self.foot = (Span("Only advice  ", QUIET), *keys) if price else ()
        self.top, self._page = max(0, min(self.top, len(rows) - height)), height
        if cursor.field:  # An input method puts its window where the terminal's cursor is.
            self.app.cursor_position = self.region.offset + self._caret_at + (2, 1 - self.top)
        rows = rows or self._invitation(width)
        return rows[self.top : self.top + height], len(rows) - self.top - height

    def _price(self, width: int) -> list[Line]:
        appraisal = appraisal_of(self.cursor.draft, self.cursor.page) if self.shows_price else None
        entry = self.cursor.page.entry
        if not appraisal or not (entry.get("damage") or entry.get("effects")):
            return []
        verdict = line(f"  {appraisal.verdict}", lines.TONES[appraisal.tone], "screen.aside")
        said = verdict, *((Span("  "), *each) for each in assumption(self.cursor.draft))
        return [(), *(row for each in said for row in lines.wrapped(each, width, 2))]

    def _invitation(self, width: int) -> list[Line]:
        part = self.cursor.page.part
        about = lines.paragraphs(part.help if part else "", width)
        return [*about, (), (Span("Enter", KEY, "screen.open"), Span(" adds one."))]

    def _rows(self, index: int, field: EditorField, mark: Span, width: int) -> list[Line]:
        cursor, room = self.cursor, max(width - _LABEL - 4, 4)
        active, click = field == cursor.field, f"screen.field({index})"
        text = cursor.caret.text if active else cursor.draft.text_of(cursor.page, field)
        if active and not field.choices:
            values = self._typed(field, room)
        elif active:
            self._caret_at = Offset(_LABEL + 3, 0)
            values = [(Span("‹ ", KEY), Span(fold(text) or field.default, BOLD), Span(" ›", KEY))]
        else:
            values = [line(text[start:end]) for start, end in _breaks(text, room)]
            values = values if text else [line(field.default, _UNSET)]
        label = fitted(line(field.label, BOLD if active else QUIET), _LABEL - 1)
        lead = (Span("▸ " if active else "  ", KEY), *label, *fitted((mark,), 2))
        leads = [lead, *[line(" " * (_LABEL + 3))] * (len(values) - 1)]
        return [
            lines.inked(
                (*left, *lines.inked(fitted(value, room + 1), LIT if active else "")), "", click
            )
            for left, value in zip(leads, values, strict=True)
        ]

    def _typed(self, field: EditorField, room: int) -> list[Line]:
        caret = self.cursor.caret
        if not caret.text:
            self._caret_at = Offset(_LABEL + 3, 0)
            return [(Span(field.default[:1] or " ", _CURSOR), Span(field.default[1:], _UNSET))]
        text, rows = caret.text + " ", list[Line]()
        for start, end in _breaks(text, room + 1):
            if start <= caret.at < end:
                self._caret_at = Offset(_LABEL + 3 + cell_len(text[start : caret.at]), len(rows))
            rows.append(tuple(self._letter(text[at], at) for at in range(start, end)))
        return rows

    def _letter(self, letter: str, at: int) -> Span:
        caret = self.cursor.caret
        selected = caret.at - caret.selected <= at < caret.at
        return Span(
            letter,
            _CURSOR if at == caret.at else (_SELECTED if selected else ""),
            f"screen.cursor({at})",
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


def remark_rows(remark: Remark, width: int, place: str = "") -> list[Line]:
    mark = mark_of([remark])
    text = f"{mark.text} {place}: {remark.message}" if place else f"{mark.text} {remark.message}"
    return wrapped(line(text, mark.ink), width, 2)


class Guide(Panel):
    def __init__(self, cursor: Cursor) -> None:
        super().__init__(id="advice")
        self.cursor = cursor

    def body(self, width: int, height: int) -> tuple[Sequence[Line], int]:
        field = self.cursor.field
        remarks = self.cursor.draft.remarks_on(self.cursor.page)
        self.title = field.label if field else "To look at" if remarks else "Keys"
        self.foot = self._keys(field)
        rows = self._on_field(field, width, height) if field else self._on_page(width)
        return _cut(rows, width, height), 0

    def _on_page(self, width: int) -> list[Line]:
        cursor = self.cursor
        labels = {field.key: field.label for field in cursor.fields}
        remarks = cursor.draft.remarks_on(cursor.page)
        rows = [row for each in remarks for row in remark_rows(each, width, labels[each.key])]
        if rows:
            return rows
        keys: Sequence[tuple[str, str, str]] = _ON_AN_ENTRY if cursor.page.address else _ELSEWHERE
        keys = keys[:3] if VIRUSES in cursor.draft.outline.parts and keys is _ELSEWHERE else keys
        return [key_hints((f"{key:<9}", does, action)) for key, does, action in keys]

    def _on_field(self, field: EditorField, width: int, height: int) -> list[Line]:
        cursor, completion = self.cursor, self.cursor.completion
        options = completion.options if completion else ()
        remarks = [r for r in cursor.remarks_on(cursor.page) if r.key == field.key]
        rows = [row for remark in remarks for row in remark_rows(remark, width)]
        about = line(field.help)
        now = fold(completion.typed if completion else "") or fold(field.default)
        option = cursor.chosen or next((o for o in options if fold(o.text) == now), None)
        option = options[0] if cursor.half_typed else option  # It is what Tab would take.
        if field.shape == "effects":
            coming = cursor.half_typed and completion and completion.tags
            if effect := options[0] if coming else explained(cursor.caret, cursor.draft):
                about = (Span(f"[{effect.text}] ", BOLD), Span(effect.help))
                options = options if completion and completion.typed else ()
        elif option and option.help:
            about = (*about, Span(f" {option.text}: {option.help}.", QUIET))
        rows += wrapped(about, width)
        texts, chosen = [each.text for each in options], option.text if option else ""
        chips = suggestion_rows(texts, chosen, width, max(1, min(_MOST_ROWS, height - len(rows))))
        room = height - len(chips)
        return [*rows, (), *chips] if room > len(rows) else [*_cut(rows, width, room), *chips]

    def _keys(self, field: EditorField | None) -> Line:
        if not field:
            return ()
        keys = [("↑↓", "fields", "")]
        if field.choices:
            keys.append(("←→", "change", ""))
        elif field.options or field.names or field.shape == "effects":
            keys += [("Tab", "completes", ""), ("F4", "lists all", "choose")]
        return key_hints(*keys)


def _cut(rows: list[Line], width: int, height: int) -> list[Line]:
    if len(rows) <= height or height < 1:
        return rows[: max(height, 0)]
    return [*rows[: height - 1], clipped((*rows[height - 1], Span(" …")), width)]


class PageList(Listing):
    def __init__(self, cursor: Cursor) -> None:
        super().__init__()
        self.cursor = cursor
        self.places: list[int] = []  # Each row's place among the pages.

    def update(self) -> None:
        draft, items, top = self.cursor.draft, list[Item](), self.top
        self.places = []
        for heading, group in groupby(enumerate(draft.pages), lambda each: each[1].heading):
            items.append(Item(heading, heading=True))
            self.places.append(-1)
            for place, page in group:
                mark = mark_of(self.cursor.remarks_on(page))
                title = ("  " * (len(page.address) - 1) if page.form else "+ ") + page.title
                items.append(Item(title, tail=mark.text, ink=mark.ink if page.form else QUIET))
                self.places.append(place)
        self.stressed = not self.cursor.field
        self.items, self.index, self.top = items, self.places.index(self.cursor.place), top
        self.redraw()
