import pytest

from tests.sfrp.ring import duel

PLACES = {"melee": (["engage"], []), "near": ([], []), "far": ([], ["Bryn=Sand"])}


def blown(wind, place, *attacks):
    moves, start = PLACES[place]
    ash = {"Gust": f"Harmless [Wind ({wind})]", "Sword": "Low melee"}
    return duel(ash=ash, panels="Grass,Sand", start=start).do(*moves).hit(*attacks or ["Gust"])


def where(ring):
    return ring["Bryn"]["panel"], bool(ring["Bryn"]["melee"])


@pytest.mark.parametrize(
    ("wind", "place", "after"),
    [
        ("1, push", "melee", ("Null", False)),
        ("1, push", "near", ("Null", False)),
        ("1, pull", "near", ("Null", True)),
        ("1, pull", "far", ("Sand", False)),
        ("2, push", "melee", ("Null", False)),
        ("2, push", "near", ("Grass", False)),
        ("2, pull", "near", ("Null", True)),
        ("2, pull", "far", ("Null", False)),
        ("3, push", "melee", ("Grass", False)),
        ("3, push", "far", ("Sand", False)),
        ("3, pull", "far", ("Null", True)),
    ],
)
def test_where_each_tier_leaves_its_target(wind, place, after):
    assert where(blown(wind, place).do("next")) == after


def test_the_move_waits_until_the_volley_is_answered():
    ring = blown("3, push", "melee", "Gust", "Sword")
    assert (where(ring), ring["Bryn"]["hp"]) == (("Null", True), 97)


def test_the_attacker_picks_the_panel_or_a_lower_tier():
    assert where(blown("3, push", "melee", "Gust onto Sand").do("next")) == ("Sand", False)
    assert where(blown("3, push", "melee", "Gust [Wind (1, push)]").do("next")) == ("Null", False)


def test_it_cannot_act_as_a_higher_tier():
    duel(ash={"Gust": "Harmless [Wind (1, push)]"}).refuses(
        "attack Gust [Wind (2, push)]", "higher"
    )


def test_each_tier_has_its_own_natural_cooldown():
    ring = blown("2, pull", "far").idle().hit("Gust").do("done")
    assert where(ring) == ("Null", False)
    assert where(ring.hit("Gust [Wind (1, pull)]").do("next")) == ("Null", True)
