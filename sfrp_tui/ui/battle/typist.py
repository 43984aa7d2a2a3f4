"""What the keys of the command line do: completion, previews, and working the menu."""

from typing import TYPE_CHECKING

from textual.timer import Timer

from sfrp_tui.core.errors import Problem, Refusal
from sfrp_tui.ui.battle import typed
from sfrp_tui.ui.battle.command_line import CommandLine
from sfrp_tui.ui.widgets.lines import ALERT, GOOD, QUIET

if TYPE_CHECKING:
    from sfrp_tui.ui.battle.screen import BattleScreen

PAUSE = 0.12  # Seconds without a key before the typed command is tried.
_REMEMBERED = 200


class Typist:
    def __init__(self, screen: "BattleScreen") -> None:
        self.screen = screen
        self.line = CommandLine(self, (step.line for step in screen.battle.steps[-_REMEMBERED:]))
        self.options: dict[str, str] = {}  # Each completion, with the line that it makes.
        self._known = ""  # The text that the hint speaks of.
        self._timer: Timer | None = None

    def put(self, text: str) -> None:
        """Set the text, leaving the hint as it is."""
        self._known, self.options = text, {}
        self.line.put(text)

    def changed(self) -> None:
        if self._timer:
            self._timer.stop()
        if self.line.value != self._known:
            self._timer = self.screen.set_timer(PAUSE, self.catch_up)

    def catch_up(self) -> None:
        text = self.line.value
        if text == self._known:
            return
        self._known = text
        self.options = typed.completions(self.screen.battle, text) if text else {}
        if text:
            self._advise()
        else:
            self.screen.chooser.describe()

    def _advise(self) -> None:
        battle, text = self.screen.battle, self.line.value
        try:
            words, ink = typed.preview(battle, text), GOOD
        except Refusal as refusal:
            words, ink = f"✗ {refusal}", ALERT
        except Problem as problem:
            # While there is something to complete, the line is unfinished and not yet wrong.
            words, ink = typed.usage(battle, text) if self.options else str(problem), QUIET
        chosen = next((option for option, line in self.options.items() if line == text), "")
        self.screen.view.hint.suggest([*self.options], chosen, words, ink)

    def complete_with(self, index: int) -> None:
        lines = [*self.options.values()]
        self._known = lines[index]
        self.line.put(lines[index])
        if len(lines) == 1:
            self.options = typed.completions(self.screen.battle, self._known)
        self._advise()

    def press_tab(self, by: int) -> None:
        self.catch_up()
        self.options = self.options or typed.completions(self.screen.battle, self.line.value)
        lines, text = [*self.options.values()], self.line.value
        if lines:
            self.complete_with(
                (lines.index(text) + by if text in lines else min(by, 0)) % len(lines)
            )

    def press_digit(self, digit: str) -> None:
        if (index := self.screen.view.menu.numbered(digit)) is not None:
            self.screen.chooser.pick(index)

    def press_arrow(self, across: int, down: int) -> None:
        self.screen.chooser.move(across, down)

    def press_enter(self) -> None:
        text = self.line.value.strip()
        self.put(text)
        if text:
            self.line.remember(text)
            self.screen.submit(text)
        else:
            self.screen.chooser.pick(self.screen.view.menu.index)

    def paste(self, text: str) -> None:
        self.screen.paste(text)
