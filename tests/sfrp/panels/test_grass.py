import pytest

from tests.sfrp.ring import duel, sheet

MEADOW = {"Meadow": "Harmless [Panel (Grass, self)]"}
DUNES = {"Dune": "Harmless [Panel (Sand, target)]", "Drift": "Harmless [Panel (Sand, target)]"}


def test_it_heals_its_creator_more_each_turn_for_five_turns():
    ring = duel(ash=MEADOW).do("set Ash hp 40", "use Meadow")
    assert ring.hp_each_turn("Ash", 7) == [40, 43, 49, 58, 70, 85, 85]


@pytest.mark.parametrize(("trait", "hps"), [("Wood", [43, 46, 49]), ("Fire", [40, 40, 40])])
def test_a_natural_one_heals_wood_characters_and_does_not_grow(trait, hps):
    ring = duel(ash=sheet(traits=[trait]), panels="Grass", start=["Ash=Grass"])
    assert ring.do("set Ash hp 40").hp_each_turn("Ash", 3) == hps


def test_it_takes_two_outside_effects_to_change():
    ring = duel(ash=MEADOW, bryn=DUNES).do("use Meadow", "done").hit("Dune").do("done")
    assert ring["Ash"]["panel"] == "Grass"
    assert ring.hit("Drift").do("next")["Ash"]["panel"] == "Sand"


def test_its_creator_needs_only_one():
    ring = duel(ash={**MEADOW, "Dune": "Harmless [Panel (Sand, self)]"})
    assert ring.do("use Meadow", "use Dune")["Ash"]["panel"] == "Sand"


def test_one_fire_hit_reverts_it_and_the_whole_volley_meets_the_weakness():
    bryn = {"Ember": "Low Fire", "Blaze": "High Fire"}
    ring = duel(ash=MEADOW, bryn=bryn).do("use Meadow", "done").hit("Ember", "Blaze")
    assert ring.said.count("Weakness: Grass panel.") == 2
    assert (ring.do("next")["Ash"]["panel"], ring["Ash"]["hp"]) == ("Null", 87)
