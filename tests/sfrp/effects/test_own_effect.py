from tests.sfrp.ring import duel


def test_an_effect_that_the_rules_lack_flies_with_the_attack_and_is_a_reminder_on_a_hit():
    ring = duel(ash={"Hex": "Low [Mirror Curse]"}).do("attack Hex", "end")
    assert "[Mirror Curse]" in ring.summary
    assert "Reminder: apply [Mirror Curse] by hand." in ring.do("next", "take").said


def test_a_near_miss_draws_a_warning():
    assert "Did you mean [Burn]?" in duel(ash={"Jab": "Low"}).do("attack Jab [Brun]").warnings[0]
