"""Effects in the words that the rules themselves use."""

import pytest

from sfrp_tui.core.errors import Unreadable
from sfrp_tui.rules.sfrp.engine.hooks.effect import OWN, read_effect
from tests.sfrp.ring import duel, sheet

SPELLINGS = {
    "Mandatory 1-Turn Held Charge": "1-Turn Held Charge",
    "1-Turn Required Held Charge": "1-Turn Held Charge",
    "1 Turn of Held Charge": "1-Turn Held Charge",
    "2-Turn Charge": "2-Turn Held Charge",
    "Mandatory 1-Turn Full Charge": "Full-Turn Charge",
    "Full Turn Charge": "Full-Turn Charge",
    "single Action Charge": "1-Action Charge",
    "1 Required Charge": "1-Action Charge",
    "Mandatory 3-Turn CD": "3-Turn Mandatory Cooldown",
    "Three turns of Cooldown": "3-Turn CD",
    "3-Turn CD (Limited)": "3-Turn Limited Cooldown",
    "2 Stacks of Multi-Use": "Multi-Use (2)",
    "Has 1 True Damage Level": "1 True Damage Level",
    "Hits 3 times": "3 Hits",
    "Tier 2 Wind": "Wind (2, push)",
    "Restore Tier 2": "Restore (2)",
    "Tier 2 Burn": "Burn",
    "Tier 1 Burn": "Burn (tier 1)",
    "5-Turn Burn": "Burn (5 turns)",
    "Gravity Effect": "Strong Gravity",
    "Automatic Attack": "Automatic",
    "Range (Long Range)": "Long Range",
    "Low Self-Inflicted Damage": "Self-Damage (Low)",
    "Mega-Class Card Sacrifice": "Card Sacrifice (Mega)",
    "Pathetic Drain": "Drain (Pathetic)",
    "Holy Panel (self)": "Panel (Holy, self)",
    "Shield (High, Unbreakable)": "Unbreakable Shield (High)",
}


@pytest.mark.parametrize(("written", "meant"), SPELLINGS.items())
def test_it_reads_as_the_usual_spelling_which_reads_as_itself(written, meant):
    effect = read_effect(written)
    assert (effect.text, read_effect(meant).text) == (meant, meant)
    assert effect.rule.name != OWN


@pytest.mark.parametrize("name", ["Mana Drain", "Mirror Shield", "Solar Panel", "Mana Cost"])
def test_a_name_that_only_ends_like_an_effect_is_the_players_own(name):
    assert read_effect(name).rule.name == OWN


def test_a_status_cannot_be_graded_above_its_tier():
    with pytest.raises(Unreadable, match="from 0 to 2"):
        read_effect("Tier 3 Burn")


def test_a_kind_of_cooldown_may_stand_apart_from_its_turns():
    ring = duel(ash={"Jab": "Low [3-Turn CD] [Limited Cooldown]"}).do("attack Jab", "cool Jab")
    assert (ring["Ash"]["cooldowns"], ring["Ash"]["actions"]) == ({"Jab": 2}, 0)


@pytest.mark.parametrize(
    ("wall", "breaker"), [("Unbreakable Shield", "Break"), ("Uncuttable Aura", "Cut")]
)
def test_a_sturdy_defense_may_be_one_tag(wall, breaker):
    ring = duel(ash={"Axe": f"Low [{breaker}]"}, bryn=sheet({"Wall": f"Harmless [{wall} (High)]"}))
    bryn = ring.volley("Axe").do("block with Wall")["Bryn"]
    assert (bryn["hp"], bryn["defenses"]) == (100, {"Wall": 7})
