"""The note names the turn and the attack, in words that can be posted as they are."""

import pytest

from sfrp_tui.core.battle.summaries import summary, with_removed
from tests.sfrp.ring import duel, horde, sheet
from tests.sfrp.thread.saves import take_in

ATTACKS = {"Jab": "Low", "Cannon": "High", "Mend": "Harmless [Heal (High)]"}
ARMED = sheet(ATTACKS, {"Secret": "Great"}, warps=1)


def test_an_edited_post_gives_both_turns_and_what_stands_now():
    own = duel("Marlow vs Rival", guests=["Rival"], marlow=sheet(defense=2)).do("done")
    take_in(own, "Turn 1\nCannon: 10%")
    found = take_in(own.do("take", "done"), "Turn 1\nCannon: 15%", edit=True)
    assert found.result.lines == (
        "Rival's turn 1: Cannon is 15%, not 10%.",
        "Marlow's turn 2: Cannon hit for 13%, not 8%.",
        "Reason: The post was edited.",
        "Marlow now: HP 87/100 (was 92/100).",
    )
    assert "HP 87/100" in str(summary(own.battle).report)


@pytest.mark.parametrize(
    ("correction", "line"),
    [
        ("1 attack Jab +2%", "Ash's turn 1: Jab is 5%, not 3%."),
        ("1 attack Cannon", "Ash's turn 1: Ash uses Cannon (10%), not Jab (3%)."),
        ("2 insert set damage 1 9", "Ash's turn 1: Jab is set to 9%."),
        ("4 dodge", "Bryn's turn 1: Jab is dodged, not taken."),
        ("4 parry with Cannon", "Bryn's turn 1: Jab is parried with Cannon, not taken."),
        ("5 set Bryn hp 60", "Bryn's turn 1: Bryn has HP 60/100, not 50/100."),
        ("6 move Ice", "Bryn's turn 1: Bryn moves to Ice, not Grass."),
        ("6 use Mend", "Bryn's turn 1: Bryn heals with Mend (10%). Bryn does not move to Grass."),
        ("6 move Grass", "Bryn's turn 1: it comes out the same."),
    ],
)
def test_each_kind_of_step_has_its_words(correction, line):
    ring = duel(ash=ARMED, bryn=ARMED, panels="Grass, Ice")
    ring.do("attack Jab", "done", "take", "set Bryn hp 50", "move Grass", "done")
    assert ring.do(f"amend {correction}").lines[0] == line


@pytest.mark.parametrize(
    ("correction", "line"),
    [
        ("4 outcome 1 hit 1", "Rival's turn 1: Jab hit for 1%, not 3%."),
        ("4 outcome 1 dodged", "Rival's turn 1: Jab is dodged, not taken."),
        ("5 as Rival charge Star", "Rival's turn 1: Rival charges Star, not Nova."),
        ("6 reported Rival hp 70/100", "Rival's turn 1: Rival has HP 70/100, not 80/100."),
    ],
)
def test_what_a_guest_did_is_in_the_guests_turn(correction, line):
    ring = duel("Ash vs Rival", guests=["Rival"], ash=ARMED).do("attack Jab", "done")
    ring.do("outcome 1 hit", "as Rival charge Nova", "reported Rival hp 80/100")
    assert ring.do(f"amend {correction}").lines[0] == line


def test_a_viruss_attack_is_named_with_its_maker():
    ring = horde("Ash Bo").do("wave Clank")
    number = [step.line for step in ring.battle.steps].index("as Clank A attack Rivet at Ash") + 1
    ring.do(f"amend {number} as Clank A attack Rivet at Bo")
    assert ring.lines[0] == "Horde's turn 1: Clank A's Rivet is aimed at Bo, not Ash."


def test_the_hordes_two_posts_in_one_round_are_not_taken_for_each_other():
    ring = horde().do("wave Clank", "next", "take all")
    ring.do("defeat Clank A", "done", "next", "wave Clank, Clank")
    assert summary(ring.battle).posted is None
    ring.do("amend 1 insert note Slowly")
    assert [each.post for each in with_removed(ring.battle) if each.change] == [1]


def test_a_slip_that_runs_through_many_turns_stays_short():
    ring = duel(ash=ARMED)
    for _ in range(10):
        ring.do("attack Jab", "done", "idle")
    ring.do("amend 1 insert set Bryn defense 1")
    assert len(ring.lines) == 6
    assert ring.lines[-2] == "Later turns change to match."
    assert ring.lines[-1].startswith("Bryn now: HP 80/100 (was 70/100)")


def test_a_guests_attack_is_named_though_i_hold_a_card_of_that_name():
    ring = duel("Rival vs Ash", guests=["Rival"], ash=ARMED).do("incoming Secret: 10%")
    ring.do("amend 1 incoming Secret: 15%")
    assert ring.lines[0] == "Rival's turn 1: Secret is 15%, not 10%."


def test_an_unshown_card_keeps_its_damage_to_itself_too():
    ring = duel(ash=ARMED).do("use Secret", "end").do("amend 1 attack Jab")
    assert ring.lines[0] == "Ash's turn 1: Ash uses Jab (3%), not a card."


def test_what_stands_now_is_in_sentences_and_in_the_summarys_terms():
    ring = duel(ash=sheet({"Jab": "Low", "Torch": "Low [Burn]"}))
    ring.do("attack Torch", "done", "take", "amend 1 attack Jab")
    note = " ".join(ring.lines)
    assert "Bryn's statuses no longer include Burn (" in note
    assert "Bryn's natural cooldowns no longer include Burn (" in note
    assert "none" not in note and "Resting" not in note and "))" not in note


def test_the_actions_left_are_in_no_summary_and_so_in_no_note():
    ring = duel(ash=ARMED).do("attack Jab", "attack Cannon", "amend 2 delete")
    assert "Actions" not in " ".join(ring.lines)
