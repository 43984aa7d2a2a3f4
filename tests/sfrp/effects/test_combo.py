import pytest

from tests.sfrp.ring import duel

ASH = {
    "Opener": "Moderate [Combo]",
    "Jab": "Low",
    "Poke": "Low",
    "Kick": "Modest [1-Turn CD]",
    "Lance": "Modest [1-Action Charge]",
    "Slash": "Low [2 Hits] [Avoided Separately]",
}


def test_the_attacks_form_a_chain_with_no_phase_between_and_each_cools_a_turn_longer():
    ring = duel(ash=ASH).do("combo Opener, Kick, Jab", "done", "take all")
    assert ring["Bryn"]["hp"] == 100 - (5 + 8 + 5)
    assert ring["Ash"]["cooldowns"] == {"Opener": 1, "Kick": 2, "Jab": 1}


def test_each_keeps_its_own_boosts():
    assert duel(ash=ASH).do("combo Opener +1 full, Jab +2%").damages == [7, 5]


def test_a_follower_must_be_charged_and_may_then_wait_its_turn():
    ring = duel(ash=ASH)
    ring.refuses("combo Opener, Lance", "needs 1 charge")
    assert ring.do("charge Lance", "combo Opener, Lance").damages == [5, 7]


@pytest.mark.parametrize(
    ("attacks", "reason"),
    [
        ("Jab, Opener", "cannot open"),
        ("Opener, basic", "cannot be in a Combo"),
        ("Opener, Slash", "cannot be in a Combo"),
        ("Opener, Jab, Poke, Kick", "at most 3"),
    ],
)
def test_what_it_cannot_hold(attacks, reason):
    duel(ash=ASH).do("set Ash actions 5").refuses(f"combo {attacks}", reason)


def test_a_parry_cancels_the_rest_and_their_costs_stand():
    ring = duel(ash=ASH, bryn={"Flare": "Moderate"}).do("combo Opener, Jab", "done")
    assert ring.do("parry with Flare").damages == []
    assert ring["Ash"]["cooldowns"] == {"Opener": 1, "Jab": 1}
