import pytest

from sfrp_tui.rules.tactics.engine.checks import CHECKS
from sfrp_tui.rules.tactics.engine.conditions import CONDITIONS
from tests.tactics.field import Field, skill

DEFENCES = ["Dodge", "Reflex", "Block", "Parry"]
BLINDED = {"Near Sight": 0, "Far Sight": 0, "Peripheral": 0}


@pytest.mark.parametrize(
    ("condition", "changes"),
    [
        ("Moving", {"Speed": 13}),
        ("Filthy", {"Speed": 8, "Near Sight": 1, "Odor": 20}),
        ("Oiled", {"Speed": 5}),
        ("Wet", {"Speed": 7, "Odor": 0}),
        ("Freezing", {"Speed": 7}),
        ("Burning", {"Might": 5}),
        ("Surprised", {"Speed": 5, "Finesse": 6}),
        ("Frightened", {"Speed": 13, "Grit": 5, "Wit": 5, "Might": 5, "Finesse": 5}),
        ("Bloodlusted", {"Might": 13}),
        ("Hurt", {"Speed": 5}),
        ("Stun", {"Speed": 8, "Finesse": 9}),
        ("Gripped", {"Speed": 0}),
        ("Deaf", {"Earshot": 0}),
        ("Blind", BLINDED),
        ("Sleep", BLINDED),
        ("Petrified", BLINDED | {"Earshot": 0, "Speed": 0}),
        ("KO", BLINDED | {"Earshot": 3, "Speed": 8, "Odor": 20}),
    ],
)
def test_a_condition_changes_these_stats_and_no_others(condition, changes):
    field = Field(cy={})
    before, after = field.bo.stats, field.do(f"afflict Bo {condition}").bo.stats
    assert {k: v for k, v in after.items() if v != before[k] and k != "Movement"} == changes


@pytest.mark.parametrize(
    ("condition", "left"),
    [
        *((name, []) for name in ("Moving", "Stun", "Down", "Frozen", "Gripped", "Sleep for 2")),
        ("Surprised", ["Reflex"]),
        ("Burning", ["Dodge", "Reflex", "Parry"]),
        ("Bloodlusted", ["Dodge", "Dodge", "Reflex", "Parry"]),
    ],
)
def test_a_condition_leaves_only_these_defences(condition, left):
    asked = Field().do(f"afflict Bo {condition}", "attack").answer()
    assert [name for name in asked if name in DEFENCES] == left


@pytest.mark.parametrize("condition", ["Stun", "Frozen", "Sleep for 1", "Catching"])
def test_a_condition_costs_one_turn(condition):
    field = Field().do(f"afflict Bo {condition}")
    assert [field.to("Bo").json["stage"] for _ in range(2)] == ["summary", "action"]


@pytest.mark.parametrize(
    ("condition", "damage"), [("Down", 25), ("Falling", 40), ("Surprised", 40), ("Frozen", 20)]
)
def test_a_condition_changes_melee_damage(condition, damage):
    field = Field().do(f"afflict Bo {condition}")
    field.hit()
    assert field.bo.vitality == 100 - damage


@pytest.mark.parametrize("cause", ["afflict Ash blind", "set Ash fatigue 30"])
def test_the_blind_and_the_fatigued_land_no_critical_hit(cause):
    field = Field().do(cause, "afflict Bo surprised")
    assert "Critical Hit" not in field.crit()
    assert field.bo.vitality == 80


def test_surprised_lasts_two_turns():
    field = Field().do("afflict Bo surprised")
    assert "Surprised" in field.to("Bo").to("Bo").bo.conditions
    assert not field.do("end").bo.conditions


def test_a_sheet_sets_the_length_that_the_rules_leave_open():
    field = Field(bo={"durations": {"hurt": 5}}).do("afflict Bo hurt")
    assert field.bo.conditions["Hurt"]["turns"] == 5


def test_only_a_mid_air_attack_or_an_explosion_reaches_mid_air_and_it_is_critical():
    field = Field(skill(damage=10, explosion=True)).do("afflict Bo mid-air")
    assert field.hit() == []
    field.to("Ash").do("afflict Bo mid-air").hit("use Trick")
    assert (field.bo.vitality, [*field.bo.conditions]) == (80, ["Falling"])


def test_falling_ends_in_a_knockdown_with_an_even_chance_to_rise():
    field = Field().do("afflict Bo falling").to("Bo").to("Bo")
    assert ([*field.bo.conditions], field.opposed) == (["Down", "Filthy"], "50% chance")
    assert [*field.do("yes").bo.conditions] == ["Filthy"]


def test_hovering_above_three_tiles_is_sky_high_and_then_falling():
    field = Field({"amounts": {"jump": 4}}).do("jump", "yes").to("Bo")
    assert field.hit("attack overhead as rising") == []
    assert [*field.to("Ash").do("end").ash.conditions] == ["Falling"]


