import pytest

from tests.sfrp.ring import duel, sheet


def limited(effect, **keys):
    ash = {"Trick": f"Low [{effect}]", "Jab": "Low", "Surge": "Low [1-Turn CD]"}
    return duel(ash=ash, panels="Grass", **keys)


def test_last_action_gives_up_the_rest_of_the_turn():
    limited("Last Action").do("attack Jab", "attack Trick").refuses("wait", "last Action")


def test_not_after_cooldown_looks_at_this_turn_only():
    ring = limited("Not After Cooldown").do("attack Surge")
    ring.refuses("attack Trick", "cannot follow")
    assert ring.idle(2).do("attack Jab", "attack Trick").damages == [3, 3]


def test_not_after_panel_change():
    ring = limited("Not After Panel Change").do("move Grass")
    ring.refuses("attack Trick", "change of panel")
    assert ring.idle(2).do("attack Trick").damages == [3]


def test_after_panel_change():
    ring = limited("After Panel Change")
    ring.refuses("attack Trick", "needs a change of panel")
    assert ring.do("move Grass", "attack Trick").damages == [3]


def test_extra_action():
    assert limited("Extra Action").do("attack Trick")["Ash"]["actions"] == 1


def test_easily_avoided_lets_the_warp_evade_one_more():
    ring = limited("Easily Avoided", bryn=sheet(warps=1)).volley("Trick", "Jab", "basic")
    ring.do("dodge 2").refuses("dodge", "none left")


@pytest.mark.parametrize(("first", "second"), [("Jab", "Trick"), ("Trick", "Jab")])
def test_only_attack_binds_in_either_order_and_for_that_target_alone(first, second):
    ring = limited("Only Attack", sides="Ash vs Bryn Cora").do(f"attack {first} at Bryn")
    ring.refuses(f"attack {second} at Bryn", "only")
    assert ring.do(f"attack {second} at Cora").damages == [3, 3]


def test_only_on():
    ring = limited("Only on (Grass, Sand)")
    ring.refuses("attack Trick", "only on Grass or Sand")
    assert ring.do("move Grass", "attack Trick").damages == [3]


def test_only_after_allows_no_action_between():
    limited("Only After (Surge)").do("attack Surge", "wait").refuses("attack Trick", "after Surge")
    assert limited("Only After (Surge)").do("attack Surge", "attack Trick").damages == [3, 3]


def test_any_other_drawback_is_a_reminder():
    ring = limited("Drawback (tier 2, only at night)").do("attack Trick", "end")
    assert "Reminder: [Drawback (tier 2, only at night)]" in ring.summary
