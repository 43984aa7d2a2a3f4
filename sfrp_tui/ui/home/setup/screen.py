"""The set-up screen. It asks for the fighters at once, and everything else has a default."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import partial
from typing import Any

from attrs import evolve
from textual.app import ComposeResult
from textual.containers import Horizontal

from sfrp_tui import rules
from sfrp_tui.core.command.names import new_name
from sfrp_tui.core.errors import Problem
from sfrp_tui.core.system import AnySystem
from sfrp_tui.core.text import listed
from sfrp_tui.core.view.choices import Field
from sfrp_tui.storage.library import FileEntry
from sfrp_tui.storage.session import Session
from sfrp_tui.ui.dialogs.confirm import Confirm
from sfrp_tui.ui.dialogs.form import FormDialog
from sfrp_tui.ui.dialogs.picker import Item
from sfrp_tui.ui.dialogs.prompt import Prompt
from sfrp_tui.ui.home import pages
from sfrp_tui.ui.home.setup.asking import pick, setting
from sfrp_tui.ui.home.setup.draft import DUEL, Draft
from sfrp_tui.ui.home.setup.fighters import Fighters
from sfrp_tui.ui.home.setup.midfight import MidFight
from sfrp_tui.ui.home.setup.options import Options
from sfrp_tui.ui.home.shelf import MAIN, Deed, Row, ShelfScreen, deed, heading
from sfrp_tui.ui.widgets import lines
from sfrp_tui.ui.widgets.actions import Action, KeyBar, Offer, Topic
from sfrp_tui.ui.widgets.canvas import Canvas, Layout
from sfrp_tui.ui.widgets.hint import Hint
from sfrp_tui.ui.widgets.lines import ALERT, BAD, BOLD, GOOD, QUIET, Line, Span, line

_GAME = "The rules that the battle is played by. Each rule system has characters of its own."
_TOGETHER = "The fighters stand together, and the tracker plays the enemy."
_TITLE = "What the list of battles calls it, such as the title of the thread."
_HELP = (
    "Only the fighters are needed: the rest has a usual value, and a • marks what you have "
    "changed. Move with ↑ and ↓ or the mouse, and press Enter to change a row. If something does "
    "not fit, the lines at the bottom say what. Nothing is saved until you start."
)


class SetupScreen(ShelfScreen):
    START = "start"
    ACTIONS = (
        Action("start", "Start the battle", "Save it, and open it.", "s,S", "Start"),
        deed(MAIN, "Change", "Change the highlighted row.", "enter"),
        Action("add", "Add a fighter", "Yours, a sample or a guest.", "a,A", "Add a fighter"),
        deed("edit", "Edit", "Change the highlighted fighter's sheet.", "e,E"),
        deed("earlier", "Post earlier", "Move the highlighted fighter up the order.", "u,U"),
        deed("remove", "Remove", "Take out a fighter or a timer.", "delete,backspace"),
        Action("back", "Back", "Go home without starting.", "escape", "Back"),
    )

    def __init__(
        self,
        system: AnySystem,
        kind: str,
        then: Callable[[Session], object],
        fighter: FileEntry[Any] | None = None,
    ) -> None:
        super().__init__()
        self.draft, self.then = Draft(system, kind), then
        if fighter:
            self.draft = self.draft.adding(fighter.name, fighter.path)
        self.fighters, self.options = Fighters(self), Options(self)
        self.mid_fight = MidFight(self)
        self.top, self.verdict = Canvas(self._top_line, id="top"), Hint()

    def compose(self) -> ComposeResult:
        yield from (self.top, Horizontal(self.shelf, self.page, id="work"), self.verdict, KeyBar())

    def on_mount(self) -> None:
        self.change(self.draft)
        if self.draft.lacking:
            self.fighters.ask_who()

    def _top_line(self, width: int) -> list[Line]:
        draft = self.draft
        return [(Span(f"New {draft.kind}", BOLD), Span(f" · {draft.system.title}", QUIET))]

    def rows(self) -> Iterator[Row]:
        draft = self.draft
        deeds = [Deed(MAIN, draft.lacking or "Start", self.action_start)]
        fault = line("○", QUIET) if draft.lacking else line("✗", BAD)
        mark = fault if isinstance(draft.trial, Problem) else line("✓", GOOD)
        yield Row(self.START, "Start the battle", self._opening(), deeds, mark, button=True)
        yield from self.fighters.rows()
        yield heading("The battle")
        yield setting("Game", f"{draft.system.title} {draft.kind}", _GAME, self.ask_game)
        yield from self.options.rows()
        yield setting(
            "Name", draft.title or "By its fighters", _TITLE, self._ask_title, bool(draft.title)
        )
        yield from self.mid_fight.rows()
        yield from self.options.rule_rows()

    def _opening(self) -> Layout:
        """The battle as it would begin."""
        if isinstance(trial := self.draft.trial, Problem):
            return pages.words(str(trial), "" if self.draft.lacking else BAD)
        battle = trial.battle
        return pages.stacked(
            pages.words(self.draft.title or battle.system.headline(battle.state), BOLD),
            pages.field_of(battle),
            *(pages.words(f"! {warning}", ALERT) for warning in trial.warnings),
            pages.points(battle.system.describe(battle.setup), QUIET),
        )

    def change(self, draft: Draft, key: object = None) -> None:
        self.draft = draft
        self.top.redraw()
        self.restock(key)
        if draft.lacking:
            self.verdict.say(f"{draft.lacking}: press A.", QUIET)
        elif isinstance(draft.trial, Problem):
            self.verdict.say(f"✗ {draft.trial}", BAD)
        else:
            self.verdict.say("✓ Ready. Press S to start, or change anything above first.", GOOD)

    def choose(self, title: str, drafts: Mapping[str, Draft]) -> None:
        """Ask which of some drafts to go on with."""
        picks = [(Item(label), partial(self.change, draft)) for label, draft in drafts.items()]
        now = (at for at, draft in enumerate(drafts.values()) if draft == self.draft)
        pick(self.tracker, title, picks, next(now, 0))

    def type_in(self, title: str, text: str, value: str, changed: Callable[[str], Draft]) -> None:
        dialog = Prompt(title, text, value, check=lambda typed: self.draft.vet(changed(typed)))
        self.tracker.ask(dialog, lambda typed: self.change(changed(typed)))

    def fill_in(
        self, title: str, fields: Sequence[Field], changed: Callable[[Mapping[str, str]], Draft]
    ) -> None:
        def preview(values: Mapping[str, str]) -> str:
            self.draft.vet(changed(values))
            return ""

        dialog = FormDialog(title, fields, preview)
        self.tracker.ask(dialog, lambda values: self.change(changed(values)))

    def _ask_title(self) -> None:
        def titled(typed: str) -> Draft:
            return evolve(self.draft, title=typed and new_name(typed, "battle"))

        self.type_in("Name the battle", _TITLE, self.draft.title, titled)

    def ask_game(self) -> None:
        games = [(each, kind) for each in map(rules.load, rules.names()) for kind in each.kinds]
        picks = [
            (
                Item(f"{system.title} {kind}", system.blurb if kind == DUEL else _TOGETHER),
                partial(self._play_by, system, kind),
            )
            for system, kind in games
        ]
        pick(self.tracker, "Which game?", picks, games.index((self.draft.system, self.draft.kind)))

    def _play_by(self, system: AnySystem, kind: str) -> None:
        def switch(_: int = 0) -> None:
            self.change(draft, self.START)
            if draft.lacking:
                self.fighters.ask_who()

        draft = self.draft.for_game(system, kind)
        if len(draft.fighters) == len(self.draft.fighters):
            switch()
            return
        left = listed(each.name for each in self.draft.fighters if not draft.has(each.name))
        text = f"{left} cannot take part in a {system.title} {kind}, and would be taken out."
        self.tracker.ask(Confirm("Change the game?", text, ["Change it"]), switch)

    def offers(self) -> Iterator[Offer]:
        for row in self.shelf.rows:
            for each in row.deeds:
                if each.name == MAIN and not row.button:
                    label = f"{each.label}: {row.label}"
                    yield Offer(
                        label, lines.plain(row.value or row.tail), partial(self.attempt, each.run)
                    )
            if row.button and row.label not in (action.label for action in self.ACTIONS):
                yield Offer(row.label, "", partial(self.attempt, row.deeds[0].run))

    def topics(self) -> Iterable[Topic]:
        settings = [(option.label, option.help) for option in self.draft.known_options]
        yield Topic("Setting up a battle", _HELP)
        yield Topic("The battle", rows=(("Game", _GAME), *settings, ("Name", _TITLE)))
        yield Topic("House rules", rows=tuple((r.label, r.help) for r in self.draft.known_rules))

    def before_leaving(self, leave: Callable[[], object]) -> None:
        if not self.draft.took_work:
            leave()
            return
        text = "The battle has not been started, so what you set up here would be lost."
        dialog = Confirm("Leave the set-up?", text, ["Leave"], "Stay", risky=True)
        self.tracker.ask(dialog, lambda _: leave())

    def action_rules(self) -> None:
        self.tracker.open_rules(self.draft.system)

    def action_add(self) -> None:
        self.fighters.ask_who()

    def action_back(self) -> None:
        self.before_leaving(self.tracker.go_home)

    def action_start(self) -> None:
        if self.draft.lacking:
            self.fighters.ask_who()
        elif self.app.screen is self:
            self.attempt(self._start)

    def _start(self) -> None:
        session = Session.create(self.draft.start().battle, title=self.draft.title)
        self.app.pop_screen()
        self.then(session)
