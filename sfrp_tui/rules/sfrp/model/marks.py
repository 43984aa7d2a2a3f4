"""What a Tally counts until its fighter's next post opens. An entry may add keys of its own."""

MOVED = "moved"
PANEL_CHANGED = "panel_changed"
HEAVY_USED = "heavy_used"
WHOLE_TURN_CHARGED = "whole_turn_charged"
PHASED = "phased"
WEAKENED = "weakened"
WEAKNESS_MET = "weakness_met"

# These go through `key`, with the parts that are noted.
ATTACKED_BY = "attacked_by"  # The attacker, and the range.
SOLE_ATTACK = "sole_attack"  # The target.
AIMED = "aimed"  # A use, and one of its several targets.
STRIPPED = "stripped"  # The Action that took a charge.
REGAINED = "regained"  # The Action that gave one back.
POOLED, POOL_DEALT = "pooled", "pool_dealt"  # The attacker.
ATTACK_FROM, ATTACK_ON = "attack_from", "attack_on"  # The panel.
PHASED_BY = "phased_by"  # The target whose Phase met a guest's latest Action.
REMINDED = "reminded"  # The attack.

# Which of the leading parts are ids, and of what. A position renumbers them.
FIGHTER, OTHER = "fighter", "use or Action"
BY_ID = {
    AIMED: (OTHER, FIGHTER),
    **dict.fromkeys((STRIPPED, REGAINED), (OTHER,)),
    **dict.fromkeys((ATTACKED_BY, SOLE_ATTACK, POOLED, POOL_DEALT, PHASED_BY), (FIGHTER,)),
}


def key(kind: str, *parts: int | str) -> str:
    for part in parts:
        kind = f"{kind}:{part}"
    return kind
