import pytest

from tests.tactics.field import Field


def test_the_fastest_goes_first():
    field = Field(bo={"speed": 11}, cy={"speed": 12})
    order = [field.json["active"]] + [field.do("end", "next").json["active"] for _ in range(3)]
    assert order == ["Cy", "Bo", "Ash", "Cy"]


def test_ap_refills_and_grows_by_one_a_turn_up_to_ten():
    field = Field({"ap": 8})
    field.hit()
    assert [field.to("Ash").ash.ap for _ in range(3)] == [9, 10, 10]


def test_under_the_carry_rule_only_one_ap_comes_back():
    field = Field(rules={"ap": "carry"})
    field.hit()
    assert [field.to("Ash").ash.ap for _ in range(3)] == [5, 6, 6]


@pytest.mark.parametrize(
    ("fatigue", "lost"),
    [(29, 0), (30, 1), (40, 2), (50, 3), (60, 4), (70, 5), (80, 6), (99, 6), (100, 7)],
)
def test_fatigue_costs_ap(fatigue, lost):
    assert Field({"ap": 10}).do(f"set Ash fatigue {fatigue}").ash.ap == 10 - lost


@pytest.mark.parametrize("command", ["skip", "end"])
def test_skipping_with_full_ap_restores_vigor_and_eases_fatigue(command):
    field = Field({"vigor": 200}).do("set Ash vigor 10", "set Ash fatigue 40", command)
    assert (field.ash.vigor, field.ash.fatigue) == (70, 25)


def test_skipping_without_full_ap_restores_nothing():
    assert Field().do("set Ash vigor 10", "scan", "skip").ash.vigor == 10


def test_nothing_else_can_be_done_while_a_check_is_due():
    field = Field().do("attack")
    for command in ("attack", "end", "next", "skip", "force walk 1"):
        field.refuses(command, "A Dodge check is due")


def test_a_result_must_fit_the_check():
    Field().refuses("yes", "No check is due")
    Field().do("attack", "no").refuses("result perfect", "takes yes or no")
    Field().do("attack").refuses("yes no no", "run out after 2")


def test_fleeing_needs_the_edge_of_the_map():
    field = Field()
    field.refuses("flee", "edge of the map")
    assert field.do("set Ash square A3", "flee").json["winners"] == ["Bo"]


def test_forcing_the_end_of_a_turn_drops_the_checks_that_wait():
    field = Field().do("attack", "force end")
    assert (field.due, field.json["stage"], field.bo.vitality) == (None, "summary", 100)
    assert "Set aside: A Dodge check is due." in field.lines[-1]
