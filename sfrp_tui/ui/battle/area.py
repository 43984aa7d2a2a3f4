"""The upper part of the screen: the map, if there is one, beside the panes."""

from collections.abc import Sequence

from textual.containers import Horizontal

from sfrp_tui.core.view.board import Board
from sfrp_tui.ui.battle.board import board_lines
from sfrp_tui.ui.battle.grid import MapView
from sfrp_tui.ui.battle.layout import Share
from sfrp_tui.ui.widgets.canvas import Canvas
from sfrp_tui.ui.widgets.lines import Line


class PanesView(Canvas):
    """Each pane's lines are cached, so only a pane that changed is laid out and repainted."""

    board = Board(())

    def draw(self, width: int, height: int) -> Sequence[Line]:
        return board_lines(self.board, width, height)


class BoardArea(Horizontal):
    def __init__(self) -> None:
        self.map, self.panes = MapView(), PanesView()
        self.share = Share(-1, -1)
        super().__init__(self.map, self.panes)

    @property
    def board(self) -> Board:
        return self.panes.board

    def show(self, board: Board) -> None:
        self.panes.board, self.map.grid = board, board.map
        self.panes.redraw()
        self.map.redraw()

    def take(self, share: Share) -> None:
        if share != self.share:
            self.share, self.styles.height, self.map.styles.width = (
                share,
                share.height,
                share.map_width,
            )
