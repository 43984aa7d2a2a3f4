"""The rulebook's entries by name. Each entry's own file puts it here."""

from __future__ import annotations

import re
from typing import TYPE_CHECKING, TypeVar

from sfrp_tui.core.command.names import find
from sfrp_tui.core.text import fold

if TYPE_CHECKING:
    from sfrp_tui.rules.sfrp.engine.hooks.effect import EffectRule
    from sfrp_tui.rules.sfrp.engine.hooks.panel import Panel
    from sfrp_tui.rules.sfrp.engine.hooks.scene import Scene
    from sfrp_tui.rules.sfrp.engine.hooks.status import Status

STATUSES: dict[str, Status] = {}
PANELS: dict[str, Panel] = {}
EFFECTS: dict[str, EffectRule] = {}
EFFECT_SPELLINGS: dict[str, EffectRule] = {}  # By `spelling_key`.
SCENES: dict[str, Scene] = {}

_FILLERS = frozenset({"a", "an", "of", "the", "tier", "turn", "x", "required"})

StatusT = TypeVar("StatusT", bound="type[Status]")
PanelT = TypeVar("PanelT", bound="type[Panel]")
EffectT = TypeVar("EffectT", bound="type[EffectRule]")


def spelling_key(text: str) -> str:
    """What is left of a name without its case, hyphens, plurals and small words."""
    words = (word.removesuffix("s") for word in re.findall(r"[^\W_]+", fold(text)))
    return "".join(word for word in words if word not in _FILLERS)


def add_effect(rule: EffectRule) -> None:
    EFFECTS[rule.name] = rule
    for name in (rule.name, *rule.aliases):
        EFFECT_SPELLINGS[spelling_key(name)] = rule


def effect(entry: EffectT) -> EffectT:
    add_effect(entry())
    return entry


def status(entry: StatusT) -> StatusT:
    STATUSES[entry.name] = entry()
    return entry


def panel(entry: PanelT) -> PanelT:
    PANELS[entry.name] = entry()
    return entry


def read_panel(text: str) -> str:
    """The name of the panel type that a player means."""
    names = {alias: name for name, entry in PANELS.items() for alias in (name, *entry.aliases)}
    typed = re.sub(r"(?i) panels?$", "", text.strip()).replace("-", " ")
    return names.get(typed.title()) or find(typed, {name: name for name in PANELS}, "panel")
