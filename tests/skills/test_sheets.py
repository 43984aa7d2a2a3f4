import pytest

from sfrp_tui.core.view.terms import look_up
from sfrp_tui.rules.skills.system import SYSTEM
from sfrp_tui.storage import documents, finding
from tests.skills.arena import reaction, read, sheet, skill, strike

SAMPLES = ("kestrel", "marrow", "quill", "sorrel")


@pytest.mark.parametrize(
    ("entry", "message"),
    [
        (skill(tags=[]), "exactly one of"),
        (skill(tags="instant, activated"), "exactly one of"),
        (skill(tags="activated, stance, ammo", charges=1, spend="free"), "cannot be both"),
        (skill(tags="instant, forced"), "only for reactions"),
        (skill(trigger="self is hit"), "only for reactions"),
        (skill(priority="follow-up"), "only for reactions"),
        (skill(target="the attacker"), "only for reactions"),
        (skill(action="reaction", priority="interrupt"), "trigger ="),
        (skill(action="reaction", trigger="self is hit"), "priority ="),
        (skill(action="free"), '"action", "quick" or "reaction"'),
        (skill(cost=-1), "whole number from 0"),
        (skill(target="1 creature in range"), "speaks of its range"),
        (skill(range="melee"), "whom it affects"),
        (strike(range="ranged weapon"), 'tag "weapon"'),
        (strike(range="melee weapon"), 'tag "weapon"'),
        (strike(range="far"), "is not a range"),
        (strike(range="burst 1"), "either close"),
        (strike(range="close blast 3"), "two sizes"),
        (strike(range="close line 0"), "covers nothing"),
        (skill(target="self", attack="STR"), "Hit entries"),
        (skill(hit="1 damage"), "needs an attack"),
        (skill(miss="1 damage"), "needs an attack"),
        (strike(attack="STR, 3 hits", hit=["1 damage", "push 1"]), "has 3 hits"),
        (strike(critical="push 1"), "Perfects that it needs"),
        (strike(aftereffect="push 1"), "follows an Effect"),
        (strike(boost="0: push 1"), "at least 1 morale"),
        (skill(effect=""), "is empty"),
        (skill(effect="+1d"), "Boost of an attack"),
        (skill(effect="move to the square"), "target is 1 square"),
        (reaction("Late", "self is hit", "followup", effect="cancel"), "in an interrupt"),
        (reaction("Wrong", "self moves", "interrupt", effect="reduce damage by 1"), "to an attack"),
        (skill(tags="activated, ammo"), "charges = 3"),
        (skill(charges=2), "Only an Ammo"),
        (skill(duration=2), "does not last"),
        (skill(efect="1 damage"), 'Did you mean "effect"'),
    ],
)
def test_a_skill_that_breaks_the_rules_has_one_fault_that_says_why(entry, message):
    _, faults = read({"name": "Ann", "stats": {"STR": 1}, "skills": [entry]})
    assert [(message in fault.message, fault.warning) for fault in faults] == [(True, False)]


@pytest.mark.parametrize(
    ("entry", "message"),
    [
        (skill(tags="instant, wepon"), 'Did you mean "weapon"'),
        (skill(effect="apply Incapacitatd"), 'Did you mean "Incapacitated"'),
        (strike(attack="DEX"), "not in [stats]"),
    ],
)
def test_a_likely_slip_draws_a_warning(entry, message):
    _, faults = read({"name": "Ann", "skills": [entry]})
    assert [(message in fault.message, fault.warning) for fault in faults] == [(True, True)]


def test_a_stat_cannot_hide_the_perfects():
    _, faults = read({"name": "Ann", "stats": {"P": 1}})
    assert "Rename the stat" in faults[0].message


def test_two_skills_cannot_share_a_name():
    _, faults = read({"name": "Ann", "skills": [skill("Cut"), skill("cut")]})
    assert "Two skills are named" in faults[0].message


def test_checking_a_sheet_lists_its_own_tags_and_what_is_only_a_reminder():
    found = sheet({"name": "Ann", "skills": [skill(tags="instant, fire", effect="it rains")]})
    (section,) = SYSTEM.advise("sheet", found).sections
    assert section.heading == "Test (action, 0 SP) [instant] [fire]"
    assert section.lines[-1] == "Only a reminder: it rains"


@pytest.mark.parametrize("name", SAMPLES)
def test_a_sample_reads_cleanly_and_leaves_nothing_to_do_by_hand(name):
    kind = SYSTEM.files[0]
    found, warnings = documents.load(finding.find_sample(name, kind), kind)
    lines = [line for each in SYSTEM.advise("sheet", found).sections for line in each.lines]
    assert lines and not warnings
    assert not [line for line in lines if "reminder" in line]


def test_the_reference_marks_the_diamond_as_our_ruling():
    (term,) = look_up(SYSTEM.terms(), "diamond")
    assert "orthogonal" in term.ruling
