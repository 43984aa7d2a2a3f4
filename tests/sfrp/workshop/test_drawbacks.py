"""What drawbacks are worth, and how cooldowns and charges are shared out."""

import pytest

from sfrp_tui.rules.sfrp.workshop.price_list import unclear
from sfrp_tui.rules.sfrp.workshop.price_list.amounts import Worth
from tests.sfrp.workshop.bench import deals, line, priced

WORTHS = {
    "Last Action; Not After Cooldown; Not After Panel Change; Drawback (tier 1)": Worth(turns=1),
    "Extra Action; Easily Avoided; Only Attack; After Panel Change": Worth(turns=2),
    "Only on (Grass); Drawback (tier 2, at night)": Worth(turns=2),
    "Only After (Kick); Drawback (tier 3); Blowback (Kick)": Worth(levels=1),
    "Blowback (Kick, Chop, Throw)": Worth(levels=3),
    "Self-Debuff (Poison); Card Sacrifice (Standard)": Worth(levels=1),
    "Self-Debuff (Burn); 1-Action Charge": Worth(full=1),
    "Self-Debuff (Freeze); Card Sacrifice (Mega); 1-Turn Held Charge": Worth(full=1, true_levels=1),
    "Card Sacrifice (Giga); Full-Turn Charge": Worth(full=2, true_levels=1, overcap=1),
    "2-Turn Held Charge": Worth(full=2, true_levels=2),
}


@pytest.mark.parametrize(
    ("drawback", "worth"),
    [(e, worth) for names, worth in WORTHS.items() for e in names.split("; ")],
)
def test_a_drawback_has_its_stated_worth(drawback, worth):
    assert line(f"[{drawback}]").worth == worth


@pytest.mark.parametrize(
    ("turns", "damage"), [(0, "Low"), (2, "Low"), (3, "Moderate"), (5, "Moderate"), (6, "Modest")]
)
def test_three_turns_of_cooldown_are_one_level(turns, damage):
    assert deals(f"[{turns}-Turn CD]", base="Low") == damage


def test_limited_is_one_full_level_and_restricted_two():
    assert deals("[1-Turn Limited Cooldown]") == "Great"
    assert deals("[1-Turn Restricted Cooldown]") == "Immense"
    assert deals("[0-Turn Restricted Cooldown]") == "High"


@pytest.mark.parametrize(
    ("hp", "amount", "worth"),
    [
        (100, "Pathetic", Worth(turns=1)),
        (100, "Pitiful", Worth(turns=1)),
        (100, "Low", Worth(turns=2)),
        (100, "Moderate", Worth(levels=1)),
        (200, "Pathetic", Worth()),
        (200, "Pitiful", Worth(turns=1)),
        (200, "Moderate", Worth(turns=1)),
        (200, "6%", Worth(turns=2)),
        (200, "High", Worth(levels=1)),
        (50, "Pathetic", Worth(turns=1)),
    ],
)
def test_self_damage_is_priced_by_the_hundreds_of_health(hp, amount, worth):
    assert line(f"[Self-Damage ({amount})]", hp=hp).worth == worth


def test_self_damage_stops_at_moderate_or_at_high_with_double_health():
    assert not priced("[Self-Damage (Moderate)]").faults
    assert "5% at most" in priced("[Self-Damage (Modest)]").faults[0]
    assert not priced("[Self-Damage (High)]", hp=200).faults
    assert "10% at most" in priced("[Self-Damage (Great)]", hp=200).faults[0]


def test_health_between_the_hundreds_is_called_unclear():
    assert unclear.ODD_HEALTH in priced("[Self-Damage (Low)]", hp=150).unclear
    assert unclear.ODD_HEALTH not in priced("[Self-Damage (Low)]", hp=200).unclear


def test_a_small_drawback_takes_off_the_cooldown_that_an_effect_adds():
    assert priced("[Burn]").attack.effects == ("1-Turn CD", "Close Range", "Burn")
    assert priced("[Burn] [Last Action]").attack.effects == ("Last Action", "Close Range", "Burn")


def test_no_drawback_shortens_a_mandatory_cooldown():
    assert "2-Turn Mandatory Cooldown" in priced("[Lock-On] [Extra Action]").attack.effects


def test_turns_from_several_drawbacks_add_up_to_a_level():
    assert deals("[1-Turn CD] [Self-Damage (Low)]", base="Low") == "Moderate"


def test_a_charge_or_cooldown_that_pays_for_an_effect_earns_nothing():
    assert deals("[Freeze]") == deals("[Freeze] [1-Action Charge]") == "Modest"
    assert deals("[Burn] [3-Turn CD]") == "Modest"
    assert deals("[Burn] [4-Turn CD]") == "High"
    assert "1 True Damage Level" not in priced("[Hits All] [1-Turn Held Charge]").attack.effects


def test_a_charge_beyond_what_is_owed_earns_in_full():
    assert deals("[Freeze] [2-Action Charge]", base="Moderate") == "Moderate"


def test_the_restricted_cooldown_of_a_rebound_earns_nothing():
    assert deals("[Rebound] [3-Turn Restricted Cooldown]") == "Modest"


def test_charges_for_two_effects_add_up_and_that_is_called_unclear():
    quote = priced("[Freeze] [Line]")
    assert "2-Action Charge" in quote.attack.effects
    assert unclear.SHARED_CHARGES in quote.unclear


def test_a_second_held_charge_on_a_chain_buys_one_action_as_in_battle():
    quote = priced("[3 Hits] [Avoided Separately] [2-Turn Held Charge]")
    assert quote.attack.damage.written == "Modest"
    assert "Avoided Separately (1 Action)" in quote.attack.effects


def test_a_held_charge_owed_for_something_else_does_not():
    effects = priced("[3 Hits] [Avoided Separately] [Hits All]").attack.effects
    assert {"2-Turn Held Charge", "Avoided Separately (each Action)"} <= {*effects}
