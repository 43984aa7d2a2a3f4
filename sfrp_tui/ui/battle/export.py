"""A screen for copying anything but the current Summary: an earlier one, a round, a note, a log."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal
from textual.events import Key

from sfrp_tui.core.battle.logbook import log_report
from sfrp_tui.core.battle.posts import Posted
from sfrp_tui.core.view.choices import Menu
from sfrp_tui.core.view.report import Report
from sfrp_tui.storage.session import Session
from sfrp_tui.ui.battle.copying import COPYING, CopyingScreen
from sfrp_tui.ui.battle.menu import Doing, MenuView
from sfrp_tui.ui.widgets.actions import Action, ActionScreen, KeyBar, Offer
from sfrp_tui.ui.widgets.canvas import Canvas
from sfrp_tui.ui.widgets.hint import Hint
from sfrp_tui.ui.widgets.lines import BOLD, GOOD, Span
from sfrp_tui.ui.widgets.panel import Panel


class ExportScreen(CopyingScreen):
    ACTIONS = (Action("app.pop_screen", "Back", "Close this.", "escape", "Back"), *COPYING)
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("pageup", "page(-1)", priority=True),
        Binding("pagedown", "page(1)", priority=True),
    ]

    def __init__(
        self,
        what: str,
        session: Session,
        reports: Sequence[Report],
        when_copied: Callable[[], object] = bool,
    ) -> None:
        super().__init__()
        self.when_copied = when_copied
        self.top = Canvas(lambda _: [(Span(what, BOLD), Span(f" · {session.title}"))], id="top")
        self.menu, self.page, self.hint = MenuView(focusable=True), Panel(id="post"), Hint()
        self.clip(what, f"{what} {session.path.stem}", reports)

    def compose(self) -> ComposeResult:
        work = Horizontal(self.menu, self.page, id="work", classes="-copying")
        yield from (self.top, work, self.hint, KeyBar())

    def on_mount(self) -> None:
        self.show_clipping()

    def show_clipping(self) -> None:
        if clipping := self.clipping:
            back = Doing("Back", preview="Close this.", action="app.pop_screen", ends=True)
            choices = (clipping.copy_choice(), *clipping.style_choices(), back)
            self.menu.offer(Menu("Copy", choices), self.menu.index)
            self.page.present(clipping.title, clipping.lines)
            self.on_listing_highlighted()

    def copied(self, message: str, *, last: bool) -> None:
        self.when_copied()
        self.hint.say(message, GOOD)

    def on_listing_highlighted(self) -> None:
        self.hint.describe(self.menu.choice)

    async def on_listing_picked(self) -> None:
        if self.is_active and isinstance(choice := self.menu.choice, Doing):
            await self.run_action(choice.action)

    async def on_key(self, event: Key) -> None:
        if event.key.isdigit() and (index := self.menu.numbered(event.key)) is not None:
            self.menu.point_at(index)
            await self.on_listing_picked()

    def action_page(self, pages: int) -> None:
        self.page.action_page(pages)


def open_log(screen: ActionScreen, session: Session) -> None:
    screen.app.push_screen(ExportScreen("Log", session, [log_report(session.battle)]))


def pick_post(screen: ActionScreen, session: Session, posts: Sequence[Posted]) -> None:
    """Offer the Summaries, the latest first, and show the one that is picked."""

    def offer(posted: Posted) -> Offer:
        what = f"Post {posted.post}" + " (superseded)" * posted.superseded
        return Offer(what, posted.report.title, partial(show, what, posted))

    def show(what: str, posted: Posted) -> None:
        screen.app.push_screen(ExportScreen(what, session, [posted.report]))

    screen.pick_offer("Summaries as they were posted", [*map(offer, reversed(posts))])
