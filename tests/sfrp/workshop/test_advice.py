"""The limits, and the advice on a whole sheet."""

import re
from pathlib import Path

import pytest

from sfrp_tui.cli import main
from sfrp_tui.core.view.board import Tone
from sfrp_tui.rules.sfrp.workshop.advice import advice
from sfrp_tui.rules.sfrp.workshop.appraisal import appraise
from sfrp_tui.rules.sfrp.workshop.price_list import unclear
from sfrp_tui.rules.sfrp.workshop.pricing.limits import NO_TRAIT
from tests.sfrp.workshop.bench import priced, sheet_with


def shot(name="Shot", **keys):
    return {"name": name, "damage": "Moderate", "traits": "Fire", **keys}


def appraised(*others, **keys):
    sheet = sheet_with(shot(**keys), *others)
    return appraise(sheet.attacks[0], sheet)


def section(sheet, heading):
    found = [each.lines for each in advice(sheet).sections if each.heading == heading]
    return [text.strip() for lines in found for text in lines]


@pytest.mark.parametrize(
    "effects",
    [
        "[Break] [Seek]",
        "[Cut] [Homing]",
        "[Bypass]",
        "[3 Hits] [Avoided Separately]",
        "[Automatic]",
    ],
)
def test_what_the_rules_allow_has_no_fault(effects):
    assert not priced(effects, base="Immense").faults


@pytest.mark.parametrize(
    ("effects", "fault"),
    [
        ("[Break] [Seek] [Cut]", "two breakers at most"),
        ("[Homing] [Pierce]", "must be Basic"),
        ("[Precision] [Break]", "the only breaker"),
        ("[Avoided Separately]", "needs several hits"),
        ("[Split Targets]", "needs several hits"),
        ("[4 Hits] [Avoided Separately]", "3 Actions"),
        ("[2 Hits] [Avoided Separately] [Combo]", "Combo cannot go with"),
        ("[Empower]", "needs a status"),
        ("[Automatic] [Burn] [Break]", "cooldown or charge: [Burn]."),
        ("[Long Range]", "cannot be used in melee"),
    ],
)
def test_what_the_rules_forbid_is_a_fault(effects, fault):
    (found,) = priced(effects, base="Immense").faults
    assert fault in found


def test_a_baseline_limits_the_traits_and_an_attack_needs_one():
    assert priced(traits=("Fire", "Wind")).faults == ("Martial Arts allows 1 trait, and it has 2.",)
    assert not priced(baseline="Whips", traits=("Fire", "Wind")).faults
    assert appraised(traits=[]).faults == (NO_TRAIT,)


@pytest.mark.parametrize(
    ("damage", "verdict", "tone"),
    [
        ("Moderate", "Fairly priced at Moderate.", Tone.GOOD),
        ("Low", "Within its price: it deals Low and pays for Moderate.", Tone.GOOD),
        (
            "6%",
            "Too strong: deals Moderate + 1%, but is priced for Moderate.",
            Tone.ALERT,
        ),
    ],
)
def test_the_verdict_compares_the_damage_with_what_is_paid_for(damage, verdict, tone):
    result = appraised(damage=damage)
    assert (result.verdict, result.tone) == (verdict, tone)


@pytest.mark.parametrize(
    ("keys", "fault"),
    [
        ({"effects": "[Freeze]"}, "call for [1-Action Charge]."),
        ({"effects": "[Lock-On] [2-Turn CD]"}, "call for [2-Turn Mandatory Cooldown]."),
        ({"baseline": "Blasts", "effects": "[1-Action Charge]"}, "call for [Spread]."),
        ({"baseline": "Whips", "effects": "[Reach]"}, "Whips is melee, but this is ranged."),
        ({"effects": "[1 True Damage Level]"}, "and earns 0."),
    ],
)
def test_an_attack_must_list_what_it_owes(keys, fault):
    (found,) = appraised(damage="Low", **keys).faults
    assert fault in found


def test_the_baseline_that_fits_best_is_taken_where_none_is_named():
    result = appraised(range="melee", effects="[Reach]")
    assert (result.quote.baseline.name, result.guessed) == ("Whips", True)


