"""The command line. It always has the focus, and while it is empty its keys work the menu."""

from collections.abc import Sequence
from dataclasses import dataclass

from textual import events
from textual.message import Message
from textual.timer import Timer
from textual.widgets import Input

from sfrp_tui.core.battle import previews
from sfrp_tui.core.errors import Problem, Refusal
from sfrp_tui.core.text import clean
from sfrp_tui.storage.session import Session
from sfrp_tui.ui.widgets.lines import ALERT, GOOD, QUIET

PAUSE = 0.12  # Seconds without a key before the typed command is tried.
_REMEMBERED = 200
_MENU_KEYS = {*"0123456789", "up", "down", "left", "right", "enter"}
_RECALL = {"up": -1, "ctrl+up": -1, "shift+up": -1, "down": 1, "ctrl+down": 1, "shift+down": 1}


class CommandLine(Input):
    @dataclass
    class Entered(Message):
        line: str

    @dataclass
    class MenuKey(Message):
        key: str

    @dataclass
    class PostPasted(Message):
        text: str

    @dataclass
    class Previewed(Message):
        """What the line would do, and how it could go on."""

        options: Sequence[str]
        chosen: str
        text: str
        ink: str

    class Emptied(Message):
        pass

    def __init__(self, session: Session) -> None:
        super().__init__(
            placeholder=" Press a number, or type a command (Tab completes)",
            select_on_focus=False,
            compact=True,
        )
        self.cursor_blink = False
        self.session = session
        latest_first = (step.line for step in reversed(session.battle.steps[-_REMEMBERED:]))
        self.earlier = [*dict.fromkeys(latest_first)][::-1]
        self.options: dict[str, str] = {}  # Each completion, with the line that it makes.
        self._previewed = self._before_recall = self._recalled = ""
        self._pause: Timer | None = None

    def put(self, text: str) -> None:
        """Set the text, with no preview of it."""
        self._previewed, self.options = text, {}
        self._write(text)

    def _write(self, text: str) -> None:
        self.value = text
        self.cursor_position = len(text)

    def on_key(self, event: events.Key) -> None:
        key, text = event.key, self.value.strip()
        if not self.screen.is_active:
            pass  # It was typed ahead of a dialog that has opened since.
        elif key == "enter" and text:
            self.put(text)
            self.earlier = [*(old for old in self.earlier if old != text), text]
            self.post_message(self.Entered(text))
        elif key == "enter" or (not self.value and key in _MENU_KEYS):
            self.put("")
            self.post_message(self.MenuKey(key))
        elif key in ("tab", "shift+tab"):
            self._complete(1 if key == "tab" else -1)
        elif key in _RECALL:
            self._recall(_RECALL[key])
        else:
            return
        event.stop()
        event.prevent_default()

    def on_input_changed(self) -> None:
        if self._pause:
            self._pause.stop()
        if self.value != self._previewed:
            self._pause = self.set_timer(PAUSE, self._catch_up)

    def _catch_up(self) -> None:
        if (text := self.value) != self._previewed:
            self._previewed = text
            self.options = previews.completions(self.session.battle, text) if text else {}
            self.post_message(self._preview() if text else self.Emptied())

    def _preview(self) -> Previewed:
        battle, text = self.session.battle, self.value
        try:
            words, ink = previews.preview(battle, text), GOOD
        except Refusal as refusal:
            words, ink = f"✗ {refusal}", ALERT
        except Problem as problem:
            # While there is something to complete, the line is unfinished and not yet wrong.
            words, ink = previews.usage(battle, text) if self.options else str(problem), QUIET
        chosen = next((option for option, line in self.options.items() if line == text), "")
        return self.Previewed([*self.options], chosen, words, ink)

    def _complete(self, by: int) -> None:
        self._catch_up()
        self.options = self.options or previews.completions(self.session.battle, self.value)
        if lines := [*self.options.values()]:
            at = lines.index(self.value) + by if self.value in lines else min(by, 0)
            self.complete_with(at % len(lines))

    def complete_with(self, index: int) -> None:
        lines = [*self.options.values()]
        self._previewed = lines[index]
        self._write(lines[index])
        if len(lines) == 1:
            self.options = previews.completions(self.session.battle, self.value)
        self.post_message(self._preview())

    def _recall(self, by: int) -> None:
        """Walk through the earlier commands that start with what was typed."""
        if self.value != self._recalled:
            self._before_recall = self.value
        start = self._before_recall
        found = [old for old in self.earlier if old.lower().startswith(start.lower())]
        found = [*(old for old in found if old != start), start]
        at = found.index(self.value) if self.value in found else len(found) - 1
        self._recalled = found[max(0, min(at + by, len(found) - 1))]
        self._write(self._recalled)

    def on_paste(self, event: events.Paste) -> None:
        if len(event.text.strip().splitlines()) > 1:
            event.stop()
            event.prevent_default()
            self.post_message(self.PostPasted(event.text))
        else:
            event.text = clean(event.text.strip("\r\n"))

    def action_paste(self) -> None:
        self.post_message(events.Paste(self.app.clipboard))
