import pytest

from sfrp_tui.core.errors import Impossible, Refusal
from tests.skills.arena import SWORD, Arena, fighter, skill, strike


def hold(tags="activated", **entries):
    usual = {"target": "1 enemy in range", "range": "ranged 2sq", "effect": "apply Held"}
    return skill("Hold", tags=tags, **usual | entries)


def duel(*skills, **keys):
    disrupt = skill("Disrupt", target="1 enemy", effect="interrupt")
    ann = fighter("Ann", "E5", *skills, actions=5, **keys)
    return Arena(ann, fighter("Bo", "F5", disrupt), fighter("Abe", "A1"))


ENDINGS = {
    "the user is incapacitated": ["afflict Ann Incapacitated"],
    "the user is defeated": ["defeat Ann"],
    "the skill is interrupted": ["end", "next", "use Disrupt at Ann"],
    "the target walks out of range": ["end", "next", "move H5"],
    "the user walks out of range": ["move C5"],
}


@pytest.mark.parametrize("ending", ENDINGS)
def test_an_activated_effect_ceases_where_an_instant_one_stays(ending):
    activated, instant = duel(hold()).do("use Hold"), duel(hold("instant")).do("use Hold")
    assert activated.conditions("Bo") == instant.conditions("Bo") == ["Held"]
    assert activated.do(*ENDINGS[ending]).conditions("Bo") == []
    assert activated["Ann"]["active"] == {}
    assert instant.do(*ENDINGS[ending]).conditions("Bo") == ["Held"]


def test_only_one_skill_is_active_at_a_time():
    arena = duel(hold(), skill("Hum", tags="activated"), skill("Blink")).do("use Hold", "use Blink")
    with pytest.raises(Refusal, match="Hold is active"):
        arena.do("use Hum")
    assert [*arena.do("stop", "use Hum")["Ann"]["active"]] == ["Hum"]


def test_a_sheet_may_say_that_range_does_not_end_it():
    arena = duel(hold(ends_out_of_range=False)).do("use Hold", "move A5")
    assert arena.conditions("Bo") == ["Held"]


def test_a_close_area_follows_its_user_and_lets_go_of_each_target_in_turn():
    arena = duel(hold(target="all other creatures in range", range="close burst 4"))
    arena.do("use Hold", "move F6")
    assert (arena.conditions("Abe"), arena.conditions("Bo")) == ([], ["Held"])


def test_a_placed_area_stays_where_it_is():
    arena = duel(hold(target="all enemies in range", range="burst 1 within 2sq"))
    assert arena.do("use Hold on G5", "move A5").conditions("Bo") == ["Held"]


def test_a_duration_counts_its_users_later_turns():
    arena = duel(hold(duration=1)).do("use Hold")
    assert arena.pass_turns(3).conditions("Bo") == ["Held"]
    assert arena.pass_turns().conditions("Bo") == []


def test_one_who_is_incapacitated_cannot_act_or_move():
    arena = duel(skill(effect="gain 1 morale")).do("afflict Ann Incapacitated")
    for command in ("use Test", "move E4"):
        with pytest.raises(Refusal, match="Ann is Incapacitated"):
            arena.do(command)
    assert arena.do("force use Test", "force move E4")["Ann"]["morale"] == 1


def test_a_new_stance_replaces_the_old():
    stances = (skill(n, tags="instant, stance", effect=f"apply {n}") for n in ("High", "Low"))
    assert duel(*stances).do("use High", "use Low").conditions("Ann") == ["Low"]


def test_ammo_ends_when_its_last_charge_has_resolved():
    darts = strike("Darts", tags="activated, ammo", charges=2, spend="action", effect="apply Armed")
    arena = duel(darts)
    with pytest.raises(Impossible, match="no charges"):
        arena.do("spend")
    assert arena.do("use Darts", "spend", "miss")["Ann"]["active"]["Darts"]["charges"] == 1
    assert arena.do("spend at Bo").conditions("Ann") == ["Armed"]
    arena.do("hit")
    assert (arena["Bo"]["hp"], arena["Ann"]["actions"], arena["Ann"]["active"]) == (17, 2, {})
    assert arena.conditions("Ann") == []


def test_ammo_spent_on_hit_goes_only_with_a_weapon_attack_that_succeeds():
    oil = skill("Oil", tags="activated, ammo", charges=1, spend="on hit", per_charge="5 damage")
    arena = duel(oil, strike("Cut", tags="instant, weapon"), strike("Kick"), weapons=[SWORD])
    assert arena.do("use Oil", "use Kick", "hit", "use Cut", "miss")["Bo"]["hp"] == 17
    assert (arena.do("use Cut", "hit")["Bo"]["hp"], arena["Ann"]["active"]) == (9, {})


def test_an_ammo_skills_requirement_of_its_target_is_asked_of_each_charge():
    need = {"require": "target is below half HP", "charges": 2, "spend": "action"}
    arena = duel(strike("Darts", tags="activated, ammo", **need)).do("use Darts")
    with pytest.raises(Refusal, match="Requires: target is below half HP"):
        arena.do("spend at Bo")
    assert arena.do("set Bo hp 9", "spend at Bo", "hit")["Bo"]["hp"] == 6


@pytest.mark.parametrize(
    ("limit", "loses_it"),
    [
        ({"require": "self is infected"}, "set Ann infected no"),
        ({"tags": "activated, ammo, arts"}, "set Ann infected no"),
        ({"require": "target is not infected"}, "set Bo infected yes"),
    ],
)
def test_a_charge_spent_on_hit_is_kept_while_its_skill_could_not_be_used(limit, loses_it):
    ammo = {"tags": "activated, ammo", "charges": 2, "spend": "on hit", "per_charge": "5 damage"}
    arena = duel(skill("Oil", **ammo | limit), strike(tags="instant, weapon"), weapons=[SWORD])
    arena.do("set Ann infected yes", "use Oil", "use Strike", "hit", loses_it, "use Strike", "hit")
    assert (arena["Bo"]["hp"], arena["Ann"]["active"]["Oil"]["charges"]) == (20 - 8 - 3, 1)


def test_extra_damage_in_the_boost_of_an_ammo_skill_never_falls_on_its_user():
    darts = strike("Darts", tags="activated, ammo", charges=2, spend="action", boost="1: +2 damage")
    arena = duel(darts, morale=1).do("use Darts boost")
    assert (arena["Ann"]["hp"], arena.lines[-1]) == (20, "Reminder, Boost: +2 damage.")
