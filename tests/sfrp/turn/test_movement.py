from tests.sfrp.ring import duel

SWORD = {"Sword": "High melee"}


def field(sides="Ash vs Bryn", **keys):
    return duel(sides, ash=SWORD, bryn=SWORD, panels="Grass,Sand", **keys)


def test_melee_takes_an_action_to_enter_and_is_mutual():
    ring = field()
    ring.refuses("attack Sword", "Enter melee")
    assert ring.do("engage")["Ash"]["actions"] == 2
    assert ring.do("done", "attack Sword").damages == [10]


def test_it_needs_a_shared_panel_type():
    field(start=["Bryn=Grass"]).refuses("engage", "Move to Grass first")


def test_leaving_takes_an_action_and_attacks_already_made_still_land():
    ring = field().do("engage", "attack Sword", "disengage", "done", "take")
    assert (ring["Ash"]["actions"], ring["Bryn"]["hp"], ring["Bryn"]["melee"]) == (0, 90, [])


def test_entering_joins_everyone_who_is_in_melee_with_the_target():
    ring = field("Ash vs Bryn vs Cora").do("engage Bryn").idle(2).do("engage Bryn")
    assert ring["Cora"]["melee"] == ["Ash", "Bryn"]


def test_changing_panel_takes_two_actions_and_keeps_to_the_area():
    field().refuses("move Fire", "This area has Null, Grass and Sand")
    assert field().do("wait", "move Grass")["Ash"]["actions"] == 0


def test_a_chase_takes_one_action_and_gives_the_panel_and_the_melee():
    ash = field().do("engage", "done", "move Grass", "done", "chase")["Ash"]
    assert (ash["panel"], ash["melee"], ash["actions"]) == ("Grass", ["Bryn"], 2)


def test_it_is_open_for_the_next_turn_only():
    field().do("engage", "done", "move Grass").idle(3).refuses("chase", "nothing to chase")


def test_leaving_melee_first_denies_it():
    ring = field().do("engage", "done", "disengage", "move Grass", "done")
    ring.refuses("chase", "nothing to chase")
