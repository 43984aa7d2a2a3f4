"""What every dialog shares: a titled box, buttons, and Escape to go back."""

from collections.abc import Iterable
from typing import ClassVar, TypeVar

from textual import events
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import HorizontalGroup, VerticalGroup
from textual.content import Content
from textual.screen import ModalScreen
from textual.widgets import Button, Input

from sfrp_tui.core.text import clean
from sfrp_tui.ui.widgets.canvas import Canvas
from sfrp_tui.ui.widgets.lines import paragraphs

T = TypeVar("T")

_USUAL_ROWS = 24


class Dialog(ModalScreen[T | None]):
    BINDINGS: ClassVar[list[BindingType]] = [Binding("escape", "cancel")]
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
