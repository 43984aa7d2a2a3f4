"""Saves in format 1, whose states held words and whose rules have been corrected since."""

import re
from typing import Any

from attrs import evolve

from sfrp_tui.core.view.report import Report
from sfrp_tui.rules.skills.model.state import State

_STATUS = re.compile(r"(.+): HP (\d+)/\d+ \| SP (\d+)/\d+ \| Morale (\d+) \|")
_OLD_LABEL = re.compile(r"(Hit|Critical|Miss|Boost)(?: (\d+)(?:/(\d+))?)?|.*, (Aftereffect)")


def upgraded_state(values: dict[str, Any]) -> dict[str, Any]:
    """Format 1 kept a task's source, and that its amount was rolled, in words."""
    values = values | {"agenda": [*map(_upgraded_task, values.get("agenda", ()))]}
    return {"aftereffects" if key == "aftermaths" else key: each for key, each in values.items()}


def _upgraded_task(old: dict[str, Any]) -> dict[str, Any]:
    task, skill = dict(old), old.get("use", {}).get("skill", "")
    label = task.pop("label", "")
    task["source"] = {"name": label}
    if skill and label != skill and (found := _OLD_LABEL.fullmatch(label)):
        part, number, hits = found[1] or found[4], int(found[2] or 0), int(found[3] or 0)
        name = skill if found[4] else ""
        task["source"] = {"part": part.lower(), "name": name, "number": number, "hits": hits}
    for (number, source), *rest in filter(None, [task.get("amount", {}).get("parts")]):
        dice = source.removeprefix("rolled on ")
        task["amount"] = {"parts": [[number, dice], *rest], "rolled": dice != source}
    return task


def as_posted(state: State, summary: Report) -> State:
    """The state with the HP, SP and morale that a saved Summary gives those who still fight."""
    lines = (line for each in summary.sections if each.heading == "Status" for line in each.lines)
    posted = {found[1]: found for found in map(_STATUS.match, lines) if found}
    fighters = tuple(
        evolve(each, hp=int(got[2]), sp=int(got[3]), morale=int(got[4]))
        if not each.out and (got := posted.get(state.name(each.id)))
        else each
        for each in state.fighters
    )
    return evolve(state, fighters=fighters)
