"""Baselines, caps, the ladder, Signature and Giga Attacks, and the ledger."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from sfrp_tui.rules.sfrp.engine.hooks import book
from sfrp_tui.rules.sfrp.engine.hooks.effect import bracketed, read_effect
from sfrp_tui.rules.sfrp.model.damage import LEVELS, Damage
from sfrp_tui.rules.sfrp.model.sheet import Sheet
from sfrp_tui.rules.sfrp.workshop.appraisal import appraise
from sfrp_tui.rules.sfrp.workshop.price_list import unclear
from sfrp_tui.rules.sfrp.workshop.price_list.amounts import Cost
from sfrp_tui.rules.sfrp.workshop.price_list.baselines import BASELINES, baseline_named
from sfrp_tui.rules.sfrp.workshop.pricing.quote import choices_in, quote
from tests.sfrp.workshop.bench import deals, line, priced

ENTRIES = {
    "Martial Arts": ("melee", "High", "Incredible", "[Close Range]", 1, None),
    "Whips": ("melee", "Modest", None, "[Reach]", 2, 3),
    "Staves": ("melee", "Modest", "High", "[Reach] [Defense]", 2, 3),
    "Emanations": (
        *("melee", "Moderate", "Immense"),
        *("[1-Action Charge] [3-Turn Mandatory Cooldown] [Hits All]", 2, 1),
    ),
    "Basic Artillery": ("ranged", "Moderate", None, "", 1, None),
    "Specialized Artillery": (
        "ranged",
        "Low",
        "Immense",
        "[1-Action Charge] [Long Range]",
        2,
        None,
    ),
    "Blasts": ("ranged", "Low", None, "[1-Action Charge] [Spread]", 1, None),
    "High Ordinance": ("ranged", "High", "Outstanding", "[1-Turn Held Charge] [Spread]", 1, 1),
}


def test_the_eight_baselines_at_a_base_of_high():
    def entry(baseline):
        made = priced(baseline=baseline.name)
        attack, cap = made.attack, made.cap and made.cap.written
        limits = baseline.traits, baseline.conversions
        return attack.range, attack.damage.written, cap, bracketed(attack.effects), *limits

    assert {baseline.name: entry(baseline) for baseline in BASELINES} == ENTRIES


@pytest.mark.parametrize("typed", ["high ordnance", "High-Ordinance Baseline", "HIGH ORDINANCE"])
def test_a_baseline_is_known_in_any_spelling(typed):
    assert baseline_named(typed).name == "High Ordinance"


def test_plain_levels_count_the_empty_ones_and_full_levels_skip_them():
    assert deals("[Blowback (A)]") == "High"
    assert deals("[Blowback (A, B)]") == "Great"
    assert deals("[Blowback (A, B, C, D)]") == "Immense"
    assert deals("[1-Action Charge]") == "Great"
    assert deals("[Break]", base="Great") == "High"


def test_only_full_levels_go_past_outstanding():
    assert deals("[6-Turn CD]", base="Outstanding") == "Outstanding"
    assert deals("[1-Action Charge]", base="Outstanding") == "Outstanding + 10%"
    assert deals("[2-Action Charge] [Break]", base="Outstanding") == "Outstanding + 10%"


def test_the_cap_holds_the_damage_and_a_full_turn_charge_lifts_it_by_one():
    assert deals("[3-Action Charge]", "Staves") == "High"
    assert deals("[3-Action Charge] [Full-Turn Charge]", "Staves") == "Great"
    assert str(priced("[3-Action Charge]", "Staves").sums[-1]) == "Cap: held to High"


def test_a_baseline_with_no_cap_says_so_once_it_is_raised():
    assert unclear.NO_CAP not in priced("", "Whips").unclear
    assert unclear.NO_CAP in priced("[1-Action Charge]", "Whips").unclear


def test_the_order_of_levels_is_called_unclear_only_where_it_matters():
    assert unclear.ORDER in priced("[1-Action Charge] [3-Turn CD]", base="Modest").unclear
    assert unclear.ORDER not in priced("[1-Action Charge] [3-Turn CD]", base="Pitiful").unclear


def test_an_attack_can_be_paid_down_to_harmless_and_no_further():
    assert not priced("[Break] [Poison]", base="Pitiful").faults
    over = priced("[Break] [Poison] [Knockup] [Ground]", base="Pitiful")
    assert over.attack.damage == Damage()
    assert over.faults[0].startswith("It costs 2 levels more than it has.")


def test_an_automatic_attack_starts_from_half_and_cannot_be_raised():
    assert deals("[Automatic]", base="Great") == "Moderate"
    assert deals("[Automatic] [Blowback (A, B, C)]", base="Great") == "Modest"


def test_a_signature_attack_gains_a_full_level_and_the_worth_of_its_held_charge():
    made = priced(baseline="Staves", grade="signature")
    assert (made.attack.damage.written, made.cap.written) == ("Great", "Great")
    assert made.attack.effects == (
        *("1-Turn Held Charge", "1-Turn Mandatory Cooldown"),
        *("Reach", "Defense", "1 True Damage Level"),
    )
    assert "20,000z" in str(made.ledger[2])


def test_a_giga_attack_starts_at_the_cap_and_gains_the_worth_of_its_full_turn_charge():
    made = priced(base="Low", grade="giga")  # Low, +3 to the cap, +2 for the charge.
    assert (made.attack.damage.written, made.cap.written) == ("Immense", "Astounding")
    assert made.attack.effects[:2] == ("Full-Turn Charge", "3-Turn Mandatory Cooldown")
    assert "50,000z" in str(made.ledger[2])


def test_their_ladders_have_one_and_two_fewer_empty_levels():
    # Each stands at Immense before it spends three levels, or earns them.
    assert deals("[Blowback (A, B, C)]", base="Immense") == "Incredible"
    assert deals("[Blowback (A, B)]", base="High", grade="signature") == "Incredible"
    assert deals("[Blowback (A)]", base="High", grade="signature") == "Immense"
    assert deals("[Blowback (A)]", base="Low", grade="giga") == "Incredible"
    assert deals("[Blowback (A, B, C)]", base="Low", grade="giga") == "Astounding"


@pytest.mark.parametrize(
    ("effect", "signature", "giga"),
    [
        ("Freeze", Cost(levels=1, turns=1), Cost(levels=1, turns=1)),
        ("Hits All", Cost(levels=1, actions=1), Cost(levels=1, actions=1)),
        ("Augment (Rate +3, tier 5)", Cost(levels=3, full_turns=1), Cost(levels=3, held=1)),
    ],
)
def test_their_effects_ask_for_lighter_charges(effect, signature, giga):
    assert line(f"[{effect}]", grade="signature").cost == signature
    assert line(f"[{effect}]", grade="giga").cost == giga


def test_a_giga_attacks_cooldown_covers_three_turns_of_its_effects():
    def cooldown(effects, baseline="Martial Arts"):
        return [e for e in priced(effects, baseline, grade="giga").attack.effects if "Cool" in e]

    assert cooldown("[Burn] [Blind] [Confuse]") == ["3-Turn Mandatory Cooldown"]
    assert cooldown("[Burn] [Blind] [Confuse] [Bleed]") == ["4-Turn Mandatory Cooldown"]
    assert cooldown("[Burn]", "Emanations") == ["3-Turn Mandatory Cooldown"]


@pytest.mark.parametrize(("grade", "prestige"), [("signature", 1), ("giga", 3)])
def test_they_need_prestige(grade, prestige):
    assert not priced(grade=grade, prestige=prestige).faults
    assert f"needs Prestige {prestige}" in priced(grade=grade, prestige=prestige - 1).faults[0]


def test_the_ledger_shows_each_step():
    made = priced("[Burn] [Break] [4-Turn CD] [1-Turn Held Charge]", "Whips")
    assert [*map(str, made.ledger + made.sums)] == [
        "Base damage: High",
        "Whips: -1 Full level, Reach for free",
        "Burn: -1 level, CD 1",
        "Break: -1 level",
        "1-Turn Held Charge: +1 Full level, +1 True Damage Level",
        "CD 4: +1 level, 1 of them owed",
        "Levels: -1 in all, to Modest",
    ]


EXAMPLES = [read_effect(rule.example or rule.name).text for rule in book.EFFECTS.values()]


@settings(max_examples=150)
@given(
    st.lists(st.sampled_from(EXAMPLES), unique=True, max_size=7),
    st.sampled_from(BASELINES),
    st.sampled_from([*LEVELS, "12%"]),
    st.sampled_from(["standard", "signature", "giga"]),
)
def test_what_the_workshop_makes_it_also_passes(effects, baseline, base, grade):
    made = priced(bracketed(effects), baseline.name, base, grade, traits=("Fire",))
    sheet = Sheet("Ash", prestige=3, base_damage=Damage.from_text(base))
    checked = appraise(made.attack, sheet)
    assert (checked.quote.attack, checked.faults) == (made.attack, made.faults)
    assert quote(choices_in(made.attack, baseline, sheet), baseline, sheet).attack == made.attack
