"""A sheet or a part of one as the keys of a file, which its reader turns back into the same."""

from typing import Any

import attrs

from sfrp_tui.core.files.plan import Spelled
from sfrp_tui.rules.sfrp.engine.hooks.effect import bracketed
from sfrp_tui.rules.sfrp.model.sheet import Ability, Attack, CustomStatus, Sheet

_KEYS = {"grade": "class"}


def values_of(part: Sheet | Attack | Ability | CustomStatus) -> dict[str, Any]:
    """Whatever is at its default is left out."""
    values = {}
    for field in attrs.fields(type(part)):
        value = getattr(part, field.name)
        if value != field.default and field.name != "card":
            key = _KEYS.get(field.name, field.name)
            values[key] = bracketed(value) if key == "effects" else _plain(value)
    return values


def _plain(value: object) -> object:
    if isinstance(value, tuple):
        return [*map(_plain, value)]
    if isinstance(value, Attack | Ability | CustomStatus):
        return values_of(value)
    return str(value) if isinstance(value, Spelled) else value
