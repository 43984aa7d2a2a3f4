"""The box for text of several lines."""

from textual.geometry import Offset
from textual.widgets import TextArea


class TextBox(TextArea):
    def __init__(self, text: str = "", placeholder: str = "") -> None:
        super().__init__(text, compact=True, highlight_cursor_line=False, placeholder=placeholder)
        self.cursor_blink = False

    def scroll_cursor_visible(self, center: bool = False, animate: bool = False) -> Offset:
        # Textual 8.2 undoes and redoes the text before the cursor. If the scroll bar goes in
        # between, it looks for the cursor on a line that is no longer there, and crashes.
        if self.cursor_location[0] >= self.document.line_count:
            return Offset()
        return super().scroll_cursor_visible(center, animate)
