"""How often a virus attacks, and whom, whatever its attack bears."""

from collections import Counter

import pytest
from attrs import evolve

from sfrp_tui.rules.sfrp.engine.hooks import book
from tests.sfrp.horde.threads import clear, facing, made_by, my_action, thread, warrior
from tests.sfrp.ring import SPECIES, horde

MOTH = "Moth"
# The version, and its attacks a turn. The boss has two attacks to choose from.
KINDS = {"v1": (1, 1), "v2": (2, 2), "X": (4, 5), "boss": (4, 3)}
# Where the book's example will not do, as when it names another attack.
SPELLINGS = {
    "Only After": "Only After (Flap)",
    "Blowback": "Blowback (Flap)",
    "Alternative Use": "Alternative Use (Flap)",
    "Dual Baseline": "Dual Baseline (Flap)",
    "Avoided Separately": "3 Hits] [Avoided Separately",
    "Split Targets": "3 Hits] [Split Targets",
    "Panel": "Panel (Fire, target)",  # One under itself would end the melee.
    "Self-Damage": "Self-Damage (Pathetic)",
    "Self-Debuff": "Self-Debuff (Confuse)",
}


def attack(name, effects="", range="ranged"):
    return {"name": name, "effects": effects, "range": range}


def meeting(attacks, kind="v1", party="Ash", **options):
    """The warriors' first post against the Moth, which is alone. They have Priority."""
    species = [*SPECIES, {"name": MOTH, "boss": kind == "boss", "attacks": attacks}]
    ring = thread(party, species=species, **{"ash": warrior(priority=1), **options})
    if kind == "boss":
        return ring.do("set wave 1", f"boss {MOTH}")
    run = evolve(ring.state.thread, version=KINDS[kind][0])
    ring.battle = ring.battle.supposing(evolve(ring.state, thread=run))
    return ring.do(f"wave {MOTH}")


def its_turn(ring):
    """On to the Moth's next Summary, with its earlier attacks called off."""
    if ring.json["stage"] == "summary":
        ring.do(*["cancel 1"] * len(ring.state.pending), "next")
    while ring.state.stage != "summary":
        ring.do("done")
    return ring


def count(ring):
    """The attacks on each warrior. The hits of a chain, or two halves, are one attack."""
    made = {(s.use, s.target) for s in ring.state.pending if s.kind != "rebound"}
    return Counter(ring.state[target].name for _, target in made)


def sent(ring):
    return [(strike["attack"], strike["to"]) for strike in ring.json["pending"]]


def expected(effect, kind, party, in_melee):
    each, names = KINDS[kind][1], party.split()
    if effect == "Hits All":
        return dict.fromkeys(names, each)
    # Close Range takes two turns beside the target, and a virus does not back out of melee.
    out_of_range = effect == "Close Range" or (effect == "Long Range" and in_melee)
    if out_of_range and kind != "boss":
        return {}
    # Advancing ends in melee with the first, who is then the closest.
    if in_melee or effect == "Advancing":
        return {"Ash": each * len(names)}
    return dict.fromkeys(names, each)


@pytest.mark.parametrize("effect", book.EFFECTS)
def test_no_effect_changes_the_number_of_attacks(effect):
    dust = attack("Dust", f"[{SPELLINGS.get(effect) or book.EFFECTS[effect].example or effect}]")
    found, wanted = {}, {}
    for kind in KINDS:
        attacks = [dust, attack("Flap")] if "Flap" in dust["effects"] else [dust]
        if kind == "boss":
            attacks = [dust, attack("Flap"), attack("Buzz")]
        elif effect in ("Only After", "Blowback", "Alternative Use"):
            attacks = [*attacks, attack("Buzz")]
        for party in ("Ash", "Ash Bryn"):
            for in_melee in (False, True):
                ring = meeting(attacks, kind, party)
                if in_melee:
                    ring.do(f"engage {MOTH}")
                found[kind, party, in_melee] = dict(count(its_turn(ring)))
                wanted[kind, party, in_melee] = expected(effect, kind, party, in_melee)
    assert found == wanted


