"""The parts of the battle screen, and drawing a battle on them."""

from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING

from attrs import evolve
from textual.app import ComposeResult
from textual.containers import Horizontal
from textual.widget import Widget

from sfrp_tui.core.battle.battle import Battle
from sfrp_tui.core.view.board import Board, Row, Tone
from sfrp_tui.storage.session import Session
from sfrp_tui.ui.battle import layout
from sfrp_tui.ui.battle.area import BoardArea
from sfrp_tui.ui.battle.copying import Clipping
from sfrp_tui.ui.battle.feed import this_post, what_came_before
from sfrp_tui.ui.battle.menu import MenuView
from sfrp_tui.ui.battle.topline import top_line
from sfrp_tui.ui.widgets import lines
from sfrp_tui.ui.widgets.actions import KeyBar
from sfrp_tui.ui.widgets.canvas import Canvas
from sfrp_tui.ui.widgets.hint import Hint
from sfrp_tui.ui.widgets.lines import Line, Span, line
from sfrp_tui.ui.widgets.panel import Panel

if TYPE_CHECKING:
    from sfrp_tui.ui.app import Coach

_FIXED_ROWS = 3  # The top line, the command line and the footer.
_TALL = 34
_SAVED = line("✓ saved", lines.QUIET)
_UNSAVED = line(" NOT SAVED ", "bold $background on $text-error", "screen.save_elsewhere")


class BattleView:
    def __init__(self, session: Session, coach: "Coach | None") -> None:
        self.session, self.coach = session, coach
        self.top, self.tutor = Canvas(self._top_line, id="top"), Canvas(id="coach")
        self.menu, self.post, self.hint = MenuView(), Panel(id="post"), Hint()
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

    def show(
        self, battle: Battle, news: Sequence[str], warnings: Sequence[str], outlook: Sequence[Row]
    ) -> None:
        board = battle.board
        alerts = (Row("Note", warning, Tone.ALERT) for warning in warnings)
        self.upper.show(evolve(board, notices=(*alerts, *board.notices)))
        now = partial(this_post, battle, news, outlook)
        self.post.present("This post", now, followed_by=partial(what_came_before, battle, news))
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

    def arrange(self, size: tuple[int, int], *, aiming: bool) -> None:
        """Share out the rows. Nothing is laid out again unless a size really changes."""
        width, height = size
        small = width < layout.SMALLEST[0] or height < layout.SMALLEST[1]
        self.curtain.display = small
        if small:
            self.curtain.show(partial(layout.too_small, size))
            return
        self.hint.least = 3 if height >= _TALL else 2
        self.hint.fit()
        advice = len(self._tutor_lines(width - 2))
        self.tutor.set_height(advice)
        rows = height - _FIXED_ROWS - self.hint.least - advice
        page = width - max(layout.COPY_MENU_WIDTH, width // 3) - 4
        summary = len(self.clipping.lines(page)) + 2 if self.clipping else 0
        share = layout.share_for(self.board, width, rows, aiming=aiming, summary=summary)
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
