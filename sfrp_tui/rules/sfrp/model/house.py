"""House rules: readings that could decide who wins, and so can be changed."""

from typing import Literal

from attrs import evolve, fields_dict

from sfrp_tui.core.command.names import find
from sfrp_tui.core.errors import Unreadable
from sfrp_tui.core.files.plan import HouseRule
from sfrp_tui.core.files.table import as_flag, as_number, as_option, key_of
from sfrp_tui.core.frozen import frozen


@frozen
class House:
    defense_actions: int = 0
    phase_outlasts_turn: bool = False
    phase_spent_by: Literal["any-action", "attack-or-wait"] = "any-action"
    status_ticks_on_landing: bool = False
    multi_hit_rounding: Literal["up", "exact"] = "up"
    weakness_levels: int = 0
    strength_levels: int = 0
    warps_refill: Literal["custom", "turn", "never"] = "custom"
    exact_hit_triggers_undershirt: bool = True
    virus_attacks_per_warrior: bool = True
    new_hand_each_wave: bool = False
    noise_decay: int = 0
    boss_has_x_traits: bool = False

    def written(self, key: str) -> str:
        return str(getattr(self, key)).lower()

    def changed(self) -> list[str]:
        """Those that differ from the default, as KEY=VALUE."""
        return [f"{r.key}={self.written(r.key)}" for r in RULES if self.written(r.key) != r.default]


def _rule(
    key: str, label: str, help: str, *values: tuple[str, str], horde: bool = False
) -> HouseRule:
    return HouseRule(key, label, help, House().written(key), values, ("horde",) if horde else ())


RULES = (
    _rule(
        "defense_actions",
        "Separate Actions for defending",
        "With 0, parries and attacks draw on one pool. Otherwise the Response has this many.",
    ),
    _rule(
        "phase_outlasts_turn",
        "How long Phase lasts",
        "Whether Phase that nothing used up is still there for the next volley.",
        ("false", "Until the Response ends"),
        ("true", "Until something uses it up"),
    ),
    _rule(
        "phase_spent_by",
        "What uses Phase up",
        "Which of the attacker's Actions let Phase run out.",
        ("any-action", "Any Action"),
        ("attack-or-wait", "Only an attack on that target, or a wait"),
    ),
    _rule(
        "status_ticks_on_landing",
        "When status damage starts",
        "When Poison, Burn and Bleed first hurt. The total is the same.",
        ("false", "In the victim's next post"),
        ("true", "In the post where it lands"),
    ),
    _rule(
        "multi_hit_rounding",
        "Splitting damage into hits",
        "How 10% is shared among three hits.",
        ("up", "Round each hit up: 4, 4, 4"),
        ("exact", "Keep the total: 4, 3, 3"),
    ),
    _rule(
        "weakness_levels",
        "Extra levels for a weakness",
        "Full Damage Levels added to a hit on a weakness.",
    ),
    _rule(
        "strength_levels",
        "Levels off for a strength",
        "Full Damage Levels taken off a hit whose trait is one of the target's strengths.",
    ),
    _rule(
        "warps_refill",
        "When Warps come back",
        "The rules give Warps no refill.",
        ("custom", "With each new Custom"),
        ("turn", "Every turn"),
        ("never", "Never"),
    ),
    _rule(
        "exact_hit_triggers_undershirt",
        "A hit for exactly the HP left",
        "Whether a lethal hit with nothing to spare sets off an Undershirt.",
        ("true", "Triggers the Undershirt"),
        ("false", "Defeats outright"),
    ),
    _rule(
        "virus_attacks_per_warrior",
        "Virus attacks against a party",
        "How a virus's attacks per turn grow with the party.",
        ("true", "Its number for each warrior"),
        ("false", "Its number in all"),
        horde=True,
    ),
    _rule(
        "new_hand_each_wave",
        "Cards between waves",
        "Whether a new wave lets each warrior slot cards again.",
        ("false", "Keep the same hand"),
        ("true", "Slot a new hand"),
        horde=True,
    ),
    _rule(
        "noise_decay",
        "Noise lost in a quiet round",
        "Points of Noise lost in a round in which none was gained.",
        horde=True,
    ),
    _rule(
        "boss_has_x_traits",
        "The boss as an X virus",
        "Whether the boss has an X virus's four dodges and its Noise buff.",
        ("false", "Only what its entry lists"),
        ("true", "It dodges and gains from Noise"),
        horde=True,
    ),
)
_MOST = 1000


def with_rule(house: House, key: str, text: str) -> tuple[House, str]:
    """The house rules with one changed, and that rule's whole key."""
    rule = find(key_of(key), {rule.key: rule for rule in RULES}, "house rule")
    try:
        if fields_dict(House)[rule.key].type is bool:
            value: object = as_flag(text)
        else:
            value = as_option(text, dict(rule.values)) if rule.values else as_number(text, 0, _MOST)
    except Unreadable as problem:
        raise Unreadable(f"{rule.key}: {problem}") from problem
    return evolve(house, **{rule.key: value}), rule.key  # type: ignore[arg-type]
