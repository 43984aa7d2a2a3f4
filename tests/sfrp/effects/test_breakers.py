import pytest

from tests.sfrp.ring import duel, sheet

KINDS = ("Shield", "Obstacle", "Summon", "Barrier", "Aura")
STOPPED, PASSED, DESTROYED = (100, 17), (97, 20), (97, None)
# Against each of KINDS in turn: plain, and then Unbreakable or Uncuttable.
FATES = {
    "Break": ("pp...", "....."),
    "Cut": ("...pp", "....."),
    "Destroy": ("ddd..", "ddd.."),
    "Blow": ("...dd", "...dd"),
    "Bypass": ("ppppp", "ppppp"),
    "Seek": (".....", "....."),
    "Homing": (".....", "....."),
    "Pierce": (".....", "....."),
    "Precision": (".....", "....."),
}


def against(breaker, defense):
    ring = duel(ash={"Blade": f"Low [{breaker}]"}, bryn={"Wall": f"Harmless {defense}"})
    bryn = ring.volley("Blade").do("block with Wall")["Bryn"]
    return {STOPPED: ".", PASSED: "p", DESTROYED: "d"}[bryn["hp"], bryn["defenses"].get("Wall")]


@pytest.mark.parametrize("breaker", FATES)
def test_each_breaker_passes_or_destroys_its_own_kinds_of_defense(breaker):
    found = (
        "".join(against(breaker, f"[{kind} (Immense)] {sturdy}") for kind in KINDS)
        for sturdy in ("", "[Unbreakable] [Uncuttable]")
    )
    assert tuple(found) == FATES[breaker]


@pytest.mark.parametrize(
    ("breaker", "evades"), [("Seek", 1), ("Homing", 1), ("Homing", 3), ("Precision", 3)]
)
def test_what_cannot_be_evaded(breaker, evades):
    ring = duel(ash={"Dart": f"Low [{breaker}]"}, bryn=sheet(warps=3, evades=evades))
    ring.volley("Dart").refuses("dodge", f"cannot be evaded: {breaker}")


def test_seek_uses_up_the_whole_of_a_wide_warp():
    ring = duel(ash={"Dart": "Low [Seek]"}, bryn=sheet(warps=1, evades=3)).volley("Dart", "basic")
    ring.do("dodge").refuses("dodge", "none left")


def test_pierce_hits_in_phase_and_uses_it_up():
    ring = duel(ash={"Surge": "High [1-Turn CD]", "Needle": "Low [Pierce]"})
    assert ring.hit("Surge", "Needle", "basic")["Bryn"]["hp"] == 86


def test_bypass_is_true_damage_that_cannot_be_parried_but_can_be_evaded_or_intercepted():
    ash, tough = {"Ghost": "High [Bypass] [Multi-Use (1)]"}, sheet(defense=5, warps=1)
    ring = duel("Ash vs Bryn Cora", ash=ash, bryn=tough, cora=tough).volley(*["Ghost at Bryn"] * 2)
    ring.refuses("parry with basic", "Bypass")
    ring.do("dodge", "intercept by Cora")
    assert (ring["Bryn"]["hp"], ring["Cora"]["hp"]) == (100, 90)


def test_precision_cannot_be_intercepted_and_meets_defense():
    ring = duel("Ash vs Bryn Cora", ash={"Aim": "High [Precision]"}, bryn=sheet(defense=2))
    ring.volley("Aim at Bryn").refuses("intercept by Cora", "Precision")
    assert ring.do("take")["Bryn"]["hp"] == 92


@pytest.mark.parametrize(
    ("breaker", "turns"),
    [
        *((name, 0) for name in ("Break", "Seek", "Cut")),
        *((name, 1) for name in ("Homing", "Destroy", "Blow", "Pierce")),
        *((name, 3) for name in ("Bypass", "Precision")),
    ],
)
def test_a_breaker_rests_for_its_tier_after_it_deals_damage(breaker, turns):
    ring, kept = duel(ash={"Dart": f"Low [{breaker}]"}), []
    for _ in range(turns + 2):
        kept.append(bool(ring.volley("Dart").json["pending"][0]["effects"]))
        ring.idle()
    assert kept == [True, *[False] * turns, True]


def test_a_hit_for_nothing_starts_no_rest():
    ring = duel(ash={"Dart": "Low [Homing]"}, bryn=sheet(defense=3)).hit("Dart").idle()
    assert ring.do("attack Dart").json["pending"][0]["effects"] == ["Homing"]


def test_only_the_first_damaging_hit_of_a_volley_keeps_it():
    ring = duel(ash={"One": "Low [Homing]", "Two": "Low [Homing]"}, bryn=sheet(warps=1))
    ring.volley("One", "Two").do("take", "dodge")
    assert "Homing starts its natural cooldown, and is gone from Two." in ring.said


@pytest.mark.parametrize("added", ["[Homing] [Pierce]", "[Break] [Cut] [Seek]"])
def test_an_attack_holds_two_and_one_is_basic(added):
    duel(ash={"Jab": "Low"}).refuses(f"attack Jab {added}", "at most two Breakers")


def test_an_advanced_breaker_displaces_the_others():
    ring = duel(ash={"Dart": "Low [Seek] [Pierce]"}).do("attack Dart [Precision]")
    assert ring.json["pending"][0]["effects"] == ["Precision"]
