from sfrp_tui.core.errors import Impossible
from tests.sfrp.ring import duel

ASH = {"Surge": "High [2-Turn CD]", "Cannon": "Great [1-Action Charge] [2-Turn CD]"}


def test_a_cooldown_ticks_at_each_close_but_the_first():
    ring, seen = duel(ash=ASH).do("attack Surge"), []
    for _ in range(3):
        seen.append(ring.idle()["Ash"]["cooldowns"].get("Surge"))
        ring.idle()
    assert seen == [2, 1, None]


def test_the_summary_names_the_turn_and_the_attack_can_parry_on_it():
    ring = duel(ash=ASH).do("attack Surge", "end")
    assert "Surge 2 (ready turn 4)" in ring.summary
    assert ring.idle(5).volley("basic").do("parry with Surge").damages == [9]


def test_bought_down_to_nothing_it_is_ready_at_once():
    ring = duel(ash=ASH).do("attack Surge").idle(2).do("cool Surge", "cool Surge", "attack Surge")
    assert ring.damages == [10]


def test_but_not_twice_in_a_turn():
    ring = duel(ash={"Surge": "High [1-Turn CD]"}).do("attack Surge", "cool Surge")
    ring.refuses("attack Surge", "once a turn")


def test_an_attack_that_is_cooling_cannot_be_charged_and_the_refusal_offers_the_fix():
    duel(ash=ASH).do("charge Cannon", "attack Cannon").refuses("charge Cannon", "`cool` buys")


def test_a_ready_attack_cannot_be_cooled():
    duel(ash=ASH).refuses("cool Surge", "not on cooldown", Impossible)
