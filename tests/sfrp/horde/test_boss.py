import pytest

from sfrp_tui.rules.sfrp.system import SYSTEM
from tests.sfrp.horde.threads import (
    clear,
    facing,
    made_by,
    my_action,
    standing,
    thread,
    to_horde_summary,
    volley,
    warrior,
)
from tests.sfrp.ring import SPECIES

BOSS = "Noise Monster"


def boss(ring=None, noise=0):
    return clear(facing(ring=ring)).do(f"set noise {noise}", "boss")


def bared(ring):
    """My Action stage, with the clusters gone."""
    return my_action(ring).do(*(f"defeat {name}" for name in standing(ring) if name != BOSS))


def test_the_boss_comes_only_after_a_wave():
    thread().refuses("boss", "after a finished wave")


def test_it_has_the_printed_numbers():
    ring = boss()
    stats = [ring[BOSS][key] for key in ("hp", "defense", "undershirts", "warps")]
    assert (stats, made_by(ring, BOSS)) == ([100, 15, 2, 0], [30] * 3)


def test_each_of_a_party_meets_three_attacks_as_they_all_hit_everyone():
    targets = [strike["to"] for strike in boss(thread("Ash Bryn")).json["pending"]]
    assert sorted(targets) == ["Ash"] * 3 + ["Bryn"] * 3


def test_the_moderator_is_reminded_that_screech_may_carry_a_status():
    assert any("Noise Screech" in warning for warning in boss().warnings)


def test_by_house_rule_it_dodges_and_gains_from_noise_like_an_x_virus():
    ring = boss(thread(rules={"boss_has_x_traits": "true"}), noise=50)
    assert (ring[BOSS]["warps"], made_by(ring, BOSS)) == (4, [35] * 3)


@pytest.mark.parametrize(("party", "clusters"), [("Ash", 3), ("Ash Bryn", 4)])
def test_it_makes_two_more_clusters_than_there_are_warriors(party, clusters):
    ring = boss(thread(party))
    assert [ring[name]["hp"] for name in standing(ring) if name != BOSS] == [15] * clusters


def test_nothing_harms_it_until_the_last_cluster_falls():
    ring = my_action(boss(thread(ash=warrior({"Maul": "Great", "Bash": "Great"}))))
    ring.do(f"attack Ruin at {BOSS}")
    for attack, letter in zip(("Smash", "Maul", "Bash"), "ABC", strict=True):
        ring.do(f"attack {attack} at Noise Cluster {letter}")
    assert volley(ring, "Crush", at=BOSS)[BOSS]["hp"] == 100 - (20 - 15)


def test_clusters_are_immune_to_multi_target_attacks():
    ring = my_action(boss(thread(ash=warrior({"Storm": "Great [Hits All]"}))))
    assert ring.do("attack Storm", "done").summary.count("Storm from Ash: no effect") == 4
    assert "Noise Cluster A is deleted" not in ring.summary.partition("Action")[0]


def test_with_clusters_left_it_opens_with_burst_which_destroys_them():
    ring = my_action(boss()).do("done")
    attacks = [strike["attack"] for strike in ring.json["pending"]]
    assert attacks == ["Noise Burst", "Noise Screech", "Noise Screech"]
    assert standing(ring) == [BOSS, *(f"Noise Cluster {letter}" for letter in "DEF")]


@pytest.mark.parametrize(("before", "after"), [(0, 10), (19, 29), (20, 35), (100, 135)])
def test_noise_rises_by_ten_and_five_for_each_twenty(before, after):
    assert boss(noise=before).json["noise"] == after


def test_warriors_take_two_true_damage_for_each_ten_of_noise():
    ring = boss(noise=20).do("set Ash hp 5000", "next", *["cancel 1"] * 3, "next")
    assert ring["Ash"]["hp"] == 5000 - 2 * 3


def test_it_ignores_boosts():
    ring = bared(boss()).do("modify Ash damage +5", f"attack Crush at {BOSS}")
    assert ring.damages == [25]
    assert ring.do("done")[BOSS]["hp"] == 95


def test_its_attack_on_a_weakness_gains_a_level_and_ignores_defense():
    ring = clear(facing(ring=thread(ash=warrior(defense=5, weaknesses=["Fire"]))))
    ring.do("set Ash hp 5000", "auto off", "boss")
    ring.do(f"as {BOSS} attack Noise Screech [Fire]", "end", "next", "take")
    assert ring["Ash"]["hp"] == 5000 - 40


def test_each_undershirt_adds_an_attack_and_they_refresh_every_other_turn():
    ring = bared(boss(thread(ash=warrior({"Doom": "100"}))))
    volley(ring, "Doom", at=BOSS)
    assert (ring[BOSS]["hp"], ring[BOSS]["undershirts"], len(made_by(ring, BOSS))) == (50, 1, 4)
    assert bared(ring).do(f"set {BOSS} hp 51", "done")[BOSS]["undershirts"] == 2


def test_beating_it_ends_the_thread():
    ring = to_horde_summary(bared(boss()).do(f"defeat {BOSS}"))
    assert (ring.json["stage"], ring.json["winners"]) == ("over", ["Ash"])


def test_another_boss_comes_from_the_virus_file():
    titan = {"name": "Titan", "boss": True, "hp": 120, "attack": {"name": "Girder"}}
    ring = clear(facing(ring=thread(species=[*SPECIES, titan]))).do("boss Titan")
    assert (standing(ring), ring["Titan"]["hp"], ring.damages) == (["Titan"], 120, [30] * 3)


@pytest.mark.parametrize(("actions", "warned"), [(3, True), (8, False)])
def test_a_warrior_who_cannot_outpace_the_clusters_is_warned(actions, warned):
    ash = warrior({"Maul": "Great", "Bash": "Great"}, actions=actions)
    menu = SYSTEM.menu(clear(facing(ring=thread(ash=ash))).state)
    assert ("may never touch it" in str(menu)) is warned


def test_it_gives_no_reason_for_a_target_when_it_attacks_everyone():
    ring = clear(facing(ring=thread("Ash Bryn"))).do("boss")
    assert "Noise Screech at Ash and Bryn" in ring.summary
    assert "Chose" not in ring.summary