@pytest.mark.parametrize(
    ("effect", "attacks"),
    [
        ("", {"Ash": 4}),
        ("[Reach]", {"Ash": 4}),
        ("[Advancing]", {"Ash": 4}),
        ("[Lock-On]", {"Ash": 2, "Bryn": 2}),
        ("[Hits All]", {"Ash": 2, "Bryn": 2}),
    ],
)
@pytest.mark.parametrize("blind", [False, True])
def test_a_melee_virus_closes_in_by_the_effects_that_it_has_now(effect, attacks, blind):
    ring = meeting([attack("Dust", effect, "melee")], "v2", "Ash Bryn", panels="Sand")
    ring.do(f"set {MOTH} panel Sand", *([f"afflict {MOTH} Blind"] if blind else []))
    assert count(its_turn(ring)) == ({"Ash": 4} if blind else attacks)


def test_a_blind_noise_monster_attacks_each_warrior_in_turn():
    ring = clear(facing(ring=thread("Ash Bryn", ash=warrior(priority=1)))).do("boss")
    its_turn(ring.do("afflict Noise Monster Blind"))
    assert sent(ring) == [("Noise Screech", "Ash"), ("Noise Screech", "Bryn")] * 3


def test_an_attack_that_water_spreads_counts_for_each_warrior():
    shock = {"name": "Shock", "traits": ["Elec"]}
    ring = meeting([shock], "v2", "Ash Bryn", panels="Water", start=["Ash=Water", "Bryn=Water"])
    assert count(its_turn(ring)) == {"Ash": 2, "Bryn": 2}


def test_an_attack_with_spread_counts_for_each_warrior():
    ring = meeting([attack("Dust", "[Spread]")], "v2", "Ash Bryn")
    its_turn(ring.do("attack Poke", "done", "attack Poke"))
    assert (count(ring), ring.state.posting()[0].tally.attacks) == ({"Ash": 2, "Bryn": 2}, 2)


def test_a_boss_of_several_attacks_keeps_their_cooldowns():
    ring = meeting([attack("Gale", "[Hits All] [2-Turn CD]"), attack("Flap")], "boss", "Ash Bryn")
    flaps = [("Flap", "Ash"), ("Flap", "Bryn")]
    opening = [("Gale", "Ash"), ("Gale", "Bryn"), *flaps * 2]
    assert [sent(its_turn(ring)) for _ in range(4)] == [opening, flaps * 3, flaps * 3, opening]


def test_a_boss_whose_attacks_are_all_cooling_says_so():
    ring = meeting([attack("Gale", "[1-Turn CD]"), attack("Flap", "[1-Turn CD]")], "boss")
    assert sent(its_turn(ring)) == [("Gale", "Ash"), ("Flap", "Ash")]
    assert sent(its_turn(ring)) == []
    assert "no attack ready" in ring.summary


def test_a_last_hits_all_reaches_only_those_for_whom_an_attack_is_left():
    ring = meeting(
        [attack("Flap", "[1-Turn CD]"), attack("Gale", "[Hits All]")], "boss", "Ash Bryn"
    )
    assert count(its_turn(ring)) == {"Ash": 3, "Bryn": 3}


def test_with_its_number_in_all_hits_all_is_one_attack():
    rules = {"virus_attacks_per_warrior": "false"}
    ring = meeting([attack("Gale", "[Hits All]")], "v2", "Ash Bryn", rules=rules)
    assert count(its_turn(ring)) == {"Ash": 2, "Bryn": 2}


def test_a_limit_that_is_set_aside_is_named():
    assert (
        "Loses [Only on (Grass)]" in its_turn(meeting([attack("Dust", "[Only on (Grass)]")])).said
    )


