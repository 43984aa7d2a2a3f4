import pytest

from tests.sfrp.horde.threads import exposed, facing, made_by, my_action, thread, volley, warrior
from tests.sfrp.ring import sheet


def noise_after(attack, hp, ash=None):
    ring = exposed(facing(ring=thread(ash=ash or warrior()))).do(f"set Clank A hp {hp}")
    return ring.do(attack, "done").json["noise"]


def test_the_worked_example_gives_high_noise():
    assert noise_after("attack Smash", hp=7) == 10


@pytest.mark.parametrize(("hp", "noise"), [(15, 0), (14, 1), (11, 5), (9, 7), (1, 15)])
def test_overflow_rounds_up_to_a_damage_level(hp, noise):
    assert noise_after("attack Smash", hp) == noise


@pytest.mark.parametrize(
    ("command", "noise"),
    [("attack Flame", 5), ("attack Smash", 0), ("use Cannon", 5), ("use Bolt", 0)],
)
def test_only_the_main_proficiency_and_null_cards_make_noise(command, noise):
    cards = {"Cannon": "Great", "Bolt": "Great Elec"}
    ash = warrior({"Flame": "Great Fire"}, cards=cards, proficiency="Fire")
    assert noise_after(command, 10, ash) == noise


@pytest.mark.parametrize(
    ("version", "noise", "damages"),
    [
        (1, 9, [7]),
        (1, 59, [12]),
        (1, 490, [17]),
        (2, 490, [25, 10]),
        (3, 490, [45, 45, 15]),
        (4, 490, [60] * 5),
    ],
)
def test_noise_buffs_some_attacks_up_to_a_cap(version, noise, damages):
    assert made_by(facing(version=version, noise=noise), "Clank A") == damages


def at(noise, ash=None):
    """My Action stage in the first wave, with full health."""
    ring = my_action(facing(ring=thread(ash=ash or warrior())))
    return ring.do("next", "set Ash hp 5000", f"set noise {noise}")


@pytest.mark.parametrize(("noise", "left"), [(99, 2), (100, 1)])
def test_at_100_evading_takes_one_more_avoidance(noise, left):
    ring = facing(noise=noise, ring=thread(ash=warrior(warps=3)))
    assert ring.do("next", "dodge")["Ash"]["warps"] == left


@pytest.mark.parametrize(("noise", "statuses"), [(199, []), (200, ["Burn"])])
def test_at_200_restore_is_locked(noise, statuses):
    ring = at(noise, warrior({"Wash": "Harmless [Restore (3)]"})).do("afflict Ash Burn")
    assert [*ring.do("attack Wash at Ash")["Ash"]["statuses"]] == statuses


def test_at_300_no_melee_attack_can_be_aimed_at_a_virus():
    assert at(299).do("engage Clank A", "attack Punch").damages == [10]
    at(300).do("engage Clank A").refuses("attack Punch", "300% Noise")


@pytest.mark.parametrize(("noise", "hp"), [(399, 60), (400, 50)])
def test_at_400_healing_is_locked(noise, hp):
    ring = at(noise, warrior({"Mend": "Harmless [Heal (High)]"})).do("set Ash hp 50")
    assert ring.do("attack Mend at Ash")["Ash"]["hp"] == hp


def next_turn(ring):
    """To my next Action stage, with the virus's attack withdrawn."""
    return ring.do("done", "next", "cancel 1", "next")


@pytest.mark.parametrize(("noise", "hp"), [(499, 5000), (500, 4990)])
def test_at_500_warriors_take_high_true_damage_each_turn(noise, hp):
    assert next_turn(at(noise, warrior(defense=5)))["Ash"]["hp"] == hp


@pytest.mark.parametrize(("noise", "lasts"), [(599, False), (600, True)])
def test_at_600_statuses_do_not_run_out(noise, lasts):
    ring = at(noise).do("afflict Ash Burn")
    for _ in range(5):
        next_turn(ring)
    assert ("Burn" in ring["Ash"]["statuses"]) is lasts


