"""The home screen: my battles and the demos."""

from collections.abc import Callable
from functools import partial

from textual.app import ComposeResult

from sfrp_tui.core.errors import Problem
from sfrp_tui.storage import demos, library
from sfrp_tui.storage.session import Session
from sfrp_tui.ui.widgets.actions import ActionScreen, KeyBar
from sfrp_tui.ui.widgets.listing import Item, Listing


class HomeScreen(ActionScreen):
    DEFAULT_CSS = "HomeScreen Listing { height: 1fr; }"

    def __init__(self) -> None:
        super().__init__()
        self.listing = Listing("Battles and demos", focusable=True)
        self.rows: list[tuple[Item, Callable[[], Session]]] = []

    def compose(self) -> ComposeResult:
        yield from (self.listing, KeyBar())

    def on_screen_resume(self) -> None:
        self.rows = [
            *((Item(b.title), partial(Session.open, b.path)) for b in library.battles()),
            *((Item(d.title, d.blurb), partial(demos.start_demo, d.name)) for d in demos.demos()),
        ]
        self.listing.fill([item for item, _ in self.rows])

    def on_listing_picked(self, event: Listing.Picked) -> None:
        try:
            self.tracker.open_battle(self.rows[event.index][1]())
        except Problem as problem:
            self.tracker.tell(str(problem), "error")
