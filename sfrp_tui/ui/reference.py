"""The rules reference: every term that a rule system explains, searched as you type."""

from collections.abc import Sequence
from functools import partial
from itertools import groupby
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import BindingType
from textual.containers import Horizontal

from sfrp_tui import rules
from sfrp_tui.core.system import AnySystem
from sfrp_tui.core.view.terms import Term, search
from sfrp_tui.ui.base_app import Offer
from sfrp_tui.ui.dialogs.base import LineInput
from sfrp_tui.ui.screens import Action, ActionScreen, KeyBar
from sfrp_tui.ui.widgets.canvas import Canvas
from sfrp_tui.ui.widgets.lines import ALERT, BOLD, HEADING, QUIET, Line, Span, paragraphs
from sfrp_tui.ui.widgets.listing import Item, Listing
from sfrp_tui.ui.widgets.panel import PAGING, Panel


class ReferenceScreen(ActionScreen):
    ACTIONS = (
        Action("app.pop_screen", "Back", "Close the reference.", "escape", "Back"),
        Action("system", "Another game", "Look at another rule system.", "f2", "Another game"),
    )
    BINDINGS: ClassVar[list[BindingType]] = [
        ("up", "move(-1)"),
        ("down", "move(1)"),
        *PAGING,
    ]

    def __init__(self, system: AnySystem | None = None, query: str = "") -> None:
        super().__init__()
        self.system = system or rules.load(rules.DEFAULT)
        self.found: Sequence[Term | None] = ()  # None stands for a heading.
        self.heading = Canvas(self._heading, id="top")
        self.entry = LineInput(query, "Type a name, or any word from a rule")
        self.listing, self.page = Listing("Terms"), Panel(id="term")

    def compose(self) -> ComposeResult:
        yield from (self.heading, self.entry, Horizontal(self.listing, self.page), KeyBar())

    def _heading(self, _: int) -> list[Line]:
        return [(Span("Rules reference", BOLD), Span(f" · {self.system.title}, in our own words"))]

    def can(self, name: str) -> bool:
        return name != "rules"

    def on_mount(self) -> None:
        self.on_input_changed()

    def on_input_changed(self) -> None:
        terms, query = self.system.terms(), self.entry.value.strip()
        rows: list[tuple[Term | None, Item]] = []
        if query:
            rows = [(term, Item(term.name, term.kind)) for term in search(terms, query)]
        else:
            kinds = [*dict.fromkeys(term.kind for term in terms)]
            ordered = sorted(terms, key=lambda term: kinds.index(term.kind))
            for kind, group in groupby(ordered, lambda term: term.kind):
                rows += [(None, Item(kind, heading=True)), *((t, Item(t.name)) for t in group)]
        self.found = [term for term, _ in rows]
        self.listing.fill([item for _, item in rows])
        self.on_listing_highlighted()

    def on_listing_highlighted(self) -> None:
        if self.found and (term := self.found[self.listing.index]):
            self.page.present(
                " · ".join(dict.fromkeys((term.name, term.kind))), partial(_explained, term)
            )
        else:
            self.page.present("", lambda width: paragraphs("Try a shorter word.", width, QUIET))

    def action_move(self, rows: int) -> None:
        self.listing.action_move(rows)

    def action_system(self) -> None:
        systems = map(rules.load, rules.names())
        self.tracker.pick_offer(
            "Rules of", [Offer(s.title, s.blurb, partial(self._use, s)) for s in systems]
        )

    def _use(self, system: AnySystem) -> None:
        self.system = system
        self.heading.redraw()
        self.on_input_changed()


def _explained(term: Term, width: int) -> list[Line]:
    rows: list[Line] = []
    for heading, ink, text in (
        ("", "", term.text),
        ("Our ruling (unofficial)", f"bold {ALERT}", term.ruling),
        ("On a sheet", HEADING, term.spelling),
        ("Also called", HEADING, ", ".join(term.aliases)),
    ):
        if text:
            rows += [(), *paragraphs(heading, width, ink), *paragraphs(text, width)]
    return rows[1:]
