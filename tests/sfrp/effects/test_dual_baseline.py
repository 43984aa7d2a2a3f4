from tests.sfrp.ring import duel, sheet

ASH = {"Shot": "Low [Dual Baseline (Slash)]", "Slash": "Moderate melee", "Surge": "Low [1-Turn CD]"}


def test_one_action_fires_both_halves_and_each_meets_defense():
    ring = duel(ash=ASH, bryn=sheet(defense=1)).do("engage", "attack Shot")
    assert (ring.damages, ring["Ash"]["actions"]) == ([3, 5], 1)
    assert ring.do("done", "take")["Bryn"]["hp"] == 94


def test_each_half_keeps_its_own_range():
    assert duel(ash=ASH).do("attack Shot").damages == [3]


def test_the_second_half_cannot_be_used_alone():
    duel(ash=ASH).do("engage").refuses("attack Slash", "second half of Shot")


def test_one_warp_or_one_phase_answers_both():
    ring = duel(ash=ASH, bryn=sheet(warps=1)).do("engage").volley("Shot").do("dodge", "done")
    assert ring.hit("Surge", "Shot", "basic")["Bryn"]["hp"] == 96
