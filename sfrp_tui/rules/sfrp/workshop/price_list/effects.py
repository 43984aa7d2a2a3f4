"""What each effect costs."""

from collections.abc import Callable

from attrs import evolve

from sfrp_tui.rules.sfrp.effects.inflicting import Inflict, afflicts
from sfrp_tui.rules.sfrp.engine.hooks.effect import OWN, Effect, profile_of
from sfrp_tui.rules.sfrp.engine.hooks.use import is_support
from sfrp_tui.rules.sfrp.model.sheet import Attack, Sheet
from sfrp_tui.rules.sfrp.workshop.price_list import ladder, unclear
from sfrp_tui.rules.sfrp.workshop.price_list.amounts import FREE, Cost, Price
from sfrp_tui.rules.sfrp.workshop.price_list.drawbacks import DRAWBACKS, status_tier
from sfrp_tui.rules.sfrp.workshop.price_list.grades import grade_named

_LEVEL, _TURN = Cost(levels=1), Cost(turns=1)
_ACTION, _HELD, _FULL_TURN = Cost(actions=1), Cost(held=1), Cost(full_turns=1)

BREAKERS = {1: _LEVEL, 2: Cost(full=1, turns=1), 3: Cost(full=1, held=1)}
STATUS_TIERS = {0: _LEVEL, 1: _LEVEL, 2: _LEVEL + _TURN, 3: _LEVEL + _ACTION}
# Each tier's cost, and its heaviest part, which is paid again to make it last longer.
AUGMENT_TIERS = {
    1: (_LEVEL, _LEVEL),
    2: (_LEVEL + _TURN, _TURN),
    3: (_LEVEL + _ACTION, _ACTION),
    4: (_LEVEL * 2 + _HELD, _HELD),
    5: (_LEVEL * 3 + _FULL_TURN, _FULL_TURN),
}
_AUGMENT_TURNS = 2
_REBOUND = Cost(levels=1, held=1, restricted=3)
_REBOUND_SHARE, _SHARE_FOR_A_TURN = 50, 10

FIXED = {
    "Bane": Price(Cost(full=1, held=1, mandatory=1)),
    "Overcome": Price(Cost(full=1, turns=1)),
    "Cleave": Price(Cost(full=1, actions=1)),
    "Interrupt": Price(Cost(full=1, turns=1)),
    "Weaken": Price(Cost(full=1, held=1)),
    "Pinpoint": Price(Cost(full=1, held=1)),
    "Alternative Use": Price(_LEVEL + _TURN),
    "Automatic": Price(Cost(levels=1, mandatory=1), unclear=(unclear.AUTOMATIC,)),
    "Advancing": Price(_LEVEL + _ACTION + _TURN),
    "Spread": Price(_LEVEL + _ACTION),
    "Line": Price(_LEVEL + _ACTION),
    "Hits All": Price(_LEVEL + _HELD),
    "Combo": Price(_LEVEL + _HELD),
    "Split Targets": Price(_LEVEL),
    "Lock-On": Price(Cost(levels=1, mandatory=2)),
    "Close Range": Price(_LEVEL + _TURN),
    "Reach": Price(_LEVEL + _TURN),
    "Long Range": Price(_LEVEL + _TURN),
    "Hits": Price(unclear=(unclear.HITS,)),
}

_NOT_NATURAL = "The rules do not let an attack be built with it."
_NO_PRICE = "The rules give it no price."
_SUPPORT = "Defenses, healing and panels are not in the rules' price list."
FOR_STAFF = {
    "Arena Quarters": "The rules give that range only with Hits All or Spread.",
    **dict.fromkeys(("True Damage", "Execute"), _NOT_NATURAL),
    **dict.fromkeys(
        ("Auto-Hit", "Cut Survival", "Unrestorable", "Cluster Burst", "Spend"), _NO_PRICE
    ),
    **dict.fromkeys(("Shield", "Barrier", "Aura", "Obstacle", "Summon"), _SUPPORT),
    **dict.fromkeys(("Unbreakable", "Uncuttable", "Heal", "Panel"), _SUPPORT),
}


def price_of(effect: Effect, attack: Attack, sheet: Sheet) -> Price:
    """One effect or drawback on that attack. Cooldowns and charges are for `timing`."""
    price = _list_price(effect, attack, sheet)
    cost, grade = price.cost, grade_named(attack.grade)
    if not grade.eases_charges:
        return price
    doubts = [unclear.EASED_ACTION] if cost.actions else []
    if cost.held or (cost.full_turns and grade.eases_full_turns):
        doubts.append(unclear.EASED_HELD)
    return evolve(price, cost=grade.eased(cost), unclear=(*price.unclear, *doubts))


