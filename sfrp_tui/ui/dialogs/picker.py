"""Picking one of a list, which typing narrows."""

from collections.abc import Callable, Sequence

from rich.cells import cell_len
from textual.app import ComposeResult

from sfrp_tui.core.text import fold
from sfrp_tui.ui.dialogs.base import Dialog, LineInput
from sfrp_tui.ui.widgets.canvas import Canvas
from sfrp_tui.ui.widgets.lines import QUIET, paragraphs
from sfrp_tui.ui.widgets.listing import Item, Listing

__all__ = ["Item", "Picker"]

_MOST_ROWS = 20
_OTHER_ROWS = 11
_WIDEST, _OTHER_COLUMNS = 100, 16


class Picker(Dialog[int]):
    """Hands back the position of the item among `items`."""

    HINT = "↑↓ choose · Enter picks · Esc goes back"

    def __init__(
        self,
        heading: str,
        items: Sequence[Item],
        index: int = 0,
        on_highlight: Callable[[int], object] = int,
    ) -> None:
        super().__init__(heading)
        self.items, self.highlighted = items, on_highlight
        self.shown = [*range(len(items))]
        self.entry = LineInput(placeholder="Type to search")
        self.listing, self.about = Listing(boxed=False), Canvas(id="about")
        self.listing.fill(items, index)

    def parts(self) -> ComposeResult:
        yield from (self.entry, self.listing, self.about)

    def on_resize(self) -> None:
        room = min(_MOST_ROWS, self.app.size.height - _OTHER_ROWS)
        self.listing.set_height(max(2, min(len(self.items), room)))
        # The highlighted detail is repeated in full only if the list may have to cut one short.
        labels = max((cell_len(item.label) for item in self.items), default=0)
        room = min(_WIDEST, self.app.size.width) - _OTHER_COLUMNS - labels
        self.about.display = any(
            i.detail and cell_len(i.detail + i.tail) > room for i in self.items
        )

    def on_mount(self) -> None:
        self.on_resize()
        self.on_listing_highlighted()

    def on_input_changed(self) -> None:
        query = fold(self.entry.value)
        if (
            query
            and query in (keys := [fold(item.tail) for item in self.items])
            and all(len(key) == 1 for key in keys)
        ):
            self.answer(keys.index(query))  # Every row shows a letter as its key.
            return
        ranks = {at: rank for at, item in enumerate(self.items) if (rank := _rank(item, query))}
        shown = sorted(ranks, key=ranks.__getitem__)
        if shown != self.shown:
            self.shown = shown
            self.listing.fill([self.items[at] for at in shown])
            self.on_listing_highlighted()

    def on_listing_highlighted(self) -> None:
        detail = self.listing.items[self.listing.index].detail if self.shown else ""
        self.about.show(lambda width: paragraphs(detail, width, QUIET))
        if self.shown:
            self.highlighted(self.shown[self.listing.index])

    def on_input_submitted(self) -> None:
        self.listing.action_pick()

    def on_listing_picked(self, event: Listing.Picked) -> None:
        if not self.listing.items[event.index].unavailable:
            self.answer(self.shown[event.index])


def _rank(item: Item, query: str) -> int:
    """How well the item answers the query: 1 is best, and 0 is not at all."""
    label = fold(item.label)
    if item.heading and query:
        return 0
    if label.startswith(query):
        return 1
    places = enumerate((label, f"{label} {fold(item.detail)}"), 2)
    return next((rank for rank, text in places if all(w in text for w in query.split())), 0)
