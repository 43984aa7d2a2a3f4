"""Every step by post, the battle as it stood at each, and lining up corrections."""

from collections.abc import Callable, Mapping
from functools import partial
from itertools import groupby
from math import ceil
from typing import Literal

from textual.app import ComposeResult
from textual.containers import Horizontal

from sfrp_tui.core.battle.amend import Edit
from sfrp_tui.core.battle.battle import Result
from sfrp_tui.core.battle.history import describe_run
from sfrp_tui.core.battle.journal import Source
from sfrp_tui.core.battle.logbook import Logged
from sfrp_tui.core.battle.previews import consequences
from sfrp_tui.core.errors import Problem
from sfrp_tui.core.text import counted
from sfrp_tui.storage.session import Session
from sfrp_tui.ui.base_app import Offer
from sfrp_tui.ui.board.area import BoardArea, share_for
from sfrp_tui.ui.board.details import BoardScreen
from sfrp_tui.ui.dialogs.confirm import Confirm
from sfrp_tui.ui.dialogs.help import Topic
from sfrp_tui.ui.exports import open_log, pick_post
from sfrp_tui.ui.history.edits import Correction, command_form, order_of
from sfrp_tui.ui.history.timeline import Timeline, axis_line, health_of, plot_lines, sides_of
from sfrp_tui.ui.screens import Action, KeyBar, OpenRules
from sfrp_tui.ui.widgets import lines
from sfrp_tui.ui.widgets.canvas import Canvas
from sfrp_tui.ui.widgets.lines import ALERT, BOLD, QUIET, Line, Span, line
from sfrp_tui.ui.widgets.listing import Item, Listing
from sfrp_tui.ui.widgets.panel import Panel

ON_A_STEP = (
    Action("replace", "Replace", "Put another command in this step's place.", "r", when="step"),
    Action("insert", "Insert", "Add a command before this step.", "i", when="step"),
    Action("delete", "Delete", "Take this step out.", "d,delete", when="step"),
)
AT_THE_START = (Action("setup", "Correct from the start", "Put a sheet or house rule right.", "s"),)

ACTIONS = (
    Action("back", "Back", "Return to the battle.", "escape,f2", "Back"),
    Action("correct", "Correct this step", "Replace, insert or delete.", "enter", "Correct"),
    *ON_A_STEP,
    *AT_THE_START,
    Action("review", "Apply the correction", "See first what it changes.", "a", when="correction"),
    Action("forget", "Forget the correction", "Drop what is lined up.", "x", when="correction"),
    Action("log", "The log for a moderator", "The whole fight, to copy.", "l", "Log"),
    Action(
        "posts",
        "Summaries",
        "As corrected, and as they were posted.",
        "p,f5",
        "Posts",
        when="session.battle.posts",
    ),
    Action("recover", "Recover steps", "Those you undid and left.", "v", "Recover", when="runs"),
    Action("details", "Everyone in full", "As after this step.", "f3", "Details", spare=True),
)

HELP = Topic(
    "History",
    "Move through the steps to see the battle as it stood after each. To put one right, replace "
    "it, delete it or insert another: the rest is played again, and you see what that changes "
    "before it is made. One undo takes a correction back.",
)