def test_standing_ends_down():
    assert "Down" not in Field().do("afflict Bo knockdown", "afflict Bo standing").bo.conditions


def test_wounds_bleed_two_percent_each_until_bandaged():
    field = Field(bo={"vitality": 200}).do("afflict Bo wounded", "afflict Bo wounded").to("Bo")
    assert field.bo.vitality == 192
    assert field.do("afflict Bo bandage").to("Bo").bo.vitality == 192
    assert not field.bo.conditions


def test_poison_takes_two_percent_of_vitality_and_fatigue_a_turn():
    field = Field().do("afflict Bo poisoned").to("Bo")
    assert (field.bo.vitality, field.bo.fatigue) == (98, 2)


def test_three_skipped_turns_clean_a_filthy_unit():
    field = Field().do("afflict Ash filthy").to("Ash").to("Ash")
    assert "Filthy" in field.ash.conditions
    assert not field.do("skip").ash.conditions


def test_food_damages_the_disgusted():
    field = Field(skill(food=30)).do("set Ash vigor 10", "use Trick")
    assert field.ash.vigor == 40
    field.do("afflict Ash disgusted", "use Trick")
    assert (field.ash.vigor, field.ash.vitality) == (40, 70)


def test_hurt_adds_three_turns_to_a_cooldown():
    field = Field(skill(target="self", cooldown=1)).do("afflict Ash hurt", "use Trick")
    assert field.ash.cooldowns == {"Trick": 4}


def test_dizzy_halves_ap_adds_one_to_each_action_and_spoils_melee_kumite():
    field = Field({"ap": 10} | skill(kind="Kumite", damage=9)).do("afflict Ash dizzy")
    assert field.hit("use Trick") == []
    assert (field.ash.ap, field.bo.vitality) == (5 - 3, 100)


def test_a_confused_unit_may_hurt_itself_and_lose_the_attack():
    field = Field().do("afflict Ash confused", "attack")
    assert field.answer(Confused="yes") == ["Confused"]
    assert (field.ash.vitality, field.bo.vitality) == (80, 100)
    assert field.do("attack", "no").due == "Dodge"


def test_a_hypnotized_unit_spares_only_its_charmer():
    field = Field(cy={}).do("afflict Ash hypnotized by Bo")
    field.refuses("attack at Bo", "their charmer")
    assert field.do("attack at Cy").due


def test_sleep_lasts_the_entered_turns_and_gives_purple_chalk():
    field = Field().do("afflict Bo sleep", "result 7")
    assert (field.bo.conditions["Sleep"]["turns"], field.bo.chalk["purple"]) == (7, 1)
    assert "Nightmare" in field.do("afflict Bo frightened").bo.conditions


def test_a_frightened_unit_keeps_away_recovers_no_vigor_and_fumbles_when_idle():
    field = Field().do("set Bo square H3", "afflict Ash frightened by Bo", "set Ash vigor 0")
    field.refuses("walk 1", "toward Bo")
    assert field.do("skip").answer() == ["Weapon Drop", "Weapon Drop"]
    assert field.ash.vigor == 0


def test_a_bloodlusted_unit_is_fearless_keeps_to_melee_and_rerolls():
    field = Field(skill(kind="Art")).do("afflict Ash frightened", "afflict Ash bloodlusted")
    assert [*field.ash.conditions] == ["Bloodlusted"]
    field.refuses("use Trick", "anything but melee")
    field.refuses("throw Sword", "anything but melee")
    asked = field.hit()
    assert asked.count("Critical Hit") == 2 and "Fear" in asked


def test_a_bloodlusted_unit_gains_red_chalk_and_attacks_by_itself():
    field = Field().do("afflict Bo bloodlusted").to("Bo")
    field.answer(Hit="yes")
    assert (field.bo.chalk["red"], field.ash.vitality, field.bo.ap) == (1, 77, 6)


def test_fatigue_above_70_percent_risks_bloodlust_each_turn():
    assert Field().do("set Bo fatigue 70").to("Bo").due is None
    assert Field().do("set Bo fatigue 71").to("Bo").opposed == "Bo's Bloodlust 11, 30% chance"


def test_a_petrified_unit_that_shatters_dies_and_yields_an_ap():
    field = Field(cy={}).do("afflict Bo petrified")
    field.hit("attack at Bo", Shatter="yes")
    assert (field.bo.out, field.ash.ap) == ("dead", 6 - 2 + 1)


def test_conditions_name_only_conditions_and_checks_that_exist():
    for rule in CONDITIONS.values():
        assert {*rule.includes, *rule.brings, *rule.clears, *rule.bars} <= {*CONDITIONS}
        assert {*rule.rerolls} <= {*CHECKS}
