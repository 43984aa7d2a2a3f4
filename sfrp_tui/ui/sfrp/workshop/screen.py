"""Choices at the left, the ledger at the right, and the attack that they make above."""

import json
from collections.abc import Callable
from functools import partial

from textual.app import ComposeResult
from textual.containers import Horizontal

from sfrp_tui.core.errors import FileFault
from sfrp_tui.core.view.report import Report, Section
from sfrp_tui.export import Style, render
from sfrp_tui.rules.sfrp.forum.sheet.writing import attack_reports
from sfrp_tui.rules.sfrp.model.sheet import Attack
from sfrp_tui.rules.sfrp.system import SYSTEM
from sfrp_tui.rules.sfrp.workshop.advice import account
from sfrp_tui.rules.sfrp.workshop.appraisal import appraise
from sfrp_tui.rules.sfrp.workshop.bench import Bench
from sfrp_tui.storage.converter import Misfit, structure, unstructure
from sfrp_tui.storage.unsaved import Spare, Work
from sfrp_tui.ui.dialogs.help import Topic
from sfrp_tui.ui.screens import Action, ActionScreen, KeyBar, OpenRules
from sfrp_tui.ui.sfrp.workshop import panels
from sfrp_tui.ui.sfrp.workshop.choosing import Pickers
from sfrp_tui.ui.sfrp.workshop.rows import WorkshopRow, rows_of
from sfrp_tui.ui.widgets import lines
from sfrp_tui.ui.widgets.canvas import Canvas
from sfrp_tui.ui.widgets.lines import BOLD, KEY, QUIET, Line, Span, line
from sfrp_tui.ui.widgets.listing import Listing
from sfrp_tui.ui.widgets.panel import Panel

_BASELINE_ROW = 1
_RESULT_ROWS = range(2, 6)


ACTIONS = (
    Action("back", "Back", "Leave the workshop.", "escape", "Back"),
    Action(
        "add(False)", "Add an effect", "Each is listed with its price.", "e", "Effect", spare=True
    ),
    Action(
        "add(True)", "Add a drawback", "Each is listed with its worth.", "d", "Drawback", spare=True
    ),
    Action(
        "remove", "Remove", "Take off the chosen effect.", "delete,backspace", when="row.effect"
    ),
    Action("step(-1)", "Previous value", "Of the chosen row.", "left", when="row.steps"),
    Action("step(1)", "Next value", "Of the chosen row.", "right", when="row.steps"),
    Action("pick('baseline')", "Baseline", "Compare the eight, and pick one.", "b"),
    Action("pick('grade')", "Class", "Standard, Signature or Giga."),
    Action("pick('details')", "Name and traits", "Also its weapon and description.", "n"),
    Action("pick('character')", "Character", "Take the figures from a sheet.", "w"),
    Action("pick('figures')", "Base damage and Prestige", "Also Max HP and Actions."),
    Action("copy", "Copy", "The attack as a forum entry, in BBCode.", "c,ctrl+c", "Copy"),
    Action("copy_ledger", "Copy with the ledger", "For staff to look over.", "l"),
    Action(
        "hand_over", "Use it", "Take the attack to the editor.", "s,ctrl+s", "Use it", when="use"
    ),
    Action(
        "add_to_sheet",
        "Add it to a sheet",
        "Open one of your characters in the editor, with this attack added.",
        "s,ctrl+s",
        "To a sheet",
        when="add_to_sheet",
    ),
    Action(
        "pick('attack')",
        "Open an attack",
        "Start from one of the character's.",
        "o",
        when=lambda screen: screen.bench.sheet.attacks and not screen.use,
    ),
    Action("clear", "Start again", "A bare attack, for the same character."),
    Action("undo", "Undo", "Take back the last change.", "ctrl+z", when="past"),
    Action("redo", "Redo", "Make it again.", "ctrl+y", when="future"),
    Action("page(-1)", "Ledger up", "When it is too long.", "pageup", priority=True),
    Action("page(1)", "Ledger down", "When it is too long.", "pagedown", priority=True),
)

HELP = Topic(
    "The attack workshop",
    "Pick a baseline, then add effects, which cost damage, and drawbacks, which earn it. Any "
    "cooldown or charge that an effect asks for is added for you. One that you add yourself is "
    "the attack's total: it goes first to what is owed, and only the rest earns damage. This is "
    "advice: staff approve attacks, and a battle uses the numbers on the sheet.",
    (
        ("Level", "One step on the damage ladder, where the Empty steps count too."),
        ("Full level", "The next named level, whatever Empty steps lie between."),
        ("CD", "Turns of cooldown. Three that are not owed earn a level."),
        ("Cap", "The most damage that the baseline can be raised to."),
    ),
)


def kept_bench(spare: Spare) -> Bench:
    try:
        return structure(json.loads(spare.text()), Bench)
    except (ValueError, Misfit) as error:
        raise FileFault("The copy of that attack is damaged.") from error


