"""Every step by post, the battle as it stood at each, and lining up corrections."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from itertools import groupby
from math import ceil
from typing import Literal

from textual.app import ComposeResult
from textual.containers import Horizontal

from sfrp_tui.core.battle.amend import Edit
from sfrp_tui.core.battle.battle import READ_ONLY
from sfrp_tui.core.battle.history import describe_run
from sfrp_tui.core.battle.journal import Source
from sfrp_tui.core.battle.logbook import Logged
from sfrp_tui.core.errors import Problem
from sfrp_tui.core.text import counted
from sfrp_tui.ui.battle.area import BoardArea
from sfrp_tui.ui.battle.conductor import CommandRunner, consequences
from sfrp_tui.ui.battle.details import open_details, open_map
from sfrp_tui.ui.battle.export import open_log, pick_post
from sfrp_tui.ui.battle.layout import share_for
from sfrp_tui.ui.dialogs.confirm import Confirm
from sfrp_tui.ui.history import actions
from sfrp_tui.ui.history.edits import Draft, command_form, order_of
from sfrp_tui.ui.history.plot import axis_line, plot_lines, sides_of
from sfrp_tui.ui.history.timeline import Timeline, health_of
from sfrp_tui.ui.widgets import lines
from sfrp_tui.ui.widgets.actions import ActionScreen, KeyBar, Offer, Topic
from sfrp_tui.ui.widgets.canvas import Canvas
from sfrp_tui.ui.widgets.lines import ALERT, BOLD, QUIET, Line, Span, line
from sfrp_tui.ui.widgets.listing import Item, Listing
from sfrp_tui.ui.widgets.panel import Panel


class HistoryScreen(ActionScreen):
    ACTIONS = actions.ACTIONS

    def __init__(self, conductor: CommandRunner) -> None:
        super().__init__()
        self.conductor, self.session = conductor, conductor.session
        self.timeline = Timeline.of(self.session.battle)
        self.runs = self.session.battle.journal.abandoned()
        self.draft, self.plot_rows = Draft(), 1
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
        return self.step.number if self.step else self.timeline.battle.floor.steps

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
        boards = map(self.timeline.board_at, (self.timeline.battle.floor.steps, self.timeline.end))
        rows = height - self.plot_rows - 5
        shares = (share_for(board, width, rows, reading=True) for board in boards)
        self.upper.take(max(shares, key=lambda share: share.height))
        self.on_listing_highlighted()

    def _list(self, index: int) -> None:
        start = "Where the saved state begins" if self.timeline.battle.checkpoint else "The start"
        rows: list[tuple[Logged | None, Item]] = [
            (None, Item(start, tail="edit" * any(e.kind == "setup" for e in self.draft.edits)))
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
        edited, auto = bool(self.draft.remark(step.number)), step.source is Source.AUTO
        tail = "edit" if edited else "override" if step.override else "auto" * auto
        ink = ALERT if edited else QUIET if auto else ""
        return Item(step.command, self.timeline.gist(step), str(step.number), tail, ink)

    def _top_line(self, width: int) -> list[Line]:
        steps = counted(len(self.session.battle.steps), "step")
        left = (Span("History", BOLD), Span(f" · {self.session.title} · {steps}"))
        waiting = f" {counted(len(self.draft.edits), 'change')} lined up: A applies "
        return [
            lines.spread(left, line(waiting, lines.CHIP, "screen.review") * bool(self.draft), width)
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
            texts = (*[READ_ONLY] * bool(battle.checkpoint), *battle.system.describe(battle.setup))
            return [row for text in texts for row in lines.wrapped(line(text), width, 2)]
        remark = self.draft.remark(step.number)
        spans = [line(step.command, BOLD), *[line(f"Lined up: {remark}", ALERT)] * bool(remark)]
        return [
            row
            for each in (*spans, *map(line, step.lines))
            for row in lines.wrapped(each, width, 2)
        ]

    def on_listing_picked(self) -> None:
        self.action_correct()

    def action_correct(self) -> None:
        chosen = (*(actions.ON_A_STEP if self.step else ()), *actions.AT_THE_START)
        offers = [Offer(a.label, a.help, getattr(self, f"action_{a.name}"), a.key) for a in chosen]
        self.pick_offer(self.said.title, offers)

    def topics(self) -> Sequence[Topic]:
        return [actions.HELP]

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
        old = self.step.command if self.step and kind == "replace" else ""

        def entered(values: Mapping[str, str]) -> None:
            self._line_up(Edit(kind, number, order_of(values)))

        form = command_form(heading, self.timeline.battle, number, old, sure=not self.draft)
        self.tracker.ask(form, entered)

    def _line_up(self, edit: Edit) -> None:
        before = self.draft
        self._redraft(before.adding(edit))
        self.action_review(before)

    def _redraft(self, draft: Draft) -> None:
        self.draft = draft
        self._list(self.steps.index)

    def action_forget(self) -> None:
        self._redraft(Draft())

    def action_review(self, before: Draft | None = None) -> None:
        """Show what the correction would do. Backing out returns to the draft `before`."""
        command = self.draft.line()
        answers: dict[str, Callable[[], object]] = {}
        try:
            result = self.session.attempt(command)
        except Problem as problem:
            heading, text = "This cannot be made yet", str(problem)
        else:
            heading, text = "Make this correction?", consequences(self.session.battle, result)
            answers["Make it"] = partial(self._leave_to, self.conductor.carry_out, command, result)
        answers["Change another step too"] = bool

        def answered(index: int | None) -> None:
            if index is not None:
                [*answers.values()][index]()
            elif before is not None:
                self._redraft(before)

        self.app.push_screen(Confirm(heading, text, [*answers]), answered)

    def _leave_to(self, act: Callable[..., object], *arguments: object) -> None:
        self.app.pop_screen()
        self.app.screen.call_later(act, *arguments)

    def action_recover(self) -> None:
        def offer(number: int, run: str) -> Offer:
            recover = partial(self._leave_to, self.conductor.submit, f"recover {number}")
            return Offer(f"Run {number}", run, recover)

        offers = [offer(number, describe_run(run)) for number, run in enumerate(self.runs, 1)]
        self.pick_offer("Steps that were undone and left behind", offers)

    def action_log(self) -> None:
        open_log(self, self.session)

    def action_posts(self) -> None:
        pick_post(self, self.session, self.session.battle.posts)

    def action_details(self, key: str = "") -> None:
        open_details(self.app, self.upper.board, key)

    def action_whole_map(self) -> None:
        open_map(self.app, self.upper.board)

    def action_rules(self) -> None:
        self.tracker.open_rules(self.session.battle.system)

    def action_back(self) -> None:
        self.before_leaving(self.app.pop_screen)

    def before_leaving(self, leave: Callable[[], object]) -> None:
        if not self.draft:
            leave()
            return
        text = "The correction that you lined up has not been made."
        self.tracker.ask(
            Confirm("Leave the history?", text, ["Forget it"], "Stay"), lambda _: leave()
        )
