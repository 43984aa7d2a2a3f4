import pytest

from tests.sfrp.horde.threads import (
    clear,
    exposed,
    facing,
    my_action,
    standing,
    thread,
    volley,
    warrior,
)


def earned(ring, key, name="Ash"):
    return ring[name]["rewards"][key]


def test_each_version_pays_more():
    ring = clear(facing(version=4))
    assert earned(ring, "zenny") == 200 + 2 * 300 + 3 * 400 + 4 * 500
    assert earned(ring, "exp") == 20 + 2 * 30 + 3 * 40 + 4 * 50


def test_a_giant_pays_double_zenny_and_a_frag_or_two_from_v3():
    ring = clear(facing(giant=True))
    assert [earned(ring, key) for key in ("zenny", "exp", "frags")] == [400, 20, 1]
    assert earned(clear(facing(version=3, giant=True)), "frags") == 2


@pytest.mark.parametrize(("noise", "frags"), [(149, 0), (150, 1), (224, 1), (225, 2), (300, 3)])
def test_noise_pays_frags(noise, frags):
    assert earned(clear(facing(noise=noise)), "frags") == frags


def test_every_warrior_gets_the_whole_reward():
    ring = clear(facing(ring=thread("Ash Bryn")))
    assert earned(ring, "zenny") == earned(ring, "zenny", "Bryn") == 200


def test_a_wave_that_is_lost_pays_nothing():
    ring = my_action(facing(version=2)).do("defeat Clank A", "defeat Ash")
    assert (ring.json["stage"], earned(ring, "zenny")) == ("over", 200)


def test_the_boss_doubles_the_zenny_and_pays_as_four_x_viruses():
    ring = clear(clear(facing()).do("boss"))
    assert [earned(ring, key) for key in ("zenny", "exp", "frags")] == [400, 20 + 200, 3]


@pytest.mark.parametrize(("attack", "cards"), [("Smash", ["Clank"]), ("Crush", [])])
def test_an_exact_kill_drops_a_card(attack, cards):
    assert earned(volley(exposed(facing()), attack), "cards") == cards


def test_a_kill_may_be_exact_after_the_undershirt():
    ring = volley(exposed(facing(), undershirts=True), "Crush", "Poke")
    assert earned(ring, "cards") == ["Clank"]


@pytest.mark.parametrize(
    ("attacks", "cards"),
    [
        (["Storm"], ["Dewdrop"]),
        (["Doom", "Ruin", "Six"], ["Dewdrop"]),
        (["Bolt"], ["Dewdrop"]),
        (["Doom", "Ruin", "Crush"], []),
    ],
    ids=["no Undershirt", "exact", "both", "neither"],
)
def test_a_giant_drops_one_card_if_the_kill_is_exact_or_triggers_no_undershirt(attacks, cards):
    ash = warrior({"Storm": "Outstanding Elec", "Bolt": "30 Elec", "Doom": "100", "Six": "6"})
    ring = facing("Dewdrop", giant=True, ring=thread(ash=ash))
    volley(exposed(ring, "Dewdrop A", undershirts=True), *attacks, at="Dewdrop A")
    assert (standing(ring), earned(ring, "cards")) == ([], cards)


@pytest.mark.parametrize(("damage", "cards"), [(115, ["Noise Monster"]), (116, [])])
def test_the_boss_drops_its_card_only_at_exactly_zero(damage, cards):
    ring = clear(facing(ring=thread(ash=warrior({"Saw": str(damage)})))).do("boss")
    my_action(ring).do(*(f"defeat {name}" for name in standing(ring)[1:]))
    ring.do("set Noise Monster undershirts 0")
    assert earned(volley(ring, "Saw", at="Noise Monster"), "cards") == cards


@pytest.mark.parametrize(("last", "cards"), [("Clank", ["Clank"]), ("Dewdrop", [])])
def test_five_of_a_species_drop_a_card_when_the_thread_ends(last, cards):
    ring = clear(clear(facing()).do("wave Clank, Clank"))
    clear(ring.do(f"wave Clank, {last}, Gnasher"))
    assert earned(ring, "cards") == []
    assert earned(ring.do("leave"), "cards") == cards
