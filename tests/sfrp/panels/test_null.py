from tests.sfrp.ring import duel


def test_everyone_starts_on_it_and_every_area_has_it():
    ring = duel(panels="Grass", start=["Bryn=Grass"])
    assert ring["Ash"]["panel"] == "Null"
    assert ring.idle().do("move Null")["Bryn"]["panel"] == "Null"


def test_laid_over_a_natural_panel_it_gives_way_after_five_turns():
    ring = duel(ash={"Raze": "Harmless [Panel (Null, self)]"}, panels="Sand", start=["Ash=Sand"])
    assert ring.do("use Raze").idle(10)["Ash"]["panel"] == "Null"
    assert ring.do("next")["Ash"]["panel"] == "Sand"


def test_holes_never_take_it_away():
    ring = duel(ash={"Quake": "Harmless [Panel (Holes, target)]"}).hit("Quake").do("next")
    assert ring["Bryn"]["panel"] == "Null"
