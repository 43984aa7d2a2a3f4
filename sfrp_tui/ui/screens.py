"""What every screen shares: one table of actions for its keys, footer, palette and help."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import partial
from operator import attrgetter
from typing import Any, ClassVar, cast

from textual.binding import Binding
from textual.message import Message
from textual.screen import Screen

from sfrp_tui.core.frozen import frozen
from sfrp_tui.core.system import AnySystem
from sfrp_tui.storage.session import Session
from sfrp_tui.storage.unsaved import Spare
from sfrp_tui.ui.base_app import BaseApp, Offer
from sfrp_tui.ui.dialogs.help import Help, Topic
from sfrp_tui.ui.widgets.canvas import Canvas
from sfrp_tui.ui.widgets.lines import KEY, Line, Span, joined, width_of
from sfrp_tui.ui.widgets.panel import Panel

_KEY_NAMES = {
    "escape": "Esc",
    "pageup": "PgUp",
    "pagedown": "PgDn",
    "delete": "Del",
    "slash": "/",
    "question_mark": "?",
    "up": "↑",
    "down": "↓",
    "left": "←",
    "right": "→",
}


@frozen
class Action:
    name: str  # As Textual runs it: "undo" calls the screen's `action_undo`.
    label: str
    help: str = ""
    keys: str = ""  # As Textual names them, with commas between. The first is the one shown.
    footer: str = ""  # Its word in the footer, if it has a place there.
    priority: bool = False  # It takes the key before the focused widget can.
    spare: bool = False  # It is the first to leave a narrow footer.
    when: str | Callable[[Any], object] = ""  # The screen's attribute, or a test, that allows it.

    @property
    def key(self) -> str:
        return key_name(self.keys.partition(",")[0])


class GoHome(Message):
    """Asks the app to close every screen above the home screen."""


@dataclass
class OpenBattle(Message):
    session: Session
    pasted: str = ""  # A post to read as it opens.


@dataclass
class OpenRules(Message):
    system: AnySystem | None = None
    query: str = ""


EVERYWHERE = (
    Action("palette", "All commands", "Search everything you can do here.", "ctrl+p", "Commands"),
    Action("help", "Help", "Every key and command.", "f1", "Help"),
    Action("rules", "Rules reference", "Look up any term of the rules.", "ctrl+r"),
    Action("app.choose_theme", "Change the theme", "Dark, light and others. It is remembered."),
    Action("app.quit", "Quit", "Close the tracker.", "ctrl+q", "Quit"),
)


def key_name(key: str) -> str:
    return "+".join(_KEY_NAMES.get(part, part.title()) for part in key.split("+"))


class ActionScreen(Screen[None]):
    """List `ACTIONS`, write an `action_NAME` for each, and yield a `KeyBar` last."""

    ACTIONS: ClassVar[Sequence[Action]] = ()
    TOPICS: ClassVar[Sequence[Topic]] = ()

    def __init_subclass__(cls, **options: Any) -> None:
        cls.BINDINGS = [
            *vars(cls).get("BINDINGS", ()),
            *(
                Binding(action.keys, action.name, action.label, priority=action.priority)
                for action in (*cls.ACTIONS, *EVERYWHERE)
                if action.keys
            ),
        ]
        super().__init_subclass__(**options)

    def __init__(self, spare: Spare | None = None) -> None:
        super().__init__()
        self.spare = spare or Spare()  # For any work of this screen's that is not saved.

    def on_unmount(self) -> None:
        if self in self.app.screen_stack:  # The app is ending around it.
            self.spare.release()
        else:
            self.spare.discard()

    @property
    def tracker(self) -> BaseApp:
        return cast(BaseApp, self.app)

    def can(self, name: str) -> bool:
        """Whether an action applies now. When the answer changes, redraw the KeyBar."""
        tests = (action.when for action in self.ACTIONS if action.name == name and action.when)
        return all((attrgetter(test) if isinstance(test, str) else test)(self) for test in tests)

    def offers(self) -> Iterable[Offer]:
        """Rows of the palette that come and go, beyond `ACTIONS`."""
        return ()

    def topics(self) -> Iterable[Topic]:
        """What the help says besides the keys. The first topic comes before them."""
        return self.TOPICS

    def before_leaving(self, leave: Callable[[], object]) -> None:
        """Call `leave`, after asking the player if that would lose something."""
        leave()

    def available(self) -> list[Action]:
        return [action for action in (*self.ACTIONS, *EVERYWHERE) if self.can(action.name)]

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return self.can(action)

    def action_palette(self) -> None:
        rows = [
            Offer(a.label, a.help, partial(self.call_later, self.run_action, a.name), a.key)
            for a in self.available()
            if a.name != "palette"
        ]
        own = len(rows) - len(EVERYWHERE) + 1
        self.tracker.pick_offer("All commands", [*rows[:own], *self.offers(), *rows[own:]])

    def action_help(self) -> None:
        actions = (*self.ACTIONS, *EVERYWHERE)
        keyed = tuple((a.key, f"{a.label}. {a.help}") for a in actions if a.keys)
        others = tuple((a.label, a.help) for a in actions if not a.keys)
        topics = [*self.topics()]
        topics[1:1] = [Topic("Keys", rows=keyed), Topic("Also under Ctrl+P", rows=others)]
        self.tracker.ask(Help(topics), lambda _: self.action_rules())

    def action_page(self, pages: int) -> None:
        self.query(Panel).last().action_page(pages)

    def action_rules(self) -> None:
        self.post_message(OpenRules())

    def action_home(self) -> None:
        self.before_leaving(lambda: self.post_message(GoHome()))


class KeyBar(Canvas):
    """The footer. Each entry can be clicked."""

    def draw(self, width: int, height: int) -> Sequence[Line]:
        actions = [a for a in cast(ActionScreen, self.screen).available() if a.footer]
        bar = self._bar(actions, "Ctrl+")
        while width_of(bar) > width and (spare := [a for a in actions if a.spare]):
            actions.remove(spare[-1])
            bar = self._bar(actions, "Ctrl+")
        if width_of(bar) > width:
            bar = self._bar(actions, "^")
        # The way to the palette and the help outlasts the screen's own entries.
        while width_of(bar) > width and (own := [a for a in actions if a not in EVERYWHERE]):
            actions.remove(own[-1])
            bar = self._bar(actions, "^")
        return [bar]

    def _bar(self, actions: Iterable[Action], control: str) -> Line:
        def entry(action: Action) -> Line:
            run = action.name if "." in action.name else f"screen.{action.name}"
            key = action.key.replace("Ctrl+", control)
            return Span(key, KEY, run), Span(f" {action.footer}", "", run)

        return joined(map(entry, actions))
