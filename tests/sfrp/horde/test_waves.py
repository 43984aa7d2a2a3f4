import pytest

from sfrp_tui.core.errors import Impossible, Unreadable
from tests.sfrp.horde.threads import (
    clear,
    facing,
    my_action,
    standing,
    thread,
    to_horde_summary,
    warrior,
)
from tests.sfrp.ring import SPECIES, duel

JAMMER = {"name": "Jammer", "jammer": True, "attack": {"name": "Hiss"}}


def test_each_wave_is_one_virus_larger_and_there_are_four():
    ring = thread()
    for wave in range(1, 5):
        ring.refuses(f"wave {', '.join(['Clank'] * (wave + 1))}", f"Wave {wave} has {wave}")
        ring.do(f"wave {', '.join(['Clank'] * wave)}")
        assert (ring.json["wave"], len(standing(ring))) == (wave, wave)
        clear(ring)
    ring.refuses("wave Clank, Clank, Clank, Clank, Clank", "4 waves")


def test_viruses_begin_at_v1_and_rise_only_when_asked():
    ring = thread()
    ring.refuses("wave harder Clank", "always v1")
    clear(ring.do("wave Clank"))
    clear(ring.do("wave harder Clank, Clank"))
    ring.do("wave Dewdrop, Clank, Clank")
    assert ring["Dewdrop A"]["hp"] == 20


def test_a_wave_cannot_start_while_one_is_on():
    facing().refuses("wave Clank, Clank", "[Bb]etween", Impossible)


def test_no_name_is_used_twice_in_a_thread():
    assert standing(clear(facing()).do("wave Clank, Clank")) == ["Clank B", "Clank C"]


def test_spent_resources_stay_spent_between_waves():
    ash = warrior({"Slow": "Low [5-Turn Mandatory Cooldown]"}, hp=100, undershirts=1)
    ring = my_action(facing(ring=thread(ash=ash))).do("attack Slow", "set Ash undershirts 0")
    before = clear(ring)["Ash"]
    after = ring.do("wave Clank, Clank")["Ash"]
    assert (after["hp"], after["undershirts"]) == (93, 0)
    assert after["cooldowns"] == before["cooldowns"] != {}


@pytest.mark.parametrize(("refill", "left"), [("battle", 2), ("custom", 2), ("never", 1)])
def test_what_depends_on_the_start_of_a_battle_or_custom_refreshes(refill, left):
    ash = warrior(abilities=[{"name": "Seeds", "counter": 2, "refill": refill}])
    ring = my_action(facing(ring=thread(ash=ash))).do("spend Seeds")
    assert clear(ring).do("wave Clank, Clank")["Ash"]["counters"] == {"Seeds": left}


@pytest.mark.parametrize(("refill", "warps"), [("custom", 2), ("turn", 2), ("never", 1)])
def test_warps_refill_with_the_wave_unless_they_never_do(refill, warps):
    ring = facing(ring=thread(ash=warrior(warps=2), rules={"warps_refill": refill}))
    clear(ring.do("next", "dodge"))
    assert ring.do("wave Clank, Clank")["Ash"]["warps"] == warps


@pytest.mark.parametrize("natural", ["Null", "Sand"])
@pytest.mark.parametrize("laid", ["Holy", "Grass"])
def test_a_wave_arrives_on_the_natural_panel_beneath_the_party(natural, laid):
    ash = warrior({"Lay": f"Harmless [Panel ({laid}, self)]"})
    ring = facing(ring=thread(ash=ash, panels="Sand, Grass", start=[f"Ash={natural}"]))
    clear(my_action(ring).do("use Lay")).do("wave Clank, Clank")
    assert [ring[name]["panel"] for name in ("Ash", "Clank B")] == [laid, natural]


def test_a_wave_arrives_on_null_beneath_a_warrior_who_flies():
    ring = facing(ring=thread(ash=warrior(air_shoes=True), start=["Ash=Holes"]))
    assert ring["Clank A"]["panel"] == "Null"


def test_healing_sent_to_an_ally_as_a_wave_ends_still_arrives():
    bryn = warrior({"Mend": "Harmless [Heal (High)]"}, priority=1)
    ring = thread("Ash Bryn", bryn=bryn).do("wave Clank", "set Ash hp 50", "done")
    clear(ring.do("use Mend at Ash")).do("wave Clank, Clank", "take all")
    assert ring["Ash"]["hp"] == 60


