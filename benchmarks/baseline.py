"""The least that a Textual program can do: echo a line of input."""

from textual.app import App, ComposeResult
from textual.widgets import Input, Static


class Echo(App[None]):
    def compose(self) -> ComposeResult:
        line = Input()
        line.cursor_blink = False  # A blink would be taken for a repaint.
        yield Static("Ready")
        yield line

    def on_input_submitted(self, event: Input.Submitted) -> None:
        self.query_one(Static).update(event.value)
        event.input.clear()


if __name__ == "__main__":
    Echo().run()