def _list_price(effect: Effect, attack: Attack, sheet: Sheet) -> Price:
    name = effect.rule.name
    if effect.rule.breaker:
        return Price(BREAKERS[effect.rule.breaker])
    if isinstance(effect.rule, Inflict):
        return _status(effect, effect.rule.tier_of(effect))
    if name in DRAWBACKS:
        return DRAWBACKS[name](effect, sheet)
    if name in SCALED:
        return SCALED[name](effect, attack, sheet)
    return FIXED.get(name) or Price(staff=FOR_STAFF.get(name, _NO_PRICE))


def _status(effect: Effect, tier: int) -> Price:
    changed = "The rules price a status only as they describe it." if effect.turns else ""
    return Price(STATUS_TIERS[tier], staff=changed)


def _tiered(effect: Effect, attack: Attack, sheet: Sheet) -> Price:
    tier = effect.number
    return Price(STATUS_TIERS[tier], unclear=(unclear.NOT_FOR_ALL,) if tier > 1 else ())


def _own(effect: Effect, attack: Attack, sheet: Sheet) -> Price:
    tier = status_tier(effect.words[0], sheet)
    if tier is None or effect.words[1:]:
        return Price(staff="It is not an effect of the rules.")
    return Price(STATUS_TIERS[tier], unclear=(unclear.OWN_STATUS,))


def _empower(effect: Effect, attack: Attack, sheet: Sheet) -> Price:
    """Each status on the attack is paid for a second time."""
    statuses = (
        _list_price(each, attack, sheet).cost
        for each in profile_of(attack.effects).effects
        if afflicts(each)
    )
    cost = sum(statuses, FREE)
    return Price(cost, remark="" if cost else "the price of its status again")


def _by_level(effect: Effect, attack: Attack, sheet: Sheet) -> Price:
    return Price(_LEVEL * ladder.steps_to(effect.number, grade_named(attack.grade).key) + _ACTION)


def _sustain(effect: Effect, attack: Attack, sheet: Sheet) -> Price:
    return Price(Cost(full=1, turns=effect.number, actions=int(effect.number == 3)))


def _augment(effect: Effect, attack: Attack, sheet: Sheet) -> Price:
    cost, heaviest = AUGMENT_TIERS[effect.number]
    longer = max(0, effect.turns - _AUGMENT_TURNS)
    doubts = (unclear.AUGMENT, unclear.AUGMENT_LENGTH) if longer else (unclear.AUGMENT,)
    return Price(cost + heaviest * longer, unclear=doubts)


def _rebound(effect: Effect, attack: Attack, sheet: Sheet) -> Price:
    turns = max(0, -(-(effect.number - _REBOUND_SHARE) // _SHARE_FOR_A_TURN))
    return Price(_REBOUND + Cost(restricted=turns, held=effect.turns - 1))


def dual_price(first: Attack, second: Attack | None) -> Price:
    """What each half gives up. No one target can meet both an attack and a support."""
    supports = {is_support(half, profile_of(half.effects)) for half in (first, second or first)}
    return Price(_LEVEL) if len(supports) > 1 else Price(_LEVEL * 2, unclear=(unclear.DUAL,))


def _avoided_separately(effect: Effect, attack: Attack, sheet: Sheet) -> Price:
    return Price(_LEVEL + _HELD * (2 if in_one_action(attack) else 1))


def in_one_action(attack: Attack) -> bool:
    """Whether a chain's hits all take one Action, as a battle would play it."""
    profile = profile_of(attack.effects)
    return profile.held_charges > 1 if profile.one_action is None else profile.one_action


SCALED: dict[str, Callable[[Effect, Attack, Sheet], Price]] = {
    "Powerful": _by_level,
    "Drain": _by_level,
    "Sustain": _sustain,
    "Empower": _empower,
    "Wind": _tiered,
    "Restore": _tiered,
    "Augment": _augment,
    "Multi-Use": lambda effect, *_: Price(Cost(full=effect.number)),
    "Dual Baseline": lambda e, attack, sheet: dual_price(attack, sheet.arsenal.get(e.words[0])),
    "Rebound": _rebound,
    "Avoided Separately": _avoided_separately,
    OWN: _own,
}
