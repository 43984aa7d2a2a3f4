import pytest

from tests.sfrp.ring import duel, sheet

SEVEN = dict.fromkeys(("Ace", "Bow", "Cog", "Dig", "Elm", "Fan", "Gem"), "Low")


def test_a_small_folder_is_in_hand_from_the_start():
    assert duel(bryn=sheet(cards={"Ace": "Low"}))["Bryn"]["cards"] == ["Ace"]


def test_a_card_takes_an_action_and_works_once_a_custom():
    ring = duel(ash=sheet(cards={"Ace": "High"}, custom_length=2)).do("use Ace")
    assert (ring.damages, ring["Ash"]["actions"]) == ([10], 2)
    ring.idle(2).refuses("use Ace", "next Custom")
    assert ring.idle(2)["Ash"]["cards"] == ["Ace"]


def test_a_large_folder_slots_six_for_no_action():
    ring = duel(ash=sheet(cards=SEVEN))
    ring.refuses("use Ace", "Slot it with `custom`")
    ring.refuses(f"custom {', '.join(SEVEN)}", "holds 6")
    ring.refuses("custom Ace, Ace", "copies")
    assert (ring.do("custom Ace, Gem")["Ash"]["cards"], ring["Ash"]["actions"]) == (
        ["Ace", "Gem"],
        3,
    )


def test_a_new_custom_begins_on_turn_eleven_and_unused_cards_go_back():
    ring = duel(ash=sheet(cards=SEVEN)).do("custom Ace, Bow").idle(18)
    ring.refuses("custom Gem", "first turn of a Custom")
    assert ring.idle(2)["Ash"]["cards"] == []
    assert ring.do("custom Gem")["Ash"]["cards"] == ["Gem"]


def test_the_hand_is_fixed_once_a_card_is_played():
    duel(ash=sheet(cards=SEVEN)).do("custom Ace", "use Ace").refuses("custom Bow", "before any")


def test_slotting_a_played_card_again_only_warns():
    ring = duel(ash=sheet(cards=SEVEN, custom_length=1)).do("custom Ace", "use Ace").idle(2)
    assert "earlier Custom" in ring.do("custom Ace").warnings[0]


@pytest.mark.parametrize(("card", "hp"), [("High", 89), ("High [1-Turn CD]", 90)])
def test_a_card_triggers_phase_only_if_it_prints_a_cooldown_or_a_charge(card, hp):
    assert duel(ash=sheet(cards={"Ace": card})).hit("Ace", "basic")["Bryn"]["hp"] == hp


def test_the_summary_names_no_unplayed_card_even_one_being_charged():
    ring = duel(ash=sheet(cards={"Secret": "High [1-Turn Held Charge]"}))
    assert "Secret" not in ring.do("custom Secret", "charge Secret", "end").summary
