"""The upper part of the screen: the map beside the panes, and the rows that they get."""

from collections.abc import Sequence

from attrs import evolve
from textual.containers import Horizontal

from sfrp_tui.core.frozen import frozen
from sfrp_tui.core.view.board import Board
from sfrp_tui.ui.board.fitting import board_lines, height_beside, least_height
from sfrp_tui.ui.board.grid import MapView, legend_lines, room_for
from sfrp_tui.ui.widgets.canvas import Canvas
from sfrp_tui.ui.widgets.lines import Line

_LEAST_WORK = 8
_USUAL_WORK = 11
_AIMING_WORK = 6
_ONE_BOX = 5
_LEAST_MAP = 6
_LEAST_PANES_WIDTH = 30


@frozen
class Share:
    height: int  # Of the board.
    map_width: int  # Zero if no map is shown.


def share_for(
    board: Board,
    width: int,
    rows: int,
    *,
    aiming: bool = False,
    summary: int = 0,
    reading: bool = False,
) -> Share:
    """`rows` are for the board and the work. `summary` is how many the Summary would like.

    While `reading` a list, the notices and a crowd take no rows from it.
    """
    utmost = max(1, rows - (_AIMING_WORK if aiming else _LEAST_WORK))
    usual = rows - max(_USUAL_WORK, rows * 9 // 20)
    least = least_height(board, width)
    # A crowd or a map may take rows from the menu, which scrolls. A Summary takes them back.
    crowded = min(least + _ONE_BOX, height_beside(board, width))
    most = max(least, min(usual, rows - summary)) if summary else max(usual, least, crowded)
    if reading:
        most = max(usual, least_height(evolve(board, notices=()), width))
    map_width = map_height = 0
    if board.map:
        map_width, map_height = room_for(board.map)
        map_width = min(map_width, width - _LEAST_PANES_WIDTH)
        map_height += len(legend_lines(board.map, map_width - 4))
        most = most if summary else max(most, map_height)
    if (most := min(most, utmost)) < _LEAST_MAP:
        map_width = map_height = 0
    height = max(len(board_lines(board, width - map_width, most)), min(map_height, most))
    return Share(height, map_width)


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
