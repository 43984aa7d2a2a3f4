import pytest

from tests.tactics.field import Field, skill


@pytest.mark.parametrize(("might", "damage"), [(10, 20), (11, 21), (14, 24), (20, 30), (6, 16)])
def test_each_step_between_might_and_brawn_is_five_percent(might, damage):
    field = Field({"might": might})
    field.hit()
    assert field.bo.vitality == 100 - damage


@pytest.mark.parametrize(("might", "fatigue"), [(8, 0), (10, 0), (11, 10), (13, 30)])
def test_might_over_brawn_drains_a_fatigue_pool_equal_to_brawn(might, fatigue):
    field = Field({"might": might})
    field.hit()
    assert field.bo.fatigue == fatigue


def test_a_critical_hit_doubles_the_damage_and_the_summary_shows_the_sum():
    field = Field({"might": 12})
    field.crit()
    assert "Bo takes 44 (Normal: 20 x1.1 [Might 12 - Brawn 10] x2 [critical])" in field.told


def test_each_further_action_is_five_percent_weaker_until_the_next_turn():
    field = Field(bo={"vitality": 200})
    for _ in range(3):
        field.hit()
    assert field.bo.vitality == 200 - 20 - 19 - 18
    field.to("Ash").hit()
    assert field.bo.vitality == 143 - 20


def test_a_miss_that_is_critical_does_plain_damage_if_might_is_above_brawn():
    field = Field({"might": 12})
    field.do("attack").answer(Critical_Hit="yes")
    assert field.bo.vitality == 78
    assert "Critical Hit" not in Field().do("attack").answer()


def test_an_art_sets_sorcery_against_brawn():
    field = Field({"sorcery": 14} | skill(kind="Art", damage=10))
    field.hit("use Trick")
    assert field.bo.vitality == 88


def test_a_unit_with_no_weapon_does_its_unarmed_damage():
    field = Field({"weapon": {}, "amounts": {"unarmed": 7}})
    assert "Parry" not in field.hit()
    assert field.bo.vitality == 93


@pytest.mark.parametrize(("facing", "might"), [("west", 20), ("north", 23), ("east", 26)])
def test_simple_flanking_adds_15_percent_from_the_side_and_30_from_behind(facing, might):
    field = Field({"might": 20}, rules={"flanking": "simple"}, facing=f"Bo={facing}")
    assert "Block" in field.hit()
    assert f"Might {might} - Brawn 10" in field.told
