"""A question with a button for each answer."""

from collections.abc import Sequence

from textual.app import ComposeResult
from textual.widgets import Button

from sfrp_tui.ui.dialogs.base import Dialog, buttons
from sfrp_tui.ui.widgets.lines import paragraphs
from sfrp_tui.ui.widgets.panel import Panel


class Confirm(Dialog[int]):
    """Hands back the position of the answer. The `cancel` button, like Escape, gives None."""

    HINT = "←→ choose · Enter confirms · Esc goes back"

    def __init__(
        self,
        heading: str,
        text: str,
        answers: Sequence[str] = ("Yes",),
        cancel: str = "Cancel",
        *,
        risky: bool = False,  # Start on the cancel button, so that a stray Enter does no harm.
    ) -> None:
        super().__init__(heading)
        self.text, self.answers, self.cancel, self.risky = text, answers, cancel, risky

    def parts(self) -> ComposeResult:
        yield Panel(layout=lambda width: paragraphs(self.text, width), boxed=False, id="words")
        yield buttons([*self.answers, self.cancel])

    def on_mount(self) -> None:
        self.query(Button)[-1 if self.risky else 0].focus()

    def on_button_pressed(self, event: Button.Pressed) -> None:
        position = int(event.button.name or 0)
        self.answer(position if position < len(self.answers) else None)


class Notice(Confirm):
    """Something that the player has to read."""

    HINT = "Enter or Esc closes"

    def __init__(self, heading: str, text: str) -> None:
        super().__init__(heading, text, (), "OK")
