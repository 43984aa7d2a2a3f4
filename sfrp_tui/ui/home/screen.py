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
from sfrp_tui.core.errors import Problem
from sfrp_tui.core.system import AnySystem
from sfrp_tui.core.text import listed
from sfrp_tui.storage import clipboard, folders, library
from sfrp_tui.ui.base_app import Offer
from sfrp_tui.ui.dialogs.help import Topic
from sfrp_tui.ui.home import masthead, pages
from sfrp_tui.ui.home.battles import Battles
from sfrp_tui.ui.home.demos import Demos
from sfrp_tui.ui.home.files import Files
from sfrp_tui.ui.home.section import FilesChanged, SetUp, ShowBattle, ShowFile
from sfrp_tui.ui.home.shelf import MAIN, ShelfRow, ShelfScreen, button, heading, note, row_key
from sfrp_tui.ui.paths import dropped
from sfrp_tui.ui.screens import Action, KeyBar
from sfrp_tui.ui.systems import tools_for
from sfrp_tui.ui.widgets import lines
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


ACTIONS = (
    row_key(MAIN, "Open", "Resume, edit or start what is highlighted.", "enter"),
    Action("turn(1)", "Next section", "Battles, characters, demos and more.", "right,tab"),
    Action("turn(-1)", "Previous section", "The one to the left.", "left,shift+tab"),
    Action("new", "New battle", "Choose the fighters, and begin.", "n,N", "New battle"),
    Action(
        "character", "New character", "Make a character sheet on screen.", "c,C", "New character"
    ),
    Action("lesson", "Guided first duel", "Learn by playing one post.", "g,G"),
    Action("open_file", "Open a file", "A battle or a sheet from elsewhere.", "o,O"),
    row_key("rename", "Rename", "Give the highlighted battle a name of your own.", "r,R"),
    row_key("duplicate", "Duplicate", "Make a copy of the highlighted battle or file.", "d,D"),
    row_key("archive", "Archive", "Put the highlighted battle away. Nothing is lost.", "a,A"),
    row_key("fight", "Fight", "Set up a battle with the highlighted character.", "f,F"),
    row_key(
        "delete",
        "Delete",
        "Remove a file or an archived battle. It asks first.",
        "delete,backspace",
    ),
    Action("locate", "Copy the location", "Of the highlighted file, or your folder.", "l,L"),
    Action("theme", "Theme", "Try other colours.", "t,T", "Theme", spare=True),
    Action("refresh", "Read my folder again", "After changing a file outside.", "f5"),
)

_MOVING = (
    ("↑ ↓", "Move through the list. The page beside it tells you more."),
    ("← → or 1 to 5", "Go to another section."),
    ("PgUp PgDn", "Scroll the page."),
    ("Paste", "An opponent's post, or a sheet from the forum. A file can be dragged in, too."),
    ("Mouse", "Click a section or a button. Click a row to see it, and again to open it."),
)


def help_topics() -> Iterator[Topic]:
    yield Topic(
        "Home",
        "Your battles wait here between posts, the last played first. Each is saved after every "
        "step, so you may quit at any time. If you are new, press G for a guided duel.",
        _MOVING,
    )
    yield Topic(
        "Your files",
        f"All that you make is kept in {pages.place(folders.home())}. Each battle is one file "
        "there, which you can send to a moderator.",
    )


