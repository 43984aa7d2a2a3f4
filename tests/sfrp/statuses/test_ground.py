from tests.sfrp.ring import duel, sheet

SLAM = {"Slam": "Harmless [Ground]"}


def test_a_flyer_lands_on_a_panel_of_their_choice_for_nothing():
    ring = duel(ash=SLAM, bryn=sheet(air_shoes=True), panels="Grass", start=["Bryn=Holes"])
    ring.hit("Slam").do("move Grass")
    assert (ring["Bryn"]["panel"], ring["Bryn"]["actions"]) == ("Grass", 3)


def test_holes_are_closed_to_the_victim_until_their_post_ends():
    ring = duel(ash=SLAM, bryn=sheet(air_shoes=True)).hit("Slam")
    ring.refuses("move Holes", "grounded")
    assert ring.idle(2).do("move Holes")["Bryn"]["panel"] == "Holes"


def test_float_shoes_stop_working():
    ring = duel(ash=SLAM, bryn=sheet(float_shoes=True), panels="Fire", start=["Bryn=Fire"])
    assert "Burn" in ring.hit("Slam").do("next")["Bryn"]["statuses"]


def test_grounded_float_shoes_pay_to_enter_cracked():
    ring = duel(ash=SLAM, bryn=sheet(float_shoes=True), panels="Cracked").hit("Slam")
    assert ring.do("move Cracked")["Bryn"]["actions"] == 0


def test_falling_out_of_holes_ends_a_melee_there():
    flyer = sheet(SLAM, air_shoes=True)
    ring = duel(ash=flyer, bryn=flyer, start=["Ash=Holes", "Bryn=Holes"]).do("engage")
    assert ring.hit("Slam").do("next")["Bryn"]["melee"] == []


def test_the_fall_waits_until_the_volley_is_answered():
    ring = duel(ash=SLAM, bryn=sheet(air_shoes=True), start=["Bryn=Holes"]).hit("Slam")
    assert [ring["Bryn"]["panel"], ring.do("next")["Bryn"]["panel"]] == ["Holes", "Null"]
