"""The command line. It always has the focus, and while it is empty its keys work the menu."""

from collections.abc import Iterable
from typing import Protocol

from textual import events
from textual.widgets import Input

from sfrp_tui.core.text import clean

_ARROWS = {"up": (0, -1), "down": (0, 1), "left": (-1, 0), "right": (1, 0)}
_RECALL = {"up": -1, "ctrl+up": -1, "shift+up": -1, "down": 1, "ctrl+down": 1, "shift+down": 1}


class Listener(Protocol):
    """Called directly, not by message, so that keys typed ahead keep their order."""

    def press_digit(self, digit: str) -> None: ...
    def press_arrow(self, across: int, down: int) -> None: ...
    def press_enter(self) -> None: ...
    def press_tab(self, by: int) -> None: ...
    def paste(self, text: str) -> None: ...


class CommandLine(Input):
    def __init__(self, listener: Listener, earlier: Iterable[str]) -> None:
        super().__init__(
            placeholder=" Press a number, or type a command (Tab completes)",
            select_on_focus=False,
            compact=True,
        )
        self.cursor_blink = False
        self.listener = listener
        self.earlier = [*dict.fromkeys([*earlier][::-1])][::-1]
        self._draft, self._recalled = "", ""

    def put(self, text: str) -> None:
        self.value = text
        self.cursor_position = len(text)

    def remember(self, line: str) -> None:
        self.earlier = [*(old for old in self.earlier if old != line), line]

    def on_key(self, event: events.Key) -> None:
        key, empty = event.key, not self.value
        if not self.screen.is_active:
            pass  # It was typed ahead of a dialog that has opened since.
        elif key == "enter":
            self.listener.press_enter()
        elif key in ("tab", "shift+tab"):
            self.listener.press_tab(1 if key == "tab" else -1)
        elif empty and key in "0123456789":
            self.listener.press_digit(key)
        elif empty and key in _ARROWS:
            self.listener.press_arrow(*_ARROWS[key])
        elif key in _RECALL:
            self._recall(_RECALL[key])
        else:
            return
        event.stop()
        event.prevent_default()

    def _recall(self, by: int) -> None:
        """Walk through the earlier commands that start with what was typed."""
        if self.value != self._recalled:
            self._draft = self.value
        start = self._draft.lower()
        found = [
            old for old in self.earlier if old.lower().startswith(start) and old != self._draft
        ]
        found.append(self._draft)
        at = found.index(self.value) if self.value in found else len(found) - 1
        self._recalled = found[max(0, min(at + by, len(found) - 1))]
        self.put(self._recalled)

    def on_paste(self, event: events.Paste) -> None:
        if len(event.text.strip().splitlines()) > 1:
            event.stop()
            event.prevent_default()
            self.listener.paste(event.text)
        else:
            event.text = clean(event.text.strip("\r\n"))

    def action_paste(self) -> None:
        self.post_message(events.Paste(self.app.clipboard))