class HomeScreen(ShelfScreen):
    ACTIONS = ACTIONS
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
        self.battles = Battles(self.tracker, self.post_message)
        self.files = Files(self.tracker, self.post_message)
        self.demos = Demos(self.tracker, self.post_message)
        other_files = listed(kind.name for kind in self.system.files[1:]).capitalize()
        self.sections: list[tuple[str, Callable[[], Iterable[ShelfRow]]]] = [
            ("Battles", self._my_battles),
            ("Characters", self.files.characters),
            (other_files, self.files.others),
            ("Demos", self.demos.rows),
            ("Archive", self._archive),
        ]
        self.section = BATTLES
        self.masthead, self.tabs = masthead.Masthead(), Canvas(self._tabs, id="tabs")
        self.status = Canvas(id="status")
        self.shelf.empty = _EMPTY_ARCHIVE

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
        if self.shelf.rows:
            self.restock()
        else:
            self.action_section(self.section)

    def _tabs(self, width: int) -> list[Line]:
        return [masthead.tabs([label for label, _ in self.sections], self.section, width)]

    def rows(self) -> Iterable[ShelfRow]:
        return self.sections[self.section][1]()

    def _my_battles(self) -> Iterator[ShelfRow]:
        mine = library.battles()
        if not mine:
            yield heading("New here?")
            yield self.demos.lesson_row("Welcome!")
            yield heading("Start your own")
        if not mine or not folders.toml_files(folders.mine(self.system.files[0])):
            yield button("New character", pages.words(_NEW_CHARACTER), self.action_character)
        for kind in self.system.kinds:
            yield button(f"New {kind}", pages.words(_NEW_BATTLE), partial(self.set_up, kind))
        yield heading("My battles")
        yield from map(self.battles.row, mine)
        if not mine:
            yield note("None yet. Each battle that you start waits here between posts.")

    def _archive(self) -> list[ShelfRow]:
        return [self.battles.row(entry, archived=True) for entry in library.archived()]

    def on_listing_highlighted(self) -> None:
        super().on_listing_highlighted()
        self.say("")

    def say(self, news: str) -> None:
        """The line above the footer holds the news, or else where the player's files are."""
        where = line(f"Your files are in {pages.place(folders.home())}", QUIET, "screen.locate")
        self.status.show(lambda width: [lines.clipped(line(news, GOOD) if news else where, width)])

    def on_files_changed(self, message: FilesChanged) -> None:
        self.restock()
        self.say(message.news)

    def on_show_battle(self, message: ShowBattle) -> None:
        self.reveal_battle(message.path)

    def on_show_file(self, message: ShowFile) -> None:
        other = any(message.path.parent == folders.mine(kind) for kind in self.system.files[1:])
        self._go(OTHER_FILES if other else CHARACTERS, message.path)

    def on_set_up(self, message: SetUp) -> None:
        self.set_up(message.system.kinds[0], message.system, message.fighter)

    def on_paste(self, event: events.Paste) -> None:
        """A file dropped on the window, an opponent's post, or a sheet from the forum."""
        text, tools = event.text, tools_for(self.system.name)
        sheet = partial(tools.import_sheet, self.tracker, text, self.files.show_file)
        if len(text.strip().splitlines()) < 2:
            try:
                self.files.take_file(dropped(text))
            except Problem:
                self.say("You can paste a whole post or sheet here, or drag a file in.")
        elif posts := [*self.battles.paste_offers(text)]:
            offers = [*posts, Offer("A character sheet", "", sheet)]
            self.tracker.pick_offer("What did you paste?", offers)
        else:
            sheet()

    def set_up(
        self,
        kind: str,
        system: AnySystem | None = None,
        fighter: library.FileEntry[Any] | None = None,
    ) -> None:
        from sfrp_tui.ui.home.setup.screen import SetupScreen

        self.app.push_screen(SetupScreen(system or self.system, kind, fighter))

    def reveal_battle(self, path: Path) -> None:
        self._go(BATTLES, folders.battles() / path.name)

    def _go(self, section: int, key: object = None) -> None:
        if section != self.section:
            self.section = section
            self.shelf.stock((), 0)
            self.tabs.redraw()
        self.restock(key)

    def offers(self) -> Iterator[Offer]:
        for kind in self.system.kinds:
            yield Offer(f"New {kind}", self.system.title, partial(self.set_up, kind))
        for system in map(rules.load, rules.names()[1:]):
            for kind in system.kinds:
                start = partial(self.set_up, kind, system)
                yield Offer(f"New {kind} in {system.title}", system.blurb, start)
        yield from self.files.offers()
        yield from tools_for(self.system.name).extras(self.tracker, self.files.show_file)
        for at, (label, _) in enumerate(self.sections):
            yield Offer(f"Go to {label}", "", partial(self.action_section, at), str(at + 1))
        yield from self.battles.offers()
        yield from self.demos.offers()

    def topics(self) -> Iterable[Topic]:
        return help_topics()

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
        self.tracker.attempt(self.demos.start_lesson)

    def action_open_file(self) -> None:
        self.files.open_file()

    def action_locate(self) -> None:
        path = self.row.key if self.row and isinstance(self.row.key, Path) else folders.home()
        self.app.copy_to_clipboard(str(path))
        copied = clipboard.to_clipboard(str(path))
        self.tracker.tell(f"{'Copied' if copied else 'It is in'}: {path}")

    def action_theme(self) -> None:
        self.tracker.action_choose_theme()

    def action_refresh(self) -> None:
        self.restock()
