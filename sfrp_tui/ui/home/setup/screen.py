"""The set-up screen. It asks for the fighters at once, and everything else has a default."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial
from typing import Any

from textual.app import ComposeResult
from textual.containers import Horizontal

from sfrp_tui.core.errors import Problem
from sfrp_tui.core.system import AnySystem
from sfrp_tui.storage.library import FileEntry
from sfrp_tui.storage.session import Session
from sfrp_tui.ui.base_app import Offer
from sfrp_tui.ui.dialogs.help import Topic
from sfrp_tui.ui.home import pages
from sfrp_tui.ui.home.setup.fighters import Fighters
from sfrp_tui.ui.home.setup.midfight import MidFight
from sfrp_tui.ui.home.setup.options import TITLE, Options
from sfrp_tui.ui.home.setup.plan import BattlePlan
from sfrp_tui.ui.home.setup.section import START, PlanChanged, setting
from sfrp_tui.ui.home.shelf import MAIN, RowAction, ShelfRow, ShelfScreen, heading, row_key
from sfrp_tui.ui.screens import Action, KeyBar, OpenBattle, OpenRules
from sfrp_tui.ui.widgets import lines
from sfrp_tui.ui.widgets.canvas import Canvas, Layout
from sfrp_tui.ui.widgets.hint import Hint
from sfrp_tui.ui.widgets.lines import ALERT, BAD, BOLD, GOOD, QUIET, Line, Span, line

_GAME = "The rules that the battle is played by. Each rule system has characters of its own."
_HELP = (
    "Only the fighters are needed: the rest has a usual value, and a • marks what you have "
    "changed. Move with ↑ and ↓ or the mouse, and press Enter to change a row. If something does "
    "not fit, the lines at the bottom say what. Nothing is saved until you start."
)


class SetupScreen(ShelfScreen):
    ACTIONS = (
        Action("start", "Start the battle", "Save it, and open it.", "s,S", "Start"),
        row_key(MAIN, "Change", "Change the highlighted row.", "enter"),
        Action("add", "Add a fighter", "Yours, a sample or a guest.", "a,A", "Add a fighter"),
        row_key("edit", "Edit", "Change the highlighted fighter's sheet.", "e,E"),
        row_key("earlier", "Post earlier", "Move the highlighted fighter up the order.", "u,U"),
        row_key("remove", "Remove", "Take out a fighter or a timer.", "delete,backspace"),
        Action("home", "Back", "Go home without starting.", "escape", "Back"),
    )

    def __init__(
        self,
        system: AnySystem,
        kind: str,
        fighter: FileEntry[Any] | None = None,
    ) -> None:
        super().__init__()
        self.plan = BattlePlan(system, kind)
        if fighter:
            self.plan = self.plan.adding(fighter.name, fighter.path)
        self.top, self.verdict = Canvas(self._top_line, id="top"), Hint()

    def compose(self) -> ComposeResult:
        yield from (self.top, Horizontal(self.shelf, self.page, id="work"), self.verdict, KeyBar())

    def on_mount(self) -> None:
        self.on_plan_changed(PlanChanged(self.plan, go_on=True))

    @property
    def fighters(self) -> Fighters:
        return Fighters(self.tracker, self.plan, self.post_message)

    def _top_line(self, width: int) -> list[Line]:
        plan = self.plan
        return [(Span(f"New {plan.kind}", BOLD), Span(f" · {plan.system.title}", QUIET))]

    def rows(self) -> Iterator[ShelfRow]:
        plan = self.plan
        actions = [RowAction(MAIN, plan.lacking or "Start", self.action_start)]
        fault = line("○", QUIET) if plan.lacking else line("✗", BAD)
        mark = fault if isinstance(plan.trial, Problem) else line("✓", GOOD)
        yield ShelfRow(START, "Start the battle", self._opening(), actions, mark, button=True)
        yield from self.fighters.rows()
        yield heading("The battle")
        yield setting("Game", f"{plan.system.title} {plan.kind}", _GAME, self.fighters.ask_game)
        yield from (options := Options(self.tracker, plan, self.post_message)).rows()
        yield from MidFight(self.tracker, plan, self.post_message).rows()
        yield from options.rule_rows()

    def _opening(self) -> Layout:
        """The battle as it would begin."""
        if isinstance(trial := self.plan.trial, Problem):
            return pages.words(str(trial), "" if self.plan.lacking else BAD)
        battle = trial.battle
        return pages.stacked(
            pages.words(self.plan.title or battle.system.headline(battle.state), BOLD),
            pages.field_of(battle),
            *(pages.words(f"! {warning}", ALERT) for warning in trial.warnings),
            pages.points(battle.system.describe(battle.setup), QUIET),
        )

    def on_ask_who(self) -> None:
        self.fighters.ask_who()

    def on_plan_changed(self, message: PlanChanged) -> None:
        self.plan = plan = message.plan
        self.top.redraw()
        self.restock(message.key)
        if plan.lacking:
            self.verdict.say(f"{plan.lacking}: press A.", QUIET)
            if message.go_on:
                self.fighters.ask_who()
        elif isinstance(plan.trial, Problem):
            self.verdict.say(f"✗ {plan.trial}", BAD)
        else:
            self.verdict.say("✓ Ready. Press S to start, or change anything above first.", GOOD)

    def offers(self) -> Iterator[Offer]:
        for row in self.shelf.rows:
            for each in row.actions:
                if each.name == MAIN and not row.button:
                    label = f"{each.label}: {row.label}"
                    yield Offer(
                        label,
                        lines.plain(row.value or row.tail),
                        partial(self.tracker.attempt, each.run),
                    )
            if row.button and row.label not in (action.label for action in self.ACTIONS):
                yield Offer(row.label, "", partial(self.tracker.attempt, row.actions[0].run))

    def topics(self) -> Iterable[Topic]:
        settings = [(option.label, option.help) for option in self.plan.known_options]
        yield Topic("Setting up a battle", _HELP)
        yield Topic("The battle", rows=(("Game", _GAME), *settings, ("Name", TITLE)))
        yield Topic("House rules", rows=tuple((r.label, r.help) for r in self.plan.known_rules))

    def before_leaving(self, leave: Callable[[], object]) -> None:
        if not self.plan.took_work:
            leave()
            return
        text = "The battle has not been started, so what you set up here would be lost."
        self.tracker.confirm("Leave the set-up?", text, {"Leave": leave}, "Stay", risky=True)

    def action_rules(self) -> None:
        self.post_message(OpenRules(self.plan.system))

    def action_add(self) -> None:
        self.fighters.ask_who()

    def action_start(self) -> None:
        if self.plan.lacking:
            self.fighters.ask_who()
        elif self.app.screen is self:
            self.tracker.attempt(self._start)

    def _start(self) -> None:
        session = Session.create(self.plan.start().battle, title=self.plan.title)
        self.app.pop_screen()
        self.app.post_message(OpenBattle(session))