class WorkshopScreen(ActionScreen):
    """`use` takes the attack to an open editor. `add_to_sheet` opens one, and says if it saved."""

    ACTIONS = ACTIONS
    TOPICS = (HELP,)
    DEFAULT_CSS = """
    WorkshopScreen #choices { width: 36%; min-width: 34; max-width: 48; }
    WorkshopScreen #ledger { width: 1fr; }
    WorkshopScreen #help { height: 2; padding: 0 1; }
    """

    def __init__(
        self,
        bench: Bench,
        *,
        use: Callable[[Attack], object] | None = None,
        add_to_sheet: Callable[[Attack, Callable[[], object]], object] | None = None,
        spare: Spare | None = None,
    ) -> None:
        super().__init__(spare)
        self.use, self.add_to_sheet = use, add_to_sheet
        self.bench = bench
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
    def row(self) -> WorkshopRow:
        return self.rows[self.choices.index]

    @property
    def pickers(self) -> Pickers:
        return Pickers(self.tracker, self.bench, self.take)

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
        self._keep_spare()
        self.on_listing_highlighted()

    def _top_line(self, width: int) -> list[Line]:
        sheet, original = self.bench.sheet, self.bench.original
        left = (Span("Attack workshop", BOLD), Span(f" · {sheet.name}" if sheet.name else ""))
        was = " Unofficial advice"
        if original:
            was = f" On the sheet: {original.damage.written}, {original.baseline or 'no baseline'}"
        return [lines.spread(left, line(was, QUIET), width)]

    def _help_lines(self, width: int) -> list[Line]:
        row = self.row
        keys = ("←→ " if row.steps else "") + ("Del" if row.effect else "Enter")
        first, *rest = lines.wrapped((Span(f"{keys}  ", KEY), Span(row.help)), width)
        more = " ".join(lines.plain(each).strip() for each in rest)
        return [first, lines.clipped(line(more), width)]

    def on_listing_highlighted(self) -> None:
        self.help.redraw()
        self.keys.redraw()

    async def on_listing_picked(self) -> None:
        await self.run_action(self.row.action)

    def action_add(self, drawbacks: bool) -> None:
        self.pickers.addition(drawbacks=drawbacks)

    def action_change(self) -> None:
        if effect := self.row.effect:
            self.pickers.form(effect.rule, effect)

    def action_remove(self) -> None:
        if effect := self.row.effect:
            self.take(self.bench.without(effect.text))

    def action_step(self, by: int) -> None:
        if steps := self.row.steps:
            self.take(steps(by))

    def action_pick(self, what: str, *first: str) -> None:
        getattr(self.pickers, what)(*first)

    def action_clear(self) -> None:
        self.take(Bench.new(self.bench.sheet))

    def action_undo(self) -> None:
        self.future.append(self.bench)
        self._go_to(self.past.pop())

    def action_redo(self) -> None:
        self.past.append(self.bench)
        self._go_to(self.future.pop())

    def action_copy(self) -> None:
        self._copy()

    def action_copy_ledger(self) -> None:
        quote = self.bench.quote
        working = Section("Price", (*account(appraise(quote.attack, self.bench.sheet)),))
        doubts = Section("Where the rules are unclear", quote.unclear)
        self._copy(Report("", (working, doubts) if quote.unclear else (working,)))

    def _copy(self, *more: Report) -> None:
        attack = self.bench.quote.attack
        (text,) = render([*attack_reports([attack]), *more], Style("bbcode"))
        self.tracker.tell(self.tracker.copy(text, attack.name))
        self._keep(self.bench.attack)

    def action_hand_over(self) -> None:
        if self.use:
            self.app.pop_screen()
            self.app.screen.call_later(self.use, self.bench.quote.attack)

    def action_add_to_sheet(self) -> None:
        if self.add_to_sheet:
            self.add_to_sheet(self.bench.quote.attack, partial(self._keep, self.bench.attack))

    def _keep(self, attack: Attack) -> None:
        self.kept = attack
        self._keep_spare()

    @property
    def _is_safe(self) -> bool:
        return self.bench.attack == self.kept or self.bench.untouched

    def _keep_spare(self) -> None:
        if self._is_safe:
            self.spare.discard()
        else:
            work = Work(SYSTEM.name, "workshop", f"the attack {self.bench.attack.name}")
            self.spare.keep(work, json.dumps(unstructure(self.bench)).encode())

    def action_rules(self) -> None:
        self.post_message(OpenRules(SYSTEM, self.row.effect.rule.name if self.row.effect else ""))

    def action_back(self) -> None:
        self.before_leaving(self.app.pop_screen)

    def before_leaving(self, leave: Callable[[], object]) -> None:
        if self._is_safe:
            leave()
            return
        text = f"{self.bench.attack.name} has not been copied or put on a sheet."
        self.tracker.confirm("Leave the workshop?", text, {"Forget it": leave}, "Stay", risky=True)
