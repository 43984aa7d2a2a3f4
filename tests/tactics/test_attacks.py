import pytest

from tests.tactics.field import SWORD, Field

RICH = {"ap": 10}


def test_a_chain_holds_three_attacks():
    field = Field(RICH)
    for _ in range(3):
        field.do("attack").answer()
    field.refuses("attack", "A chain holds 3")


def test_an_attack_needs_its_ap_and_vigor():
    Field({"ap": 1}).refuses("attack", "needs 2 AP")
    Field({"vigor": 19}).refuses("attack heavy", "needs 20 vigor")


def test_a_heavy_attack_slows_for_a_turn_ends_the_chain_and_knocks_back_on_a_critical():
    field = Field()
    field.crit("attack heavy")
    assert (field.ash.speed, field.bo.square) == (8, "F3")
    field.refuses("attack quick", "chain has ended")
    assert field.to("Ash").ash.speed == 10


def test_a_quick_attack_is_tireless_and_trades_defense_for_offense():
    field = Field()
    field.hit("attack quick")
    assert (field.ash.fatigue, field.ash.might, field.ash.brawn) == (0, 11, 8)
    assert (field.to("Ash").ash.might, field.ash.brawn) == (10, 8)
    assert field.to("Ash").ash.brawn == 10


def test_other_attacks_add_battle_fatigue():
    assert Field().do("attack").ash.fatigue == 3


def test_a_low_attack_takes_ap_from_the_next_turn():
    field = Field()
    field.hit("attack low")
    assert field.to("Bo").bo.ap == 5


def test_a_critical_rising_attack_leaves_the_target_falling():
    field = Field()
    field.crit("attack rising")
    assert "Falling" in field.bo.conditions


@pytest.mark.parametrize(("facing", "way"), [("west", "front"), ("east", "back")])
def test_an_overhead_allows_no_dodge_and_knocks_down_on_a_critical(facing, way):
    field = Field(facing=f"Bo={facing}")
    assert not {"Dodge", "Reflex", "Witness"} & {*field.crit("attack overhead")}
    assert f"{way} knockdown" in field.told
    assert "Down" in field.bo.conditions


def test_a_thrust_costs_only_ap_and_allows_no_counter():
    field = Field()
    assert field.hit("attack thrust", Dodge="yes") == ["Dodge"]
    assert field.ash.vigor == 100


def test_an_unblockable_takes_all_ap_and_allows_no_block_or_parry():
    field = Field()
    assert field.hit("attack unblockable")[:3] == ["Dodge", "Reflex", "Hit"]
    assert field.ash.ap == 0


@pytest.mark.parametrize("results", [{}, {"Parry": "yes"}])
def test_a_launch_sends_the_target_mid_air_on_a_hit_or_a_parry(results):
    field = Field()
    field.hit("attack launch", **results)
    assert "Mid-Air" in field.bo.conditions


def test_a_rush_runs_into_reach_and_attacks():
    field = Field().do("set Bo square K3")
    field.hit("attack rush")
    assert (field.ash.square, field.bo.vitality) == ("J3", 80)
    field.refuses("attack", r"cannot attack \(Moving\)")


def test_a_rush_cannot_pass_a_wall_or_outrun_tile_movement():
    Field(walls="F3").do("set Bo square K3").refuses("attack rush", "blocked at F3")
    Field().do("set Bo square K3", "boost Ash speed -4").refuses("attack rush", "does not reach")


def test_mid_air_and_dive_are_a_quick_and_a_heavy_attack_from_the_air():
    field = Field(RICH)
    field.refuses("attack dive", "must be Mid-Air")
    field.do("jump", "yes").refuses("attack", "ground attack")
    field.hit("attack mid-air")
    field.hit("attack dive")
    assert (field.ash.might, field.ash.speed, field.ash.conditions) == (11, 8, {})


def test_the_basic_class_strikes_ahead_and_the_back_class_behind():
    Field().refuses("attack as back", "in front of Ash")
    field = Field(facing="Ash=west")
    field.refuses("attack", "behind Ash")
    field.hit("attack as back")
    assert field.bo.vitality == 80


def test_reach_comes_from_the_weapon():
    Field().do("set Bo square E3").refuses("attack", "2 tiles away")
    assert Field({"weapon": SWORD | {"reach": 2}}).do("set Bo square E3", "attack").due == "Dodge"


def test_a_spin_strikes_every_enemy_around():
    field = Field(cy={}).do("set Cy square B3")
    field.hit("attack as spin")
    assert (field.bo.vitality, field.cy.vitality) == (80, 80)


def test_the_rising_class_leaves_the_ground_and_reaches_the_air():
    field = Field().do("afflict Bo mid-air")
    field.hit("attack as rising")
    assert ([*field.ash.conditions], field.bo.vitality) == (["Mid-Air"], 60)
    field.hit("attack as rising")
    assert not field.ash.conditions


def test_a_grapple_pins_both_for_three_turns():
    field = Field({"might": 12}).do("grapple")
    assert field.opposed == "Ash's Might 12 vs Bo's Might 10"
    field.do("yes")
    assert (field.ash.speed, field.bo.speed, field.bo.vitality) == (1, 0, 100)
    for _ in range(3):
        assert "Gripped" in field.bo.conditions
        field.to("Bo").do("yes")
        assert field.json["stage"] == "summary"
    assert field.bo.conditions == field.ash.conditions == {}


def test_a_gripped_unit_that_breaks_free_takes_its_turn():
    field = Field().do("grapple", "yes").to("Bo").do("no")
    assert (field.json["stage"], field.ash.speed) == ("action", 10)


def test_a_slam_needs_a_grip_and_mounts():
    field = Field()
    field.refuses("slam", "needs a grip")
    field.do("grapple", "yes").hit("slam")
    assert "Mount" in field.ash.conditions and "Mounted" in field.bo.conditions
    field.do("cure Bo gripped")
    assert field.ash.conditions == field.bo.conditions == {}


def test_a_combo_allows_one_flurry_outside_the_chain():
    field = Field(RICH)
    field.refuses("flurry", "follows a Combo check")
    field.refuses("attack flash", "only in a Flurry")
    field.hit(Combo="yes")
    field.refuses("flurry heavy", "A Flurry is")
    assert field.hit("flurry flash")[-4:] == ["Hurt", "Dizzy", "Stun", "Combo"]
    assert field.json["chain"] == 1
    field.refuses("flurry", "follows a Combo check")


def test_a_combo_that_runs_out_of_ap_costs_vigor():
    field = Field({"ap": 4})
    field.hit(Combo="yes")
    assert "Combo" not in field.hit("flurry")
    assert field.ash.vigor == 100 - 5 - 5 - 10


def test_a_spin_stops_when_a_counter_fells_the_attacker():
    field = Field({"vitality": 20}, cy={}).do("attack as spin", "yes yes")
    field.answer(Hit="yes")
    assert (field.ash.vitality, field.cy.vitality) == (0, 100)


@pytest.mark.parametrize(
    "command", ["attack cy", "attack at Cy", "att norm cy", "attack as basic on cy"]
)
def test_the_type_and_the_word_at_may_be_left_out(command):
    field = Field(cy={})
    field.hit(command)
    assert (field.bo.vitality, field.cy.vitality) == (100, 80)


def test_a_rush_with_no_target_named_goes_for_the_enemy_in_its_way():
    field = Field(cy={}).do("set Bo square H3", "set Cy square A3")
    field.hit("attack rush")
    assert (field.ash.square, field.bo.vitality) == ("G3", 80)
