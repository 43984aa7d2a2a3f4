"""Suggestions set in rows. A click on one runs the screen's `action_suggest` with its position."""

from collections.abc import Sequence

from sfrp_tui.ui.widgets.lines import CHIP, PRIMARY, QUIET, Line, Span, flowed, line

_MORE = Span(" …", QUIET)


def suggestion_rows(options: Sequence[str], chosen: str, width: int, most: int) -> list[Line]:
    """At most so many rows, among them the one that holds the chosen option."""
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