class HistoryScreen(BoardScreen):
    ACTIONS = ACTIONS
    TOPICS = (HELP,)

    def __init__(
        self,
        session: Session,
        submit: Callable[[str], object],
        carry_out: Callable[[str, Result], object],
    ) -> None:
        """It closes before it calls either: `carry_out` is for a line that has been agreed to."""
        super().__init__()
        self.session, self.submit, self.carry_out = session, submit, carry_out
        self.timeline = Timeline.of(self.session.battle)
        self.runs = self.session.battle.journal.abandoned()
        self.correction, self.plot_rows = Correction(), 1
        self.rows: list[Logged | None] = []  # None stands for a heading, or for the start.
        self.top, self.plot = (
            Canvas(self._top_line, id="top"),
            Panel(id="plot"),
        )
        self.steps, self.said = Listing("Steps", focusable=True), Panel(id="post")
        self.upper, self.keys = BoardArea(), KeyBar()
        self.steps.click_picks = False

    def compose(self) -> ComposeResult:
        work = Horizontal(self.steps, self.said, id="work")
        yield from (self.top, self.plot, self.upper, work, self.keys)

    @property
    def step(self) -> Logged | None:
        return self.rows[self.steps.index] if self.rows else None

    @property
    def count(self) -> int:
        return self.step.number if self.step else 0

    def on_mount(self) -> None:
        self._list(len(self.timeline.steps) * 2)  # That is past the last row, so it starts there.

    def on_resize(self) -> None:
        width, height = self.app.size
        sides, most = len(sides_of(self.timeline)) or 1, max(3, height // 6)
        if sides <= most:
            self.plot_rows = sides * (min(most // sides, 2) if height > 30 else 1)
        else:
            self.plot_rows = ceil(sides / ceil(sides / most))
        self.plot.set_height(self.plot_rows + 3)
        boards = map(self.timeline.board_at, (0, self.timeline.end))
        rows = height - self.plot_rows - 5
        shares = (share_for(board, width, rows, reading=True) for board in boards)
        self.upper.take(max(shares, key=lambda share: share.height))
        self.on_listing_highlighted()

    def _list(self, index: int) -> None:
        edited = any(edit.kind == "setup" for edit in self.correction.edits)
        rows: list[tuple[Logged | None, Item]] = [
            (None, Item("The start", tail="edit" if edited else ""))
        ]
        for _, group in groupby(self.timeline.steps, lambda step: step.standing.post):
            steps = [*group]
            at = steps[-1].standing
            rows.append(
                (None, Item(f"Post {at.post}: {at.poster}", f"round {at.round}", heading=True))
            )
            rows += ((step, self._item(step)) for step in steps)
        self.rows = [step for step, _ in rows]
        self.steps.fill([item for _, item in rows], index)
        self.top.redraw()
        self.on_listing_highlighted()

    def _item(self, step: Logged) -> Item:
        edited, auto = bool(self.correction.remark(step.number)), step.source is Source.AUTO
        tail = (
            "edit" if edited else "override" if step.outcome.override else ("auto" if auto else "")
        )
        ink = ALERT if edited else QUIET if auto else ""
        return Item(step.outcome.recorded, self.timeline.gist(step), str(step.number), tail, ink)

    def _top_line(self, width: int) -> list[Line]:
        steps = counted(len(self.session.battle.steps), "step")
        left = (Span("History", BOLD), Span(f" · {self.session.title} · {steps}"))
        waiting = f" {counted(len(self.correction.edits), 'change')} lined up: A applies "
        return [
            lines.spread(
                left, line(waiting, lines.CHIP, "screen.review") if self.correction else (), width
            )
        ]

    def on_listing_highlighted(self) -> None:
        board, step = self.timeline.board_at(self.count), self.step
        self.upper.show(board)
        plotted = next((pane.meters[0].label for pane in board.panes if pane.meters), "Health")
        self.plot.present(f"{plotted}, from the first step to the last", self._plot)
        self.said.present(f"Step {step.number}" if step else "The start", self._said)
        self.keys.redraw()

    def _plot(self, width: int) -> list[Line]:
        now = health_of(self.upper.board)
        rows = plot_lines(self.timeline, self.count, now, width, self.plot_rows)
        return [*rows, axis_line(self.count, rows[-1])]

    def _said(self, width: int) -> list[Line]:
        battle, step = self.timeline.battle, self.step
        if step is None:
            texts = battle.system.describe(battle.setup)
            return [row for text in texts for row in lines.wrapped(line(text), width, 2)]
        spans = [line(step.outcome.recorded, BOLD)]
        if remark := self.correction.remark(step.number):
            spans.append(line(f"Lined up: {remark}", ALERT))
        return [
            row
            for each in (*spans, *map(line, step.outcome.lines))
            for row in lines.wrapped(each, width, 2)
        ]

    def on_listing_picked(self) -> None:
        self.action_correct()

    def action_correct(self) -> None:
        chosen = (*(ON_A_STEP if self.step else ()), *AT_THE_START)
        offers = [Offer(a.label, a.help, getattr(self, f"action_{a.name}"), a.key) for a in chosen]
        self.tracker.pick_offer(self.said.title, offers)

    def action_go_to(self, count: int) -> None:
        found = (at for at, step in enumerate(self.rows) if step and step.number == count)
        self.steps.highlight(next(found, 0))

    def action_replace(self) -> None:
        self._ask_command("replace", f"Replace step {self.count}")

    def action_insert(self) -> None:
        self._ask_command("insert", f"Insert before step {self.count}")

    def action_delete(self) -> None:
        self._line_up(Edit("delete", self.count))

    def action_setup(self) -> None:
        self._ask_command("setup", "Correct a sheet or a house rule from the start")

    def _ask_command(self, kind: Literal["replace", "insert", "setup"], heading: str) -> None:
        number = 0 if kind == "setup" else self.count
        old = self.step.outcome.recorded if self.step and kind == "replace" else ""

        def entered(values: Mapping[str, str]) -> None:
            self._line_up(Edit(kind, number, order_of(values)))

        form = command_form(heading, self.timeline.battle, number, old, sure=not self.correction)
        self.tracker.ask(form, entered)

    def _line_up(self, edit: Edit) -> None:
        before = self.correction
        self._set_correction(before.adding(edit))
        self.action_review(before)

    def _set_correction(self, correction: Correction) -> None:
        self.correction = correction
        self._list(self.steps.index)

    def action_forget(self) -> None:
        self._set_correction(Correction())

    def action_review(self, before: Correction | None = None) -> None:
        """Show what the correction would do. Backing out returns to the correction `before`."""
        command = self.correction.line()
        answers: dict[str, Callable[[], object]] = {}
        try:
            result = self.session.attempt(command)
        except Problem as problem:
            heading, text = "This cannot be made yet", str(problem)
        else:
            heading, text = "Make this correction?", consequences(result)
            answers["Make it"] = partial(self._leave_to, self.carry_out, command, result)
        answers["Change another step too"] = lambda: None

        def answered(index: int | None) -> None:
            if index is not None:
                [*answers.values()][index]()
            elif before is not None:
                self._set_correction(before)

        self.app.push_screen(Confirm(heading, text, [*answers]), answered)

    def _leave_to(self, act: Callable[..., object], *arguments: object) -> None:
        self.app.pop_screen()
        self.app.screen.call_later(act, *arguments)

    def action_recover(self) -> None:
        def offer(number: int, run: str) -> Offer:
            recover = partial(self._leave_to, self.submit, f"recover {number}")
            return Offer(f"Run {number}", run, recover)

        offers = [offer(number, describe_run(run)) for number, run in enumerate(self.runs, 1)]
        self.tracker.pick_offer("Steps that were undone and left behind", offers)

    def action_log(self) -> None:
        open_log(self.tracker, self.session)

    def action_posts(self) -> None:
        pick_post(self.tracker, self.session)

    def action_rules(self) -> None:
        self.post_message(OpenRules(self.session.battle.system))

    def action_back(self) -> None:
        self.before_leaving(self.app.pop_screen)

    def before_leaving(self, leave: Callable[[], object]) -> None:
        if not self.correction:
            leave()
            return
        text = "The correction that you lined up has not been made."
        self.tracker.confirm("Leave the history?", text, {"Forget it": leave}, "Stay", risky=True)
