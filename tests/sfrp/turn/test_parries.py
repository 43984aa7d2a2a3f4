from sfrp_tui.core.errors import Impossible
from tests.sfrp.ring import duel, sheet

ASH = {"Maul": "High [Burn]", "Flurry": "High [3 Hits]", "Jab": "Low"}
BRYN = {
    "Flare": "Moderate",
    "Surge": "High [2-Turn CD]",
    "Wave": "Great [Poison] [1-Turn CD]",
    "Sword": "Great melee",
    "Salve": "Harmless [Heal (Low)]",
}


def facing(*attacks, **keys):
    return duel(ash=sheet(ASH, defense=4), bryn=sheet(BRYN, **keys)).volley(*attacks)


def test_a_weaker_parry_leaves_a_hit_that_meets_defense_and_keeps_its_effects():
    ring = facing("Maul", defense=2).do("parry with Flare")
    assert "hit for 3% (10 - 5 parry - 2 Defense)" in ring.said
    assert [*ring["Bryn"]["statuses"]] == ["Burn"]


def test_an_equal_one_interrupts_with_no_counter():
    ring = facing("Maul").do("parry with Surge")
    assert (ring["Bryn"]["hp"], ring["Bryn"]["statuses"], ring.damages) == (100, {}, [])


def test_a_stronger_one_sends_the_rest_back_as_true_damage_with_its_effects():
    ring = facing("Maul").do("parry with Wave", "done")
    ring.refuses("dodge", "Auto-Hit")
    assert (ring.do("take")["Ash"]["hp"], [*ring["Ash"]["statuses"]]) == (95, ["Poison"])


def test_the_counter_comes_first_and_can_trigger_phase():
    assert facing("Maul").do("parry with Wave").hit("Flare")["Ash"]["hp"] == 95


def test_it_costs_an_action_the_cooldown_and_the_use():
    ring = facing("Maul", "Jab").do("parry with Surge", "parry with Flare")
    assert (ring["Bryn"]["actions"], ring["Bryn"]["cooldowns"]) == (1, {"Surge": 2})
    ring.refuses("attack Flare", "once a turn")


def test_both_attacks_count_after_their_boosts_and_a_multi_hit_one_in_total():
    assert facing("Flurry").do("parry with Surge")["Bryn"]["hp"] == 98
    assert facing("Maul +5%").do("parry with Surge +1 full").damages == []


def test_any_range_parries_but_a_counter_must_reach():
    ring = facing("Jab").do("parry with Sword")
    assert (ring["Bryn"]["hp"], ring.damages) == (100, [])
    assert "cannot reach" in ring.said


def test_a_support_cannot_parry():
    facing("Jab").refuses("parry with Salve", "not an attack", Impossible)


def test_a_counter_lands_after_its_maker_has_fallen_so_a_draw_is_possible():
    ring = duel(ash=sheet(ASH, hp=2), bryn=sheet(BRYN, hp=10)).volley("Jab", "Maul")
    assert ring.do("parry with Flare", "take").json["stage"] == "summary"
    ring.do("next", "take")
    assert (ring.json["stage"], ring.json["winners"]) == ("over", [])
