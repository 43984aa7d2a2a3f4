"""The application: which screen is up, and how it ends."""

import sys
import traceback
from collections.abc import Iterator, Sequence

from textual import events

from sfrp_tui.storage import crash
from sfrp_tui.storage.session import Session
from sfrp_tui.storage.unsaved import BATTLE, Spare, Work, left_behind
from sfrp_tui.ui.base_app import BaseApp
from sfrp_tui.ui.dialogs.confirm import Confirm
from sfrp_tui.ui.screens import ActionScreen, OpenBattle, OpenRules
from sfrp_tui.ui.systems import tools_for
from sfrp_tui.ui.widgets.type_ahead import TypeAhead

CRASHED = 70  # The exit status, as for an error without the screen.


class TrackerApp(BaseApp):
    """It starts on a battle or at home, and loads the other screen when that is first needed."""

    TITLE = "SFRP battle tracker"
    CSS_PATH = "app.tcss"
    ENABLE_COMMAND_PALETTE = False  # Textual's reads names as markup. Ours is ActionScreen's.

    def __init__(self, session: Session | None = None) -> None:
        super().__init__()
        self.failure: BaseException | None = None
        self.session = session  # The battle that is open, if one is.
        self.type_ahead = TypeAhead(self, super().on_event)

    async def on_event(self, event: events.Event) -> None:
        if isinstance(event, events.Key | events.Paste) and not event.is_forwarded:
            await self.type_ahead.take(event)
        else:
            await super().on_event(event)

    def on_mount(self) -> None:
        if self.session:
            self._show_battle(self.session)
        else:
            self.on_go_home()
        self.call_after_refresh(self._offer_unsaved, left_behind())

    def _offer_unsaved(self, found: Iterator[tuple[Work, Spare]]) -> None:
        if not (first := next(found, None)):
            return
        work, spare = first

        def answered(index: int | None) -> None:
            if index is None:
                spare.release()
            elif index:
                spare.discard()
            else:
                self.attempt(self._take_up, work, spare)
            self.call_later(self._offer_unsaved, found)

        what = "steps of the battle" if work.kind == BATTLE else "changes to"
        text = f"The tracker was closed with unsaved {what} {work.title}. They have been kept."
        dialog = Confirm("Unsaved work", text, ["Bring them back", "Discard them"], "Not now")
        self.push_screen(dialog, answered)

    def _take_up(self, work: Work, spare: Spare) -> None:
        if work.kind == BATTLE:
            self._show_battle(spare.session(work), spare=spare)
        else:
            tools_for(work.system).take_up(self, work, spare)

    def on_open_battle(self, message: OpenBattle) -> None:
        if not self.session:  # A double click asks twice.
            self._show_battle(message.session, message.pasted)

    def _show_battle(self, session: Session, pasted: str = "", spare: Spare | None = None) -> None:
        from sfrp_tui.ui.battle.screen import BattleScreen

        if isinstance(self.screen, BattleScreen):
            self.screen.spare.release()
            self.pop_screen()
        self.session = session
        self.push_screen(screen := BattleScreen(session, spare))
        if pasted:
            screen.call_later(screen.paste, pasted)

    def on_go_home(self) -> None:
        from sfrp_tui.ui.home.screen import HomeScreen

        played, self.session = self.session, None
        while len(self.screen_stack) > 1 and not isinstance(self.screen, HomeScreen):
            self.pop_screen()
        if not isinstance(home := self.screen, HomeScreen):
            self.push_screen(HomeScreen())
        elif played:
            home.reveal_battle(played.path)

    def on_open_rules(self, message: OpenRules) -> None:
        from sfrp_tui.ui.reference import ReferenceScreen

        self.push_screen(ReferenceScreen(message.system, message.query))

    async def action_quit(self) -> None:
        self._leave([screen for screen in self.screen_stack if isinstance(screen, ActionScreen)])

    def _leave(self, screens: Sequence[ActionScreen]) -> None:
        if screens:
            screens[-1].before_leaving(lambda: self._leave(screens[:-1]))
            return
        for screen in self.screen_stack:
            if isinstance(screen, ActionScreen):
                screen.spare.discard()
        self.exit()

    def bell(self) -> None:
        """Textual has no hook for an unhandled error, but it rings the bell while it holds one."""
        if error := sys.exception():
            self.failure = self.failure or error
            self.error_console.quiet = True
            # Or Textual takes seconds to lay out a whole battle among the frames' variables.
            traceback.clear_frames(error.__traceback__)
        super().bell()


def launch(session: Session | None) -> int:
    """Run the app on a battle, or on the home screen. Returns the exit status."""
    app = TrackerApp(session)
    app.run()
    if app.failure:
        print(crash.report(app.failure, app.session.path if app.session else None), file=sys.stderr)
        return CRASHED
    return app.return_code or 0
