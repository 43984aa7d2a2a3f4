"""Natural and artificial panels, and their timers."""

from tests.sfrp.ring import duel, sheet

BLESS = {"Bless": "Harmless [Panel (Holy, self)]"}


def panel_each_turn(ring, name, turns):
    """The fighter's panel after each of their next Upkeeps."""
    return [ring.idle(2).do("next")[name]["panel"] for _ in range(turns)]


def test_a_natural_panel_never_runs_out():
    assert duel(panels="Holy", start=["Ash=Holy"]).idle(20)["Ash"]["panel"] == "Holy"


def test_an_artificial_one_reverts_to_what_was_beneath_after_five_turns():
    ring = duel(ash=BLESS, panels="Sand", start=["Ash=Sand"]).do("use Bless")
    assert panel_each_turn(ring, "Ash", 5) == [*["Holy"] * 4, "Sand"]


def test_laying_it_again_restarts_the_timer():
    ring = duel(ash=BLESS).do("use Bless").idle(6).do("use Bless")
    assert panel_each_turn(ring, "Ash", 5) == [*["Holy"] * 4, "Null"]


def test_whoever_joins_copies_the_timer():
    ring = duel(ash=BLESS).do("use Bless").idle(7).do("move Holy")
    assert panel_each_turn(ring, "Bryn", 2) == ["Holy", "Null"]


def test_it_counts_down_while_nobody_is_on_it():
    ring = duel(ash=BLESS).do("use Bless", "move Null").idle(9)
    assert "Holy" in ring.do("move Holy").said
    ring.do("undo").idle(2).refuses("move Holy", "no Holy here")


def test_a_natural_panel_hit_by_its_weakness_is_null_for_five_turns():
    ring = duel(ash={"Ember": "Low Fire"}, panels="Grass", start=["Bryn=Grass"]).hit("Ember")
    assert panel_each_turn(ring, "Bryn", 5) == [*["Null"] * 4, "Grass"]


def test_float_shoes_feel_neither_harm_nor_help():
    ash = sheet({"Jab": "Low", "Kindle": "Harmless [Panel (Fire, self)]"}, float_shoes=True)
    ring = duel(ash=ash).do("use Kindle").idle(2).do("attack Jab")
    assert (ring.damages, ring["Ash"]["statuses"]) == ([3], {})
