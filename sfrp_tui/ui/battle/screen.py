"""The battle screen. It joins the view, the menu, the command line and the save."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial
from typing import TYPE_CHECKING, ClassVar

from textual.app import ComposeResult
from textual.binding import BindingType

from sfrp_tui.core.battle import summaries
from sfrp_tui.core.battle.battle import Battle, Result
from sfrp_tui.core.battle.journal import Amendment, Step
from sfrp_tui.core.errors import Unreadable
from sfrp_tui.core.view.choices import Choice, Menu, OnMap, Submenu
from sfrp_tui.storage.session import Session
from sfrp_tui.storage.unsaved import Spare
from sfrp_tui.ui.base_app import Offer
from sfrp_tui.ui.battle import actions
from sfrp_tui.ui.battle.autosave import Autosave
from sfrp_tui.ui.battle.command_line import CommandLine
from sfrp_tui.ui.battle.runner import CommandRunner
from sfrp_tui.ui.battle.view import BattleView
from sfrp_tui.ui.board.details import BoardScreen
from sfrp_tui.ui.copying import CopyingScreen
from sfrp_tui.ui.dialogs.help import Reader, Topic
from sfrp_tui.ui.screens import OpenRules
from sfrp_tui.ui.systems import tools_for
from sfrp_tui.ui.widgets.lines import ALERT, BAD, GOOD, Line, parted
from sfrp_tui.ui.widgets.listing import Listing
from sfrp_tui.ui.widgets.menu import ScreenChoice, note_lines
from sfrp_tui.ui.widgets.panel import PAGING

if TYPE_CHECKING:
    from sfrp_tui.core.paste.paste import Paste
    from sfrp_tui.ui.paste.review import Review

WATCH_SECONDS = 2.0
_ARROWS = {"up": (0, -1), "down": (0, 1), "left": (-1, 0), "right": (1, 0)}
_NO_SUMMARY = "There is a Summary to copy once the post is ended. F5 has the earlier ones."


class BattleScreen(CopyingScreen, BoardScreen):
    ACTIONS = actions.ACTIONS
    BINDINGS: ClassVar[list[BindingType]] = [
        ("ctrl+c", "try_copy"),  # Or in mid-post Textual takes it for a wish to quit.
        *PAGING,
    ]

    def __init__(self, session: Session, spare: Spare | None = None) -> None:
        super().__init__(spare)
        self.session, self.tools = session, tools_for(session.battle.system.name)
        self.view, self.line = BattleView(session), CommandLine(session)
        self.menu, self.hint, self.upper = self.view.menu, self.view.hint, self.view.upper
        self.autosave = Autosave(self.tracker, session, self._file_changed)
        self.runner = CommandRunner(self.autosave, self.post_message)
        self._choices = Menu("", ())
        self._rewards: object = ()
        self._leaving: object = None  # The hint after a first Escape. Any other hint cancels it.

    @property
    def battle(self) -> Battle:
        return self.session.battle

    def compose(self) -> ComposeResult:
        yield from self.view.compose(self.line)

    def on_mount(self) -> None:
        self._show()
        self.set_interval(WATCH_SECONDS, self._watch_file)

    def _show(self, news: Result | None = None) -> None:
        battle, now = self.battle, self.battle.standing
        self._choices, self.clipping = battle.system.menu(battle.state), None
        self.view.show(news or Result(battle), self._choices.outlook)
        if now.finished:
            name = f"post {now.post} {self.session.path.stem}"
            self.clip("Summary", name, [summaries.report_up_to(battle, now.post) or battle.report])
        self.show_clipping(afresh=True)
        self.view.keys.redraw()
        self.spare.follow(self.session)
        earlier, self._rewards = self._rewards, self.tools.rewards_earned(battle)
        if self._rewards and self._rewards != earlier:
            self.call_after_refresh(self.tools.offer_rewards, self.tracker, self.session)

    def show_clipping(self, *, afresh: bool = False) -> None:
        self.view.show_clipping(self.clipping)
        menu = actions.top_menu(self.battle, self._choices, self.clipping)
        self.menu.start(menu, None if afresh else self.menu.index)
        self.view.show_choice()
        self.view.arrange()

    def on_command_runner_done(self, done: CommandRunner.Done) -> None:
        result, played = done.result, isinstance(done.entry, Step)
        self.line.put("")
        self._show(result if played else Result(self.battle, warnings=result.warnings))
        if not played and result.lines:
            self.hint.say(result.lines[0], GOOD)
        if isinstance(done.entry, Amendment) and not self.session.unsaved:
            from sfrp_tui.ui.exports import open_note

            open_note(self.tracker, self.session)

    def on_command_runner_failed(self, failed: CommandRunner.Failed) -> None:
        if isinstance(failed.problem, Unreadable):
            self.line.put(failed.line)
        way_back = "Put it right, or press Esc to clear the line." if self.line.value else ""
        self.hint.say(f"✗ {failed.problem}", BAD, then=way_back)

    def copied(self, message: str, *, last: bool) -> None:
        if not self._freeze():
            return
        if last and (ending := self.menu.numbered("0")) is not None:
            self.menu.point_at(ending)
        self.hint.say(message, GOOD)

    def _freeze(self) -> bool:
        frozen = self.battle.frozen(copied=True)
        same = frozen.posts is self.battle.posts
        kept = same or self.autosave.commit(frozen, "Keep the copied Summary")
        self.spare.follow(self.session)
        self.view.show_status()
        self.view.arrange()
        return kept

    def _file_changed(self, message: str) -> None:
        self._show()
        if message:
            self.hint.say(message, ALERT)

    def _watch_file(self) -> None:
        if self.is_active:
            self.autosave.watch()

    def on_resize(self) -> None:
        self.view.arrange()

    def on_screen_resume(self) -> None:
        self.restyle()

    def on_command_line_entered(self, message: CommandLine.Entered) -> None:
        self.runner.submit(message.line)

    def on_command_line_previewed(self, message: CommandLine.Previewed) -> None:
        self.hint.suggest(message.options, message.chosen, message.text, message.ink)

    def on_command_line_emptied(self) -> None:
        self.view.show_choice()

    def on_command_line_post_pasted(self, message: CommandLine.PostPasted) -> None:
        self.paste(message.text)

    def on_command_line_menu_key(self, message: CommandLine.MenuKey) -> None:
        key, menu = message.key, self.menu
        if key not in _ARROWS:
            self._pick(menu.index if key == "enter" else menu.numbered(key))
            return
        across, down = _ARROWS[key]
        if menu.on_map:
            x, y = menu.on_map.start
            self.action_point(x + across, y + down)
        elif down and menu.items:
            menu.highlight((menu.index + down) % len(menu.items))
        elif across < 0:
            menu.back()
            self.view.show_choice()
        else:
            self.action_explain()

    def on_listing_highlighted(self) -> None:
        self.view.show_choice()

    def on_listing_picked(self, event: Listing.Picked) -> None:
        self._pick(event.index)

    def _pick(self, index: int | None) -> None:
        if index is not None and index < len(self.menu.items):
            self.menu.point_at(index)
            self.view.show_choice()
            self._choose(self.menu.menu.choices[index])

    def _choose(self, choice: Choice) -> None:
        if isinstance(choice, ScreenChoice):
            self.call_next(self.run_action, choice.action)
        elif choice.command and (choice.refusal or choice.ask is None):
            self.runner.submit(choice.command)
        elif choice.refusal:
            self.hint.say(f"✗ {choice.refusal}", ALERT)
        elif isinstance(choice.ask, Submenu | OnMap):
            self.menu.open(choice.ask)
            self.view.show_choice()
        elif choice.ask:
            self.runner.fill_in(choice.ask)

    def paste(self, text: str) -> None:
        from sfrp_tui.ui.paste.review import Review

        self._review(Review(text))

    def _review(self, review: "Review") -> None:
        from sfrp_tui.ui.paste.screen import ReviewScreen

        shown_for = self.battle

        def take_in(accepted: "Review", found: "Paste") -> None:
            again = partial(self._review, accepted)
            if self.battle is shown_for and found.result:
                self.runner.apply(found.result, "Paste the post", again, found.lessons)
            else:  # Keys typed ahead of the review have moved the battle on.
                again()

        self.app.push_screen(ReviewScreen(shown_for, review, take_in))

    def offers(self) -> Iterable[Offer]:
        return (*self._offers_of(self.menu.menu.choices), *self._extras())

    def _offers_of(self, choices: Iterable[Choice]) -> Iterator[Offer]:
        for choice in choices:
            if not isinstance(choice, ScreenChoice):
                about = f"✗ {choice.refusal}" if choice.refusal else choice.preview
                yield Offer(choice.label, about, partial(self._choose, choice))

    def _extras(self) -> list[Offer]:
        """The overrides, and the rule system's own screens."""
        overrides = self._offers_of(self.battle.system.extras(self.battle.state))
        return [*overrides, *self.tools.in_battle(self.tracker, self.session, self.runner.submit)]

    def topics(self) -> Iterable[Topic]:
        return actions.help_topics(self.battle.system)

    def before_leaving(self, leave: Callable[[], object]) -> None:
        self.autosave.before_leaving(leave)

    def action_try_copy(self) -> None:
        if self.clipping:
            self.action_copy()
        else:
            self.hint.say(_NO_SUMMARY, ALERT)

    def action_undo(self) -> None:
        self.runner.submit("undo")

    def action_redo(self) -> None:
        self.runner.submit("redo")

    def action_back(self) -> None:
        if self.line.value:
            self.line.put("")
        elif self.menu.above:
            self.menu.back()
        elif self.hint.text is self._leaving:
            self.action_home()
            return
        else:
            self.hint.say("Press Esc again for the home screen.")
            self._leaving = self.hint.text
            return
        self.view.show_choice()

    def action_save_elsewhere(self) -> None:
        self.autosave.save_elsewhere()

    def action_extras(self) -> None:
        self.tracker.pick_offer("Overrides and more", self._extras())

    def action_rules(self) -> None:
        self.post_message(OpenRules(self.battle.system))

    def action_paste_post(self) -> None:
        from sfrp_tui.ui.paste.post_box import PostDialog

        self.tracker.ask(PostDialog(), self.paste)

    def action_history(self) -> None:
        from sfrp_tui.ui.history.screen import HistoryScreen

        self.app.push_screen(HistoryScreen(self.session, self.runner.submit, self.runner.carry_out))

    def action_posts(self) -> None:
        from sfrp_tui.ui.exports import pick_post

        pick_post(self.tracker, self.session)

    def action_round(self) -> None:
        from sfrp_tui.ui.exports import PostScreen

        posts = summaries.round_of(self.battle)
        self.app.push_screen(
            PostScreen(f"Round {posts[-1].round}", self.session, posts, self._freeze)
        )

    def action_log(self) -> None:
        from sfrp_tui.ui.exports import open_log

        open_log(self.tracker, self.session)

    def action_explain(self) -> None:
        def page(width: int) -> list[Line]:
            return parted(self.hint.in_full(width), note_lines(self.menu.menu.notes, width))

        self.app.push_screen(Reader(self.menu.title, page))

    def action_square(self, x: int, y: int) -> None:
        """A click on the map: it moves the cursor there, or picks the square under it."""
        if self.menu.on_map and self.menu.on_map.start == (x, y):
            self._pick(0)
        else:
            self.action_point(x, y)

    def action_point(self, x: int, y: int) -> None:
        self.menu.point((x, y), self.view.board.map)
        self.view.show_choice()

    def action_suggest(self, index: int) -> None:
        self.line.complete_with(index)
