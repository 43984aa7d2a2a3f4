"""What each drawback is worth. Cooldowns and charges are in `timing`, as effects use them up."""

from collections.abc import Callable

from sfrp_tui.core.text import fold
from sfrp_tui.rules.sfrp.engine.hooks import book
from sfrp_tui.rules.sfrp.engine.hooks.effect import Effect
from sfrp_tui.rules.sfrp.model.damage import LEVELS
from sfrp_tui.rules.sfrp.model.sheet import Sheet
from sfrp_tui.rules.sfrp.workshop.price_list import unclear
from sfrp_tui.rules.sfrp.workshop.price_list.amounts import Price, Worth

TURNS_TO_A_LEVEL = 3
LEVEL = Worth(levels=1)
LIMITED = Worth(full=1)
RESTRICTED = Worth(full=2)
ACTION_CHARGE = Worth(full=1)
HELD_CHARGE = Worth(full=1, true_levels=1)
FULL_TURN_CHARGE = Worth(full=2, true_levels=1, overcap=1)

_ROLEPLAY = {1: Worth(turns=1), 2: Worth(turns=2), 3: LEVEL}
_ROLEPLAY_TIERS = {
    "Last Action": 1,
    "Not After Cooldown": 1,
    "Not After Panel Change": 1,
    "Extra Action": 2,
    "Easily Avoided": 2,
    "Only Attack": 2,
    "After Panel Change": 2,
    "Only After": 3,
}
# For each 100% of Max HP, from the most that may be given up.
_SELF_DAMAGE = {"Moderate": LEVEL, "Low": Worth(turns=2), "Pathetic": Worth(turns=1)}
_SELF_DEBUFF = {1: LEVEL, 2: ACTION_CHARGE, 3: HELD_CHARGE}
_CARDS = {"Standard": LEVEL, "Mega": HELD_CHARGE, "Giga": FULL_TURN_CHARGE}


def self_damage_steps(sheet: Sheet) -> dict[int, Worth]:
    """The amounts of self-damage that earn this character something, largest first."""
    hundreds = max(1, sheet.hp // 100)
    return {LEVELS[level] * hundreds: worth for level, worth in _SELF_DAMAGE.items()}


def status_tier(name: str, sheet: Sheet) -> int | None:
    """The tier of a built-in status, or of one on the sheet."""
    tiers = {fold(each.name): each.tier for each in book.STATUSES.values()}
    tiers |= {fold(each.name): each.tier for each in sheet.statuses}
    return tiers.get(fold(name))


def _self_damage(effect: Effect, sheet: Sheet) -> Price:
    steps = self_damage_steps(sheet)
    doubts = (unclear.ODD_HEALTH,) if sheet.hp > 100 and sheet.hp % 100 else ()
    for points, worth in steps.items():
        if effect.number >= points:
            return Price(worth=worth, unclear=doubts)
    return Price(remark=f"nothing under {min(steps)}% at {sheet.hp} HP", unclear=doubts)


def _self_debuff(effect: Effect, sheet: Sheet) -> Price:
    tier = status_tier(effect.words[0], sheet) if effect.words else None
    if tier in _SELF_DEBUFF:
        return Price(worth=_SELF_DEBUFF[tier])
    return Price(staff="The rules price only a debuff that is known to be of tier 1, 2 or 3.")


def _only_on(effect: Effect, sheet: Sheet) -> Price:
    return Price(worth=_ROLEPLAY[2], unclear=(unclear.SEVERAL_PANELS,) if effect.words[1:] else ())


def _listed(effect: Effect, sheet: Sheet) -> Price:
    return Price(worth=_ROLEPLAY[_ROLEPLAY_TIERS[effect.rule.name]])


DRAWBACKS: dict[str, Callable[[Effect, Sheet], Price]] = {
    **dict.fromkeys(_ROLEPLAY_TIERS, _listed),
    "Only on": _only_on,
    "Drawback": lambda e, _: Price(worth=_ROLEPLAY[e.number], unclear=(unclear.OWN_DRAWBACK,)),
    "Blowback": lambda e, _: Price(worth=LEVEL * len({*map(fold, e.words)})),
    "Self-Damage": _self_damage,
    "Self-Debuff": _self_debuff,
    "Card Sacrifice": lambda e, _: Price(worth=_CARDS[e.words[0]]),
}
