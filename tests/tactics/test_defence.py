import pytest

from tests.tactics.field import SWORD, Field


def test_an_attack_from_the_front_passes_every_check_in_order():
    assert Field().hit() == [
        *("Dodge", "Reflex", "Block", "Parry", "Hit", "Critical Hit"),
        *("Hurt", "Stun", "Combo"),
    ]


def test_a_critical_hit_adds_dizzy_fear_and_bloodlust_checks():
    assert Field().crit()[6:] == ["Hurt", "Dizzy", "Stun", "Fear", "Bloodlust", "Combo"]


@pytest.mark.parametrize(("lead", "chance"), [(0, 33), (1, 35), (5, 43)])
def test_a_dodge_is_33_percent_and_2_more_for_each_step_faster(lead, chance):
    field = Field().do(f"boost Bo speed {lead}", "attack")
    assert field.opposed == f"Ash's Speed 10 vs Bo's Speed {10 + lead}, {chance}% chance"


def test_a_slower_defender_goes_straight_to_reflex():
    field = Field(bo={"speed": 9, "finesse": 7}).do("attack")
    assert (field.due, field.opposed) == ("Reflex", "Ash's Speed 10 vs Bo's Finesse 7")


@pytest.mark.parametrize(("result", "willpower"), [("yes", 55), ("result perfect", 60)])
def test_a_dodge_wins_willpower_and_a_counter_check(result, willpower):
    field = Field(bo={"reflex": 4}).do("attack", result)
    assert (field.bo.vitality, field.bo.willpower) == (100, willpower)
    assert (field.due, field.opposed) == ("Counter", "Bo's Reflex 4 vs Ash's Speed 10")


def test_a_counter_is_free_and_cannot_be_countered():
    field = Field().do("attack", "yes yes")
    assert field.answer(Dodge="yes") == ["Dodge"]
    field.do("attack", "yes yes").answer(Hit="yes")
    assert (field.ash.vitality, field.bo.ap, field.bo.vigor) == (80, 6, 100)


def test_passing_one_reflex_check_is_a_narrow_dodge():
    field = Field().do("attack", "no yes no")
    assert (field.bo.vitality, [*field.bo.conditions]) == (95, ["Narrow Injury"])
    assert field.due == "Counter"


def test_passing_both_reflex_checks_steps_behind_the_attacker():
    field = Field().do("attack", "no yes yes")
    assert (field.bo.square, field.bo.facing, field.bo.vitality) == ("B3", "east", 100)


def test_a_sidestep_stays_put_when_the_tile_behind_is_a_wall():
    assert Field(walls="B3").do("attack", "no yes yes").bo.square == "D3"


def test_a_block_stops_the_attack_and_moves_willpower():
    field = Field()
    assert field.hit(Block="yes")[-1] == "Block"
    assert (field.bo.vitality, field.bo.willpower, field.ash.willpower) == (100, 55, 45)


def test_a_parry_costs_fatigue_and_tension_and_may_disarm_and_frighten():
    field = Field()
    assert field.hit(Parry="yes", Weapon_Drop="yes", Fear="yes")[-2:] == ["Weapon Drop", "Fear"]
    assert (field.bo.fatigue, field.bo.tension) == (5, 10)
    assert (field.ash.weapon, [*field.ash.conditions]) == ("C3", ["Frightened"])


def test_a_perfect_parry_costs_nothing():
    field = Field()
    field.hit(Parry="perfect")
    assert (field.bo.fatigue, field.bo.tension, field.bo.vitality) == (0, 0, 100)


def test_a_side_attack_costs_the_defender_one_speed():
    field = Field(facing="Bo=north").do("boost Bo speed +1", "attack")
    assert field.opposed == "Ash's Speed 10 vs Bo's Speed 10, 33% chance"


def test_a_back_attack_allows_no_dodge_block_or_parry():
    field = Field(facing="Bo=east")
    assert field.hit(Weakspot="yes")[:4] == ["Witness", "Surprise", "Hit", "Weakspot"]
    assert field.bo.vitality == 60


def test_a_back_attack_that_is_witnessed_is_a_narrow_dodge():
    assert Field(facing="Bo=east").do("attack", "yes").bo.vitality == 95


@pytest.mark.parametrize(("grade", "chance"), [*zip("SABCDEF", range(10, 45, 5), strict=True)])
def test_the_chance_of_dropping_a_weapon_follows_its_grade(grade, chance):
    field = Field({"weapon": SWORD | {"grade": grade}}).do("check weapon drop")
    assert field.opposed == f"{chance}% chance"


@pytest.mark.parametrize(("fingers", "thumbs", "chance"), [(1, 0, 27), (3, 1, 41), (8, 2, 100)])
def test_lost_fingers_and_thumbs_loosen_the_grip(fingers, thumbs, chance):
    field = Field().do(f"set Ash fingers lost {fingers}", f"set Ash thumbs lost {thumbs}")
    assert field.do("check weapon drop").opposed == f"{chance}% chance"


def test_two_finger_checks_cost_a_finger():
    field = Field().do("check finger on Bo", "yes")
    assert field.bo.lost["fingers"] == 0
    assert field.do("check finger on Bo", "yes").bo.lost["fingers"] == 1


def test_full_tension_breaks_the_weapon_down_three_grades_and_to_light_attacks():
    field = Field().do("set Ash tension 90")
    field.hit()
    field.refuses("attack low", "but Normal and Quick")
    field.hit("attack quick")
    assert field.do("check weapon drop").opposed == "40% chance"


def test_tension_recovers_after_two_turns_without_strain():
    field = Field()
    field.hit()
    assert field.to("Ash").to("Ash").ash.tension == 10
    assert field.to("Bo").ash.tension == 0


def test_no_willpower_breaks_the_guard():
    field = Field(bo={"willpower": 5})
    field.hit()
    assert (field.bo.fatigue, [*field.bo.conditions]) == (20, ["Guard Broken"])
    assert "Block" not in field.hit()
