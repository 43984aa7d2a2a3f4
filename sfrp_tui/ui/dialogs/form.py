"""A few labelled fields, with suggestions and a preview of what they add up to."""

from collections.abc import Callable, Mapping, Sequence
from typing import ClassVar

from attrs import evolve
from rich.cells import cell_len
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Grid
from textual.content import Content
from textual.widgets import Label

from sfrp_tui.core.command.names import find, matching
from sfrp_tui.core.errors import Ambiguous, Problem
from sfrp_tui.core.text import clean, fold
from sfrp_tui.core.view.choices import Field
from sfrp_tui.ui.dialogs.base import AcceptDialog, LineInput, buttons
from sfrp_tui.ui.widgets.canvas import Canvas
from sfrp_tui.ui.widgets.hint import suggestion_rows
from sfrp_tui.ui.widgets.lines import BAD, GOOD, QUIET, Line, paragraphs

Values = Mapping[str, str]

_FIELDS_SHARE = 0.38  # Of the terminal's rows, as the stylesheet has it.
_PLAIN_HINT = "Enter goes on · Esc goes back"


class FormDialog(AcceptDialog[Values]):
    """`preview` says what the values would do, or raises a Problem to say why they cannot.

    A Problem keeps the form open, unless `allow` accepts it. It blames a value by its `field`, or
    by its `span` in the command that `compose` makes.
    """

    BINDINGS: ClassVar[list[BindingType]] = [
        ("up", "step(-1)"),
        ("down", "step(1)"),
        # With priority the focus moves at once, so keys typed ahead reach the next field.
        Binding("enter,tab", "next_field", priority=True),
    ]
    HINT = "↑↓ suggestions · Tab or Enter next · Esc goes back"

    def __init__(
        self,
        heading: str,
        fields: Sequence[Field],
        preview: Callable[[Values], str] = lambda _: "",
        *,
        accept: str = "OK",
        allow: Callable[[Problem], bool] = lambda _: False,
        compose: Callable[[Values], str] | None = None,
    ) -> None:
        super().__init__(heading)
        self.HINT = self.HINT if any(field.options for field in fields) else _PLAIN_HINT
        self.fields, self.preview, self.accept, self.allow = fields, preview, accept, allow
        self.entries = [
            LineInput(f.value or (f.options[0] if f.fixed and f.options else "")) for f in fields
        ]
        self.guide, self.outcome = Canvas(self._guide, id="guide"), Canvas(id="outcome")
        self.current = 0
        self.offered: Sequence[str] = ()
        self.tried = False
        self.compose_command = compose
        self.blamed: LineInput | None = None
        self.at_first = [entry.value for entry in self.entries]

    def parts(self) -> ComposeResult:
        labels = [Label(Content(clean(field.label))) for field in self.fields]
        cells = (cell for pair in zip(labels, self.entries, strict=True) for cell in pair)
        grid = Grid(*cells, id="fields")
        longest = max((cell_len(field.label) for field in self.fields), default=0)
        grid.styles.grid_columns = f"{min(longest + 2, 30)} 1fr".split()
        if len(self.fields) * 2 - 1 <= self.app.size.height * _FIELDS_SHARE:
            grid.styles.grid_gutter_horizontal = 1
        self.guide.display = any(field.help or field.options for field in self.fields)
        self.guide.set_class(not any(field.options for field in self.fields), "-plain")
        yield from (grid, self.guide, self.outcome, buttons([self.accept, "Cancel"]))

    def values(self) -> Values:
        return {
            field.key: _settled(field, entry.value.strip())
            for field, entry in zip(self.fields, self.entries, strict=True)
        }

    def on_descendant_focus(self) -> None:
        if self.focused in self.entries:
            self.current = self.entries.index(self.focused)
            self.offered = self.fields[self.current].options
            self.on_input_changed()

    def on_input_changed(self) -> None:
        typed, options = self.entries[self.current].value, self.fields[self.current].options
        if typed not in self.offered:
            self.offered = matching(typed, options) or options
        self.guide.redraw()
        self._check()

    def _guide(self, width: int) -> list[Line]:
        if not self.fields:
            return []
        about = paragraphs(self.fields[self.current].help, width, QUIET)[:2]
        chosen = self.entries[self.current].value
        return [*about, *suggestion_rows(self.offered, chosen, width, 4 - len(about))]

    def _check(self) -> bool:
        """Show what the values would do. Returns whether they may be handed back."""
        self.blamed = None
        try:
            text, ink, fine = self.preview(self.values()), GOOD, True
        except Problem as problem:
            # A form that is still being filled in is not yet at fault.
            text, ink = (f"✗ {problem}", BAD) if self.tried else (str(problem), QUIET)
            self.blamed, fine = self._blamed_by(problem), self.allow(problem)
            if not (self.tried or fine) and self.at_first == [e.value for e in self.entries]:
                text = ""
        self.outcome.show(lambda width: paragraphs(text, width, ink))
        return fine

    def action_step(self, by: int) -> None:
        if not self.offered or self.focused not in self.entries:
            self.focus_next() if by > 0 else self.focus_previous()
            return
        typed = self.entries[self.current].value
        at = self.offered.index(typed) + by if typed in self.offered else min(by, 0)
        self.action_suggest(at % len(self.offered))

    def action_suggest(self, index: int) -> None:
        entry = self.entries[self.current]
        entry.value = self.offered[index]
        entry.action_end()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "next_field" or self.focused in self.entries[:-1]

    def action_next_field(self) -> None:
        self._finish_word()
        entry = self.entries[self.current]
        try:
            _settled(self.fields[self.current], entry.value.strip())
        except Problem as problem:
            text = f"✗ {problem}"
            self.outcome.show(lambda width: paragraphs(text, width, BAD))
            entry.select_all()
        else:
            self.focus_next()

    def _finish_word(self) -> None:
        """What will not do as it stands, and begins just one suggestion, becomes that."""
        entry, options = self.entries[self.current], self.fields[self.current].options
        begun = [each for each in options if fold(each).startswith(fold(entry.value))]
        if len(begun) == 1 and entry is self.blamed:
            entry.value = begun[0]

    def _blamed_by(self, problem: Problem) -> LineInput | None:
        words = None
        if problem.span and self.compose_command:
            words = self.compose_command(self.values())[slice(*problem.span)].strip('"')
        candidates = problem.candidates if isinstance(problem, Ambiguous) else ()
        for field, entry in zip(self.fields, self.entries, strict=True):
            typed = entry.value.strip()
            unsure = field.options and matching(typed, candidates)
            if problem.field == field.key or words == typed or unsure:
                return entry
        return None

    def on_input_submitted(self) -> None:
        self.action_accept()

    def action_accept(self) -> None:
        self.tried = True
        if self.fields:
            self._finish_word()
        if self._check():
            self.answer(self.values())
        elif self.blamed:
            self.blamed.focus()


def _settled(field: Field, typed: str) -> str:
    """What was typed, or for a fixed list, the option that it stands for."""
    if not field.fixed or not field.options:
        return typed
    try:
        return find(typed, {option: option for option in field.options}, field.label.lower())
    except Problem as problem:
        raise evolve(problem, field=field.key) from None
