import pytest

from tests.tactics.field import Field


def unwatched(**sheets):
    return Field(**sheets, facing="Bo=east")


def test_hiding_takes_all_ap_and_trades_defense_and_movement_for_safety():
    field = unwatched().do("hide")
    assert (field.ash.ap, field.ash.brawn, field.ash.movement) == (0, 0, 5)
    field.to("Bo").refuses("attack as back", r"cannot be targeted \(Hidden\)")


@pytest.mark.parametrize(
    ("facing", "square", "seen"),
    [("west", "K3", True), ("west", "L3", False), ("north", "E3", True), ("north", "F3", False)],
)
def test_a_unit_cannot_hide_in_far_or_peripheral_sight(facing, square, seen):
    field = Field(facing=f"Bo={facing}").do(f"set Bo square {square}")
    if seen:
        field.refuses("hide", "in the sight of Bo")
    else:
        assert "Hidden" in field.do("hide").ash.conditions


def test_a_wall_blocks_sight():
    assert "Hidden" in Field(walls="E3").do("set Bo square F3", "hide").ash.conditions


@pytest.mark.parametrize("cause", ["afflict Ash down", "afflict Ash burning", "set Ash fatigue 30"])
def test_some_conditions_forbid_hiding(cause):
    unwatched().do(cause).refuses("hide", "cannot hide")


def test_an_attack_from_hiding_ends_it_and_may_surprise():
    field = Field().do("afflict Ash hidden", "attack")
    assert (field.due, field.ash.conditions) == ("Surprise", {})


@pytest.mark.parametrize(
    ("noise", "gait", "fills"),
    [("silent", "walk", 0), ("moderate", "walk", 5), ("moderate", "run", 20), ("loud", "run", 35)],
)
def test_walking_lowers_noise_by_5_and_running_raises_it_by_10(noise, gait, fills):
    field = unwatched(ash={"noise": noise}).do("set Bo square H3", "afflict Ash hidden")
    assert f"fills {fills}x{fills} tiles" in field.do(f"{gait} 1").told
    assert field.due == ("Hearing" if fills >= 8 else None)


def test_moving_into_near_sight_ends_hiding_and_far_sight_calls_for_a_check():
    field = Field().do("set Bo square G3", "afflict Ash hidden", "walk 1")
    assert not field.ash.conditions
    assert Field().do("set Bo square H3", "afflict Ash hidden", "walk 1").due == "Sight"


def test_listening_blinds_adds_5_hearing_and_may_reveal():
    field = Field({"hearing": 4}).do("afflict Bo hidden", "listen")
    assert (field.opposed, field.ash.near_sight) == ("Bo's Finesse 11 vs Ash's Hearing 9", 0)
    assert not field.do("yes").bo.conditions


def test_a_scan_that_finds_leads_to_a_surprise_check():
    field = Field({"wit": 6}).do("afflict Bo hidden", "scan")
    assert field.opposed == "Ash's Wit 6 vs Bo's Finesse 11"
    assert [*field.do("yes yes").bo.conditions] == ["Surprised"]


def test_smell_reveals_a_movement_path_within_ten_by_ten():
    field = Field().to("Bo").do("walk to D5").to("Ash").do("smell", "yes")
    assert "D3 > D4 > D5" in field.told
    assert Field().do("set Bo square I3", "smell").due is None
    assert Field().do("afflict Bo wet", "smell").due is None


def test_a_dropped_weapon_is_picked_up_from_beside_it():
    field = Field().do("set Ash weapon A3")
    field.refuses("pickup", "lies at A3")
    assert field.do("set Ash weapon B3", "pickup").ash.weapon == "held"


def test_a_blind_unit_cannot_witness_a_back_attack():
    assert unwatched().do("attack").due == "Witness"
    assert unwatched().do("afflict Bo blind", "attack").due == "Surprise"
