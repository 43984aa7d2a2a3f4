"""The difference between two states, in the words that the panes use."""

from collections.abc import Iterator, Mapping
from typing import Any

from sfrp_tui.core.system import AnySystem
from sfrp_tui.core.view.board import Board, Pane, Standing

_NONE = "none"


def changes_between(system: AnySystem, before: Any, after: Any) -> list[str]:
    old, new = system.board(before), system.board(after)
    turns = ({"Turn": _turn(system.standing(state))} for state in (before, after))
    found = [*_differences("", *turns), *_differences("", _gauges(old), _gauges(new))]
    was, now = ({pane.title: pane for pane in board.panes} for board in (old, new))
    for title in was | now:
        found += _pane_changes(title, was.get(title), now.get(title))
    return found


def _turn(now: Standing) -> str:
    stage = now.stage.replace("-", " ")
    return "the battle is over" if now.over else f"round {now.round}, {now.poster}, {stage}"


def _gauges(board: Board) -> dict[str, str]:
    return {gauge.label: gauge.figures for gauge in board.gauges}


def _pane_changes(title: str, old: Pane | None, new: Pane | None) -> Iterator[str]:
    """Of someone who comes or goes, only the health is told: all else would differ as well."""
    if old and new and old.out == new.out:
        yield from _differences(f"{title} ", _values(old), _values(new))
    elif old and new:
        yield from _differences(f"{title} ", _health(old), _health(new))
        yield f"{title} is {'now out' if new.out else 'back in the battle'}."
    elif new:
        health = "".join(f", with {label} {figures}" for label, figures in _health(new).items())
        yield f"{title} is now in the battle{health}."
    else:
        yield f"{title} is no longer in the battle."


def _health(pane: Pane) -> dict[str, str]:
    return {meter.label: meter.figures for meter in pane.meters[:1]}


def _values(pane: Pane) -> dict[str, str]:
    meters = {meter.label: meter.figures for meter in pane.meters}
    return meters | {row.label: row.text for row in pane.rows if not row.private}


def _differences(lead: str, old: Mapping[str, str], new: Mapping[str, str]) -> Iterator[str]:
    for label in {**old, **new}:
        if (was := old.get(label, _NONE)) != (now := new.get(label, _NONE)):
            yield f"{lead}{label}: {was} -> {now}"
