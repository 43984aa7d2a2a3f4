"""An opponent with no sheet, entered by hand."""

import pytest

from sfrp_tui.core.errors import Ambiguous, Impossible, Unreadable
from sfrp_tui.rules.sfrp.system import SYSTEM
from tests.random_play import RandomPlayer
from tests.sfrp import ring


def against_rival(attacks=None, panels="", **keys):
    return ring.duel(
        "Ash vs Rival", guests=["Rival"], panels=panels, ash=ring.sheet(attacks, **keys)
    )


def test_an_incoming_attack_lands_as_any_other():
    own = against_rival(defense=2).do("incoming Flare: Moderate Fire [Burn]", "take")
    assert (own["Ash"]["hp"], own["Ash"]["statuses"]["Burn"]["turns"]) == (97, 3)


def test_incoming_attacks_are_one_volley_even_if_answered_one_by_one():
    own = against_rival().do("incoming Heavy: High [1-Turn CD]", "take", "incoming Poke: Low")
    assert (own["Ash"]["hp"], own.damages) == (90, [])


@pytest.mark.parametrize("between", ["passes", "as Rival wait", "as Rival engage"])
def test_an_action_between_two_attacks_outlasts_phase(between):
    own = against_rival().do("incoming Heavy: High [1-Turn CD]", between, "incoming Poke: Low")
    assert own.do("take all")["Ash"]["hp"] == 87


def test_phase_absorbs_every_attack_of_one_action_and_no_more():
    own = against_rival().do("incoming Heavy: High [1-Turn CD]", "take", "incoming Left: Low")
    assert own.do("incoming Right: Low. Same Action", "incoming Kick: Modest").damages == [7]


def test_a_charged_attack_triggers_phase_and_strips_a_charge():
    own = against_rival({"Nova": "Great [2-Action Charge]"}).do("charge Nova", "done")
    own.do("incoming Shot: Low, charged", "incoming Poke: Low", "take")
    assert (own["Ash"]["charges"], own.damages) == ({}, [])


def test_a_chain_is_answered_hit_by_hit():
    own = against_rival().do("incoming Slash: High [3 Hits] [Avoided Separately]")
    assert own.damages == [4, 4, 4]
    assert own.do("take all")["Ash"]["hp"] == 100 - (4 + 5 + 6)


def test_hits_that_do_not_come_to_the_figure_given_are_asked_about():
    against_rival().refuses("incoming Slash: [High] 11% [3 Hits]", "12%.*11%", Ambiguous)


def test_the_guests_cooldown_runs_in_their_pane():
    own = against_rival().do("done", "incoming Flare: Low [2-Turn CD]")
    assert own["Rival"]["cooldowns"] == {"Flare": 2}
    assert own.idle()["Rival"]["cooldowns"] == {"Flare": 1}
    assert "still on cooldown" in own.do("incoming flare: Low [2-Turn CD]").warnings[0]


def test_the_guests_breaker_rests_after_it_deals_damage_unless_forced():
    own = against_rival().do("done", "incoming Lance: Low [Pierce]", "idle")
    own.do("incoming Lance: Low [Pierce]", "force incoming Dart: Low [Pierce]")
    assert [each["effects"] for each in own.json["pending"]] == [[], ["Pierce"]]


def test_a_guests_own_support_is_not_queued_against_me():
    own = against_rival().do("as Rival use Buckler: [Shield (High)]")
    assert (own.damages, own["Rival"]["defenses"], own["Ash"]["defenses"]) == (
        [],
        {"Buckler": 10},
        {},
    )


def test_a_guest_moves_charges_and_releases_with_no_sheet():
    own = against_rival(panels="Grass").do("as Rival move Grass", "as Rival charge Nova")
    assert (own["Rival"]["panel"], own["Rival"]["charges"]) == ("Grass", {"Nova": 1})
    assert own.do("as Rival attack Nova: Great [1-Action Charge]")["Rival"]["charges"] == {}


def test_an_attack_cannot_come_in_once_the_response_is_over():
    against_rival().do("next").refuses("incoming Poke: Low", "Response is over")


def test_with_two_guests_the_attacker_must_be_named():
    own = ring.duel("Ash vs Rival Imp", guests=["Rival", "Imp"])
    own.refuses("incoming Poke: Low", "Rival or Imp", Ambiguous)
    assert own.do("as Imp incoming Poke: Low").json["pending"][0]["from"] == "Imp"


