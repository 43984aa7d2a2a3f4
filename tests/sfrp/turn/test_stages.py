import pytest

from sfrp_tui.core.errors import Impossible
from tests.sfrp.ring import duel, sheet

JABS = {"Jab": "Low", "Poke": "Low"}


def place(ring):
    return ring.json["active"], ring.json["stage"], ring.json["round"]


def test_next_walks_through_the_stages_and_the_posters():
    ring = duel()
    assert [place(ring), *(place(ring.do("next")) for _ in range(6))] == [
        ("Ash", "response", 1),
        ("Ash", "action", 1),
        ("Ash", "summary", 1),
        ("Bryn", "response", 1),
        ("Bryn", "action", 1),
        ("Bryn", "summary", 1),
        ("Ash", "response", 2),
    ]


def test_an_attack_ends_the_response_and_lands_only_in_its_targets():
    ring = duel(ash=JABS).do("attack Jab")
    assert (place(ring), ring["Bryn"]["hp"]) == (("Ash", "action", 1), 100)


@pytest.mark.parametrize(
    "command", ["next", "end", "attack basic", "charge basic", "wait", "engage", "move Grass"]
)
def test_nothing_goes_on_while_an_attack_is_unanswered(command):
    duel(ash=JABS, panels="Grass").volley("Jab").refuses(command, "Answer Jab first")


def test_attacks_are_answered_in_the_order_declared():
    assert duel(ash=JABS).volley("Jab", "basic").do("take").damages == [1]


@pytest.mark.parametrize("command", ["take", "dodge", "parry with basic"])
def test_there_is_no_answering_after_the_response(command):
    duel().do("next").refuses(command, "The Response is over")


def test_there_is_no_acting_after_the_action_stage():
    duel().do("end").refuses("attack basic", "finished")


def test_take_needs_an_attack_and_take_all_does_not():
    duel().refuses("take", "no attack", Impossible)
    assert place(duel().do("take all")) == ("Ash", "response", 1)


def test_a_skipped_turn_takes_every_hit_and_passes():
    ring = duel(ash=JABS).volley("Jab", "Poke").do("skip")
    assert (place(ring), ring["Bryn"]["hp"]) == (("Ash", "response", 2), 94)


def test_nothing_is_played_once_the_battle_is_over():
    ring = duel(bryn=sheet(hp=1)).hit("basic")
    assert ring.json["stage"] == "over"
    ring.refuses("attack basic", "over", Impossible)


def test_a_forced_command_goes_through_and_the_summary_names_the_rule():
    ring = duel(ash=JABS).do("attack Jab", "force attack Jab # Twin Strike", "end")
    assert ring.damages == [3, 3]
    assert "once a turn" in ring.summary and "Twin Strike" in ring.summary
