"""What every dialog shares: a titled box, buttons, and Escape to go back."""

from collections.abc import Iterable
from typing import ClassVar, TypeVar

from textual import events
from textual.app import ComposeResult
from textual.binding import BindingType
from textual.containers import HorizontalGroup, VerticalGroup
from textual.content import Content
from textual.screen import ModalScreen
from textual.widgets import Button, Input

from sfrp_tui.core.text import clean
from sfrp_tui.ui.widgets.canvas import Canvas
from sfrp_tui.ui.widgets.lines import paragraphs
from sfrp_tui.ui.widgets.panel import PAGING, Panel

T = TypeVar("T")

_USUAL_ROWS = 24


class Dialog(ModalScreen[T | None]):
    BINDINGS: ClassVar[list[BindingType]] = [
        ("escape", "cancel"),
        ("left", "app.focus_previous"),
        ("right", "app.focus_next"),
        ("up", "move(-1)"),
        ("down", "move(1)"),
        *PAGING,
    ]
    HINT = "Esc goes back"

    def __init__(self, heading: str) -> None:
        super().__init__()
        self.heading = heading

    def compose(self) -> ComposeResult:
        box = VerticalGroup(*self.parts(), id="box")
        box.border_title = Content(clean(self.heading))
        box.border_subtitle = Content(self.HINT)
        self.set_class(self.app.size.height < _USUAL_ROWS, "-short")
        yield box

    def parts(self) -> ComposeResult:
        raise NotImplementedError

    def answer(self, result: T | None) -> None:
        # A second key press can arrive while the first is still closing the dialog.
        if self.is_active:
            self.dismiss(result)

    def action_cancel(self) -> None:
        self.answer(None)

    def action_move(self, rows: int) -> None:
        for panel in self.query(Panel):
            panel.action_move(rows)

    def action_page(self, pages: int) -> None:
        for panel in self.query(Panel):
            panel.action_page(pages)


class AcceptDialog(Dialog[T]):
    """Its first button accepts, and its second cancels."""

    def action_accept(self) -> None:
        raise NotImplementedError

    def on_button_pressed(self, event: Button.Pressed) -> None:
        if event.button.name == "0":
            self.action_accept()
        else:
            self.action_cancel()


class LineInput(Input):
    """A one-line field that keeps the whole of a pasted text, as one line."""

    def __init__(self, value: str = "", placeholder: str = "", *, id: str | None = None) -> None:
        super().__init__(clean(value), placeholder, id=id, compact=True)
        self.cursor_blink = False

    def on_paste(self, event: events.Paste) -> None:
        event.text = clean(event.text.strip("\r\n"))


def words(text: str) -> Canvas:
    return Canvas(lambda width: paragraphs(text, width), id="words")


def buttons(labels: Iterable[str]) -> HorizontalGroup:
    """A row of buttons, each named by its position."""
    row = (
        Button(Content(clean(label)), name=str(at), compact=True) for at, label in enumerate(labels)
    )
    return HorizontalGroup(*row, id="buttons")