@pytest.mark.parametrize(
    ("keys", "words"),
    [
        ({"baseline": "Blades"}, "do not give its figures"),
        ({"baseline": "Blsats"}, "Did you mean Blasts?"),
        ({"damage": 0, "effects": "[Heal (High)]"}, "no baseline for a support"),
    ],
)
def test_what_no_baseline_covers_is_left_to_staff(keys, words):
    result = appraised(**keys)
    assert result.quote is None
    assert result.verdict.startswith("Staff must price") and words in result.verdict


def test_the_attacks_that_an_effect_names_are_looked_at():
    kick = shot("Kick", baseline="Martial Arts")
    assert "Kick has none" in appraised(kick, effects="[Only After (Kick)]").faults[0]
    effects = "[Alternative Use (Kick)] [1-Turn CD]"
    assert "Kick is Martial Arts" in appraised(kick, effects=effects).faults[0]


def test_both_halves_of_a_dual_baseline_pay_and_the_heavier_needs_count():
    half = shot("Bomb", baseline="Blasts")
    sheet = sheet_with(shot(baseline="Basic Artillery", effects="[Dual Baseline (Bomb)]"), half)
    first, second = (appraise(attack, sheet).quote.attack for attack in sheet.attacks)
    assert (first.damage.written, second.damage.written) == ("Pitiful", "Pathetic")
    assert "1-Action Charge" in first.effects


@pytest.mark.parametrize(
    ("weapons", "fault"),
    [
        ("ABCD" * 5, ""),
        ("ABCDE", "Fault: A character has 4 weapons at most, and here are A, B, C, D and E."),
        ("AAAaaa", "Fault: a has 6 attacks, and a weapon holds 5."),
        (" " * 21, "Fault: 4 weapons of 5 attacks make 20 at most, and the sheet has 21."),
    ],
)
def test_a_character_has_four_weapons_of_five_attacks(weapons, fault):
    sheet = sheet_with(*(shot(f"Shot {n}", weapon=name) for n, name in enumerate(weapons)))
    assert section(sheet, "The whole sheet") == [fault] * bool(fault)


def test_the_conversion_limit_counts_a_baselines_attacks_and_is_called_unclear():
    sheet = sheet_with(*(shot(name, baseline="Emanations") for name in ("Nova", "Pulse")))
    assert section(sheet, "The whole sheet") == [
        "Fault: Emanations has a Conversion Limit of 1, and the sheet has 2: Nova and Pulse."
    ]
    assert unclear.CONVERSIONS in section(sheet, "Where the rules are unclear")


def test_the_advice_ends_by_sorting_the_attacks():
    wall = {"name": "Wall", "effects": "[Shield (High)]"}
    sheet = sheet_with(shot(), shot("Cannon", damage="Great"), wall)
    assert section(sheet, "In short")[:3] == [
        "Paid for: Shot.",
        "To look at again: Cannon.",
        "For staff to price: Wall.",
    ]


def test_a_sheet_without_attacks_gets_no_advice():
    assert advice(sheet_with()) is None


def test_check_prints_the_advice_and_an_unfair_attack_is_no_failure(tmp_path, capsys):
    path = tmp_path / "ash.toml"
    path.write_text('name = "Ash"\n[[attacks]]\nname = "Cannon"\ndamage = "Great"', "utf-8")
    assert main(["check", str(path)]) == 0
    out = capsys.readouterr().out
    assert "Too strong: deals Great, but is priced for Pitiful." in out
    assert "If staff approved it, keep it." in out and "without fault" not in out


def test_the_manuals_example_is_what_check_prints(tmp_path, capsys):
    manual = (Path(__file__).parents[3] / "docs" / "workshop.md").read_text("utf-8")
    sheet, printed = re.findall(r"(?s)```(?:toml|text)\n(.*?)```", manual)
    (tmp_path / "ash.toml").write_text(sheet, "utf-8")
    main(["check", str(tmp_path / "ash.toml")])
    assert printed in capsys.readouterr().out


def test_a_dual_baseline_with_a_support_costs_one_level():
    buckler = {"name": "Buckler", "effects": "[Shield (Low)]"}
    sheet = sheet_with(
        shot(baseline="Basic Artillery", effects="[Dual Baseline (Buckler)]"), buckler
    )
    assert appraise(sheet.attacks[0], sheet).quote.attack.damage.written == "Low"
