"""Asking for one line of text."""

from collections.abc import Callable
from typing import ClassVar

from textual import events
from textual.app import ComposeResult
from textual.binding import BindingType
from textual.widgets import Button

from sfrp_tui.core.errors import Problem
from sfrp_tui.ui.dialogs.base import AcceptDialog, LineInput, buttons, words
from sfrp_tui.ui.widgets.canvas import Canvas
from sfrp_tui.ui.widgets.lines import BAD, paragraphs


class Prompt(AcceptDialog[str]):
    """If `check` raises a Problem, the dialog stays open and shows it."""

    BINDINGS: ClassVar[list[BindingType]] = [
        ("up", "app.focus_previous"),
        ("down", "app.focus_next"),
    ]
    HINT = "Enter confirms · Esc goes back"

    def __init__(
        self,
        heading: str,
        text: str,
        value: str = "",
        *,
        placeholder: str = "",
        accept: str = "OK",
        check: Callable[[str], object] = str,
        cancel: str = "Cancel",
        risky: bool = False,  # Start on the cancel button, so that a stray Enter does no harm.
    ) -> None:
        super().__init__(heading)
        self.cancel, self.risky = cancel, risky
        self.text, self.accept, self.check = text, accept, check
        self.entry, self.fault = LineInput(value, placeholder), Canvas(id="fault")
        self.entry.select_on_focus = not risky

    def parts(self) -> ComposeResult:
        yield from (words(self.text), self.entry, self.fault, buttons([self.accept, self.cancel]))

    def on_mount(self) -> None:
        if self.risky:
            self.query(Button).last().focus()

    def on_key(self, event: events.Key) -> None:
        """A letter reaches the field from wherever the focus is. A digit may be a stray one."""
        if event.character and event.character.isalpha():
            self.set_focus(self.entry)
            self.entry.value += event.character
            self.entry.action_end()

    def on_input_submitted(self) -> None:
        self.action_accept()

    def action_accept(self) -> None:
        value = self.entry.value.strip()
        try:
            self.check(value)
        except Problem as problem:
            message = f"✗ {problem}"
            self.fault.show(lambda width: paragraphs(message, width, BAD))
            self.entry.focus()
        else:
            self.answer(value)
