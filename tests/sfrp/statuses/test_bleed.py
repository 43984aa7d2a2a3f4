import pytest

from tests.sfrp.ring import duel, sheet


def test_it_starts_at_no_more_than_modest_and_falls_a_level_a_turn():
    ring = duel(ash={"Gash": "Great [Bleed]"}).hit("Gash")
    assert ring.hp_each_turn("Bryn", 7) == [85, 78, 73, 70, 68, 67, 67]
    assert ring["Bryn"]["statuses"] == {}


def test_it_starts_from_the_hp_really_lost():
    ring = duel(ash={"Gash": "High [Bleed]"}, bryn=sheet(defense=4)).hit("Gash")
    assert ring.hp_each_turn("Bryn", 4) == [94, 88, 83, 80]


def test_a_hit_for_nothing_opens_no_wound():
    ring = duel(ash={"Gash": "Low [Bleed]"}, bryn=sheet(defense=3)).hit("Gash")
    assert ring["Bryn"]["statuses"] == {}


@pytest.mark.parametrize(("second", "wounds"), [("Gash", 1), ("Slit", 2)])
def test_only_another_attack_opens_a_second_wound(second, wounds):
    ring = duel(ash={"Gash": "High [Bleed]", "Slit": "High [Bleed]"}).hit("Gash").idle(7)
    assert ring.hit(second)["Bryn"]["statuses"]["Bleed"]["stacks"] == wounds


@pytest.mark.parametrize(("heal", "cured"), [("Moderate", False), ("Modest", True)])
def test_healing_as_large_as_the_turns_bleeding_cures_it(heal, cured):
    ring = duel(ash={"Gash": "High [Bleed]"}, bryn={"Salve": f"Harmless [Heal ({heal})]"})
    ring.hit("Gash").idle(2).do("use Salve")
    assert ("Bleed" not in ring["Bryn"]["statuses"]) == cured


def test_natural_regen_cures_it_once_it_has_fallen_that_low():
    ring = duel(ash={"Gash": "Immense [Bleed]"}, bryn=sheet(regen=5)).hit("Gash")
    assert ring.hp_each_turn("Bryn", 4) == [85, 83, 83, 88]
