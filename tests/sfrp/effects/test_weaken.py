from tests.sfrp.ring import duel, sheet

ASH = {"Crack": "Harmless [Weaken] [1-Turn CD]", "Tap": "Harmless", "Jab": "Low", "Maul": "High"}


def frail():
    return duel(ash=sheet(ASH, actions=4), bryn=sheet(hp=10, undershirts=1))


def test_the_next_attack_that_hits_ignores_an_undershirt_though_one_was_phased():
    assert frail().hit("Crack", "Jab", "Maul")["Bryn"]["hp"] == 0


def test_any_hit_uses_it_up():
    assert frail().hit("Crack", "Jab", "Tap", "Maul")["Bryn"]["hp"] == 1


def test_it_ends_with_the_turn():
    assert frail().hit("Crack").idle().hit("Maul")["Bryn"]["hp"] == 1


def test_it_rests_for_three_turns():
    ring = frail().hit("Crack").idle(3).do("attack Crack")
    assert "Loses [Weaken]: natural cooldown until turn 5." in ring.said
