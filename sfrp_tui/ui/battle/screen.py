"""The battle screen. It joins the view, the menu, the command line and the save."""

from collections.abc import Callable, Iterable, Sequence
from typing import TYPE_CHECKING, ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType

from sfrp_tui.core.battle import summaries
from sfrp_tui.core.battle.battle import Battle, Result
from sfrp_tui.core.errors import Problem, Unreadable
from sfrp_tui.core.view.choices import Menu
from sfrp_tui.storage.session import Session
from sfrp_tui.ui.battle import actions, offers
from sfrp_tui.ui.battle.chooser import Chooser
from sfrp_tui.ui.battle.conductor import CommandRunner
from sfrp_tui.ui.battle.copying import CopyingScreen
from sfrp_tui.ui.battle.keeper import Autosave
from sfrp_tui.ui.battle.typist import Typist
from sfrp_tui.ui.battle.view import BattleView
from sfrp_tui.ui.widgets.actions import Offer, Topic
from sfrp_tui.ui.widgets.lines import ALERT, BAD, GOOD
from sfrp_tui.ui.widgets.listing import Listing

if TYPE_CHECKING:
    from sfrp_tui.ui.app import Coach

WATCH_SECONDS = 2.0
_LEAVING = "Press Esc again for the home screen."
_NO_SUMMARY = "There is a Summary to copy once the post is ended. F5 has the earlier ones."


