from tests.sfrp.ring import duel, sheet

ASH = {"Jab": "Low", "Poke": "Low", "Surge": "Low [1-Turn CD]", "Storm": "Low [Hits All]"}


def test_a_warp_evades_one_attack_for_no_action_and_the_attack_still_cools():
    ring = duel(ash=ASH, bryn=sheet(warps=1)).volley("Surge", "Jab").do("dodge")
    assert (ring["Bryn"]["actions"], ring["Ash"]["cooldowns"]) == (3, {"Surge": 1})
    ring.refuses("dodge", "none left")


def test_a_wide_warp_evades_several_in_one_response_only():
    ring = duel(ash=ASH, bryn=sheet(warps=2, evades=3)).volley("Jab", "Poke").do("dodge 2")
    assert ring["Bryn"]["warps"] == 1
    assert ring.idle().volley("Jab").do("dodge")["Bryn"]["warps"] == 0


def test_extra_costs_add_up():
    ring = duel(ash=ASH, bryn=sheet(warps=3)).do("afflict Bryn Blind").volley("Storm").do("dodge")
    assert "evaded with 3 Warps (Hits All, Blind)" in ring.said


def test_they_come_back_with_each_custom():
    ring = duel(bryn=sheet(warps=1, custom_length=3)).volley("basic").do("dodge")
    assert [ring.idle(2)["Bryn"]["warps"] for _ in range(3)] == [0, 0, 1]
