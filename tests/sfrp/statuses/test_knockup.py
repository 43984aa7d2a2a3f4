from tests.sfrp.ring import duel, sheet

ASH = {"Toss": "Harmless [Knockup]", "Cannon": "High"}


def test_it_takes_holy_away_for_the_rest_of_that_post_only():
    ring = duel(ash=ASH, panels="Holy", start=["Bryn=Holy"]).hit("Toss", "Cannon")
    assert ring["Bryn"]["hp"] == 90
    assert ring.idle().hit("Cannon")["Bryn"]["hp"] == 85


def test_grass_does_not_heal():
    ring = duel(ash=ASH, bryn=sheet(traits=["Wood"]), panels="Grass", start=["Bryn=Grass"])
    assert ring.hit("Toss", "Cannon").hp_each_turn("Bryn", 2) == [90, 93]


def test_a_panels_harm_stays():
    ring = duel(ash=ASH, panels="Fire", start=["Bryn=Fire"]).hit("Toss").do("end")
    assert [*ring["Bryn"]["statuses"]] == ["Burn"]


def test_the_victims_attack_gains_nothing_from_their_panel():
    ring = duel(ash=ASH, panels="Snow", start=["Bryn=Snow"]).hit("Toss").hit("basic")
    assert (ring["Ash"]["hp"], ring["Ash"]["statuses"]) == (99, {})
