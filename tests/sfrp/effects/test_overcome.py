from tests.sfrp.ring import duel, sheet


def test_it_ignores_defense():
    ring = duel(ash={"Maul": "High [Overcome]"}, bryn=sheet(defense=7)).hit("Maul")
    assert "hit for 10%. Defense is ignored: Overcome. HP 100 -> 90" in ring.said


def test_it_does_nothing_about_levels():
    ring = duel(ash={"Maul": "High [Overcome]"}, panels="Holy", start=["Bryn=Holy"])
    assert ring.hit("Maul")["Bryn"]["hp"] == 95
