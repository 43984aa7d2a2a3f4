"""Shield, Barrier, Aura, Obstacle and Summon. The breakers' tests cover what beats each."""

import pytest

from sfrp_tui.core.errors import Impossible
from tests.sfrp.ring import duel

ASH = {"Flare": "Great [Burn] [1-Turn CD]", "Jab": "Low"}


def walled(wall):
    return duel(ash=ASH, bryn={"Wall": f"Harmless {wall}"})


@pytest.mark.parametrize("kind", ["Shield", "Barrier", "Aura", "Obstacle", "Summon"])
def test_one_stops_a_whole_attack_its_status_and_its_phase_however_small(kind):
    ring = walled(f"[{kind} (Pathetic)]").volley("Flare", "Jab").do("block with Wall", "take")
    assert (ring["Bryn"]["hp"], ring["Bryn"]["statuses"], ring["Bryn"]["defenses"]) == (97, {}, {})


def test_raising_one_takes_an_action_and_blocking_with_it_again_is_free():
    ring = walled("[Shield (Immense)]").volley("Flare", "Jab").do(*["block with Wall"] * 2)
    assert (ring["Bryn"]["actions"], ring["Bryn"]["defenses"]) == (2, {"Wall": 2})


@pytest.mark.parametrize(
    ("kind", "hp"),
    [("Barrier", 100), ("Aura", 100), ("Shield", 97), ("Obstacle", 97), ("Summon", 97)],
)
def test_only_a_barrier_or_an_aura_acts_unasked(kind, hp):
    ring = walled(f"[{kind} (High)]").idle().do("use Wall", "done")
    assert ring.hit("Jab")["Bryn"]["hp"] == hp


def test_a_charged_defense_is_charged_in_the_response():
    ring = walled("[Shield (High)] [1-Action Charge]").volley("Jab")
    ring.refuses("block with Wall", "needs 1 charge")
    assert ring.do("charge Wall", "block with Wall")["Bryn"]["actions"] == 1


def test_one_that_stands_cannot_be_raised_again():
    walled("[Aura (High)]").idle().do("use Wall").idle(2).refuses("use Wall", "already standing")


def test_one_can_be_raised_for_an_ally():
    ring = duel("Ash Cora vs Bryn", ash={"Wall": "Harmless [Shield (High)]"})
    ring.do("use Wall at Cora").idle(2).volley("basic at Cora").idle().do("block with Wall")
    assert (ring["Cora"]["defenses"], ring["Cora"]["actions"]) == ({"Wall": 9}, 3)


def test_an_attack_cannot_block():
    duel(bryn=ASH).volley("basic").refuses("block with Jab", "not a Shield", Impossible)
