"""The board with nothing left out, as a page to read."""

from functools import partial

from sfrp_tui.core.view.board import Board, Map
from sfrp_tui.ui.board import grid, panes
from sfrp_tui.ui.board.area import BoardArea
from sfrp_tui.ui.dialogs.help import Reader
from sfrp_tui.ui.screens import ActionScreen
from sfrp_tui.ui.widgets.lines import Line, Span, joined, line, parted, plain, wrapped


def everything(board: Board, width: int) -> list[Line]:
    gauges = (joined((line(g.label, "bold"), line(g.figures), line(g.note))) for g in board.gauges)
    notices = (row for notice in board.notices for row in panes.notice_lines(notice, width))
    blocks = [
        [*(row for gauge in gauges for row in wrapped(gauge, width, 2)), *notices],
        *(
            [*wrapped(panes.title_of(pane), width), *panes.in_full(pane, width)]
            for pane in board.panes
        ),
        whole_map(board.map, width) if board.map else [],
    ]
    return parted(*blocks)


def whole_map(whole: Map, width: int) -> list[Line]:
    """A map that is wider than the page comes in strips, one under another."""
    across, rows = max(1, width // grid.CELL - 1), []
    for left in range(0, whole.width, across):
        columns = range(left, min(left + across, whole.width))
        drawn = grid.map_lines(whole, columns, range(whole.height))
        rows += [*(tuple(Span(text, ink) for text, ink, _ in row) for row in drawn), ()]
    return [*rows, *grid.legend_lines(whole, width)]


class BoardScreen(ActionScreen):
    """What a click on the board opens."""

    upper: BoardArea

    def action_details(self, key: str = "") -> None:
        """Show the pane with that key, or all of the board."""
        board = self.upper.board
        if pane := next((pane for pane in board.panes if pane.key == key), None):
            self.app.push_screen(Reader(plain(panes.title_of(pane)), partial(panes.in_full, pane)))
        else:
            self.app.push_screen(Reader("Everyone in full", partial(everything, board)))

    def action_whole_map(self) -> None:
        if whole := self.upper.board.map:
            self.app.push_screen(Reader("Map", partial(whole_map, whole)))
