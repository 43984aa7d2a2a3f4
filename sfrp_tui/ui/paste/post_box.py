"""Asking for the text of a post: pasted, typed, from the clipboard or in a file."""

from contextlib import suppress
from pathlib import Path
from typing import ClassVar, cast

from textual import events
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.widgets import Button

from sfrp_tui.core import limits
from sfrp_tui.core.errors import Problem, Unreadable
from sfrp_tui.core.paste.escaping import GAP
from sfrp_tui.core.text import clean
from sfrp_tui.storage.clipboard import from_clipboard
from sfrp_tui.storage.documents import text_of
from sfrp_tui.ui.base_app import BaseApp
from sfrp_tui.ui.dialogs.base import Dialog, buttons, words
from sfrp_tui.ui.paths import ask_for_file, dropped
from sfrp_tui.ui.widgets.canvas import Canvas
from sfrp_tui.ui.widgets.lines import BAD, paragraphs
from sfrp_tui.ui.widgets.text_box import TextBox

NO_CLIPBOARD = "The clipboard is empty, or cannot be reached from here."
_HOW = (
    "Copy your opponent's whole post, story and all, and paste it here: Ctrl+V, Ctrl+Shift+V, "
    "Cmd+V or a right click, as your terminal has it. Nothing changes until you have seen what "
    "was read and agreed to it."
)
_ANSWERS_GO = "The post is read afresh, and so any answers that you gave are asked for again."
_READ, _CLIPBOARD, _FILE = "0", "1", "2"


class _PostBox(TextBox):
    def on_paste(self, event: events.Paste) -> None:
        event.prevent_default()  # The dialog takes it, wherever the focus is.


class PostDialog(Dialog[str]):
    """Hands back the text. A paste into the empty box does so at once."""

    BINDINGS: ClassVar[list[BindingType]] = [Binding("ctrl+v", "clipboard", priority=True)]
    HINT = "Tab moves · Enter confirms · Esc goes back"

    def __init__(self, text: str = "") -> None:
        super().__init__("Edit the whole post" if text else "Paste a post")
        self.at_first = _shown_safely(text)
        self.box, self.fault = _PostBox(self.at_first, "Their post"), Canvas(id="fault")

    def parts(self) -> ComposeResult:
        yield from (words(_ANSWERS_GO if self.at_first else _HOW), self.box, self.fault)
        yield buttons(["Read it", "From the clipboard", "From a file", "Cancel"])

    def on_paste(self, event: events.Paste) -> None:
        event.stop()
        self._put(event.text)

    def action_clipboard(self) -> None:
        self._put(from_clipboard())

    def _put(self, text: str) -> None:
        try:
            if not text.strip():
                raise Unreadable(NO_CLIPBOARD)
            text = text_of(path) if (path := _file_named(text)) else text
            limits.check_paste_length(self.box.text + text)
        except Problem as problem:
            self._refuse(str(problem))
            return
        if self.box.text.strip():
            self.box.move_cursor(
                self.box.replace(_shown_safely(text), *self.box.selection).end_location
            )
        else:
            self._hand_back(text)

    def _hand_back(self, text: str) -> None:
        if text.strip():
            self.answer(text)
        else:
            self._refuse("There is no post to read yet.")
            self.box.focus()

    def _refuse(self, why: str) -> None:
        self.fault.show(lambda width: paragraphs(f"✗ {why}", width, BAD))

    def on_button_pressed(self, event: Button.Pressed) -> None:
        if event.button.name == _READ:
            self._hand_back(self.box.text)
        elif event.button.name == _CLIPBOARD:
            self.action_clipboard()
        elif event.button.name == _FILE:
            app = cast(BaseApp, self.app)
            ask_for_file(app, "A post in a file", text_of, lambda path: self._put(str(path)))
        else:
            self.action_cancel()

    def action_cancel(self) -> None:
        if self.box.text.strip() in ("", self.at_first.strip()):
            self.answer(None)
            return
        cast(BaseApp, self.app).confirm(
            "Drop what you typed?",
            "It has not been read yet.",
            {"Drop it": lambda: self.answer(None)},
            "Go on typing",
            risky=True,
        )


def _file_named(text: str) -> Path | None:
    """A file that is dropped on the window arrives as a paste of its path."""
    if len(text.strip().splitlines()) == 1:
        with suppress(Problem):
            return dropped(text)
    return None


def _shown_safely(text: str) -> str:
    """Without terminal controls, but with its lines and the marks that a Summary is read by."""
    return "\n".join(GAP.join(map(clean, line.split(GAP))) for line in text.splitlines())
