import pytest

from tests.sfrp.ring import duel


def turns(ring):
    return {name: status["turns"] for name, status in ring["Bryn"]["statuses"].items()}


@pytest.mark.parametrize(("tier", "expected"), [(1, [11, 3, 3]), (2, [11, 4, 3]), (3, [11, 4, 4])])
def test_it_adds_a_turn_to_each_status_of_its_tier_or_below(tier, expected):
    ring = duel(ash={"Linger": f"Harmless [Sustain ({tier})]"})
    ring.do(*(f"afflict Bryn {status}" for status in ("Poison", "Burn", "Strong Gravity")))
    assert [*turns(ring.hit("Linger")).values()] == expected


def test_it_passes_over_the_status_that_came_with_it():
    assert turns(duel(ash={"Fang": "Low [Poison] [Sustain (1)]"}).hit("Fang")) == {"Poison": 10}


def test_it_lengthens_a_lowered_stat():
    ash = {"Rust": "Harmless [Augment (Defense -2)]", "Linger": "Harmless [Sustain (1)]"}
    assert "Defense -2, 3 turns" in duel(ash=ash).hit("Rust", "Linger").do("end").summary


@pytest.mark.parametrize("tier", [1, 2, 3])
def test_it_rests_for_one_turn_less_than_its_tier(tier):
    ring, kept = duel(ash={"Linger": f"Harmless [Sustain ({tier})]"}), []
    for _ in range(tier + 1):
        kept.append(bool(ring.volley("Linger").json["pending"][0]["effects"]))
        ring.idle()
    assert kept == [True, *[False] * (tier - 1), True]
