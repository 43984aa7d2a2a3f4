from tests.tactics.field import Field


def thrown(speed=10, might=7, **item):
    dart = {"name": "Dart", "damage": 10, "reflex": 3} | item
    field = Field({"might": might, "speed": 20, "items": [dart]}, {"speed": speed})
    return field.do("set Bo square G3", "throw Dart")


def test_throw_speed_is_the_things_reflex_plus_might():
    assert thrown(speed=12).opposed == "Ash's Speed 10 vs Bo's Speed 12, 37% chance"


def test_an_unnoticed_throw_is_a_critical_hit_of_its_own_damage():
    field = thrown()
    assert field.answer()[:3] == ["Dodge", "Notice", "Throw Hearing"]
    assert field.bo.vitality == 80


def test_a_noticed_throw_hangs_a_tile_short_and_hits_a_unit_that_stays():
    field = thrown().do("no yes")
    assert field.json["thrown"] == [{"name": "Dart", "to": "Bo", "at": "F3"}]
    assert field.to("Bo").do("end").bo.vitality == 90


def test_a_noticed_throw_is_avoided_by_moving():
    field = thrown().do("no yes").to("Bo").do("walk to G2", "end")
    assert (field.bo.vitality, field.json["thrown"]) == (100, [])


def test_only_a_small_projectile_can_be_caught_and_it_costs_a_turn():
    assert thrown(small=False).do("yes").due is None
    assert thrown().do("yes yes").to("Bo").json["stage"] == "summary"


def test_an_item_runs_out():
    thrown().do("yes no").refuses("throw Dart", "no Dart left")


def test_a_thrown_weapon_lands_at_its_target():
    field = Field().do("throw Sword")
    assert field.ash.weapon == "D3"
    field.do("yes").refuses("throw Sword", "does not hold")


def test_a_hanging_throw_is_critical_on_a_unit_that_is_surprised():
    field = thrown().do("no yes", "afflict Bo surprised")
    assert field.to("Bo").do("end").bo.vitality == 80
