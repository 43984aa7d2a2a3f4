import pytest

from tests.tactics.field import Field, skill

FLAME = skill(kind="Art", element="fire", damage=10, applies="Burning", range=3) | {"sorcery": 10}
BOLT = skill(kind="Art", damage=10, applies="Shocked", range=3) | {"sorcery": 10}


def test_water_puts_out_fire_washes_filth_and_keeps_both_off():
    field = Field(FLAME).do("afflict Bo burning", "afflict Bo filthy", "afflict Bo wet")
    field.hit("use Trick")
    assert [*field.do("afflict Bo down").bo.conditions] == ["Burning Injury", "Wet", "Down"]


def test_a_wet_unit_cannot_use_fire_arts():
    Field(FLAME).do("afflict Ash wet").refuses("use Trick", r"fire Arts \(Wet\)")


def test_oil_may_leave_filth_and_feeds_fire_arts():
    field = Field(FLAME).do("afflict Bo oiled", "yes")
    field.hit("use Trick")
    assert field.bo.vitality == 85 and "Filthy" in field.bo.conditions


def test_an_oiled_unit_checks_for_a_fall_every_third_turn():
    field = Field().do("afflict Bo oiled")
    assert [field.to("Bo").due for _ in range(6)] == [None, None, "Fall"] * 2


def test_fire_runs_along_joined_oil_and_burns_whoever_stands_in_it():
    field = Field(FLAME, cy={}, oil="D3-D5,F3")
    field.hit("use Trick at Bo")
    assert field.json["tiles"] == {"D3": "fire", "D4": "fire", "D5": "fire", "F3": "oil"}
    assert "Burning" in field.cy.conditions


def test_an_oiled_unit_makes_a_small_fire_big():
    field = Field(fire="C2").do("afflict Ash oiled", "no", "walk to C2")
    assert field.json["tiles"] == {"C2": "big fire"}
    assert "Burning" in field.ash.conditions


def test_burning_does_damage_each_turn_may_spread_and_stops_vigor_recovery():
    field = Field().do("afflict Bo burning", "set Bo vigor 0").to("Bo")
    assert (field.bo.vitality, field.due) == (95, "Spread")
    assert "Burning" in field.do("yes").ash.conditions
    assert field.do("skip").bo.vigor == 0


def test_a_burning_units_hit_passes_the_fire_on():
    field = Field().do("afflict Ash burning")
    field.hit()
    assert "Burning" in field.bo.conditions


def test_freezing_drains_vigor():
    assert Field().do("afflict Bo freezing").to("Bo").bo.vigor == 90


@pytest.mark.parametrize(
    ("element", "damage"), [("wind", 20), ("water", 20), ("ice", 20), ("fire", 10)]
)
def test_wind_water_and_ice_arts_are_critical_on_the_freezing(element, damage):
    field = Field({"sorcery": 10} | skill(kind="Art", element=element, damage=10))
    field.do("afflict Bo freezing").hit("use Trick")
    assert field.bo.vitality == 100 - damage


def test_projectiles_do_double_damage_to_the_frozen():
    field = Field(skill(damage=10, range=3)).do("afflict Bo frozen")
    field.hit("use Trick")
    assert field.bo.vitality == 80


def test_a_shocked_unit_has_a_one_in_four_chance_to_lose_its_turn():
    field = Field().do("afflict Bo shocked").to("Bo")
    assert field.opposed == "25% chance"
    assert field.do("yes").json["stage"] == "summary"
    assert field.to("Bo").do("no").json["stage"] == "action"


def test_a_shock_does_double_damage_to_the_wet():
    field = Field(BOLT).do("afflict Bo wet")
    field.hit("use Trick")
    assert field.bo.vitality == 80


def test_a_shock_spreads_to_wet_and_metal_neighbours_only():
    assert Field({"metal": True}).do("afflict Bo shocked").ash.conditions.keys() == {"Shocked"}
    field = Field(cy={}).do("afflict Cy wet", "afflict Bo shocked")
    assert "Shocked" in field.cy.conditions and not field.ash.conditions


def test_a_shock_spreads_to_a_melee_attacker():
    field = Field().do("afflict Bo shocked")
    field.hit()
    assert "Shocked" in field.ash.conditions
