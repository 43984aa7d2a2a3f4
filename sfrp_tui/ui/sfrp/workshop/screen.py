"""Choices at the left, the ledger at the right, and the attack that they make above."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from textual.app import ComposeResult
from textual.containers import Horizontal

from sfrp_tui.core.view.report import Report, Section
from sfrp_tui.export import Style, render
from sfrp_tui.rules.sfrp.forum.sheet.writing import attack_reports
from sfrp_tui.rules.sfrp.model.sheet import Attack, Sheet
from sfrp_tui.rules.sfrp.system import SYSTEM
from sfrp_tui.rules.sfrp.workshop.advice import account
from sfrp_tui.rules.sfrp.workshop.appraisal import appraise
from sfrp_tui.rules.sfrp.workshop.bench import NOBODY, Bench
from sfrp_tui.storage import clipboard
from sfrp_tui.ui.dialogs.confirm import Confirm
from sfrp_tui.ui.sfrp.workshop import actions, forms, panels
from sfrp_tui.ui.sfrp.workshop.choosing import Chooser
from sfrp_tui.ui.sfrp.workshop.rows import Row, rows_of
from sfrp_tui.ui.widgets import lines
from sfrp_tui.ui.widgets.actions import ActionScreen, KeyBar, Topic
from sfrp_tui.ui.widgets.canvas import Canvas
from sfrp_tui.ui.widgets.lines import BOLD, KEY, QUIET, Line, Span, line
from sfrp_tui.ui.widgets.listing import Listing
from sfrp_tui.ui.widgets.panel import Panel

if TYPE_CHECKING:
    from sfrp_tui.ui.systems import Saved

_BASELINE_ROW = 1
_RESULT_ROWS = range(2, 6)


class WorkshopScreen(ActionScreen):
    """The editor gives `use`, to get the attack back. Otherwise `saved` hears of a saved sheet."""

    ACTIONS = actions.ACTIONS
    DEFAULT_CSS = """
    WorkshopScreen #choices { width: 36%; min-width: 34; max-width: 48; }
    WorkshopScreen #ledger { width: 1fr; }
    WorkshopScreen #help { height: 2; padding: 0 1; }
    """

    def __init__(
        self,
        sheet: Sheet | None = None,
        attack: Attack | None = None,
        *,
        use: Callable[[Attack], object] | None = None,
        saved: "Saved | None" = None,
    ) -> None:
        super().__init__()
        self.use, self.saved = use, saved
        self.bench = Bench.of(attack, sheet or NOBODY) if attack else Bench.new(sheet or NOBODY)
        self.past, self.future = list[Bench](), list[Bench]()
        self.kept: Attack | None = None  # As it was last copied or saved.
        self.rows = rows_of(self.bench)
        self.top, self.keys = Canvas(self._top_line, id="top"), KeyBar()
        self.result, self.ledger = Panel(id="result"), panels.Ledger(id="ledger")
        self.choices = Listing("Build", id="choices", focusable=True)
        self.help = Canvas(self._help_lines, id="help")
        self.choices.click_picks = False

    def compose(self) -> ComposeResult:
        work = Horizontal(self.choices, self.ledger, id="work")
        yield from (self.top, self.result, work, self.help, self.keys)

    @property
    def row(self) -> Row:
        return self.rows[self.choices.index]

    @property
    def chooser(self) -> Chooser:
        return Chooser(self.tracker, self.bench, self.take)

    def on_mount(self) -> None:
        self._show(_BASELINE_ROW)

    def on_resize(self) -> None:
        needed = len(panels.result_lines(self.bench, self.app.size.width - 4))
        self.result.set_height(2 + max(_RESULT_ROWS[0], min(needed, _RESULT_ROWS[-1])))

    def take(self, bench: Bench) -> None:
        if bench != self.bench:
            self.past, self.future = [*self.past, self.bench], []
            self._go_to(bench)

    def _go_to(self, bench: Bench) -> None:
        """Show another bench, with the highlight on any effect that is new."""
        old, self.bench = self.bench.attack.effects, bench
        self.rows = rows_of(bench)
        new = (at for at, row in enumerate(self.rows) if row.effect and row.effect.text not in old)
        self._show(next(new, self.choices.index))

    def _show(self, index: int) -> None:
        bench, top = self.bench, self.choices.top
        self.choices.fill([row.item for row in self.rows], index)
        self.choices.top = top
        self.result.foot = panels.verdict(bench)
        self.result.present(bench.attack.name, partial(panels.result_lines, bench))
        self.ledger.present("Ledger", partial(panels.ledger_lines, bench))
        self.on_resize()
        for widget in (self.top, self.choices):
            widget.redraw()
        self.on_listing_highlighted()

    def _top_line(self, width: int) -> list[Line]:
        sheet, original = self.bench.sheet, self.bench.original
        left = (Span("Attack workshop", BOLD), Span(f" · {sheet.name}" * bool(sheet.name)))
        was = " Unofficial advice"
        if original:
            was = f" On the sheet: {original.damage.written}, {original.baseline or 'no baseline'}"
        return [lines.spread(left, line(was, QUIET), width)]

    def _help_lines(self, width: int) -> list[Line]:
        row = self.row
        keys = ["←→"] * bool(row.steps) + ["Enter"] * (not row.effect) + ["Del"] * bool(row.effect)
        first, *rest = lines.wrapped((Span(f"{' '.join(keys)}  ", KEY), Span(row.help)), width)
        more = " ".join(lines.plain(each).strip() for each in rest)
        return [first, lines.clipped(line(more), width)]

    def on_listing_highlighted(self) -> None:
        self.help.redraw()
        self.keys.redraw()

    async def on_listing_picked(self) -> None:
        await self.run_action(self.row.action)

    def topics(self) -> Sequence[Topic]:
        return [actions.HELP]

    def action_add(self, drawbacks: bool) -> None:
        self.chooser.addition(drawbacks=drawbacks)

    def action_change(self) -> None:
        if effect := self.row.effect:
            self.chooser.form(effect.rule, effect)

    def action_remove(self) -> None:
        if effect := self.row.effect:
            self.take(self.bench.without(effect.text))

    def action_step(self, by: int) -> None:
        if steps := self.row.steps:
            self.take(steps(by))

    def action_baseline(self) -> None:
        self.chooser.baseline()

    def action_grade(self) -> None:
        self.chooser.grade()

    def action_character(self) -> None:
        self.chooser.character()

    def action_open(self) -> None:
        self.chooser.attack()

    def action_details(self, first: str = "") -> None:
        self.tracker.ask(*forms.details_form(self.bench, self.take, first))

    def action_figures(self, first: str = "") -> None:
        self.tracker.ask(*forms.figures_form(self.bench, self.take, first))

    def action_clear(self) -> None:
        self.take(Bench.new(self.bench.sheet))

    def action_undo(self) -> None:
        self.future.append(self.bench)
        self._go_to(self.past.pop())

    def action_redo(self) -> None:
        self.past.append(self.bench)
        self._go_to(self.future.pop())

    def action_scroll_ledger(self, pages: int) -> None:
        self.ledger.action_page(pages)

    def action_copy(self) -> None:
        self._copy()

    def action_copy_ledger(self) -> None:
        quote = self.bench.quote
        working = Section("Price", (*account(appraise(quote.attack, self.bench.sheet)),))
        doubts = [Section("Where the rules are unclear", quote.unclear)] * bool(quote.unclear)
        self._copy(Report("", (working, *doubts)))

    def _copy(self, *more: Report) -> None:
        attack = self.bench.quote.attack
        (text,) = render([*attack_reports([attack]), *more], Style("bbcode"))
        self.app.copy_to_clipboard(text)
        self.tracker.tell(clipboard.copy(text, attack.name).message(asked_terminal=True))
        self.kept = self.bench.attack

    def action_hand_over(self) -> None:
        if self.use:
            self.app.pop_screen()
            self.app.screen.call_later(self.use, self.bench.quote.attack)

    def action_add_to_sheet(self) -> None:
        from sfrp_tui.ui.sfrp.editor.opening import add_attack

        add_attack(self.tracker, self.bench.quote.attack, partial(self._saved, self.bench.attack))

    def _saved(self, attack: Attack, path: Path) -> None:
        self.kept = attack
        if self.saved:
            self.saved(path)

    def action_rules(self) -> None:
        self.tracker.open_rules(SYSTEM, self.row.effect.rule.name if self.row.effect else "")

    def action_back(self) -> None:
        self.before_leaving(self.app.pop_screen)

    def before_leaving(self, leave: Callable[[], object]) -> None:
        if self.bench.attack == self.kept or self.bench.untouched:
            leave()
            return
        text = f"{self.bench.attack.name} has not been copied or put on a sheet."
        question = Confirm("Leave the workshop?", text, ["Forget it"], "Stay", risky=True)
        self.tracker.ask(question, lambda _: leave())
