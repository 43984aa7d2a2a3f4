"""Whatever limits an action limits it too when it comes by itself, or in answer."""

import pytest

from tests.tactics.field import Field, skill

SIDESTEP = {"Reflex": "yes", "Second_Reflex": "yes"}


def charging(**values):
    return Field(skill(damage=10, range=3, delay="Charging", **values)).do("use Trick")


def test_a_confused_unit_may_hurt_itself_with_a_counter():
    field = Field().do("afflict Bo confused", "attack", "yes", "yes")
    assert field.answer(Confused="yes") == ["Confused"]
    assert (field.ash.vitality, field.bo.vitality) == (100, 80)


def test_a_confused_unit_may_hurt_itself_as_it_lashes_out():
    field = Field().do("afflict Bo confused", "afflict Bo bloodlusted").to("Bo")
    assert field.answer(Confused="yes") == ["Confused"]


def test_nobody_counters_a_jumper_that_they_lost_sight_of():
    field = Field().do("jump", "no", "attack mid-air")
    assert "Counter" not in field.answer(Dodge="yes")


@pytest.mark.parametrize("first, second", [("bloodlusted", "shocked"), ("shocked", "bloodlusted")])
def test_a_unit_that_seizes_up_does_not_lash_out(first, second):
    field = Field().do(f"afflict Bo {first}", f"afflict Bo {second}").to("Bo")
    assert field.answer(Shock="yes") == ["Shock"]


def test_a_unit_that_seizes_up_loses_what_it_charged():
    field = charging().do("afflict Ash shocked for 5").to("Ash")
    assert field.answer(Shock="yes") == ["Shock"]
    assert "Trick is lost. Ash cannot act (Shocked)." in field.told


def test_seizing_up_in_mid_turn_stops_moves_and_actions():
    field = Field().do("check shock", "yes")
    field.refuses("attack", r"cannot act \(Shocked\)")
    field.refuses("walk to C2", r"cannot move \(Shocked\)")


@pytest.mark.parametrize(
    ("values", "meanwhile", "cause"),
    [
        ({"kind": "Art", "element": "fire"}, "Ash wet", "Ash cannot use fire Arts (Wet)."),
        ({}, "Ash hypnotized by Bo", "Ash cannot attack their charmer (Hypnotized)."),
        ({"kind": "Insult"}, "Bo deaf", "Bo cannot be reached by rhetoric (Deaf)."),
    ],
)
def test_a_charged_skill_is_lost_if_it_could_not_be_used_now(values, meanwhile, cause):
    field = charging(**values).do(f"afflict {meanwhile} for 5").to("Ash")
    assert field.due is None
    assert f"Trick is lost. {cause}" in field.told


def test_a_charged_skill_is_said_to_be_lost_if_its_target_has_gone():
    field = Field(skill(damage=10, delay="Aiming"), cy={}).do("use Trick at Bo", "defeat Bo")
    assert "Trick is lost. Bo is defeated." in field.to("Ash").told


@pytest.mark.parametrize("condition", ["falling", "catching", "charging"])
def test_a_unit_that_cannot_move_sidesteps_where_it_stands(condition):
    field = Field().do(f"afflict Bo {condition}", "attack")
    field.answer(**SIDESTEP)
    assert (field.bo.square, field.bo.vitality) == ("D3", 100)


def test_a_sidestep_does_not_go_toward_whom_the_unit_fears():
    field = Field(cy={}).do("set Cy square A3", "afflict Bo frightened by Cy", "attack at Bo")
    field.answer(**SIDESTEP)
    assert field.bo.square == "D3"


def test_a_grappler_that_seizes_up_lets_go():
    assert Field().do("grapple", "yes", "check shock", "yes").bo.conditions == {}
