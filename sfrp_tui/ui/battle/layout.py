"""Sharing the terminal's rows between the board and the work below it."""

from attrs import evolve, frozen

from sfrp_tui.core.view.board import Board
from sfrp_tui.ui.battle.board import board_lines, height_beside, least_height
from sfrp_tui.ui.battle.grid import legend_lines, room_for
from sfrp_tui.ui.widgets.lines import BOLD, QUIET, Line, paragraphs

SMALLEST = (60, 18)
COPY_MENU_WIDTH = 30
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


def too_small(size: tuple[int, int], width: int) -> list[Line]:
    return [
        *paragraphs("This window is too small for the battle.", width, BOLD),
        *paragraphs(
            f"It is {size[0]} by {size[1]}, and needs {SMALLEST[0]} by {SMALLEST[1]}. "
            "Make it larger, or the text smaller. Ctrl+Q quits.",
            width,
            QUIET,
        ),
    ]
