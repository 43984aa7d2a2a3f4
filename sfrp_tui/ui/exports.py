"""The screens that show a Summary, the log or a correction note, ready to copy."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from typing import ClassVar

from textual.app import ComposeResult
from textual.containers import Horizontal
from textual.events import Key

from sfrp_tui.core.battle import summaries
from sfrp_tui.core.battle.logbook import log_report
from sfrp_tui.core.errors import Impossible
from sfrp_tui.core.view.choices import Menu
from sfrp_tui.core.view.report import Report
from sfrp_tui.storage.session import Session
from sfrp_tui.ui.base_app import BaseApp, Offer
from sfrp_tui.ui.copying import COPYING, CopyingScreen
from sfrp_tui.ui.screens import Action, KeyBar
from sfrp_tui.ui.widgets.canvas import Canvas
from sfrp_tui.ui.widgets.hint import Hint
from sfrp_tui.ui.widgets.lines import BOLD, GOOD, Span
from sfrp_tui.ui.widgets.menu import MenuView, ScreenChoice
from sfrp_tui.ui.widgets.panel import PAGING, Panel


class ExportScreen(CopyingScreen):
    ACTIONS: ClassVar[Sequence[Action]] = (
        Action("app.pop_screen", "Back", "Close this.", "escape", "Back"),
        *COPYING,
    )
    BINDINGS = PAGING

    def __init__(
        self,
        what: str,
        session: Session,
        reports: Sequence[Report],
        when_copied: Callable[[], object] = lambda: None,
    ) -> None:
        super().__init__()
        self.session, self.when_copied = session, when_copied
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
            back = ScreenChoice("Back", preview="Close this.", action="app.pop_screen", ends=True)
            choices = (
                clipping.copy_choice(),
                *self.more_choices(),
                *clipping.style_choices(),
                back,
            )
            self.menu.offer(Menu("Copy", choices), self.menu.index)
            self.page.present(clipping.title, clipping.lines)
            self.on_listing_highlighted()

    def more_choices(self) -> list[ScreenChoice]:
        return []

    def copied(self, message: str, *, last: bool) -> None:
        self.when_copied()
        self.hint.say(message, GOOD)

    def on_listing_highlighted(self) -> None:
        self.hint.describe(self.menu.choice)

    async def on_listing_picked(self) -> None:
        if self.is_active and isinstance(choice := self.menu.choice, ScreenChoice):
            await self.run_action(choice.action)

    async def on_key(self, event: Key) -> None:
        if event.key.isdigit() and (index := self.menu.numbered(event.key)) is not None:
            self.menu.point_at(index)
            await self.on_listing_picked()


class PostScreen(ExportScreen):
    """Summaries as they stand. A key turns those that were corrected back to the record."""

    _TURN = Action(
        "turn",
        "Corrected or as posted",
        "What went into the thread is kept.",
        "p",
        "As posted",
        when="other",
    )
    ACTIONS = (*ExportScreen.ACTIONS, _TURN)

    def __init__(
        self,
        what: str,
        session: Session,
        posts: Sequence[summaries.Summary],
        when_copied: Callable[[], object] = lambda: None,
    ) -> None:
        super().__init__(what, session, [each.report for each in posts], when_copied)
        self.as_posted, self.other = False, None
        if any(each.change == summaries.CORRECTED for each in posts):
            old = [
                summaries.as_posted(session.battle, p) for p in posts if p.change != summaries.ADDED
            ]
            self.other = "As posted", f"{what} as posted {session.path.stem}", old

    def more_choices(self) -> list[ScreenChoice]:
        label = "Show it corrected" if self.as_posted else "Show it as posted"
        choice = ScreenChoice(label, preview=self._TURN.help, action="turn", key=self._TURN.key)
        return [choice] if self.other else []

    def action_turn(self) -> None:
        if (shown := self.clipping) and self.other:
            self.clip(*self.other)
            self.as_posted, self.other = (
                not self.as_posted,
                (shown.what, shown.name, [*shown.reports]),
            )
            self.show_clipping()

    def copied(self, message: str, *, last: bool) -> None:
        if self.as_posted:
            self.hint.say(message, GOOD)
        else:
            super().copied(message, last=last)


class NoteScreen(ExportScreen):
    _POSTS = Action(
        "posts",
        "Posts to edit",
        "Each Summary that has changed is marked, and can be copied again.",
        "f5",
        "Posts",
        when="session.battle.posts",
    )
    ACTIONS = (*ExportScreen.ACTIONS, _POSTS)

    def more_choices(self) -> list[ScreenChoice]:
        posts = self._POSTS
        choice = ScreenChoice(posts.label, preview=posts.help, action=posts.name, key=posts.key)
        return [choice] if self.session.battle.posts else []

    def action_posts(self) -> None:
        pick_post(self.tracker, self.session)


def open_log(app: BaseApp, session: Session) -> None:
    app.push_screen(ExportScreen("Log", session, [log_report(session.battle)]))


def open_note(app: BaseApp, session: Session) -> None:
    note = summaries.correction_note(session.battle)
    app.push_screen(NoteScreen("Correction note", session, [note]))


def pick_post(app: BaseApp, session: Session) -> None:
    """Offer the Summaries, the latest first, and show the one that is picked."""

    def offer(each: summaries.Summary) -> Offer:
        def show() -> None:
            app.push_screen(PostScreen(each.name, session, [each]))

        return Offer(each.name, each.report.title, show)

    battle = session.battle
    posts = sorted(summaries.with_removed(battle), key=lambda each: -each.post)
    offers = [*map(offer, (*posts, *summaries.superseded(battle, posts)))]
    with suppress(Impossible):
        first = summaries.correction_note(battle).sections[0].lines[0]
        offers.append(Offer("Correction note", first, partial(open_note, app, session)))
    app.pick_offer("Summaries", offers)
