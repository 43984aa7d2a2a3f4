import pytest

from tests.sfrp.ring import duel, sheet

ASH = {
    "Surge": "High [1-Turn CD]",
    "Jolt": "Harmless [1-Turn CD]",
    "Lance": "Modest [1-Action Charge]",
    "Flurry": "Low [3 Hits]",
    "Slash": "Pitiful [2 Hits] [Avoided Separately] [1-Turn CD]",
    "Flare": "Low [Burn]",
    "Jab": "Low",
}


def lost(*commands, answers=(), **keys):
    ring = duel(ash=sheet(ASH, actions=5, charge=1), bryn=sheet(ASH, **keys))
    ring.do(*(f"attack {c}" if c in (*ASH, "basic") else c for c in commands), "done")
    return 100 - ring.do(*answers, "take all")["Bryn"]["hp"]


@pytest.mark.parametrize(
    ("opening", "damage"),
    [
        (["Surge"], 10),
        (["Jolt"], 0),
        (["charge Lance", "Lance"], 7),
        (["charge basic", "basic"], 2),
    ],
)
def test_a_hit_with_a_cooldown_or_a_charge_phases_the_next_attack(opening, damage):
    assert lost(*opening, "Jab") == damage


@pytest.mark.parametrize(("opening", "damage"), [("basic", 4), ("Flare", 6)])
def test_any_other_hit_does_not(opening, damage):
    assert lost(opening, "Jab") == damage


def test_it_lasts_one_attack_and_a_phased_attack_does_not_renew_it():
    assert lost("Surge", "Jolt", "Jab") == 13


@pytest.mark.parametrize("between", ["wait", "engage", "cool Surge"])
def test_any_action_uses_it_up(between):
    assert lost("Surge", between, "Jab") == 13


def test_a_charge_point_does_not():
    assert lost("Surge", "charge Lance", "Lance") == 10


def test_it_ends_with_the_response():
    assert duel(ash=ASH).hit("Surge").idle().hit("Jab")["Bryn"]["hp"] == 87


def test_an_attack_that_misses_or_is_interrupted_triggers_none():
    assert lost("Surge", "Jab", answers=["dodge"], warps=1) == 3
    assert lost("Surge", "Jab", answers=["parry with Surge"]) == 3


def test_what_gets_past_a_weaker_parry_does():
    assert lost("Surge", "Jab", answers=["parry with Jab"]) == 7


def test_it_swallows_a_whole_multi_hit_attack_but_only_the_first_hit_of_a_chain():
    assert (lost("Jolt", "Flurry"), lost("Jolt", "Slash")) == (0, 1)


def test_a_chain_triggers_it_only_if_its_last_hit_lands():
    assert lost("Slash", "Jab") == 3
    assert lost("Slash", "Jab", answers=["take", "dodge"], warps=1) == 4


@pytest.mark.parametrize("effect", ["Bypass", "Precision", "Auto-Hit", "True Damage"])
def test_nothing_but_pierce_beats_it(effect):
    assert lost("Jolt", f"attack Jab [{effect}]") == 0


@pytest.mark.parametrize(
    ("ash", "cora", "hp"),
    [
        (["wait", "attack Surge"], ["attack Jab", "attack Flurry"], 87),
        (["attack Surge"], ["attack Jab"], 90),
        (["attack Surge", "wait"], ["attack Jab"], 87),
        (["attack Surge"], ["wait", "attack Jab"], 87),
        (["attack Surge", "attack Jab"], ["attack Jab"], 87),
        (["attack Surge"], ["attack Jab [Pierce]", "attack Flurry"], 84),
    ],
)
def test_it_swallows_the_next_action_whoever_makes_it(ash, cora, hp):
    ring = duel("Ash Cora vs Bryn", ash=ASH, cora=ASH).do(*ash, "done", *cora, "done")
    assert ring.do("take all")["Bryn"]["hp"] == hp


def test_an_allys_actions_and_supports_do_not_use_it_up():
    ring = duel("Bryn vs Ash", ash=ASH).join("Cora", {"Mend": "[Heal (Low)]"}, "with Bryn")
    ring.join("Dax", ASH, "with Ash").do("done").volley("Surge at Bryn")
    ring.do("wait", "use Mend at Bryn", "done").volley("Jab at Bryn")
    assert ring.do("take all")["Bryn"]["hp"] == 93


def test_one_guests_hit_phases_anothers_attack():
    ring = duel("Rival Foe vs Ash", guests=["Rival", "Foe"])
    ring.do("as Rival incoming Surge: High [1-Turn CD]", "take", "as Foe incoming Jab: Low")
    assert (ring["Ash"]["hp"], ring.damages) == (90, [])


def test_a_phased_attack_needs_no_answer_brings_no_status_and_still_cools():
    ring = duel(ash=ASH).volley("Jolt", "Surge [Burn]").do("take")
    assert (ring.damages, ring["Bryn"]["statuses"]) == ([], {})
    assert "Surge: phased." in ring.said and "Surge" in ring["Ash"]["cooldowns"]
