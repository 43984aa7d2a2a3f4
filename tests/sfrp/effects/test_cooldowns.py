"""Cooldown, and its Mandatory, Limited and Restricted kinds."""

import pytest

from tests.sfrp.ring import duel, sheet


def cooling(ring):
    return ring["Ash"]["cooldowns"]


@pytest.mark.parametrize("kind", ["CD", "Mandatory Cooldown", "Limited CD", "Restricted CD"])
def test_every_kind_waits_out_its_turns(kind):
    ring = duel(ash={"Surge": f"High [2-Turn {kind}]"}).volley("Surge").idle()
    for _ in range(2):
        ring.refuses("attack Surge", "on cooldown: ready turn 4")
        ring.idle(2)
    assert ring.do("attack Surge").damages == [10]


@pytest.mark.parametrize(
    ("kind", "actions"), [("Cooldown", 1), ("Mandatory Cooldown", 1), ("Limited Cooldown", 0)]
)
def test_actions_buy_a_turn_back(kind, actions):
    ring = duel(ash={"Surge": f"High [3-Turn {kind}]"}).do("attack Surge", "cool Surge")
    assert (cooling(ring), ring["Ash"]["actions"]) == ({"Surge": 2}, actions)


def test_a_restricted_one_cannot_be_bought():
    ring = duel(ash={"Surge": "High [3-Turn Restricted Cooldown]"}).do("attack Surge")
    ring.refuses("cool Surge", "Restricted")


def test_a_mandatory_one_waits_for_its_shield_to_break():
    ring = duel(ash={"Wall": "Harmless [Shield (Low)] [2-Turn Mandatory CD]"}, bryn={"Jab": "Low"})
    ring.do("use Wall").idle(6).refuses("cool Wall", "until its effects have ended")
    ring.idle().volley("Jab").do("block with Wall").idle(2)
    ring.refuses("use Wall", "ready turn 8")


def test_a_mandatory_one_waits_for_its_status_to_end():
    ring = duel(ash={"Daze": "Low [Confuse] [1-Turn Mandatory CD]"}).hit("Daze").idle(5)
    ring.refuses("attack Daze", "ready turn 5")


def test_a_miss_starts_a_mandatory_one_at_once():
    ring = duel(ash={"Daze": "Low [Confuse] [1-Turn Mandatory CD]"}, bryn=sheet(warps=1))
    ring.volley("Daze").do("dodge", "done").refuses("attack Daze", "ready turn 3")
