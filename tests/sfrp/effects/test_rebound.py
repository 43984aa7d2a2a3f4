import pytest

from sfrp_tui.core.errors import Impossible
from tests.sfrp.ring import duel


def thrown(attack, sides="Ash vs Bryn"):
    ring = duel(sides, ash={"Disc": attack}).do("set Ash hp 50", "attack Disc")
    return ring.idle(len(ring.json["combatants"]))


@pytest.mark.parametrize(("effect", "damage"), [("Rebound", 8), ("Rebound (70%)", 11)])
def test_it_comes_back_free_next_turn_at_its_share_rounded_up(effect, damage):
    ring = thrown(f"Great [{effect}] [3-Turn Restricted CD]").do("rebound Disc")
    assert (ring.damages, ring["Ash"]["actions"]) == ([damage], 3)
    ring.refuses("rebound Disc", "no Rebound", Impossible)


def test_it_lapses_after_that_turn():
    thrown("Great [Rebound]").idle(2).refuses("rebound Disc", "no Rebound", Impossible)


def test_a_longer_one_comes_back_in_turns_running():
    ring = thrown("Great [Rebound (2 turns)]").do("rebound Disc").idle(2).do("rebound Disc").idle(2)
    assert ring["Bryn"]["hp"] == 69
    ring.refuses("rebound Disc", "no Rebound", Impossible)


def test_it_brings_no_status_and_no_phase():
    ring = thrown("Great [Rebound] [Knockup] [Wind (1, pull)] [1-Turn CD]").do("rebound Disc")
    assert ring.json["pending"][0]["effects"] == []
    assert ring.hit("basic")["Bryn"]["hp"] == 76


def test_it_keeps_its_breakers_its_drain_and_its_targets():
    ring = thrown("High [Rebound] [Seek] [Drain (Low)] [Hits All]", "Ash vs Bryn Cora")
    pending = ring.do("rebound Disc").json["pending"]
    assert [each["to"] for each in pending] == ["Bryn", "Cora"]
    assert pending[0]["effects"] == ["Seek", "Drain (Low)", "Hits All"]


def test_a_boost_is_left_off_with_a_warning():
    ring = thrown("High [Rebound]").do("rebound Disc +5%")
    assert (ring.damages, "left off" in ring.warnings[0]) == ([5], True)
