"""Picking some of a list, in order, with a preview of what they add up to."""

from collections.abc import Callable, Sequence
from typing import ClassVar

from textual import events
from textual.app import ComposeResult
from textual.binding import BindingType
from textual.widgets import Button

from sfrp_tui.core.command.names import matching
from sfrp_tui.core.errors import Problem
from sfrp_tui.core.view.choices import Several
from sfrp_tui.ui.dialogs.base import AcceptDialog, buttons
from sfrp_tui.ui.widgets.canvas import Canvas
from sfrp_tui.ui.widgets.lines import ALERT, BOLD, GOOD, QUIET, Line, Span, paragraphs, wrapped
from sfrp_tui.ui.widgets.listing import Item, Listing

_OTHER_ROWS = 12


class SeveralDialog(AcceptDialog[Sequence[str]]):
    """`preview` says what the names would do, or raises a Problem to say why they cannot."""

    BINDINGS: ClassVar[list[BindingType]] = [
        ("space", "pick"),
        ("backspace", "take_back"),
        ("0", "accept"),
    ]
    HINT = "Type to find · Enter or a number picks · Backspace undoes · 0 done"

    def __init__(
        self, ask: Several, preview: Callable[[Sequence[str]], str] = lambda _: ""
    ) -> None:
        super().__init__(ask.prompt)
        self.ask, self.preview = ask, preview
        self.picked: list[int] = []
        self.typed = ""  # The start of a name.
        self.listing = Listing(boxed=False, focusable=True)
        self.tally, self.outcome = Canvas(self._tally, id="about"), Canvas(id="outcome")

    def parts(self) -> ComposeResult:
        yield from (self.listing, self.tally, self.outcome, buttons(["Done", "Cancel"]))

    @property
    def names(self) -> list[str]:
        return [self.ask.options[at][0] for at in self.picked]

    def on_resize(self) -> None:
        room = self.app.size.height - _OTHER_ROWS
        self.listing.set_height(max(2, min(len(self.ask.options), room)))

    def on_mount(self) -> None:
        self.on_resize()
        self._changed()

    def _changed(self) -> None:
        self.typed = ""
        self.listing.fill([*map(self._item, range(len(self.ask.options)))], self.listing.index)
        self.tally.redraw()
        short = self.ask.least - len(self.picked)
        try:
            text, ink = (
                (f"Pick {short} more.", QUIET) if short > 0 else (self.preview(self.names), GOOD)
            )
        except Problem as problem:
            text, ink = f"✗ {problem}", ALERT
        self.outcome.show(lambda width: paragraphs(text, width, ink))
        # Once the list is full, Enter finishes.
        (self.query(Button).first() if len(self.picked) == self.ask.most else self.listing).focus()

    def _item(self, at: int) -> Item:
        name, about = self.ask.options[at]
        places = ", ".join(str(place) for place, each in enumerate(self.picked, 1) if each == at)
        digit = str(at + 1) if at < 9 else ""
        return Item(name, about, digit, f"✓ {places}" if places else "", GOOD if places else "")

    def _tally(self, width: int) -> list[Line]:
        count = Span(f"Picked {len(self.picked)} of {self.ask.most}  ", BOLD)
        return wrapped((count, Span(", ".join(self.names))), width, 2)

    def _toggle(self, at: int) -> None:
        if at in self.picked and not self.ask.repeats:
            self.picked.remove(at)
        elif self.ask.most == 1:
            self.picked = [at]
        elif len(self.picked) < self.ask.most:
            self.picked.append(at)
        self._changed()

    def on_listing_picked(self, event: Listing.Picked) -> None:
        if self.typed and self._found() is None:
            self._changed()
        else:
            self._toggle(event.index)

    def _found(self) -> int | None:
        names = [name for name, _ in self.ask.options]
        return next((names.index(name) for name in matching(self.typed, names)), None)

    def _find(self, typed: str) -> None:
        if not typed:
            self._changed()
            return
        self.typed = typed
        if (at := self._found()) is None:
            text, ink = f'✗ Nothing here is called "{typed}".', ALERT
        else:
            text, ink = f"Find: {typed}", QUIET
            self.listing.focus().highlight(at)
        self.outcome.show(lambda width: paragraphs(text, width, ink))

    def on_key(self, event: events.Key) -> None:
        letter = event.character if event.is_printable and event.character else ""
        if letter.isalpha() or (self.typed and (letter or event.key == "backspace")):
            event.stop()
            self._find(self.typed + letter if letter else self.typed[:-1])
        elif event.key in "123456789" and int(event.key) <= len(self.ask.options):
            self.listing.highlight(int(event.key) - 1)
            self._toggle(self.listing.index)

    def action_move(self, rows: int) -> None:
        if self.typed:
            self._changed()
        self.listing.focus().action_move(rows)

    def action_pick(self) -> None:
        self.listing.action_pick()

    def action_take_back(self) -> None:
        self.picked = self.picked[:-1]
        self._changed()

    def action_accept(self) -> None:
        if len(self.picked) >= self.ask.least:
            self.answer(self.names)
