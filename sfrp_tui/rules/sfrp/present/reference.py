"""The rules reference, gathered from the same entries that the engine plays by."""

from collections.abc import Iterator
from functools import cache

from sfrp_tui.core.text import counted
from sfrp_tui.core.view.terms import Term
from sfrp_tui.rules.sfrp.engine.fighter.active_conditions import CUSTOM
from sfrp_tui.rules.sfrp.engine.hooks import book
from sfrp_tui.rules.sfrp.engine.timers import natural_cooldowns
from sfrp_tui.rules.sfrp.horde.nature import CLUSTER, CLUSTERED, NOISE_GENERATION, NOISE_PIERCE
from sfrp_tui.rules.sfrp.horde.noise import THRESHOLDS
from sfrp_tui.rules.sfrp.horde.terms import HORDE_BASICS
from sfrp_tui.rules.sfrp.model.house import RULES
from sfrp_tui.rules.sfrp.present.basics import BASICS

_KINDS = (
    "Turn",
    "Damage",
    "Response",
    "Movement",
    "Drawback",
    "Roleplay drawback",
    "Basic Breaker",
    "Intermediate Breaker",
    "Advanced Breaker",
    "Cut Survival",
    "Special Property",
    "Versatility",
    "Roleplay Effect",
    "Support",
    "Status",
    "Panel",
    "Cards",
    "Rewards",
    "Horde",
    "Noise",
    "Boss",
    "Your own",
    "House rule",
)


@cache
def terms() -> tuple[Term, ...]:
    found = (*BASICS, *HORDE_BASICS, *_effects(), *_panels(), *_horde(), *_house_rules())
    return tuple(sorted(found, key=lambda term: _KINDS.index(term.kind)))


def _effects() -> Iterator[Term]:
    for rule in book.EFFECTS.values():
        text = rule.help
        if status := book.STATUSES.get(rule.name):
            turns = natural_cooldowns.BY_TIER[status.tier]
            rest = f"natural cooldown {counted(turns, 'turn')}" if turns else "once a turn"
            text = f"Tier {status.tier}, {rest}. {text}"
        spelling = f"[{rule.example or rule.name}]"
        yield Term(rule.name, rule.kind, text, rule.ruling, spelling, rule.aliases)
    custom = book.STATUSES[CUSTOM]
    yield Term(custom.name, "Your own", custom.help, custom.ruling)


def _panels() -> Iterator[Term]:
    for panel in book.PANELS.values():
        lasts = "" if panel.plain else f" An artificial one lasts {counted(panel.turns, 'turn')}."
        spelling = f"[Panel ({panel.name}, self)]"
        yield Term(panel.name, "Panel", panel.help + lasts, panel.ruling, spelling, panel.aliases)


def _horde() -> Iterator[Term]:
    for threshold in THRESHOLDS:
        yield Term(threshold.title, "Noise", threshold.help, threshold.ruling)
    for ability in (NOISE_PIERCE, CLUSTERED, CLUSTER, NOISE_GENERATION):
        yield Term(ability.name, "Boss", ability.help, ability.ruling)


def _house_rules() -> Iterator[Term]:
    for rule in RULES:
        values = "; ".join(f"{value}: {words}" for value, words in rule.values) or "A number"
        ruling = f"{values}. The default is {rule.default}."
        yield Term(rule.key, "House rule", f"{rule.label}. {rule.help}", ruling)