def test_my_attack_awaits_word_and_never_holds_up_my_turn():
    own = against_rival({"Jab": "Low"}).do("attack Jab")
    own.refuses("outcome 1 missed", "once this post is left", Impossible)
    own.do("done", "attack Jab")
    assert [each["attack"] for each in own.json["awaiting"]] == ["Jab"]


def test_drain_heals_by_the_damage_that_they_report():
    own = against_rival({"Bite": "High [Drain (Moderate)]"}).do("set Ash hp 50", "attack Bite")
    assert own.do("done", "outcome 1 hit 2")["Ash"]["hp"] == 52
    assert "Since my last post\nDrain: heals 2%" in own.summary


@pytest.mark.parametrize(("word", "effects"), [("hit 3", []), ("missed", ["Pierce"])])
def test_my_breaker_rests_only_if_it_dealt_damage(word, effects):
    own = against_rival({"Lance": "Low [Pierce]"}).do("attack Lance", "done", f"outcome 1 {word}")
    assert own.do("attack Lance").json["pending"][0]["effects"] == effects


def test_a_status_that_i_landed_ticks_in_their_next_post():
    own = against_rival({"Flare": "Low [Burn]"}).do("reported Rival hp 40", "attack Flare", "done")
    assert own.do("outcome 1 hit Low")["Rival"]["hp"] == 37
    assert (own.idle()["Rival"]["hp"], own["Rival"]["statuses"]["Burn"]["turns"]) == (35, 2)


def test_a_mandatory_cooldown_counts_from_the_post_in_which_it_missed():
    own = against_rival({"Flare": "Low [Burn] [2-Turn Mandatory Cooldown]"})
    own.do("attack Flare", "done", "outcome 1 missed", "end")
    assert own["Ash"]["cooldowns"] == {"Flare": 1}


def test_outcomes_keep_their_numbers_and_a_parry_cancels_its_chain():
    own = against_rival({"Slash": "High [2 Hits] [Avoided Separately]", "Jab": "Low"})
    own.do("attack Slash", "attack Jab", "done", "outcome 1 parried", "outcome 3 hit")
    assert own.json["awaiting"] == []
    own.refuses("outcome 1 missed", "No attack awaits", Impossible)


def test_a_guest_whose_hp_is_known_can_be_defeated():
    own = against_rival({"Jab": "Low"}).do("reported Rival hp 3", "attack Jab", "done")
    assert (own.do("outcome 1 hit 3").json["winners"], own.json["round"]) == (["Ash"], 1)


def test_my_own_numbers_are_not_reported():
    against_rival().refuses("reported Ash hp 5", "with `set`", Impossible)


def test_modest_is_never_taken_for_moderate():
    against_rival().refuses("incoming Jab: Mode", "Moderate or Modest", Unreadable)


def test_a_battle_can_be_joined_in_mid_fight():
    own = against_rival({"Wave": "High [3-Turn CD]"})
    own.do("set turn 7", "set Ash hp 60", "set Ash cooldown Wave 2", "set Ash timer Burn 2")
    own.do("reported Rival hp 45/120", "end")
    assert own.summary.startswith("Ash - Turn 7")
    assert (own["Ash"]["hp"], own["Ash"]["cooldowns"]) == (58, {"Wave": 1})
    assert (own["Rival"]["hp"], own["Rival"]["max_hp"]) == (45, 120)


def test_the_menu_asks_what_the_guest_did_and_its_form_makes_the_attack():
    own = against_rival().do("done")
    menu = SYSTEM.menu(own.state)
    form = menu.choices[0].ask
    values = {"name": "High: Kick", "damage": "Modest", "trait": "Ice", "range": "Melee"}
    own.do(form.compose(values | {"effects": "Burn, Break", "weight": "charge"}))
    assert menu.title == "What did Rival do?"
    assert own.json["pending"][0] == {
        "attack": "High: Kick",
        "from": "Rival",
        "to": "Ash",
        "damage": 7,
        "notation": "[Modest]",
        "range": "melee",
        "traits": ["Ice"],
        "effects": ["Burn", "Break"],
        "charged": True,
        "triggers_phase": True,
    }


@pytest.mark.parametrize("seed", range(2))
def test_any_way_through_the_menus_against_a_guest_is_sound(seed):
    def fill(dice, field):
        return dice.choice(["", "[Burn]", "[Drain (Low)]"]) if field.key == "effects" else None

    own = ring.duel("Volta vs Rival", guests=["Rival"], panels="Sand", volta=ring.sample("Volta"))
    player = RandomPlayer(SYSTEM, seed, fill=fill, hurry=0.3)
    player.play(own.battle.setup, 60)
    assert player.verbs["incoming"]
