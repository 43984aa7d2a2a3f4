import pytest

from tests.sfrp.ring import duel, sheet

JABS = {"Jab": "Low", "Poke": "Low"}


def storm(who, **sheets):
    return duel(panels="Lightning", start=[f"{who}=Lightning"], **sheets)


@pytest.mark.parametrize("occupant", ["Ash", "Bryn"])
def test_only_the_first_attack_by_or_on_its_occupant_gains_paralyze(occupant):
    ring = storm(occupant, ash=JABS).volley("Jab", "Poke")
    assert [strike["effects"] for strike in ring.json["pending"]] == [["Paralyze (panel)"], []]
    assert ring.do("take")["Bryn"]["actions"] == 0


def test_a_miss_uses_it_up():
    ring = storm("Bryn", ash=JABS, bryn=sheet(warps=1)).volley("Jab", "Poke").do("dodge", "take")
    assert ring["Bryn"]["statuses"] == {}


def test_another_paralyzing_hit_restarts_the_timer():
    ring = storm("Bryn", ash=JABS).hit("Jab").idle(3)
    assert ring["Bryn"]["statuses"]["Paralyze"]["turns"] == 1
    assert ring.hit("Jab").do("next")["Bryn"]["statuses"]["Paralyze"]["turns"] == 2


def test_off_the_panel_it_does_not():
    ring = storm("Ash", ash=JABS).hit("Jab").idle(3).hit("Jab").do("next")
    assert ring["Bryn"]["statuses"] == {}


def test_it_gives_its_creator_more_speed_each_turn_and_reverts_after_three():
    ring, speeds = duel(ash={"Arc": "Harmless [Panel (Lightning, self)]"}).do("use Arc"), []
    for _ in range(4):
        speeds.append(ring.stat("Ash", "Speed"))
        ring.idle(2).do("next")
    assert speeds == [1, 2, 3, 0]


@pytest.mark.parametrize(("trait", "speed"), [("Elec", 1), ("Wood", 0)])
def test_a_natural_one_speeds_elec_alone(trait, speed):
    assert storm("Ash", ash=sheet(traits=[trait])).stat("Ash", "Speed") == speed


def test_a_restart_ignores_the_natural_cooldown_and_is_told_once():
    ring = storm("Bryn", ash=JABS).hit("Jab").idle().hit("Jab", "Poke [Paralyze]")
    assert ring.said.count("Paralyze starts again (Lightning panel).") == 2
    assert "adds nothing" not in ring.said
