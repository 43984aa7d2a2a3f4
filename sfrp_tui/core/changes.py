"""The difference between two states, in the words that the panes use."""

from typing import Any

from sfrp_tui.core.system import AnySystem
from sfrp_tui.core.view import Pane


def changes_between(system: AnySystem, before: Any, after: Any) -> list[str]:
    old, new = _values(system, before), _values(system, after)
    return [
        f"{label}: {old.get(label, 'none')} -> {new.get(label, 'none')}"
        for label in old | new
        if old.get(label) != new.get(label)
    ]


def _values(system: AnySystem, state: Any) -> dict[str, str]:
    board, now = system.board(state), system.standing(state)
    values = {"Turn": f"round {now.round}, {now.poster}, {now.stage}"}
    values |= {gauge.label: gauge.figures for gauge in board.gauges}
    for pane in board.panes:
        values |= _pane_values(pane)
    return values


def _pane_values(pane: Pane) -> dict[str, str]:
    meters = {f"{pane.title} {meter.label}": meter.figures for meter in pane.meters}
    return meters | {f"{pane.title} {row.label}": row.text for row in pane.rows if not row.private}
