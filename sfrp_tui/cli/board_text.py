"""A battle's panes and choices as plain lines."""

import json
import unicodedata
from collections.abc import Iterable, Iterator
from string import ascii_uppercase

from sfrp_tui.core.battle.battle import Battle
from sfrp_tui.core.view.board import Map, Meter, Pane, Row
from sfrp_tui.core.view.choices import Choice, Menu, Several, Submenu

_MENU_DEPTH = 1


def state_json(battle: Battle) -> str:
    return json.dumps(battle.system.as_json(battle.state), indent=2)


def board_lines(battle: Battle, title: str) -> Iterator[str]:
    board, now = battle.system.board(battle.state), battle.standing
    yield " | ".join(filter(None, [title, f"Round {now.round}", board.detail]))
    yield "The battle is over." if now.over else f"Post {now.post}: {now.poster}, {now.stage}"
    yield from _table([*map(_as_row, board.gauges), *board.notices], "")
    if board.map:
        yield from ("", *_map_lines(board.map))
    for pane in board.panes:
        yield from ("", _heading(pane), *_table([*map(_as_row, pane.meters), *pane.rows], "  "))
    yield from _menu_lines(battle.system.menu(battle.state))


def what_next(battle: Battle) -> Iterator[str]:
    """Whose move it is, and what they have before them."""
    if (now := battle.standing).over:
        yield "The battle is over."
    elif now.finished:
        yield f"Now: {now.poster}, {now.stage}."
    else:
        menu = battle.system.menu(battle.state)
        yield f"Now: {now.poster}, {now.stage}. {menu.title}"
        yield from _table([*menu.notes], "  ")


def _heading(pane: Pane) -> str:
    words = (pane.remark, pane.side, "posting" if pane.active else "", "out" if pane.out else "")
    marks = ", ".join(filter(None, words))
    return f"{pane.title} ({marks})" if marks else pane.title


def _as_row(meter: Meter) -> Row:
    return Row(meter.label, f"{meter.figures}  {meter.note}")


def _table(rows: list[Row], indent: str) -> Iterator[str]:
    width = max((len(row.label) for row in rows), default=0)
    return (f"{indent}{row.label:<{width}}  {row.text}".rstrip() for row in rows)


def _map_lines(area: Map) -> Iterator[str]:
    yield "   " + "  ".join(ascii_uppercase[: area.width])
    for y in range(area.height):
        cells = (area.cells.get((x, y)) for x in range(area.width))
        glyphs = (_two_wide(cell.glyph if cell else ".") for cell in cells)
        yield f"{y + 1:>2} {' '.join(glyphs)}".rstrip()
    yield from area.legend


def _two_wide(glyph: str) -> str:
    width = sum(2 if unicodedata.east_asian_width(char) in "WF" else 1 for char in glyph)
    return glyph + " " * (2 - width)


def _menu_lines(menu: Menu) -> Iterator[str]:
    if rows := [*menu.notes, *menu.outlook, *_choice_rows(menu.choices, _MENU_DEPTH)]:
        yield from ("", menu.title, *_table(rows, "  "))


def _choice_rows(choices: Iterable[Choice], depth: int) -> Iterator[Row]:
    """Whole commands, or one as an example of many. A form can show only its label."""
    for choice in choices:
        ask = None if choice.refusal else choice.ask
        if isinstance(ask, Submenu) and depth:
            yield from _choice_rows(ask.open().choices, depth - 1)
        elif isinstance(ask, Submenu):
            usable = [each for each in ask.open().choices if not each.refusal]
            others = f" · or {', '.join(each.label for each in usable[1:])}" if usable[1:] else ""
            yield from (Row(row.label, row.text + others) for row in _choice_rows(usable[:1], 0))
        elif isinstance(ask, Several):
            example = ask.compose([name for name, _ in ask.options[: max(ask.least, 1)]])
            yield Row(example, f"(an example) {choice.preview}")
        else:
            outcome = f"Not now: {choice.refusal}" if choice.refusal else choice.preview
            yield Row(choice.command or f"({choice.label})", outcome)
