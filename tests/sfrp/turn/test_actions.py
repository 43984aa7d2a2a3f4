from tests.sfrp.ring import duel, sheet

ASH = {
    "Jab": "Low",
    "Surge": "High [2-Turn CD]",
    "Lance": "Modest [2-Action Charge]",
    "Haste": "Harmless [Augment (Actions +2)]",
}


def test_there_are_three_a_turn_and_none_is_banked():
    ring = duel().do("wait", "wait", "wait")
    ring.refuses("wait", "none left. Finish the post")
    assert ring.idle(4)["Ash"]["actions"] == 3


def test_an_attack_without_a_cooldown_goes_once_a_turn():
    ring = duel(ash=ASH).do("attack Jab")
    ring.refuses("attack Jab", "once a turn")
    assert ring.idle(2).do("attack Jab").damages == [3]


def test_a_charge_point_goes_before_an_action_and_comes_back_each_turn():
    ring = duel(ash=sheet(ASH, charge=1))
    for _ in range(2):
        left = [ring.do(command)["Ash"]["actions"] for command in ["charge Lance"] * 2]
        assert left == [3, 2]
        ring.do("attack Lance").idle(2)


def test_gained_actions_are_spent_first_and_cannot_buy_cooldown():
    ring = duel(ash=ASH).do("use Haste", "attack Surge", "cool Surge", "cool Surge")
    assert ring["Ash"]["actions"] == 1
    ring = duel(ash=ASH).do("attack Surge", "wait", "use Haste")
    ring.refuses("cool Surge", "natural Actions")