def test_a_boss_turns_to_another_attack_where_a_limit_holds():
    ring = meeting([attack("Dust", "[Only on (Grass)]"), attack("Flap")], "boss")
    assert sent(its_turn(ring)) == [("Flap", "Ash")] * 3


def test_with_close_range_it_comes_onto_the_panel_and_waits_two_turns():
    ring = meeting([attack("Dust", "[Close Range]")], panels="Sand").do("move Sand")
    assert [len(sent(its_turn(ring))) for _ in range(3)] == [0, 0, 1]


def test_it_says_which_range_holds_it_back():
    ring = meeting([attack("Dust", "[Long Range]")]).do(f"engage {MOTH}")
    assert "nobody in range (Long Range)" in its_turn(ring).summary


def test_melee_across_panels_is_closer_than_the_same_panel():
    bryn = warrior({"Pole": "Low melee [Reach]"})
    ring = meeting(
        [attack("Dust")], party="Ash Bryn", bryn=bryn, panels="Sand", start=["Bryn=Sand"]
    )
    assert count(its_turn(ring.do("done", f"engage {MOTH}"))) == {"Bryn": 2}


def test_it_goes_for_another_warrior_if_the_first_cannot_be_reached():
    ash, start = warrior(priority=1, air_shoes=True), ["Ash=Holes", "Bryn=Sand"]
    ring = meeting(
        [attack("Dust", "", "melee")], "v2", "Ash Bryn", ash=ash, panels="Sand", start=start
    )
    assert count(its_turn(ring)) == {"Bryn": 4}


def test_a_rebound_comes_on_top_and_leaves_the_noise_buff_to_the_attack():
    ring = meeting([attack("Dust", "[Rebound]")]).do("set noise 30")
    assert its_turn(ring).damages == [7 + 3]
    assert its_turn(ring).damages == [5, 7 + 3]


def test_a_frozen_virus_does_not_rebound():
    ring = its_turn(meeting([attack("Dust", "[Rebound]")]))
    assert made_by(my_action(ring).do(f"afflict {MOTH} Freeze", "done"), f"{MOTH} A") == []


def test_phase_runs_out_while_a_virus_locks_on():
    for effects, lost in (("[1-Turn CD]", 10), ("[1-Turn CD] [Lock-On]", 20)):
        ring = my_action(its_turn(meeting([attack("Dust", effects)], "v2")))
        assert ring["Ash"]["hp"] == 5000 - lost


def test_the_moderator_is_reminded_of_a_shield():
    assert "`block`" in its_turn(meeting([attack("Dust", "[Shield (High)]")])).summary


@pytest.mark.parametrize(("giant", "attacks"), [("", 1), ("giant ", 0)])
def test_advancing_off_guard_null_takes_two_of_its_moves(giant, attacks):
    species = [{"name": MOTH, "attack": attack("Dust", "[Advancing]", "melee")}]
    ring = thread(species=species, ash=warrior(priority=1)).do(f"wave {giant}{MOTH}")
    assert len(sent(its_turn(ring.do(f"set {MOTH} panel Guard Null")))) == attacks


@pytest.mark.parametrize(
    ("giant", "panel", "moves"), [("", "Sand", 2), ("giant ", "Guard Null", 0)]
)
def test_laying_a_panel_off_guard_null_takes_two_of_its_moves(giant, panel, moves):
    species = [{"name": MOTH, "attack": attack("Dust", "[Panel (Sand, self)]")}]
    ring = thread(species=species, ash=warrior(priority=1)).do(f"wave {giant}{MOTH}")
    assert len(sent(its_turn(ring.do(f"set {MOTH} panel Guard Null")))) == 1
    moth = ring.state.fighters[-1]
    assert (moth.panel, moth.tally.moves) == (panel, moves)


@pytest.mark.parametrize("verb", ["attack", "charge"])
def test_a_virus_has_no_basic_attack(verb):
    horde().do("auto off", "wave Clank").refuses(f"as Clank {verb} basic", "no Basic Attack")
