"""The application: which screen is up, the theme, and leaving without losing anything."""

import gc
import sys
import tempfile
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, Any, Literal, TypeVar

from attrs import evolve
from textual import events
from textual.app import App
from textual.screen import Screen
from textual.theme import Theme

from sfrp_tui.core.battle.battle import Battle
from sfrp_tui.core.system import AnySystem
from sfrp_tui.core.text import clean_lines
from sfrp_tui.storage import settings
from sfrp_tui.ui.widgets.actions import ActionScreen
from sfrp_tui.ui.widgets.themes import DAY, NIGHT
from sfrp_tui.ui.widgets.type_ahead import TypeAhead

if TYPE_CHECKING:
    from sfrp_tui.storage.session import Session

T = TypeVar("T")

_STARTED = 0.3  # Seconds.
_GARBAGE = 2_000  # New objects between collections. Drawing makes many short-lived cycles.

Coach = Callable[[Battle], str]

CRASHED = 70  # The exit status, as for an error without the screen.


class TrackerApp(App[None]):
    TITLE = "SFRP battle tracker"
    CSS_PATH = "app.tcss"
    ENABLE_COMMAND_PALETTE = False  # Textual's reads names as markup. Ours is ActionScreen's.

    def __init__(self, session: "Session | None" = None) -> None:
        super().__init__()
        self.animation_level = "none"
        self.register_theme(NIGHT)
        self.register_theme(DAY)
        self.settings = settings.load()
        self._start_in(self.get_theme(self.settings.theme) or NIGHT)
        self.failure: Exception | None = None
        self.session = session  # The battle that is open, if one is.
        self.type_ahead = TypeAhead(self, super().on_event)

    def _start_in(self, theme: Theme) -> None:
        if theme.ansi or not theme.dark:
            self.theme = theme.name
            return
        # Textual starts dark too, so only the colours differ. Setting `theme` would have it
        # read the stylesheet a second time before the first paint.
        self.set_reactive(App.theme, theme.name)
        self.stylesheet.set_variables(self.get_css_variables())

    async def on_event(self, event: events.Event) -> None:
        if isinstance(event, events.Key | events.Paste) and not event.is_forwarded:
            await self.type_ahead.take(event)
        else:
            await super().on_event(event)

    def on_mount(self) -> None:
        if self.session:
            self.open_battle(self.session)
        else:
            self.go_home()

    def open_battle(self, session: "Session", coach: Coach | None = None) -> None:
        """Show a battle. What `coach` returns is shown as a tutor's hint after every step."""
        from sfrp_tui.ui.battle.screen import BattleScreen

        self.session = session
        self.push_screen(BattleScreen(session, coach))

    def go_home(self) -> None:
        from sfrp_tui.ui.home.screen import HomeScreen

        self.session = None
        while len(self.screen_stack) > 1 and not isinstance(self.screen, HomeScreen):
            self.pop_screen()
        if not isinstance(self.screen, HomeScreen):
            self.push_screen(HomeScreen())

    def open_rules(self, system: AnySystem | None = None, query: str = "") -> None:
        from sfrp_tui.ui.reference import ReferenceScreen

        self.push_screen(ReferenceScreen(system, query))

    def ask(self, dialog: Screen[T | None], then: Callable[[T], object]) -> None:
        """Show a dialog, and call `then` with its answer unless the player backs out."""

        def answered(answer: T | None) -> None:
            if answer is not None:
                then(answer)

        self.push_screen(dialog, answered)

    def tell(
        self, text: str, severity: Literal["information", "warning", "error"] = "information"
    ) -> None:
        """A toast that shows the text as it is."""
        self.notify(clean_lines(text), severity=severity, markup=False)

    def remember(self, **changes: Any) -> None:
        self.settings = evolve(self.settings, **changes)
        settings.remember(**changes)

    def action_choose_theme(self) -> None:
        from sfrp_tui.ui.dialogs.picker import Item, Picker

        # The terminal's own sixteen colours have no tints to draw a highlight with.
        themes = {
            name: t for name, t in self.available_themes.items() if not t.ansi or name == self.theme
        }
        before = self.theme
        names = sorted(themes, key=lambda name: (name not in (NIGHT.name, DAY.name), name))
        items = [Item(name, tail="dark" if themes[name].dark else "light") for name in names]

        def preview(index: int) -> None:
            self.theme = names[index]

        def chosen(index: int | None) -> None:
            self.theme = before if index is None else names[index]
            self.remember(theme=self.theme)

        self.push_screen(Picker("Theme", items, names.index(before), preview), chosen)

    async def action_quit(self) -> None:
        self._leave([screen for screen in self.screen_stack if isinstance(screen, ActionScreen)])

    def _leave(self, screens: Sequence[ActionScreen]) -> None:
        if screens:
            screens[-1].before_leaving(lambda: self._leave(screens[:-1]))
        else:
            self.exit()

    def _handle_exception(self, error: Exception) -> None:
        # Textual has no public hook for this, and by itself it prints a traceback.
        self.failure = self.failure or error
        super()._handle_exception(error)
        self._exit_renderables.clear()

    def _fatal_error(self) -> None:
        # Textual's own takes seconds to lay out a whole battle among the traceback's variables.
        self.panic()


def _collect_as_usual() -> None:
    """What starting up made lives as long as the app, so collecting need never look at it."""
    gc.freeze()
    gc.set_threshold(_GARBAGE)


def launch(session: "Session | None") -> int:
    """Run the app on a battle, or on the home screen. Returns the exit status."""
    gc.freeze()
    app = TrackerApp(session)
    app.call_later(app.set_timer, _STARTED, _collect_as_usual)
    app.run()
    if app.failure:
        print(_after_failure(app.failure, app.session), file=sys.stderr)
        return CRASHED
    return app.return_code or 0


def _after_failure(error: Exception, session: "Session | None") -> str:
    """Leave a report, and make one more try for any steps that a failed write left unsaved."""
    from sfrp_tui.storage import crash

    if session and session.unsaved:
        for folder in (None, Path(tempfile.gettempdir())):
            with suppress(Exception):
                session.save_as(folder)
                break
    lost = "\nThe latest steps could not be saved anywhere." if session and session.unsaved else ""
    return crash.report(error, session.path if session else None) + lost
