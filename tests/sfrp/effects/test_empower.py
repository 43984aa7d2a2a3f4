import pytest

from tests.sfrp.ring import duel

ASH = {"Flare": "Harmless [Burn] [Empower]", "Crush": "Harmless [Strong Gravity] [Empower]"}


def test_it_doubles_the_duration_and_not_the_damage():
    hps = duel(ash=ASH).hit("Flare").hp_each_turn("Bryn", 8)
    assert hps == [100, 98, 96, 94, 92, 90, 88, 88]


@pytest.mark.parametrize(
    ("attack", "tier", "cleared"), [("Flare", 2, False), ("Flare", 3, True), ("Crush", 3, False)]
)
def test_it_takes_a_higher_tier_of_restore(attack, tier, cleared):
    ring = duel(ash=ASH, bryn={"Mend": f"Harmless [Restore ({tier})]"}).hit(attack).do("use Mend")
    assert (ring["Bryn"]["statuses"] == {}) == cleared


@pytest.mark.parametrize(("own", "turns"), [("Paralyze", 4), ("Burn", 2)])
def test_a_panels_status_is_empowered_only_if_it_is_the_attacks_own_too(own, turns):
    ring = duel(ash={"Zap": f"Low [{own}] [Empower]"}, panels="Lightning", start=["Bryn=Lightning"])
    assert ring.hit("Zap")["Bryn"]["statuses"]["Paralyze"]["turns"] == turns


def test_wind_blows_a_tier_harder():
    ring = duel(ash={"Gust": "Low [Wind (1, push)] [Empower]"}, panels="Grass")
    assert ring.hit("Gust").do("next")["Bryn"]["panel"] == "Grass"
