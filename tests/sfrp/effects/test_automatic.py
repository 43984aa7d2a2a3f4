from tests.sfrp.ring import duel

ASH = {"Drone": "Pitiful [Automatic]", "Bit": "Pitiful [Automatic]", "Surge": "High [1-Turn CD]"}


def test_it_takes_no_action_and_only_one_goes_in_a_turn():
    ring = duel(ash=ASH).do("attack Drone")
    assert ring["Ash"]["actions"] == 3
    ring.refuses("attack Bit", "one Automatic")


def test_each_can_be_used_every_other_turn():
    duel(ash=ASH).volley("Drone").idle().refuses("attack Drone", "ready turn 3")


def test_it_triggers_phase():
    assert duel(ash=ASH).hit("Drone", "Surge")["Bryn"]["hp"] == 98


def test_it_uses_phase_up():
    assert duel(ash=ASH).hit("Surge", "Drone", "basic")["Bryn"]["hp"] == 89
