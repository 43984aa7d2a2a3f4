"""The parts of the battle screen, and drawing a battle on them."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from attrs import evolve
from textual.app import ComposeResult
from textual.containers import Horizontal
from textual.widget import Widget

from sfrp_tui.core.battle.battle import Result
from sfrp_tui.core.system import AnySystem
from sfrp_tui.core.view.board import Board, Row, Standing, Tone
from sfrp_tui.storage.session import Session
from sfrp_tui.ui.battle.feed import this_post, what_came_before
from sfrp_tui.ui.board.area import BoardArea, share_for
from sfrp_tui.ui.copying import Clipping
from sfrp_tui.ui.screens import KeyBar
from sfrp_tui.ui.systems import tools_for
from sfrp_tui.ui.widgets import lines
from sfrp_tui.ui.widgets.canvas import Canvas
from sfrp_tui.ui.widgets.hint import Hint
from sfrp_tui.ui.widgets.lines import (
    BOLD,
    CHIP,
    QUIET,
    Line,
    Span,
    clipped,
    joined,
    line,
    paragraphs,
    width_of,
)
from sfrp_tui.ui.widgets.menu import NestedMenu
from sfrp_tui.ui.widgets.panel import Panel

_FIXED_ROWS = 3  # The top line, the command line and the footer.
_TALL = 34
_SMALLEST = (60, 18)
_COPY_MENU_WIDTH = 30
_LEAST_HEADLINE = 18
_SAVED = line("✓ saved", lines.QUIET)
_UNSAVED = line(" NOT SAVED ", "bold $background on $text-error", "screen.save_elsewhere")


class BattleView:
    def __init__(self, session: Session) -> None:
        lesson = tools_for(session.battle.system.name).lesson
        guided = lesson and (
            session.given_title == lesson.demo.title or lesson.knows(session.battle)
        )
        self.session, self.coach = session, lesson.coach if lesson and guided else None
        self.top, self.tutor = Canvas(self._top_line, id="top"), Canvas(id="coach")
        self.menu, self.post, self.hint = NestedMenu(), Panel(id="post"), Hint()
        self.upper = BoardArea()
        self.work = Horizontal(self.menu, self.post, id="work")
        self.keys, self.curtain = KeyBar(), Canvas(id="curtain")
        self.clipping: Clipping | None = None
        self._advice = ""
        self._occasion: object = None

    def compose(self, command_line: Widget) -> ComposeResult:
        prompt = Canvas(lambda _: [line(" ›", lines.KEY)], id="prompt")
        yield from (self.top, self.upper, self.tutor, self.work, self.hint)
        yield from (Horizontal(prompt, command_line, id="line"), self.keys, self.curtain)

    @property
    def board(self) -> Board:
        return self.upper.board

    def show(self, news: Result, outlook: Sequence[Row]) -> None:
        board = news.battle.board
        alerts = (Row("Note", warning, Tone.ALERT) for warning in news.warnings)
        self.upper.show(evolve(board, notices=(*alerts, *board.notices)))
        now = partial(this_post, news, outlook)
        self.post.present("This post", now, followed_by=partial(what_came_before, news))
        self.show_status()

    def show_status(self) -> None:
        self.top.redraw()
        advice = self.coach(self.session.battle) if self.coach else ""
        if advice != self._advice:
            self._advice = advice
            self.tutor.show(self._tutor_lines)

    def show_clipping(self, clipping: Clipping | None) -> None:
        self.clipping = clipping
        self.work.set_class(clipping is not None, "-copying")
        if clipping:
            self.post.present(clipping.title, clipping.lines)

    def show_choice(self) -> None:
        """The whole of the highlighted choice, and its squares."""
        menu, grid = self.menu, self.upper.map
        self.hint.describe(menu.choice)
        was_aiming = grid.cursor is not None
        grid.lit, grid.cursor = menu.squares, menu.on_map.start if menu.on_map else None
        grid.redraw()
        if was_aiming != (grid.cursor is not None):
            self.arrange()

    def arrange(self) -> None:
        """Share out the rows. Nothing is laid out again unless a size really changes."""
        width, height = size = self.top.app.size
        aiming = self.menu.on_map is not None
        small = width < _SMALLEST[0] or height < _SMALLEST[1]
        self.curtain.display = small
        if small:
            self.curtain.show(partial(_too_small, size))
            return
        self.hint.least = 3 if height >= _TALL else 2
        self.hint.fit()
        advice = len(self._tutor_lines(width - 2))
        self.tutor.set_height(advice)
        rows = height - _FIXED_ROWS - self.hint.least - advice
        page = width - max(_COPY_MENU_WIDTH, width // 3) - 4
        summary = len(self.clipping.lines(page)) + 2 if self.clipping else 0
        share = share_for(self.board, width, rows, aiming=aiming, summary=summary)
        # Within a post the board only grows, so the menu does not jump up and down.
        occasion = (size, rows, aiming, summary, self.session.battle.standing.post)
        if occasion == self._occasion:
            share = evolve(share, height=max(share.height, self.upper.share.height))
        self.upper.take(share)
        self._occasion = occasion

    def _top_line(self, width: int) -> list[Line]:
        battle, status = self.session.battle, _UNSAVED if self.session.unsaved else _SAVED
        return [top_line(battle.system, battle.state, self.board.detail, status, width)]

    def _tutor_lines(self, width: int) -> list[Line]:
        label = Span(" Guide ", "bold $background on $text-accent")
        rows = lines.paragraphs(self._advice, width - len(label.text) - 1, lines.BOLD)
        margin = Span(" " * len(label.text))
        return [(margin if y else label, Span(" "), *row) for y, row in enumerate(rows)]


def _too_small(size: tuple[int, int], width: int) -> list[Line]:
    return [
        *paragraphs("This window is too small for the battle.", width, BOLD),
        *paragraphs(
            f"It is {size[0]} by {size[1]}, and needs {_SMALLEST[0]} by {_SMALLEST[1]}. "
            "Make it larger, or the text smaller. Ctrl+Q quits.",
            width,
            QUIET,
        ),
    ]


def top_line(system: AnySystem, state: Any, detail: str, status: Line, width: int) -> Line:
    now = system.standing(state)
    turn = () if now.over else line(f"▶ {now.poster}", lines.HEADING)
    turn = clipped(turn, width // 5)
    headline = line(system.headline(state), BOLD)
    when = joined((line(f"Round {now.round}"), line(detail, QUIET) if detail else ()), " · ")
    right = joined((turn, _track(system.stages, now), status))
    if width_of(right) + width_of(when) + 2 > width:
        right = joined((turn, _track((), now), status))
    room = width - width_of(right) - 2
    # The panes name the fighters too, so the headline gives way before the detail does.
    spare = room - width_of(when) - 3
    headline = clipped(headline, spare) if spare >= min(width_of(headline), _LEAST_HEADLINE) else ()
    return lines.spread(clipped(joined((headline, when), " · "), room), right, width)


def _track(stages: tuple[str, ...], now: Standing) -> Line:
    def step(stage: str) -> Line:
        name = stage.replace("-", " ")
        return line(f" {name.upper()} ", CHIP) if stage == now.stage else line(name.title(), QUIET)

    return joined(map(step, stages if now.stage in stages else (now.stage,)), " › ")
