import pytest

from tests.sfrp.ring import duel, sheet


def drained(attack, before=50, **keys):
    ring = duel(ash={"Fang": attack}, bryn=sheet(**keys)).do(f"set Ash hp {before}")
    return ring.hit("Fang")["Ash"]["hp"]


@pytest.mark.parametrize(("keys", "hp"), [({}, 55), ({"defense": 7}, 53), ({"hp": 2}, 52)])
def test_it_heals_its_level_but_no_more_than_the_hp_lost(keys, hp):
    assert drained("High [Drain (Moderate)]", **keys) == hp


def test_it_stops_at_max_hp():
    assert drained("High [Drain (Moderate)]", 98) == 100


def test_a_chains_hits_add_up_to_its_level():
    assert drained("Low [3 Hits] [Avoided Separately] [Drain (Moderate)]") == 55


def test_it_heals_only_when_the_target_answers():
    ring = duel(ash={"Fang": "High [Drain (Low)]"}).do("set Ash hp 50").volley("Fang")
    assert ring["Ash"]["hp"] == 50
