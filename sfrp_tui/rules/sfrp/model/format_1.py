"""A state from a format 1 save, as today's model has it."""

from typing import Any


def upgraded_state(values: dict[str, Any]) -> dict[str, Any]:
    in_a_pair = len(values["fighters"]) == 2
    return values | {"fighters": [_fighter(each, in_a_pair) for each in values["fighters"]]}


def _fighter(values: dict[str, Any], in_a_pair: bool) -> dict[str, Any]:
    # Phase ran on one attacker's clock. Among several, only a replay can give their joint one.
    phase = [{"beat": each["beat"]} if in_a_pair else {} for each in values["phase"][-1:]]
    return values | {"phase": phase}
