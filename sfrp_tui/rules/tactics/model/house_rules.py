"""Where the rules can be read in two ways."""

from sfrp_tui.core.files.plan import HouseRule
from sfrp_tui.rules.tactics.model.state import State

AP = HouseRule(
    "ap",
    "Action points",
    "What +1 AP per turn means.",
    "refill",
    (
        ("refill", "AP refills every turn, and the pool grows by 1, up to 10"),
        ("carry", "Unspent AP is kept, and only 1 comes back each turn"),
    ),
)
FLANKING = HouseRule(
    "flanking",
    "Side and back attacks",
    "The rules offer a simpler way to play them.",
    "full",
    (
        ("full", "Blindside, blindspot and weakspot"),
        ("simple", "The attacker's stats gain 15% from the side and 30% from behind"),
    ),
)
HOUSE_RULES = (AP, FLANKING)


def is_default(state: State, rule: HouseRule) -> bool:
    return state.setup.rules.get(rule.key, rule.default) == rule.default