@pytest.mark.parametrize(("noise", "defense"), [(699, 8), (700, 2)])
def test_at_700_buffs_are_inverted(noise, defense):
    assert at(noise, warrior(defense=5)).do("modify Ash defense +3")["Ash"]["defense"] == defense


def test_at_800_the_first_virus_grows_each_turn_and_an_x_turns_giant():
    ring = my_action(facing(version=2)).do("set Clank A hp 12", "set noise 800")
    seen = []
    for _ in range(3):
        ring.do("done")
        seen.append((ring["Clank A"]["hp"], ring["Clank A"]["max_hp"]))
        my_action(ring)
    assert seen == [(32, 40), (42, 50), (92, 100)]
    assert ring["Gnasher B"]["max_hp"] == 20


def test_at_900_the_strongest_and_most_hurt_virus_heals_in_full():
    ring = my_action(facing(version=4, giant=True))
    ring.do("set Gnasher H hp 30", "set Gnasher I hp 20", "set noise 900", "done")
    assert (ring["Gnasher H"]["hp"], ring["Gnasher I"]["hp"]) == (30, 50)


@pytest.mark.parametrize(("noise", "hp"), [(999, 0), (1000, 1)])
def test_at_1000_not_even_a_weakness_gets_past_an_undershirt(noise, hp):
    ring = thread(ash=warrior({"Storm": "100 Elec [Seek]"}))
    exposed(facing("Dewdrop", ring=ring), "Dewdrop A", undershirts=True).do(f"set noise {noise}")
    assert volley(ring, "Storm", at="Dewdrop A")["Dewdrop A"]["hp"] == hp


def test_a_warrior_transformed_by_the_noise_ignores_it():
    form = {"name": "Noise Change", "transformation": True, "resonates": True}
    ring = at(500, warrior(abilities=[form])).do("transform Noise Change")
    assert next_turn(ring)["Ash"]["hp"] == 5000


def test_noise_fades_by_house_rule_but_not_in_a_round_when_it_rose():
    ring = exposed(facing(version=2, ring=thread(rules={"noise_decay": "5"})))
    volley(ring.do("set noise 50"), "Ruin")
    assert ring.json["noise"] == 50 + 30
    assert my_action(ring).do("done").json["noise"] == 75


def test_a_null_cards_counter_makes_noise_as_the_card_would():
    ash = sheet(proficiency="Fire", cards={"Comet": "Incredible"})
    ring = facing(ring=thread(ash=ash)).do("next", "set Clank A undershirts 0")
    # 30 less the 7 parried is 23, which is 8 more than its health.
    assert ring.do("parry with Comet", "done").json["noise"] == 10


def test_noise_does_not_fade_when_a_new_wave_opens_in_the_round_that_raised_it():
    ring = volley(exposed(facing(ring=thread(rules={"noise_decay": "3"}))), "Crush")
    assert ring.do("next", "wave Clank, Clank").json["noise"] == 5


def test_holy_still_shelters_when_buffs_invert():
    ring = facing(noise=700, ring=thread(panels="Holy", start=["Ash=Holy"]))
    # Modest + 10% becomes Low + 10%.
    assert my_action(ring)["Ash"]["hp"] == 5000 - 13


@pytest.mark.parametrize(("noise", "asked"), [(699, False), (700, True)])
def test_at_700_a_typed_boost_is_questioned(noise, asked):
    ring = my_action(facing(noise=noise)).do("attack Hook +5%")
    assert any("inverts buffs" in warning for warning in ring.warnings) is asked


@pytest.mark.parametrize(("noise", "hp"), [(999, 0), (1000, 1)])
def test_at_1000_not_even_execute_gets_past_an_undershirt(noise, hp):
    ring = facing(ring=thread(ash=warrior({"Axe": "Low [Seek] [Execute (met)]"})))
    ring = my_action(ring).do(f"set noise {noise}", "attack Axe", "done")
    assert ring["Clank A"]["hp"] == hp
