"""All that can be put on an attack, with the usual forms of each."""

from collections.abc import Iterable

from sfrp_tui.rules.sfrp.effects.charge import ChargeRule
from sfrp_tui.rules.sfrp.effects.cooldown import PlainCooldown
from sfrp_tui.rules.sfrp.effects.support import GuardRule
from sfrp_tui.rules.sfrp.engine.hooks import book
from sfrp_tui.rules.sfrp.engine.hooks.effect import OWN, Effect, EffectRule, Naming, read_effect
from sfrp_tui.rules.sfrp.model.damage import LEVELS
from sfrp_tui.rules.sfrp.workshop.bench import Bench
from sfrp_tui.rules.sfrp.workshop.price_list.drawbacks import DRAWBACKS, self_damage_steps
from sfrp_tui.rules.sfrp.workshop.price_list.effects import FOR_STAFF
from sfrp_tui.rules.sfrp.workshop.pricing.quote import TRUE_LEVELS

_LEFT_TO_STAFF = "Priced by staff"
_SHELVES = (
    *("Basic Breaker", "Intermediate Breaker", "Advanced Breaker", "Status", "Special Property"),
    *("Cut Survival", "Roleplay Effect", "Versatility", "Damage", "Support"),
    *("Drawback", "Roleplay drawback", _LEFT_TO_STAFF),
)
_NEVER_CHOSEN = (TRUE_LEVELS, "Cluster Burst")
_GRADED = (
    *("Powerful", "Drain", "Sustain", "Wind", "Restore", "Augment", "Rebound"),
    *("Avoided Separately", "Self-Damage", "Self-Debuff", "Card Sacrifice", "Drawback"),
)
_AMOUNTS = [*LEVELS][1:]
_DETAILS: dict[str, Iterable[object]] = {
    **dict.fromkeys(("Action Charge", "Held Charge", "Multi-Use"), range(1, 6)),
    **dict.fromkeys(("Full-Turn Charge", "Sustain", "Restore"), range(1, 4)),
    **dict.fromkeys(("Powerful", "Drain", "Heal"), _AMOUNTS),
    "Hits": range(2, 11),
    "Wind": [f"{tier}, {way}" for tier in (1, 2, 3) for way in ("push", "pull")],
    "Rebound": [f"{share}%, {turns}" for turns in (1, 2) for share in range(50, 101, 10)],
    "Avoided Separately": ("each Action", "1 Action"),
    "Card Sacrifice": ("Standard", "Mega", "Giga"),
}


def is_drawback(rule: EffectRule) -> bool:
    return rule.name in DRAWBACKS or rule.kind == "Drawback"


def shelves(*, drawbacks: bool) -> dict[str, list[EffectRule]]:
    """The effects, or the drawbacks, under their headings."""
    found: dict[str, list[EffectRule]] = {shelf: [] for shelf in _SHELVES}
    for rule in book.EFFECTS.values():
        if rule.name not in _NEVER_CHOSEN and is_drawback(rule) is drawbacks:
            shelf = _LEFT_TO_STAFF if rule.name in (*FOR_STAFF, OWN) else rule.kind
            found.setdefault(shelf, []).append(rule)
    return {shelf: rules for shelf, rules in found.items() if rules}


def forms_of(rule: EffectRule, bench: Bench) -> list[Effect]:
    """Its usual forms, the slightest first. None if its details have to be written."""
    if not rule.example:
        return [read_effect(rule.name)]
    return [rule.read(str(details).split(", ")) for details in _details(rule, bench)]


def _details(rule: EffectRule, bench: Bench) -> Iterable[object]:
    if isinstance(rule, PlainCooldown):
        return range(1, 13)
    if isinstance(rule, GuardRule):
        return _AMOUNTS
    if rule.name == "Self-Damage":
        return sorted(self_damage_steps(bench.sheet))
    if rule.name == "Self-Debuff":
        statuses = (each for each in book.STATUSES.values() if each.name in book.EFFECTS)
        return [each.name for each in sorted(statuses, key=lambda s: s.tier) if each.tier]
    return book.PANELS if rule.name == "Only on" else _DETAILS.get(rule.name, ())


def measure_of(sample: Effect) -> str:
    """How much of it a sample's price is for, as words to follow the price."""
    if isinstance(sample.rule, PlainCooldown):
        return f", for {sample.number} turns"
    if isinstance(sample.rule, ChargeRule) or sample.rule.name in ("Blowback", "Multi-Use"):
        return ", for each"
    return ", at the least" if sample.rule.name in _GRADED else ""


def sample_of(rule: EffectRule, bench: Bench) -> Effect:
    """The form whose price stands for the effect's in a list."""
    if isinstance(rule, Naming):
        return rule.read(["another attack"])
    if isinstance(rule, PlainCooldown):
        return read_effect(rule.example)
    return next(iter(forms_of(rule, bench)), None) or read_effect(rule.example)
