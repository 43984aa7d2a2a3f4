"""The home screen: my battles, my files and the demos, each in a section of its own."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial
from pathlib import Path
from typing import Any, ClassVar

from textual import events
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal

from sfrp_tui import rules
from sfrp_tui.core.system import AnySystem
from sfrp_tui.core.text import listed
from sfrp_tui.storage import folders, library
from sfrp_tui.storage.session import Session
from sfrp_tui.ui.dialogs.confirm import Confirm
from sfrp_tui.ui.home import actions, masthead, pages
from sfrp_tui.ui.home.battles import Battles
from sfrp_tui.ui.home.files import Files
from sfrp_tui.ui.home.lessons import first_lesson
from sfrp_tui.ui.home.shelf import Row, ShelfScreen, button, heading, note
from sfrp_tui.ui.home.tryouts import Tryouts
from sfrp_tui.ui.systems import tools_for
from sfrp_tui.ui.widgets import lines
from sfrp_tui.ui.widgets.actions import KeyBar, Offer, Topic
from sfrp_tui.ui.widgets.canvas import Canvas
from sfrp_tui.ui.widgets.lines import GOOD, QUIET, Line, line

BATTLES, CHARACTERS, OTHER_FILES, DEMOS, ARCHIVE = range(5)

_NEW_BATTLE = (
    "Choose who fights, and begin. The area, the house rules and a start in mid-fight are there "
    "if you want them.\n\nNo character yet? Borrow a sample, or make one on the way."
)
_NEW_CHARACTER = "Put your own character into the tracker, or paste their sheet from the forum."
_EMPTY_ARCHIVE = (
    "Nothing is put away.\n\nWhen a battle is over or on hold, press A on it. It waits here until "
    "you bring it back."
)


class HomeScreen(ShelfScreen):
    ACTIONS = actions.ACTIONS
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding(str(at + 1), f"section({at})") for at in range(ARCHIVE + 1)
    ]
    DEFAULT_CSS = """
    HomeScreen #tabs, HomeScreen #status { height: 1; }
    HomeScreen #status { padding: 0 1; }
    """

    def __init__(self) -> None:
        super().__init__()
        self.system = rules.load(rules.DEFAULT)
        self.battles, self.files, self.tryouts = Battles(self), Files(self), Tryouts(self)
        other_files = listed(kind.name for kind in self.system.files[1:]).capitalize()
        self.sections: list[tuple[str, Callable[[], Iterable[Row]]]] = [
            ("Battles", self._my_battles),
            ("Characters", self.files.characters),
            (other_files, self.files.others),
            ("Demos", self.tryouts.rows),
            ("Archive", self._archive),
        ]
        self.section = BATTLES
        self.masthead, self.tabs = masthead.Masthead(), Canvas(self._tabs, id="tabs")
        self.status = Canvas(id="status")
        self.shelf.empty = _EMPTY_ARCHIVE
        self._played: Session | None = None

    def compose(self) -> ComposeResult:
        yield from (self.masthead, self.tabs, Horizontal(self.shelf, self.page, id="work"))
        yield from (self.status, KeyBar())

    def on_resize(self) -> None:
        self.masthead.set_height(masthead.rows_for(*self.app.size))

    def on_mount(self) -> None:
        self.on_resize()

    def on_screen_resume(self) -> None:
        if self.app.screen is not self:  # One screen gave way to another.
            return
        played, self._played = self._played, None
        if played:
            self.reveal_battle(played.path)
        elif self.shelf.rows:
            self.restock()
        else:
            self.action_section(self.section)

    def _tabs(self, width: int) -> list[Line]:
        return [masthead.tabs([label for label, _ in self.sections], self.section, width)]

    def rows(self) -> Iterable[Row]:
        return self.sections[self.section][1]()

    def _my_battles(self) -> Iterator[Row]:
        mine = library.battles()
        if not mine:
            yield heading("New here?")
            yield self.tryouts.lesson_row("Welcome!")
            yield heading("Start your own")
        if not mine or not folders.toml_files(folders.mine(self.system.files[0])):
            yield button("New character", pages.words(_NEW_CHARACTER), self.action_character)
        for kind in self.system.kinds:
            yield button(f"New {kind}", pages.words(_NEW_BATTLE), partial(self.set_up, kind))
        yield heading("My battles")
        yield from map(self.battles.row, mine)
        if not mine:
            yield note("None yet. Each battle that you start waits here between posts.")

    def _archive(self) -> list[Row]:
        return [self.battles.row(entry, archived=True) for entry in library.archived()]

    def on_listing_highlighted(self) -> None:
        super().on_listing_highlighted()
        self.say("")

    def say(self, news: str) -> None:
        """The line above the footer holds the news, or else where the player's files are."""
        where = line(f"Your files are in {pages.place(folders.home())}", QUIET, "screen.locate")
        self.status.show(lambda width: [lines.clipped(line(news, GOOD) if news else where, width)])

    def play(self, session: Session) -> None:
        lesson, self._played = first_lesson(), session
        guided = session.battle.system is self.system and (
            session.given_title == lesson.demo.title or lesson.knows(session.battle)
        )
        self.tracker.open_battle(session, lesson.coach if guided else None)

    def on_paste(self, event: events.Paste) -> None:
        from sfrp_tui.ui.home.importing import take_paste

        take_paste(self, event.text)

    def set_up(
        self,
        kind: str,
        system: AnySystem | None = None,
        fighter: "library.FileEntry[Any] | None" = None,
    ) -> None:
        from sfrp_tui.ui.home.setup.screen import SetupScreen

        self.app.push_screen(SetupScreen(system or self.system, kind, self.play, fighter))

    def reveal_battle(self, path: Path) -> None:
        self._go(BATTLES, folders.battles() / path.name)

    def reveal_file(self, path: Path) -> None:
        other = any(path.parent == folders.mine(kind) for kind in self.system.files[1:])
        self._go(OTHER_FILES if other else CHARACTERS, path)

    def _go(self, section: int, key: object = None) -> None:
        if section != self.section:
            self.section = section
            self.shelf.stock((), 0)
            self.tabs.redraw()
        self.restock(key)

    def delete(self, name: str, path: Path) -> None:
        def delete() -> None:
            library.delete(path)
            self.restock()

        text = f"{name} will be gone for good. This cannot be undone."
        dialog = Confirm("Delete it?", text, ["Delete"], "Keep it", risky=True)
        self.tracker.ask(dialog, lambda _: self.attempt(delete))

    def offers(self) -> Iterator[Offer]:
        for kind in self.system.kinds:
            yield Offer(f"New {kind}", self.system.title, partial(self.set_up, kind))
        for system in map(rules.load, rules.names()[1:]):
            for kind in system.kinds:
                start = partial(self.set_up, kind, system)
                yield Offer(f"New {kind} in {system.title}", system.blurb, start)
        yield from self.files.offers()
        yield from tools_for(self.system.name).extras(self.tracker, self.reveal_file)
        for at, (label, _) in enumerate(self.sections):
            yield Offer(f"Go to {label}", "", partial(self.action_section, at), str(at + 1))
        yield from self.battles.offers()
        yield from self.tryouts.offers()

    def topics(self) -> Iterable[Topic]:
        return actions.help_topics()

    def action_section(self, section: int) -> None:
        self._go(section)
        # The last battle played is the likeliest one to be wanted.
        if section == BATTLES:
            saves = (at for at, row in enumerate(self.shelf.rows) if isinstance(row.key, Path))
            self.shelf.highlight(next(saves, 0))

    def action_turn(self, by: int) -> None:
        self.action_section((self.section + by) % len(self.sections))

    def action_new(self) -> None:
        self.set_up(self.system.kinds[0])

    def action_character(self) -> None:
        self.files.edit(self.system, self.system.files[0])

    def action_lesson(self) -> None:
        self.attempt(self.tryouts.start_lesson)

    def action_open_file(self) -> None:
        from sfrp_tui.ui.home.importing import open_file

        open_file(self)

    def action_locate(self) -> None:
        from sfrp_tui.storage import clipboard

        path = self.row.key if self.row and isinstance(self.row.key, Path) else folders.home()
        self.app.copy_to_clipboard(str(path))
        copied = clipboard.to_clipboard(str(path))
        self.tracker.tell(f"{'Copied' if copied else 'It is in'}: {path}")

    def action_theme(self) -> None:
        self.tracker.action_choose_theme()

    def action_refresh(self) -> None:
        self.restock()
