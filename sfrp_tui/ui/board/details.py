"""The board with nothing left out, as a page to read."""

from functools import partial
from typing import Any

from textual.app import App

from sfrp_tui.core.view.board import Board, Map
from sfrp_tui.core.view.choices import Menu
from sfrp_tui.ui.board import grid, panes
from sfrp_tui.ui.dialogs.help import Reader
from sfrp_tui.ui.widgets.hint import Hint
from sfrp_tui.ui.widgets.lines import Line, Span, joined, line, parted, plain, wrapped
from sfrp_tui.ui.widgets.menu import note_lines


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


def open_details(app: App[Any], board: Board, key: str = "") -> None:
    """Show the pane with that key, or all of the board."""
    if pane := next((pane for pane in board.panes if pane.key == key), None):
        app.push_screen(Reader(plain(panes.title_of(pane)), partial(panes.in_full, pane)))
    else:
        app.push_screen(Reader("Everyone in full", partial(everything, board)))


def open_explanation(app: App[Any], menu: Menu, hint: Hint) -> None:
    """Show the whole of the hint, and of the menu's notes."""

    def page(width: int) -> list[Line]:
        return parted(hint.in_full(width), note_lines(menu.notes, width))

    app.push_screen(Reader(menu.title, page))


def open_map(app: App[Any], board: Board) -> None:
    if board.map:
        app.push_screen(Reader("Map", partial(whole_map, board.map)))
