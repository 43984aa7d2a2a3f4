"""Action Charge, Held Charge and Full-Turn Charge."""

import pytest

from tests.sfrp.ring import duel

ASH = {
    "Lance": "Modest [1-Action Charge]",
    "Cannon": "Great [2-Action Charge]",
    "Glacier": "Great [1-Turn Held Charge]",
    "Comet": "Immense [2-Turn Held Charge]",
    "Nova": "Immense [Full-Turn Charge]",
    "Maul": "High melee [1-Action Charge]",
    "Jab": "Low",
}


def test_an_action_charge_is_paid_as_often_as_printed_and_adds_no_damage():
    ring = duel(ash=ASH).do("charge Cannon")
    ring.refuses("attack Cannon", "needs 1 more charge")
    ring.do("charge Cannon", "attack Cannon")
    assert (ring.damages, ring["Ash"]["actions"], ring["Ash"]["charges"]) == ([15], 0, {})


@pytest.mark.parametrize("command", ["attack Jab", "wait", "charge Glacier", "engage"])
def test_a_finished_action_charge_must_go_next_or_be_dropped(command):
    ring = duel(ash=ASH).do("charge Lance")
    ring.refuses(command, "released next")
    assert ring.do("drop Lance", command)["Ash"]["actions"] == 1


def test_a_move_into_range_may_come_between():
    assert duel(ash=ASH).do("charge Maul", "engage", "attack Maul").damages == [10]


def test_an_action_charge_carries_over_for_one_turn():
    ring = duel(ash=ASH).do("wait", "wait", "charge Lance").idle(2)
    ring.refuses("attack Jab", "released next")
    assert ring.idle()["Ash"]["charges"] == {}


def test_a_held_charge_goes_at_any_point_in_the_next_turn():
    ring = duel(ash=ASH).do("charge Glacier")
    ring.refuses("attack Glacier", "held until turn 2")
    assert ring.idle(2).do("attack Jab", "wait", "attack Glacier").damages == [3, 15]


def test_a_held_charge_that_is_not_released_is_lost():
    ring = duel(ash=ASH).do("charge Glacier").idle(2).do("end")
    assert ring["Ash"]["charges"] == {}
    assert "not released in time" in ring.summary


def test_two_held_charges_take_two_turns():
    ring = duel(ash=ASH).do("charge Comet", "charge Glacier")
    ring.refuses("charge Comet", "one Held Charge a turn")
    ring.idle(2).do("charge Comet").refuses("attack Comet", "held until turn 3")
    assert ring.idle(2).do("attack Comet").damages == [20]


def test_a_full_turn_charge_takes_every_action_and_goes_first_next_turn():
    ring = duel(ash=ASH).do("charge Nova")
    assert ring["Ash"]["actions"] == 0
    ring.idle(2).refuses("attack Jab", "released next")
    assert ring.do("attack Nova", "attack Jab").damages == [20, 3]


@pytest.mark.parametrize("first", ["engage", "parry with Jab"])
def test_no_other_action_shares_its_turn(first):
    ring = duel(ash=ASH).idle().volley("basic")
    ring.do(*["take"] * (first == "engage"), first).refuses("charge Nova", "whole turn")


def test_nor_does_a_gained_action_attack_beside_it():
    ring = duel(ash={**ASH, "Haste": "Harmless [Augment (Actions +1)]"}).do("use Haste").idle(2)
    ring.do("charge Nova").refuses("attack Jab", "whole turn")
