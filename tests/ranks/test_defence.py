import pytest

from sfrp_tui.core.errors import Impossible, Refusal
from tests.ranks.arena import PASS, Arena, drained, facing, sheet, technique, with_ash


def wall(rank="Epsilon", damage=10, **keys):
    return technique("Wall", rank, "block", damage=damage, **keys)


def through(attack, block):
    arena = facing(attack) if isinstance(block, str) else facing(attack, block)
    return arena.do(block if isinstance(block, str) else "defend with Wall").bryn["damage"]


def test_anyone_may_dodge_for_a_dodge_card_and_six_stamina():
    bryn = facing(technique(rank="Omega")).do("dodge").bryn
    assert (bryn["damage"], bryn["cards"]["Dodge"], drained(bryn)) == (0, 8, 6)


@pytest.mark.parametrize("command", ["dodge failed", "dodge paying defensive"])
def test_a_dodge_that_is_too_late_or_on_another_card_is_paid_for_in_vain(command):
    bryn = facing(technique()).do(command).bryn
    assert (bryn["damage"], drained(bryn)) == (10, 6)


@pytest.mark.parametrize("tactic", ["attack", "boost"])
def test_only_a_defensive_move_can_defend(tactic):
    arena = facing(technique(), technique("Riposte", "Omega", tactic)).do("defend with Riposte")
    assert (arena.bryn["damage"], arena.pending, arena.bryn["passives"]) == (10, [], {})
    assert "Riposte fails automatically" in arena.said


@pytest.mark.parametrize(
    ("attack", "block", "damage"),
    [
        (("Gamma", 12), ("Gamma", 9), 3),
        (("Gamma", 9), ("Gamma", 9), 0),
        (("Beta", 12), ("Gamma", 9), 3),
        (("Gamma", 12), ("Beta", 9), 3),
        (("Alpha", 12), ("Gamma", 9), 8),
        (("Gamma", 21), ("Alpha", 9), 1),
        (("Zeta", 12), ("Gamma", 99), 12),
        (("Gamma", 99), ("Zeta", 1), 0),
    ],
)
def test_two_ranks_lower_is_halved_and_three_fails(attack, block, damage):
    assert through(technique(rank=attack[0], damage=attack[1]), wall(*block)) == damage


@pytest.mark.parametrize(
    ("blocks", "damage"), [(20, 0), (16, 4), (15, 5), (14, 13), (13, 14), (12, 20), (28, 0)]
)
def test_in_melee_six_damage_lower_is_halved_and_eight_fails_whatever_the_ranks(blocks, damage):
    attack = technique(range="melee", damage=20)
    assert through(attack, wall("Omega", blocks, range="melee")) == damage


def test_a_free_form_action_meets_a_technique_at_its_theoretical_rank():
    assert through("free attack 12", wall("Epsilon", 10, range="melee")) == 7
    assert through(technique(rank="Beta", damage=10), "block 8") == 6
    assert through(technique(rank="Gamma", damage=10), "block 3") == 10


def test_two_free_form_actions_compare_damage_alone():
    assert through("free attack 20", "block 4") == 16


def test_each_strike_has_the_rank_of_its_technique_or_of_its_own_damage():
    assert through(technique(rank="Beta", damage=5, strikes=3), wall("Beta", 4)) == 3
    # Against Beta: Beta is whole, Delta is halved and Epsilon fails.
    assert through("free attack 16, 8, 7", wall("Beta", 2)) == 14 + 2 + 0


def test_a_move_outranked_into_failure_loses_its_keywords():
    arena = facing(technique(keywords="Burn"), wall("Beta")).do("defend with Wall")
    assert "Jab fails automatically. Deactivated: Burn." in arena.said
    arena = facing(technique(rank="Beta"), wall(keywords="Thorns")).do("defend with Wall")
    assert "Wall fails automatically. Deactivated: Thorns." in arena.said


@pytest.mark.parametrize(("rank", "speed"), [("Delta", 3), ("Gamma", 5), ("Beta", 5)])
def test_a_supportive_move_is_defeated_by_a_defence_of_its_rank_or_higher(rank, speed):
    arena = facing(technique(rank="Gamma", tactic="debuff"), wall(rank)).do("defend with Wall")
    assert (arena.bryn["speed"], bool(arena.ash["passives"])) == (speed, speed == 3)


def test_a_supportive_move_with_terms_of_its_own_is_settled_by_them():
    dazzle = technique(rank="Omega", tactic="debuff", counter="Look away")
    assert facing(dazzle).do("dodge").bryn["speed"] == 5
    assert facing(dazzle, wall("Omega")).do("defend with Wall failed").bryn["speed"] == 0
    assert facing(technique(tactic="debuff")).do("dodge").bryn["speed"] == 4


def test_a_debuff_that_has_landed_can_still_be_defeated_by_rank():
    arena = facing(technique(rank="Delta", tactic="debuff")).do("take")
    assert arena.do("free block 7 against Jab").bryn["speed"] == 4
    assert arena.do("free block 8 against Jab").bryn["speed"] == 5


def test_an_effect_that_lands_is_posted_for_the_players_to_apply():
    arena = facing(technique(tactic="effect", text="The target is soaked.")).do("take")
    assert arena.said == "Jab takes hold of Bryn: The target is soaked."
    assert (arena.bryn["effects"], arena.do("end").bryn["effects"]) == (["Jab"], [])


@pytest.mark.parametrize("command", ["end", "skip", "free attack 4", "distance 50", "force next"])
def test_nothing_else_is_done_while_a_move_is_unanswered(command):
    with pytest.raises(Impossible):
        facing("free attack 4").do(command)


def test_a_block_needs_something_to_block():
    with pytest.raises(Impossible, match="nothing to defend against"):
        with_ash(wall()).do("use Wall")


def test_each_target_of_an_area_answers_for_themself():
    fog = technique("Fog", tactic="debuff")
    arena = Arena(sheet(fog), sheet(name="Bryn"), sheet(name="Cy"))
    arena.do("use Fog at Bryn, Cy", *PASS, "block 4", *PASS, "take")
    assert [each["speed"] for each in arena.json["combatants"].values()] == [5, 5, 4]


@pytest.mark.parametrize("command", ["defend with Wall", "use Wall against Jab"])
@pytest.mark.parametrize(
    ("keys", "means", "clause", "cause"),
    [
        ({}, {"deck": {"dodge": 1}}, "", "Needs 1 Defensive card"),
        ({"size": "9x9x9"}, {}, "", "Epsilon allows 15 m"),
        ({}, {}, "maintained", "not approved to be maintained"),
        ({}, {}, "rank Beta", "approved only at Epsilon"),
        ({}, {}, "as dodge", "approved only as block"),
    ],
)
def test_what_limits_a_use_limits_an_answer(command, keys, means, clause, cause):
    arena = facing(technique(tactic="debuff"), wall(**keys), **means)
    if "against" in command:
        arena.do("take")
    with pytest.raises(Refusal, match=cause):
        arena.do(f"{command} {clause}")


def test_the_passive_limit_holds_for_a_block_kept_up_as_an_answer():
    arena = facing("free attack 4", wall(hold="maintained"))
    arena.do("take", *["use Wall maintained"] * 3, *PASS, "free attack 4", *PASS)
    with pytest.raises(Refusal, match="3 passives are going"):
        arena.do("defend with Wall maintained")
