import pytest

from tests.sfrp.ring import duel, sheet

ASH = {"Sweep": "Low [Alternative Use (Trip, Toss)] [1-Turn CD]", "Trip": "Low", "Toss": "Low"}


@pytest.mark.parametrize(
    ("used", "cooldowns"),
    [
        (["Sweep"], {"Sweep": 1}),
        (["Trip"], {"Sweep": 3, "Trip": 3}),
        (["Toss"], {"Sweep": 3, "Toss": 6}),
        (["Trip", "Toss"], {"Sweep": 6, "Trip": 6, "Toss": 6}),
        (["Sweep", "Trip"], {"Sweep": 4, "Trip": 3}),
    ],
)
def test_each_option_has_a_timer_and_lengthens_those_that_are_running(used, cooldowns):
    assert duel(ash=ASH).volley(*used)["Ash"]["cooldowns"] == cooldowns


def test_it_works_on_a_card_which_it_does_not_name():
    ring = duel(ash=sheet({"Sweep": "Low"}, {"Secret": "High [Alternative Use (Sweep)]"}))
    assert ring.do("attack Sweep")["Ash"]["cooldowns"] == {"Sweep": 3, "Secret": 3}
    assert "Secret" not in ring.summary
