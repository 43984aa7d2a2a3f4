"""What a hand-written post does to its poster's charges, cooldowns and dossier."""

import pytest

from sfrp_tui.core.battle.history import describe_run
from tests.sfrp import ring
from tests.sfrp.thread.saves import take_in
from tests.sfrp.thread.test_questions import ANSWERED, clause, duel, steps


@pytest.fixture
def own():
    """Rival holds a charge of Nova, and has Dart and Mend cooling."""
    own = ring.duel("Ash vs Rival", guests=["Rival"]).do("done", "as Rival charge Nova")
    own.do("reported Rival cooldown Dart 3", "reported Rival cooldown Mend 3")
    return own.do("reported Rival status Blind 3 turns").do("end")


def rival(own):
    return own.battle.state[1]


def test_using_an_attack_spends_its_charges_whatever_its_marks(own):
    assert not rival(own.do("next", "incoming Nova: High. Triggers Phase")).charges


@pytest.mark.parametrize(
    ("line", "ended"),
    [
        ("Charges: none", "charges"),
        ("Cooldowns: none", "cooldowns"),
        ("CDs: n/a", "cooldowns"),
        ("No cooldowns", "cooldowns"),
        ("Status: none", "statuses"),
    ],
)
def test_an_empty_list_ends_what_it_held_and_nothing_else(own, line, ended):
    take_in(own, f"Poke: Low\nHP: 100/100\n{line}")
    lists = ("charges", "cooldowns", "statuses")
    assert [each for each in lists if not getattr(rival(own), each)] == [ended]


def test_an_attack_with_no_cooldown_ends_none(own):
    assert take_in(own, "Poke: Low\nCooldown: none\nHP: 100/100").result
    assert {*rival(own).cooldowns} == {"Dart", "Mend"}


@pytest.mark.parametrize(
    ("words", "charges"),
    [
        ("- Spends two actions charging Sky Lance", 2),
        ("Charges Nova twice", 2),
        ("Action 1: Charges Nova x2\nAction 3: Poke: Low", 2),
        ("Action 1: Charges Nova (2 actions)\nAction 2: Poke: Low", 1),
    ],
)
def test_each_action_of_charging_is_a_charge(words, charges):
    own = duel("Jab", "Kick")
    take_in(own, ANSWERED + words)
    assert (len(steps(own, "as Rival charge")), steps(own, "passes")) == (charges, [])


def test_a_support_that_is_cooling_is_warned_of_too(own):
    found = take_in(own, "1. Dart: Low [3-Turn CD]\n2. Mend: heals Low [3-Turn CD]")
    assert [sum(name in e for e in found.result.warnings) for name in ("Dart", "Mend")] == [1, 1]


def test_a_heal_triggers_no_phase_and_its_hp_bears_the_damage_out():
    own = duel("Kick")
    found = take_in(own, "Takes Kick.\n1. Mend - heals Low (CD 3)\nHP: 93/100\nCooldowns: Mend 3")
    assert "Phase" not in clause(found, "heals").meaning + steps(own, "incoming")[0]
    assert found.result.warnings == ()


def test_recoil_is_said_plainly():
    found = take_in(duel("Kick"), "Dodges Kick.\n3% self-inflicted.\nHP: 97/100")
    assert "costs its user 3% HP" in clause(found, "self").meaning


def test_what_they_parried_with_is_remembered():
    found = take_in(duel("Jab"), "Parries Jab with Wing Blade (High), countering for 7%.")
    assert [(e.about, e.means) for e in found.lessons[0].memos] == [("Wing Blade", "High")]


def test_which_post_is_meant_is_asked_alone():
    post = "Turn 1\nTakes Jab.\n1. Poke: Low\nHP: 97/100\n\nTurn 2\n1. Prod: Low\nHP: 97/100"
    (question,) = take_in(duel("Jab", "Kick"), post).questions
    assert "more than one post" in question.cause


def test_undo_names_a_paste_in_plain_words(own):
    before = len(own.do("next").battle.journal.path())
    take_in(own, "Turn 2\nPoke: Low")
    assert describe_run(own.battle.journal.path()[before:]) == "the paste of Rival's turn 2"
