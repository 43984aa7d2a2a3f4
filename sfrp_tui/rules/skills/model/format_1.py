"""Saves in format 1, whose states held words."""

import re
from typing import Any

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
