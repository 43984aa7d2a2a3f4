from tests.sfrp.ring import duel, sheet


def aloft(attack):
    return duel(ash=sheet({"Axe": attack}, air_shoes=True), start=["Ash=Holes"])


def effects(ring):
    return ring.json["pending"][0]["effects"]


def test_only_air_shoes_can_use_them_and_in_any_area():
    ring = duel(bryn=sheet(air_shoes=True))
    ring.refuses("move Holes", "no Air Shoes")
    assert ring.idle().do("move Holes")["Bryn"]["panel"] == "Holes"


def test_nobody_chases_into_them_without():
    ring = duel(bryn=sheet(air_shoes=True)).do("engage", "done", "move Holes", "done")
    ring.refuses("chase", "no Air Shoes")


def test_an_attack_without_the_break_trait_loses_its_breakers():
    assert effects(aloft("Low [Seek] [Pierce]").do("attack Axe")) == []


def test_one_with_it_keeps_them_or_swaps_the_basic_ones():
    assert effects(aloft("Low Break [Seek] [Cut]").do("attack Axe")) == ["Seek", "Cut"]
    assert effects(aloft("Low Break [Seek] [Cut]").do("attack Axe [Homing]")) == ["Homing"]


def test_new_holes_close_the_panel_type_that_they_fall_on():
    ring = duel(
        ash={"Quake": "Harmless [Panel (Holes, target)]"}, panels="Sand", start=["Bryn=Sand"]
    )
    assert ring.hit("Quake").do("next")["Bryn"]["panel"] == "Null"
    ring.refuses("move Sand", "Holes have replaced")
