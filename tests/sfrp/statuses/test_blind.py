from tests.sfrp.ring import duel, sheet

ASH = {"Flash": "Harmless [Blind]", "Jab": "Low", "Poke": "Low"}
CHAIN = "Low [3 Hits] [Avoided Separately]"


def blind(ring):
    return "Blind" in ring["Bryn"]["statuses"]


def test_evading_takes_one_more_avoidance():
    ring = duel(ash=ASH, bryn=sheet(warps=3)).volley("Flash", "Jab", "Poke").do("take", "dodge")
    assert ring["Bryn"]["warps"] == 1
    ring.refuses("dodge", r"2 Warps \(Blind\)")


def test_it_lasts_two_turns():
    ring = duel(ash=ASH).hit("Flash").idle(4)
    assert blind(ring)
    assert not blind(ring.do("next"))


def test_two_hits_taken_end_it_and_the_blinding_one_is_not_counted():
    ring = duel(ash=ASH).volley("Flash", "Jab", "Poke")
    assert blind(ring.do("take 2"))
    assert not blind(ring.do("take"))


def test_two_hits_landed_end_it():
    ring = duel(ash=ASH, bryn=ASH).hit("Flash").volley("Jab", "Poke")
    assert blind(ring.do("take"))
    assert not blind(ring.do("take"))


def test_one_landed_and_one_taken_do_not_add_up():
    assert blind(duel(ash=ASH, bryn=ASH).hit("Flash", "Jab").hit("Jab"))


def test_each_hit_of_a_chain_counts():
    ring = duel(ash={**ASH, "Slash": CHAIN}).hit("Flash", "Slash")
    assert not blind(ring)


def test_a_blinding_chain_does_not_undo_its_own_work():
    assert blind(duel(ash={"Slash": f"{CHAIN} [Blind]"}).hit("Slash"))


def test_the_victims_chain_becomes_one_multi_hit_attack():
    ring = duel(ash=ASH, bryn={"Slash": CHAIN}).hit("Flash").do("attack Slash")
    assert (ring.damages, ring["Bryn"]["actions"]) == ([3], 2)
    assert "Loses [Avoided Separately]: Blind." in ring.said


def test_the_victim_loses_advancing_and_combo():
    bryn = {"Lunge": "Low melee [Advancing]", "Opener": "Low [Combo]", "Jab": "Low"}
    ring = duel(ash=ASH, bryn=bryn).hit("Flash")
    ring.refuses("attack Lunge", "melee")
    ring.refuses("combo Opener, Jab", "Blind")


def test_the_victims_hits_all_has_one_target():
    ring = duel("Ash Cora vs Bryn", ash=ASH, bryn={"Storm": "Low [Hits All]"})
    ring.volley("Flash").idle().do("take", "attack Storm at Cora")
    assert [strike["to"] for strike in ring.json["pending"]] == ["Cora"]
