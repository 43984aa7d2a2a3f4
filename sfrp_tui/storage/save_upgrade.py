"""The tables of a format 1 save, as format 2 has them."""

from typing import Any

from sfrp_tui.core.system import AnySystem


def upgraded(values: dict[str, Any], system: AnySystem) -> dict[str, Any]:
    """Format 1 kept words in its states, and beside each step what the step had met."""
    sections: dict[str, list[str]] = {}
    for event in values["state"].get("events", ()):
        sections.setdefault(event["section"], []).append(event["text"])
    post = [{"heading": heading, "lines": lines} for heading, lines in sections.items()]
    marks = {
        name: {"steps": values[name]["steps"], "state": _state(values[name]["state"], system)}
        for name in ("checkpoint", "waypoint")
        if name in values
    }
    return (
        values
        | marks
        | {
            "journal": _journal(values["journal"], system),
            "state": _state(values["state"], system),
            "post": {"sections": post},
        }
    )


def _state(values: dict[str, Any], system: AnySystem) -> dict[str, Any]:
    return system.upgraded_state(_without(values, "events"))


def _journal(values: dict[str, Any], system: AnySystem) -> dict[str, Any]:
    def steps(texts: list[str]) -> list[str]:
        parts = (text.partition("\t")[0].partition(": ") for text in texts)
        return [f"{head}{colon}{system.upgraded_step(line)}" for head, colon, line in parts]

    amendments = [each | {"added": steps(each["added"])} for each in values.get("amendments", ())]
    return _without(values, "unchecked") | {
        "steps": steps(values["steps"]),
        "amendments": amendments,
    }


def _without(values: dict[str, Any], key: str) -> dict[str, Any]:
    return {other: value for other, value in values.items() if other != key}
