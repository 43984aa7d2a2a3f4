import pytest

from tests.sfrp.ring import duel, sheet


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


def with_card(card, **keys):
    ash = sheet(cards={"Lawn": card}, **keys)
    return duel(ash=ash, panels="Guard Null", start=["Ash=Guard Null"])


@pytest.mark.parametrize(
    ("card", "left"),
    [
        ("[Panel (Grass, self)]", 0),
        ("[Panel (Grass, all)]", 0),
        ("Low [Panel (Grass, self)] [Automatic]", 0),
        ("Low [Panel (Grass, self)] [Extra Action]", 0),
        ("[Panel (Grass, target)]", 2),
        ("[Panel (Guard Null, self)]", 2),
    ],
)
def test_laying_another_panel_under_oneself_is_leaving_it(card, left):
    assert with_card(card).do("use Lawn")["Ash"]["actions"] == left


def test_so_it_is_refused_with_fewer_than_three_actions():
    with_card("[Panel (Grass, self)]").do("wait").refuses("use Lawn", "takes 3 Actions")


def test_a_parry_that_lays_one_pays_the_same():
    ring = with_card("Low [Panel (Grass, self)]").do("done").volley("basic")
    assert ring.do("parry with Lawn")["Ash"]["actions"] == 0


def test_one_who_floats_above_it_pays_nothing_more():
    assert (
        with_card("[Panel (Grass, self)]", float_shoes=True).do("use Lawn")["Ash"]["actions"] == 2
    )
