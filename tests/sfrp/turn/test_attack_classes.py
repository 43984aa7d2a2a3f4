"""What a Signature or Giga Attack costs by its class, and that nothing augments a Giga."""

import pytest

from tests.sfrp.ring import duel, sheet

STAR = "Immense signature"
FINALE = {"Finale": "Outstanding giga Aqua Elec Wind"}


def giga_ready(attacks=FINALE, **keys):
    ring = duel(ash=sheet(attacks, warps=1), bryn={"Jab": "Low"}, **keys)
    return ring.do("set Ash hp 50", "charge Finale", "done")


@pytest.mark.parametrize(
    "listed", ["", "[1-Turn Held Charge]", "[1-Turn CD]", "[Held Charge] [Mandatory 1-Turn CD]"]
)
def test_a_signature_attack_holds_one_charge_and_cools_a_turn_whatever_is_listed(listed):
    ring = duel(ash={"Star": f"{STAR} {listed}", "Jab": "Low"})
    ring.refuses("attack Star", "needs 1 charge")
    assert "Star 1/1" in ring.do("charge Star").summary
    ring.refuses("attack Star", "held until turn 2")
    ring.idle(2).do("attack Star")
    assert (ring["Ash"]["cooldowns"], ring.warnings) == ({"Star": 1}, [])
    assert ring.hit("Jab")["Bryn"]["hp"] == 80  # It is heavy, so the Jab is phased.


def test_heavier_costs_on_the_sheet_stand():
    ring = duel(ash={"Star": f"{STAR} [1-Action Charge] [4-Turn CD]"}).do("charge Star").idle(2)
    ring.refuses("attack Star", "1 more charge")
    assert ring.do("charge Star", "attack Star")["Ash"]["cooldowns"] == {"Star": 4}


def test_the_cooldown_is_mandatory_and_nothing_typed_shortens_it():
    ring = duel(ash={"Star": f"{STAR} [Burn]"}).do("charge Star").idle(2)
    ring.hit("Star [0-Turn Mandatory Cooldown]").idle(3)
    ring.refuses("charge Star", "starts when its effects end")


def test_the_charge_is_lost_if_it_is_not_released():
    assert duel(ash={"Star": STAR}).do("charge Star").idle(3)["Ash"]["charges"] == {}


def test_a_parry_and_a_block_pay_the_same():
    bryn = {"Star": STAR, "Wall": "Harmless signature [Shield (Pathetic)]"}
    ring = duel(ash={"Jab": "Low", "Poke": "Low"}, bryn=bryn).volley("Jab")
    ring.refuses("parry with Star", "needs 1 charge")
    ring.refuses("block with Wall", "needs 1 charge")
    ring.do("take", "charge Star", "charge Wall", "done").volley("Jab", "Poke")
    assert ring.do("parry with Star", "block with Wall")["Bryn"]["cooldowns"] == {
        "Star": 1,
        "Wall": 1,
    }


def test_so_does_a_combo():
    ring = duel(ash={"Opener": "Low [Combo]", "Star": STAR})
    ring.refuses("combo Opener, Star", "needs 1 charge")
    ring.do("charge Star").idle(2).do("combo Opener, Star")
    assert ring["Ash"]["cooldowns"] == {"Opener": 1, "Star": 2}


def test_a_rebound_needs_no_second_charge():
    ring = duel(ash={"Star": f"{STAR} [Rebound]"}).do("charge Star").idle(2)
    assert ring.do("attack Star").idle(2).do("rebound Star").damages == [10]


def test_a_guests_signature_attack_is_charged_and_triggers_phase():
    ring = duel("Rival vs Ash", guests=["Rival"])
    ring.do("incoming Star: Immense Signature", "incoming Jab: Low", "take all")
    assert ring["Ash"]["hp"] == 80


def test_a_giga_attack_takes_a_whole_turn_and_cools_for_three():
    ring = duel(ash=FINALE).do("set Ash hp 50")
    ring.refuses("attack Finale", "needs 1 charge")
    assert ring.do("charge Finale")["Ash"]["actions"] == 0
    assert ring.idle(2).do("attack Finale")["Ash"]["cooldowns"] == {"Finale": 3}


def test_two_baselines_pay_the_higher_of_their_costs():
    blade = "Low [Dual Baseline (Shot)] [1-Turn CD] [1-Action Charge]"
    ring = duel(ash={"Blade": blade, "Shot": "Low [3-Turn Restricted CD] [2-Action Charge]"})
    ring.do("charge Blade").refuses("attack Blade", "1 more charge")
    ring.do("charge Blade", "attack Blade")
    assert (ring["Ash"]["cooldowns"], ring.warnings) == ({"Blade": 3}, [])
    ring.idle(2).refuses("cool Blade", "Restricted")


@pytest.mark.parametrize(
    "typed", ["+5%", "+1 full", "+1 TDL", "[Homing]", "[Burn]", "[3 Hits]", "[Fire]", "[Melee]"]
)
def test_nothing_typed_augments_a_giga_attack_or_its_parry(typed):
    ring = giga_ready().volley("Jab")
    ring.refuses(f"parry with Finale {typed}", "Nothing can augment")
    ring.do("take").refuses(f"attack Finale {typed}", "Nothing can augment")


def test_a_choice_that_its_own_effect_leaves_open_is_no_augment():
    ring = giga_ready({"Finale": "Outstanding giga [Wind (2, push)] [Seek]"}).idle()
    ring.do("attack Finale [Wind (1, pull)] [Seek]")
    assert ring.json["pending"][0]["effects"] == ["Wind (1, pull)", "Seek"]


@pytest.mark.parametrize("panel", ["Lightning", "Gravity", "Ice", "Water", "Sand"])
@pytest.mark.parametrize("under", ["Ash", "Bryn"])
def test_no_panel_adds_an_effect_to_it(panel, under):
    ring = giga_ready().idle().do(f"set {under} panel {panel}", "attack Finale")
    assert ring.json["pending"][0]["effects"] == []


def test_nor_is_its_second_baseline_boosted():
    ring = giga_ready({"Finale": "Great giga [Dual Baseline (Echo)]", "Echo": "High"}).idle()
    assert ring.do("modify Ash Damage +5", "attack Finale").damages == [15, 10]


def test_it_gains_no_chain_bonus_from_a_combo():
    ring = giga_ready({"Opener": "Low [Combo]", **FINALE, "Kick": "Low"}).idle()
    ring.do("combo Opener, Finale, Kick", "done", "take all")
    assert ring["Bryn"]["hp"] == 100 - 3 - 50 - (3 + 2)
