"""Self-Damage, Self-Debuff, Card Sacrifice and Spend."""

import pytest

from tests.sfrp.ring import duel, sheet

BURST = {"Burst": "Great [Self-Damage (Moderate)]", "Salve": "Harmless [Heal (High)]"}
PYRE = {"Pyre": "Great [Card Sacrifice (Mega)]"}
CARDS = {"Spare": "Low", "Ace": "Low mega", "King": "Low mega"}


def test_nothing_mitigates_self_damage():
    ring = duel(ash=sheet(BURST, defense=5), panels="Holy", start=["Ash=Holy"])
    assert ring.do("attack Burst")["Ash"]["hp"] == 95


def test_it_cannot_be_healed_until_the_next_turn():
    ring = duel(ash=BURST).do("attack Burst", "use Salve")
    assert ring["Ash"]["hp"] == 95
    assert ring.idle(2).do("use Salve")["Ash"]["hp"] == 100


def test_it_defeats_through_an_undershirt_and_the_attack_still_lands():
    ring = duel(ash=sheet(BURST, hp=5, undershirts=1)).do("attack Burst", "next", "take")
    assert (ring["Ash"]["hp"], ring["Bryn"]["hp"], ring.json["winners"]) == (0, 85, ["Bryn"])


def test_a_self_debuff_pierces_immunity_and_works_at_once():
    immune = [{"name": "Warm", "immunities": ["Freeze"]}]
    ring = duel(ash=sheet({"Chill": "High [Self-Debuff (Freeze)]"}, abilities=immune))
    ring.do("attack Chill").refuses("wait", "Freeze")


def test_it_cannot_be_cleansed_until_the_next_turn():
    ring = duel(ash={"Haze": "High [Self-Debuff (Confuse)]", "Mend": "Harmless [Restore (2)]"})
    assert "Confuse" in ring.do("attack Haze", "use Mend")["Ash"]["statuses"]


@pytest.mark.parametrize("debuff", ["Confuse", "Bleed", "Defense -2"])
def test_one_that_cannot_be_added_again_cannot_pay_again(debuff):
    ring = duel(ash={"Haze": f"High [Self-Debuff ({debuff})]"}).volley("Haze").idle()
    ring.refuses("attack Haze", "already has")


def test_one_that_stacks_can():
    ring = duel(ash={"Pyre": "High [Self-Debuff (Burn)]"}).volley("Pyre").idle().do("attack Pyre")
    assert ring["Ash"]["statuses"]["Burn"]["stacks"] == 2


def test_a_card_sacrifice_takes_the_first_card_of_its_class_or_the_one_named():
    assert duel(ash=sheet(PYRE, CARDS)).do("attack Pyre")["Ash"]["cards"] == ["Spare", "King"]
    ring = duel(ash=sheet(PYRE, CARDS)).do("attack Pyre sacrificing King")
    assert ring["Ash"]["cards"] == ["Spare", "Ace"]


def test_a_card_of_another_class_will_not_do():
    duel(ash=sheet(PYRE, CARDS)).refuses("attack Pyre sacrificing Spare", "Spare is not one")
    duel(ash=sheet(PYRE, {"Spare": "Low"})).refuses("attack Pyre", "unplayed Mega card")


def test_spend_draws_on_a_counter_and_needs_enough():
    ring = duel(
        ash=sheet({"Shot": "Low [Spend (Ammo, 2)]"}, abilities=[{"name": "Ammo", "counter": 3}])
    )
    assert ring.volley("Shot")["Ash"]["counters"] == {"Ammo": 1}
    ring.idle().refuses("attack Shot", "takes 2 Ammo")
