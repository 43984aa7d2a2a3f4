"""A state from a format 1 save, as today's model has it.

A key that is left out takes whatever value a replay of the steps gives it.
"""

import re
from typing import Any

from sfrp_tui.rules.sfrp.model import marks

Table = dict[str, Any]

# Format 1 kept these as phrases. Each pattern's groups are the parts of today's key.
_TALLY_MARKS = {
    "panel changed": marks.PANEL_CHANGED,
    "heavy attack used": marks.HEAVY_USED,
    "whole turn charged": marks.WHOLE_TURN_CHARGED,
    "entered Phase": marks.PHASED,
    "weakness met": marks.WEAKNESS_MET,
    r"attacked by (\d+) (\w+)": marks.ATTACKED_BY,
    r"sole attack on (\d+)": marks.SOLE_ATTACK,
    r"use (\d+) aimed at (\d+)": marks.AIMED,
    r"phased by (\d+)": marks.PHASED_BY,
    r"stripped by (\d+)": marks.STRIPPED,
    r"regained from (\d+)": marks.REGAINED,
    r"pooled from (\d+)": marks.POOLED,
    r"pool dealt by (\d+)": marks.POOL_DEALT,
    "attack from (.+)": marks.ATTACK_FROM,
    "attack on (.+)": marks.ATTACK_ON,
}
_STATUS_MARKS = {
    "hit by two attacks": "struck",
    "landed two attacks": "landed",
    "spent before": "spent_before",
    "landed on turn": "landed_on",
}
_LAST_ACTION = " had to be the last Action of the turn."
_BOSS = " (all Zenny is doubled)"


def upgraded_state(values: Table) -> Table:
    in_a_pair, thread = len(values["fighters"]) == 2, values["thread"]
    return _without(values, "opened_at") | {
        "fighters": [_fighter(each, in_a_pair) for each in values["fighters"]],
        "pending": [*map(_strike, values["pending"])],
        "awaiting": [*map(_strike, values["awaiting"])],
        "thread": thread | {"rewards": [*map(_reward, thread["rewards"])]},
    }


def _fighter(values: Table, in_a_pair: bool) -> Table:
    # Phase ran on one attacker's clock. Among several, only a replay can give their joint one.
    phase = [{"beat": each["beat"]} if in_a_pair else {} for each in values["phase"][-1:]]
    return _renamed(values, {"rests": "natural_cooldowns"}) | {
        "phase": phase,
        "tally": _tally(values["tally"]),
        "statuses": [
            each | {"marks": _renamed(each["marks"], _STATUS_MARKS)} for each in values["statuses"]
        ],
    }


def _tally(values: Table) -> Table:
    return _without(values, "aimed_at") | {
        "ended_by": values["ended_by"].removesuffix(_LAST_ACTION),
        "marks": {_tally_mark(old): count for old, count in values["marks"].items()},
    }


def _tally_mark(old: str) -> str:
    for pattern, kind in _TALLY_MARKS.items():
        if found := re.fullmatch(pattern, old):
            return marks.key(kind, *found.groups())
    return old


def _strike(values: Table) -> Table:
    return _renamed(values, {"deed": "action"})


def _reward(values: Table) -> Table:
    rest = dict(values)
    reason = rest.pop("reason")
    if noise := re.fullmatch(r"(\d+)% Noise", reason):
        return rest | {"kind": "noise", "number": int(noise[1])}
    if not values["wave"]:
        return rest | {"kind": "boss", "name": reason.removesuffix(_BOSS)}
    return rest | {"kind": "virus", "name": reason}


def _renamed(values: Table, names: dict[str, str]) -> Table:
    return {names.get(key, key): value for key, value in values.items()}


def _without(values: Table, key: str) -> Table:
    return {other: value for other, value in values.items() if other != key}
