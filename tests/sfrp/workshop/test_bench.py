"""Putting effects on an attack, and the catalogue that they come from."""

import pytest

from sfrp_tui.core.view.board import Tone
from sfrp_tui.rules.sfrp.engine.hooks import book
from sfrp_tui.rules.sfrp.engine.hooks.effect import read_effect
from sfrp_tui.rules.sfrp.workshop.appraisal import appraise
from sfrp_tui.rules.sfrp.workshop.bench import Bench
from sfrp_tui.rules.sfrp.workshop.catalogue import forms_of, sample_of, shelves
from tests.sfrp.workshop.bench import sheet_with

RULES = [r for kind in (False, True) for shelf in shelves(drawbacks=kind).values() for r in shelf]


def test_the_catalogue_lacks_only_what_a_player_cannot_choose():
    assert {*book.EFFECTS} - {rule.name for rule in RULES} == {"True Damage Level", "Cluster Burst"}


@pytest.mark.parametrize("rule", RULES, ids=lambda rule: rule.name)
def test_every_form_of_an_effect_can_be_put_on_an_attack(rule):
    bench = Bench.new()
    for form in (sample_of(rule, bench), *forms_of(rule, bench)):
        assert read_effect(form.text).rule is rule
        assert bench.adding(form.text).attack.effects == (form.text,)


def test_an_effect_takes_the_place_of_its_other_form_and_a_cooldown_of_any_other():
    bench = Bench.new().adding("Drain (Low)").adding("2-Turn CD").adding("Burn")
    bench = bench.adding("Drain (High)").adding("3-Turn Limited Cooldown")
    assert bench.attack.effects == ("Drain (High)", "3-Turn Limited Cooldown", "Burn")


def test_what_an_effect_owed_goes_with_it():
    made = Bench.new().adding("Freeze").quote.attack
    assert made.effects == ("1-Action Charge", "Freeze")
    assert Bench.of(made).without("Freeze").quote.attack.effects == ()


def test_the_forms_of_self_damage_follow_the_characters_health():
    forms = forms_of(book.EFFECTS["Self-Damage"], Bench.new().for_character(hp=200))
    assert [form.number for form in forms] == [2, 6, 10]


# With a base damage of High, Whips deal Modest, and Emanations Moderate.
WHIP = {"name": "Lash", "baseline": "Whips", "range": "melee", "traits": ["Fire"]}
WHIP |= {"damage": "Modest", "effects": "[Reach]"}
NOVA = WHIP | {"name": "Nova", "baseline": "Emanations", "damage": "Moderate"}
NOVA |= {"effects": "[Hits All] [1-Action Charge] [3-Turn Mandatory Cooldown]"}


@pytest.mark.parametrize(
    ("attacks", "paid"),
    [
        ([WHIP], True),
        ([NOVA], True),
        ([WHIP | {"damage": "Great"}], False),
        ([WHIP | {"range": "ranged"}], False),
        ([WHIP | {"baseline": "Blade"}], False),
        ([WHIP | {"effects": "[Reach] [2 True Damage Levels]"}], False),
        ([NOVA | {"effects": "[Hits All]"}], False),
        ([NOVA, NOVA | {"name": "Flash"}], False),
    ],
)
def test_the_workshop_and_the_check_agree_on_whether_an_attack_is_paid_for(attacks, paid):
    sheet = sheet_with(*attacks)
    assert (Bench.of(sheet.attacks[0], sheet).verdict[1] is Tone.GOOD) is paid
    assert (appraise(sheet.attacks[0], sheet).tone is Tone.GOOD) is paid


def test_a_reworked_attack_is_paid_for_only_once_it_reaches_the_sheets_damage():
    sheet = sheet_with(WHIP | {"damage": "High"})
    bench = Bench.of(sheet.attacks[0], sheet).changed(text="It cracks.")
    assert bench.verdict == ("Pays for Modest, not the sheet's High", Tone.ALERT)
    assert bench.adding("Action Charge (1)").verdict == ("Paid for", Tone.GOOD)
