"""The box under the form: what is wrong with the field in hand, what it is for, and suggestions."""

from collections.abc import Sequence

from sfrp_tui.core.text import fold
from sfrp_tui.ui.sfrp.editor.completion import explained
from sfrp_tui.ui.sfrp.editor.draft import Remark
from sfrp_tui.ui.sfrp.editor.field import Field
from sfrp_tui.ui.sfrp.editor.form_view import key_hints, mark_of
from sfrp_tui.ui.sfrp.editor.outline import VIRUSES
from sfrp_tui.ui.sfrp.editor.typist import Typist
from sfrp_tui.ui.widgets.lines import BOLD, QUIET, Line, Span, clipped, line, wrapped
from sfrp_tui.ui.widgets.panel import Panel
from sfrp_tui.ui.widgets.suggestions import suggestion_rows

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


def remark_rows(remark: Remark, width: int, place: str = "") -> list[Line]:
    mark = mark_of([remark])
    text = f"{mark.text} {place}{': ' * bool(place)}{remark.message}"
    return wrapped(line(text, mark.ink), width, 2)


class Guide(Panel):
    def __init__(self, typist: Typist) -> None:
        super().__init__(id="advice")
        self.typist = typist

    def body(self, width: int, height: int) -> tuple[Sequence[Line], int]:
        field = self.typist.field
        remarks = self.typist.draft.remarks_on(self.typist.page)
        self.title = field.label if field else "To look at" if remarks else "Keys"
        self.foot = self._keys(field)
        rows = self._on_field(field, width, height) if field else self._on_page(width)
        return _cut(rows, width, height), 0

    def _on_page(self, width: int) -> list[Line]:
        typist = self.typist
        labels = {field.key: field.label for field in typist.fields}
        remarks = typist.draft.remarks_on(typist.page)
        rows = [row for each in remarks for row in remark_rows(each, width, labels[each.key])]
        if rows:
            return rows
        keys: Sequence[tuple[str, str, str]] = _ON_AN_ENTRY if typist.page.address else _ELSEWHERE
        keys = keys[:3] if VIRUSES in typist.draft.outline.parts and keys is _ELSEWHERE else keys
        return [key_hints((f"{key:<9}", does, action)) for key, does, action in keys]

    def _on_field(self, field: Field, width: int, height: int) -> list[Line]:
        typist, completion = self.typist, self.typist.completion
        options = completion.options if completion else ()
        remarks = [r for r in typist.remarks_on(typist.page) if r.key == field.key]
        rows = [row for remark in remarks for row in remark_rows(remark, width)]
        about = line(field.help)
        now = fold(completion.typed if completion else "") or fold(field.default)
        option = typist.chosen or next((o for o in options if fold(o.text) == now), None)
        option = options[0] if typist.half_typed else option  # It is what Tab would take.
        if field.shape == "effects":
            coming = typist.half_typed and completion and completion.tags
            if effect := options[0] if coming else explained(typist.caret, typist.draft):
                about = (Span(f"[{effect.text}] ", BOLD), Span(effect.help))
                options = options if completion and completion.typed else ()
        elif option and option.help:
            about = (*about, Span(f" {option.text}: {option.help}.", QUIET))
        rows += wrapped(about, width)
        texts, chosen = [each.text for each in options], option.text if option else ""
        chips = suggestion_rows(texts, chosen, width, max(1, min(_MOST_ROWS, height - len(rows))))
        room = height - len(chips)
        return [*_cut(rows, width, room), *[()] * (room > len(rows)), *chips]

    def _keys(self, field: Field | None) -> Line:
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
