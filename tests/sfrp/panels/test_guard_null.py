import pytest

from tests.sfrp.ring import duel


def mire(**sheets):
    return duel(panels="Guard Null", start=["Ash=Guard Null"], **sheets)


@pytest.mark.parametrize("kind", ["Shield", "Obstacle", "Aura", "Barrier"])
def test_it_destroys_a_defense_and_lets_none_be_raised(kind):
    ash = {"Wall": f"Harmless [{kind} (High)]", "Mire": "Harmless [Panel (Guard Null, self)]"}
    ring = duel(ash=ash).do("use Wall", "use Mire")
    assert ring["Ash"]["defenses"] == {}
    ring.idle().volley("basic").refuses("block with Wall", "Guard Null")


def test_a_summon_is_not_one_of_those():
    ring = mire(ash={"Imp": "Harmless [Summon (High)]"}).do("use Imp")
    assert ring["Ash"]["defenses"] == {"Imp": 10}


@pytest.mark.parametrize("command", ["move Null", "attack Lunge"])
def test_leaving_takes_three_actions(command):
    ring = mire(ash={"Lunge": "Low melee [Advancing]"}).do(command)
    assert (ring["Ash"]["panel"], ring["Ash"]["actions"]) == ("Null", 0)


def test_so_does_a_chase():
    ring = duel(panels="Guard Null", start=["Ash=Guard Null", "Bryn=Guard Null"])
    assert ring.do("engage", "done", "move Null", "done", "chase")["Ash"]["actions"] == 0


def test_no_wind_carries_anyone_off_it():
    ring = mire(bryn={"Gust": "Harmless [Wind (3, pull)]"}).idle().hit("Gust").do("next")
    assert ring["Ash"]["panel"] == "Guard Null"
