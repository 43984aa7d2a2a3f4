import pytest

from tests.sfrp.ring import duel, sheet


def cleave(wall, **keys):
    bryn = sheet({"Wall": f"Harmless [{wall}]"}, **keys)
    return duel(ash={"Axe": "Great [Cleave] [Burn]"}, bryn=bryn).volley("Axe").do("block with Wall")


@pytest.mark.parametrize("kind", ["Shield", "Barrier", "Aura", "Obstacle"])
def test_the_rest_strikes_through_with_its_effects_and_meets_defense(kind):
    ring = cleave(f"{kind} (High)", defense=2)
    assert "hit for 3% (15 - 10 Wall - 2 Defense)" in ring.said
    assert (ring["Bryn"]["defenses"], [*ring["Bryn"]["statuses"]]) == ({}, ["Burn"])


def test_a_defense_that_is_large_enough_still_stops_it():
    bryn = cleave("Shield (Immense)")["Bryn"]
    assert (bryn["hp"], bryn["defenses"], bryn["statuses"]) == (100, {"Wall": 5}, {})


def test_overcome_ignores_the_defense_that_cleave_makes_of_a_shield():
    ring = duel(ash={"Axe": "Great [Cleave] [Overcome]"}, bryn={"Wall": "Harmless [Shield (High)]"})
    bryn = ring.volley("Axe").do("block with Wall")["Bryn"]
    assert (bryn["hp"], bryn["defenses"]) == (85, {})


@pytest.mark.parametrize("wall", ["Moderate", "Immense"])
@pytest.mark.parametrize("effect", ["True Damage", "Overcome", "1 TDL"])
def test_what_beats_defense_goes_through_whole_however_large_the_barrier(effect, wall):
    ring = duel(ash={"Axe": f"Great [Cleave] [{effect}]"}, bryn={"Dome": f"[Barrier ({wall})]"})
    assert ring.do("done", "use Dome", "done").hit("Axe")["Bryn"]["hp"] == 85


def test_a_true_damage_level_cancels_the_larger_of_the_shield_and_defense():
    bryn = sheet({"Wall": "[Shield (Low)]"}, defense=5)
    ring = duel(ash={"Axe": "Great [Cleave] [1 TDL]"}, bryn=bryn).volley("Axe")
    assert ring.do("block with Wall")["Bryn"]["hp"] == 88


def test_powerful_keeps_its_minimum():
    ring = duel(ash={"Axe": "High [Cleave] [Powerful (Low)]"}, bryn={"Wall": "[Shield (Immense)]"})
    assert ring.volley("Axe").do("block with Wall")["Bryn"]["hp"] == 97
