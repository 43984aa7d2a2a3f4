"""What all statuses share: how soon each can land again, and on whom."""

import pytest

from tests.sfrp.ring import duel, sheet


def lands(ring, status):
    """Clear the status and hit with it again."""
    if status in ring["Bryn"]["statuses"]:
        ring.do(f"cure Bryn {status}")
    landed = status in ring.hit("Sting")["Bryn"]["statuses"]
    ring.idle()
    return landed


@pytest.mark.parametrize(
    ("status", "turns"),
    [
        *((status, 0) for status in ("Knockup", "Ground")),
        ("Poison", 1),
        *((status, 3) for status in ("Bleed", "Blind", "Burn", "Confuse")),
        *((s, 5) for s in ("Bubble", "Freeze", "Strong Gravity", "Weak Gravity", "Paralyze")),
    ],
)
def test_a_status_rests_for_its_tiers_turns_while_the_attack_goes_on_working(status, turns):
    ring = duel(ash={"Sting": f"Pathetic [{status}]"})
    assert [lands(ring, status) for _ in range(turns + 2)] == [True, *[False] * turns, True]
    assert ring["Bryn"]["hp"] == 100 - (turns + 2)


def test_it_is_kept_for_each_target_whoever_attacks():
    venom = {"Venom": "Harmless [Poison]", "Sting": "Harmless [Poison]"}
    ring = duel("Ash Cora vs Bryn Dov", ash=venom, cora=venom)
    ring.volley("Venom at Bryn").volley("Venom at Bryn", "Sting at Dov").idle(2)
    assert [ring[name]["statuses"]["Poison"]["stacks"] for name in ("Bryn", "Dov")] == [1, 1]


def test_a_miss_starts_none():
    ring = (
        duel(ash={"Flare": "Low [Burn]"}, bryn=sheet(warps=1)).volley("Flare").do("dodge", "done")
    )
    assert "Burn" in ring.hit("Flare")["Bryn"]["statuses"]


def test_the_summary_says_why_it_did_not_land():
    ring = duel(ash={"Flare": "Low [Burn]"}).hit("Flare").idle().hit("Flare")
    assert "Burn does not land: natural cooldown until turn 5." in ring.said


def test_a_status_graded_lower_rests_as_that_tier_and_so_burn_can_stack():
    ring = duel(ash={"Sting": "Harmless [Burn (tier 1)]"})
    stacks = [ring.hit("Sting").idle()["Bryn"]["statuses"]["Burn"]["stacks"] for _ in range(3)]
    assert stacks == [1, 1, 2]
