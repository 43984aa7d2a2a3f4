"""A preview promises only what is sure, and marks every choice that defeats whoever makes it."""

import pytest

from sfrp_tui.core.view.board import Tone
from sfrp_tui.rules.sfrp.system import SYSTEM
from tests.sfrp.horde.threads import facing, my_action, thread
from tests.sfrp.ring import duel, sheet

ATTACKS = {"Smash": "Great", "Bash": "Great", "Jab": "Moderate"}  # 15, 15 and 5.


def choice(ring, *labels):
    menu = SYSTEM.menu(ring.state)
    for label in labels:
        found = next(each for each in menu.choices if each.label.startswith(label))
        menu = found.ask.open() if label != labels[-1] else None
    return found


def against(attacks=None, cards=None, **keys):
    """Bryn has 5 HP, so her Basic Attack cannot parry enough of 15 to save her."""
    return duel(ash=ATTACKS, bryn=sheet(attacks, cards, **{"hp": 5, **keys}))


def test_a_defeat_that_no_answer_avoids_is_promised():
    smash = choice(against(), "Smash")
    assert (smash.preview, smash.brief) == ("15% · Bryn is defeated", "15% · defeats")
    assert smash.tone is Tone.GOOD


@pytest.mark.parametrize(
    ("bryn", "way_out"),
    [
        ({"warps": 1}, "dodge"),
        ({"attacks": {"Wall": "[Shield (10)]"}}, "block"),
        ({"attacks": {"Riposte": "Great"}}, "parry"),
        ({"hp": 15}, "parry"),
        ({"cards": {"Secret": "Low"}}, "play a card"),
    ],
)
def test_a_defeat_that_an_answer_avoids_says_which(bryn, way_out):
    smash = choice(against(**bryn), "Smash")
    assert smash.preview == f"15% · Bryn is defeated if taken, but may {way_out}"
    assert (smash.brief, smash.tone) == ("15% · defeats if taken", Tone.PLAIN)


def test_an_ally_may_step_in():
    ring = duel("Ash vs Bryn Cora", ash=ATTACKS, bryn=sheet(hp=5))
    assert choice(ring, "Smash", "Bryn").preview.endswith("but may have an ally intercept")


def test_a_preview_is_the_same_whatever_cards_the_target_holds():
    hands = ({"Secret": "Low"}, {"Secret": "Immense"}, {"Secret": "[Shield (10)]"})
    assert len({choice(against(cards=hand), "Smash") for hand in hands}) == 1


def test_an_undershirt_is_counted():
    smash = choice(against(undershirts=1), "Smash")
    assert smash.preview == "15% · Bryn 5 -> 1 (Undershirt) if taken"


def test_damage_that_can_be_answered_is_not_promised():
    assert choice(against(hp=100), "Jab").brief == "5% · HP 95 if taken"


def test_an_attack_is_wasted_only_on_a_target_who_is_sure_to_fall_before_it():
    assert choice(against().do("attack Smash"), "Bash").brief == "15% · wasted"
    assert choice(against(warps=1).do("attack Smash"), "Bash").brief == "15% · defeats"
    assert choice(against(warps=2).do("attack Smash"), "Bash").brief == "15% · defeats if taken"


def test_an_attack_that_draws_a_viruss_dodge_is_not_wasted():
    ring = my_action(facing()).do("set Clank A undershirts 0", "attack Smash")
    assert choice(ring, "Other attacks", "Crush").brief.startswith("20% · deletes")


def test_a_virus_played_by_hand_need_not_dodge_as_usual():
    ring = my_action(facing()).do("auto off")
    assert choice(ring, "Jab").brief == "5% · HP 10 if taken"


def test_a_virus_may_save_its_dodge_for_an_ally_who_has_yet_to_post():
    ring = my_action(facing(ring=thread("Ash Bryn")))
    assert choice(ring, "Jab").brief == "5% · dodged so far"
    assert choice(ring.do("done", "take all"), "Jab").brief == "5% · dodged"


def test_a_guests_unknown_numbers_are_not_zeros():
    ring = duel("Ash vs Rival", guests=["Rival"], ash=ATTACKS).do("reported Rival hp 10")
    smash, jab = choice(ring, "Smash"), choice(ring, "Jab")
    assert smash.preview == "15% · Rival is defeated if taken, with no Defense or Undershirt"
    assert (smash.brief, smash.tone) == ("15% · may defeat", Tone.PLAIN)
    assert (jab.preview, jab.brief) == ("5% · Rival 10 -> 5 if taken, with no Defense", "5%")
    assert "wasted" not in choice(ring.do("attack Smash"), "Bash").brief


def is_marked(choice, brief):
    return choice.tone is Tone.BAD and choice.brief == brief and choice.preview.startswith(brief)


def test_every_answer_that_defeats_is_marked_and_the_highlight_avoids_it():
    ring = against({"Tap": "Low"}, warps=1).volley("Smash")
    for label in ("Take it", "Parry: Tap", "Take all"):
        assert is_marked(choice(ring, label), "defeats Bryn")
    assert choice(ring, "Dodge").advised and choice(ring, "Dodge").tone is Tone.PLAIN


def test_a_fatal_take_all_says_so_in_its_label_which_may_be_all_that_shows():
    ring = against(hp=20).volley("Smash", "Bash")
    assert choice(ring, "Take it").tone is Tone.PLAIN
    assert choice(ring, "Take all").label == "Take all 2 (fatal)"


def test_an_answer_that_leaves_too_little_for_upkeep_is_marked():
    ring = against(hp=6, warps=1).do("afflict Bryn Burn", "attack Jab", "done")
    assert is_marked(choice(ring, "Take all"), "Upkeep defeats Bryn")
    assert choice(ring, "Dodge").tone is Tone.PLAIN


def test_going_on_into_a_fatal_upkeep_is_marked():
    ring = against(hp=1).do("afflict Bryn Burn", "done")
    assert is_marked(choice(ring, "Go on"), "defeats Bryn")


@pytest.mark.parametrize("sides", ["Ash vs Bryn", "Ash vs Bryn Cora"])
def test_an_attack_that_costs_its_user_their_last_hp_is_marked(sides):
    ring = duel(sides, ash=sheet({"Burst": "Great [Self-Damage (High)]"}, hp=10))
    assert is_marked(choice(ring, "Burst"), "defeats Ash")


def test_an_interception_that_defeats_the_ally_is_marked():
    ring = duel("Ash vs Bryn Cora", ash=ATTACKS, cora=sheet(hp=5)).volley("Smash at Bryn")
    assert is_marked(choice(ring, "Cora intercepts"), "defeats Cora")
