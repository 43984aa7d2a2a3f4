"""Asking for one line of text."""

from collections.abc import Callable

from textual.app import ComposeResult
from textual.widgets import Button

from sfrp_tui.core.errors import Problem
from sfrp_tui.ui.dialogs.base import Dialog, Entry, buttons, words
from sfrp_tui.ui.widgets.canvas import Canvas
from sfrp_tui.ui.widgets.lines import BAD, paragraphs


class Prompt(Dialog[str]):
    """If `check` raises a Problem, the dialog stays open and shows it."""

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
    ) -> None:
        super().__init__(heading)
        self.text, self.accept, self.check = text, accept, check
        self.entry, self.fault = Entry(value, placeholder), Canvas(id="fault")

    def parts(self) -> ComposeResult:
        yield from (words(self.text), self.entry, self.fault, buttons([self.accept, "Cancel"]))

    def on_input_submitted(self) -> None:
        value = self.entry.value.strip()
        try:
            self.check(value)
        except Problem as problem:
            message = f"✗ {problem}"
            self.fault.show(lambda width: paragraphs(message, width, BAD))
            self.entry.focus()
        else:
            self.answer(value)

    def on_button_pressed(self, event: Button.Pressed) -> None:
        if event.button.name == "0":
            self.on_input_submitted()
        else:
            self.action_cancel()
