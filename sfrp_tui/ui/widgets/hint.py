"""The rows under a list or a field: a whole preview, suggestions, or a message."""

from collections.abc import Sequence

from sfrp_tui.core.view.choices import Choice
from sfrp_tui.ui.widgets import lines
from sfrp_tui.ui.widgets.canvas import Canvas
from sfrp_tui.ui.widgets.lines import (
    ALERT,
    BOLD,
    CHIP,
    KEY,
    PRIMARY,
    QUIET,
    Line,
    Span,
    flowed,
    line,
)

_TALLEST = 7
_MORE = Span(" …", QUIET)


def suggestion_rows(options: Sequence[str], chosen: str, width: int, most: int) -> list[Line]:
    """At most so many rows, among them the one that holds the chosen option.

    A click on one runs the screen's `action_suggest` with its position.
    """
    chips = (
        line(
            f" {option or 'none'} ", CHIP if option == chosen else PRIMARY, f"screen.suggest({at})"
        )
        for at, option in enumerate(options)
    )
    rows = flowed(chips, width - len(_MORE.text), gap="·")
    held = next((y for y, row in enumerate(rows) if any(span.ink == CHIP for span in row)), 0)
    first = held - held % most
    shown = rows[first : first + most]
    if first + most < len(rows):
        shown[-1] = (*shown[-1], _MORE)
    return shown


class Hint(Canvas):
    """It keeps its height while the player browses, and grows only for a message."""

    least = 2
    text: Sequence[Line] = ()
    _options: Sequence[str] = ()
    _chosen = _command = ""
    _whole = False

    def describe(self, choice: Choice | None) -> None:
        if choice is None:
            self._put(())
            return
        words = Span(choice.preview, lines.TONES[choice.tone])
        if choice.refusal:
            words = Span(f"✗ {choice.refusal}", ALERT)
        self._put([(Span(f"{choice.label}  ", BOLD), words)], command=choice.command)

    def say(self, text: str, ink: str = "", then: str = "") -> None:
        """`then` is what to do next."""
        rows = [line(part, ink) for part in text.splitlines()]
        self._put([*rows, line(then, lines.QUIET)] if then else rows, whole=True)

    def suggest(self, options: Sequence[str], chosen: str, text: str = "", ink: str = "") -> None:
        self._put([line(text, ink)] if text else (), options, chosen)

    def _put(
        self,
        text: Sequence[Line],
        options: Sequence[str] = (),
        chosen: str = "",
        *,
        whole: bool = False,
        command: str = "",
    ) -> None:
        self.text, self._options, self._chosen, self._whole = text, options, chosen, whole
        self._command = command
        self.fit()
        self.redraw()

    def fit(self) -> None:
        needed = len(self.in_full(self.app.size.width - 2)) if self._whole else 0
        self.set_height(max(self.least, min(needed, _TALLEST)))

    def in_full(self, width: int) -> list[Line]:
        return [row for spans in self.text for row in lines.wrapped(spans, width, 2)]

    def draw(self, width: int, height: int) -> Sequence[Line]:
        text = self.in_full(width)
        offered = suggestion_rows(self._options, self._chosen, width, max(1, height - len(text)))
        room = height - len(offered)
        if self._command and len(text) < room:
            text.append(line(f"Or type: {self._command}", lines.QUIET))
        if len(text) > room > 0:
            more = () if self._options else line(" → more", KEY, "screen.explain")
            rest = (*text[room - 1], Span(" "), *text[room][1:])
            text = [*text[: room - 1], lines.spread(rest, more, width)]
        return [*text, *[()] * (room - len(text)), *offered]