def test_melee_ends_with_the_wave():
    ring = facing("Gnasher")
    assert ring["Ash"]["melee"] == ["Gnasher A"]
    assert clear(ring).do("wave Clank, Clank")["Ash"]["melee"] == []


def test_the_viruses_go_first_unless_a_warrior_has_priority():
    assert thread("Ash Bryn").do("wave Clank").json["active"] == "Horde"
    ring = thread("Ash Bryn", bryn=warrior(priority=1)).do("wave Clank")
    order = [ring.json["active"], ring.do("done").json["active"], ring.do("done").json["active"]]
    assert order == ["Ash", "Bryn", "Horde"]


def test_a_jammer_cannot_be_giant_before_wave_three():
    ring = thread(species=[*SPECIES, JAMMER])
    ring.refuses("wave giant Jammer", "before wave 3")
    ring.do("set wave 2", "wave giant Jammer, Clank, Clank")
    assert ring["Jammer A"]["hp"] == 30


def test_undoing_a_roll_does_not_roll_again():
    ring = thread().do("set wave 3", "wave roll")
    first = standing(ring)
    assert "unofficial" in ring.summary
    assert standing(ring.do("undo", "wave roll")) == first


def test_another_seed_rolls_other_viruses():
    rolls = {tuple(standing(thread(seed=n).do("set wave 3", "wave roll"))) for n in range(5)}
    assert len(rolls) > 1


def test_an_unknown_species_can_be_added_on_the_spot():
    ring = thread()
    ring.refuses("wave Moth", "species NAME", Unreadable)
    ring.do("species Moth: attack Dust; range melee; effects [Burn]; weaknesses Fire", "wave Moth")
    (strike,) = ring.json["pending"]
    assert (strike["attack"], strike["range"], strike["effects"]) == ("Dust", "melee", ["Burn"])


def test_leaving_keeps_the_rewards_and_ends_the_thread():
    ring = clear(facing()).do("leave")
    assert (ring.json["stage"], ring["Ash"]["rewards"]["zenny"]) == ("over", 200)


def test_a_duel_has_no_waves():
    duel().refuses("auto off", "virus thread", Impossible)


def test_a_new_hand_comes_with_each_wave_only_by_house_rule():
    for rule, hand in (("false", []), ("true", ["Cannon"])):
        ash = warrior(cards={"Cannon": "High"})
        ring = facing(ring=thread(ash=ash, rules={"new_hand_each_wave": rule}))
        my_action(ring).do("use Cannon")
        assert clear(ring).do("wave Clank, Clank", "next")["Ash"]["cards"] == hand


def bomb(**keys):
    attack = {"name": "Blast", "effects": "[Self-Damage (500)]"}
    return {"name": "Bomb", "attack": attack, **keys}


@pytest.mark.parametrize("priority", [0, 1])
def test_the_last_attack_of_a_virus_that_deletes_itself_still_lands(priority):
    ring = thread(species=[bomb()], ash=warrior(priority=priority)).do("wave Bomb")
    if priority:
        to_horde_summary(ring)
    assert (standing(ring), ring.damages, ring["Ash"]["rewards"]["exp"]) == ([], [7], 0)
    ring.do("next", "idle", "next")
    assert (ring.json["stage"], ring["Ash"]["hp"]) == ("between-waves", 4993)
    assert ring["Ash"]["rewards"]["exp"] == 20


def test_so_does_that_of_a_boss_and_it_may_leave_nobody_standing():
    ring = thread(species=[*SPECIES, bomb(boss=True)])
    clear(ring.do("wave Clank")).do("set Ash hp 1", "boss Bomb", "next", "take all", "next")
    assert (ring.json["stage"], ring["Ash"]["hp"], ring.state.winners) == ("over", 0, ())


def test_a_thread_that_is_left_or_lost_names_no_winner():
    assert clear(facing()).do("leave").lines[-1] == "The battle is over."
    assert facing().do("set Ash hp 1", "next", "take all").lines[-1] == "The battle is over."