class BattleScreen(CopyingScreen):
    ACTIONS = actions.ACTIONS
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("ctrl+c", "try_copy"),  # Or in mid-post Textual takes it for a wish to quit.
        Binding("pageup", "page(-1)", priority=True),
        Binding("pagedown", "page(1)", priority=True),
    ]

    def __init__(self, session: Session, coach: "Coach | None" = None) -> None:
        super().__init__()
        self.session = session
        self.view = BattleView(session, coach)
        self.chooser, self.typist = Chooser(self), Typist(self)
        self.keeper = Autosave(self.tracker, session, self._changed_by_keeper)
        self.conductor = CommandRunner(self.keeper, self)
        self._choices = Menu("", ())
        self._was_over = False

    @property
    def battle(self) -> Battle:
        return self.session.battle

    def submit(self, line: str) -> None:
        """Give a command, as if it had been typed."""
        self.conductor.submit(line)

    def apply(self, result: Result, what: str, again: Callable[[], object] | None = None) -> bool:
        """Save and show a Result that was worked out from `self.battle`.

        If the file changed meanwhile, this returns False. The player is told that `what` was
        not done, and is offered `again`, which should work it out afresh.
        """
        return self.conductor.apply(result, what, again)

    def paste(self, text: str) -> None:
        """Read a paste of several lines as someone's post."""
        from sfrp_tui.ui.paste import open_paste

        open_paste(self, text)

    def compose(self) -> ComposeResult:
        yield from self.view.compose(self.typist.line)

    def on_mount(self) -> None:
        self._show()
        self.set_interval(WATCH_SECONDS, self._watch_file)

    def _show(self, news: Sequence[str] = (), warnings: Sequence[str] = ()) -> None:
        battle, now = self.battle, self.battle.standing
        self._choices, self.clipping = battle.system.menu(battle.state), None
        self.view.show(battle, news, warnings, self._choices.outlook)
        if now.finished:
            name = f"post {now.post} {self.session.path.stem}"
            self.clip("Summary", name, [battle.system.report(battle.state)])
        self.view.show_clipping(self.clipping)
        self.chooser.start(offers.top_menu(self, self._choices))
        self.view.keys.redraw()
        self.share_rows()
        if now.over and not self._was_over:
            self.call_after_refresh(offers.offer_rewards, self)
        self._was_over = now.over

    def share_rows(self) -> None:
        self.view.arrange(self.app.size, aiming=self.chooser.on_map is not None)

    def show_result(self, result: Result, *, played: bool) -> None:
        self.typist.put("")
        self._show(result.lines if played else (), result.warnings)
        if not played and result.lines:
            self.view.hint.say(result.lines[0], GOOD)

    def show_problem(self, line: str, problem: Problem) -> None:
        if isinstance(problem, Unreadable):
            self.typist.put(line)
        way_back = "Put it right, or press Esc to clear the line." * bool(self.typist.line.value)
        self.view.hint.say(f"✗ {problem}", BAD, then=way_back)

    def show_correction(self) -> None:
        from sfrp_tui.ui.battle.export import ExportScreen

        note = summaries.correction_note(self.battle)
        self.app.push_screen(ExportScreen("Correction note", self.session, [note]))

    def show_clipping(self) -> None:
        self.view.show_clipping(self.clipping)
        self.chooser.start(offers.top_menu(self, self._choices), self.view.menu.index)
        self.share_rows()

    def copied(self, message: str, *, last: bool) -> None:
        if not self._freeze():
            return
        if last and (ending := self.view.menu.numbered("0")) is not None:
            self.view.menu.point_at(ending)
        self.view.hint.say(message, GOOD)

    def _freeze(self) -> bool:
        sure = self.battle.verified()
        frozen = sure.frozen()
        kept = frozen.posts is sure.posts or self.keeper.commit(frozen, "Keep the copied Summary")
        self.view.show_status()
        self.share_rows()
        return kept

    def _changed_by_keeper(self, message: str) -> None:
        self._show()
        if message:
            self.view.hint.say(message, ALERT)

    def _watch_file(self) -> None:
        if self.is_active:
            self.keeper.watch()

    def on_resize(self) -> None:
        self.share_rows()

    def on_screen_resume(self) -> None:
        self.restyle()

    def on_input_changed(self) -> None:
        self.typist.changed()

    def on_listing_highlighted(self) -> None:
        self.chooser.describe()

    def on_listing_picked(self, event: Listing.Picked) -> None:
        self.chooser.pick(event.index)

    def offers(self) -> Iterable[Offer]:
        return (*offers.from_menu(self, self.view.menu.menu), *offers.extras(self))

    def topics(self) -> Iterable[Topic]:
        return actions.help_topics(self.battle.system)

    def before_leaving(self, leave: Callable[[], object]) -> None:
        self.keeper.before_leaving(leave)

    def action_try_copy(self) -> None:
        if self.clipping:
            self.action_copy()
        else:
            self.view.hint.say(_NO_SUMMARY, ALERT)

    def action_undo(self) -> None:
        self.submit("undo")

    def action_redo(self) -> None:
        self.submit("redo")

    def action_back(self) -> None:
        if self.typist.line.value:
            self.typist.put("")
            self.chooser.describe()
        elif self.view.hint.says(_LEAVING):
            self.action_home()
        elif not self.chooser.back():
            self.view.hint.say(_LEAVING)

    def action_home(self) -> None:
        self.before_leaving(self.tracker.go_home)

    def action_save_elsewhere(self) -> None:
        self.keeper.save_elsewhere()

    def action_extras(self) -> None:
        self.pick_offer("Overrides and more", offers.extras(self))

    def action_rules(self) -> None:
        self.tracker.open_rules(self.battle.system)

    def action_paste_post(self) -> None:
        self.paste("")

    def action_history(self) -> None:
        from sfrp_tui.ui.history.screen import HistoryScreen

        self.app.push_screen(HistoryScreen(self.conductor))

    def action_posts(self) -> None:
        from sfrp_tui.ui.battle.export import pick_post

        pick_post(self, self.session, self.battle.posts)

    def action_round(self) -> None:
        from sfrp_tui.ui.battle.export import ExportScreen

        posts = summaries.round_of(self.battle)
        what, reports = f"Round {posts[-1].round}", [posted.report for posted in posts]
        self.app.push_screen(ExportScreen(what, self.session, reports, self._freeze))

    def action_log(self) -> None:
        from sfrp_tui.ui.battle.export import open_log

        open_log(self, self.session)

    def action_details(self, key: str = "") -> None:
        from sfrp_tui.ui.battle.details import open_details

        open_details(self.app, self.view.board, key)

    def action_explain(self) -> None:
        from sfrp_tui.ui.battle.details import open_explanation

        open_explanation(self.app, self.view.menu.menu, self.view.hint)

    def action_square(self, x: int, y: int) -> None:
        """A click on the map: it moves the cursor there, or picks the square under it."""
        if self.chooser.on_map and self.chooser.on_map.start == (x, y):
            self.chooser.pick(0)
        else:
            self.chooser.point((x, y))

    def action_whole_map(self) -> None:
        from sfrp_tui.ui.battle.details import open_map

        open_map(self.app, self.view.board)

    def action_point(self, x: int, y: int) -> None:
        self.chooser.point((x, y))

    def action_suggest(self, index: int) -> None:
        self.typist.complete_with(index)

    def action_page(self, pages: int) -> None:
        self.view.post.action_page(pages)
