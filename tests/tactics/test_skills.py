import pytest

from tests.tactics.field import Field, skill

JEER = skill(kind="Insult", boosts={"might": -3}, turns=2)


@pytest.mark.parametrize(("level", "vigor"), [*enumerate((25, 50, 50, 75, 75, 75, 150), 1)])
def test_a_skills_level_sets_its_vigor(level, vigor):
    assert Field({"vigor": 200} | skill(level=level)).do("use Trick").ash.vigor == 200 - vigor


def test_rhetoric_takes_all_ap_and_two_checks():
    field = Field({"wit": 5} | JEER, {"wit": 6, "grit": 7}).do("use Trick")
    assert field.opposed == "Ash's Wit 5 vs Bo's Wit 6"
    assert field.do("yes").opposed == "Ash's Wit 5 vs Bo's Grit 7"
    assert (field.do("yes").bo.might, field.ash.ap) == (7, 0)


@pytest.mark.parametrize("results", ["no", "yes no"])
def test_failed_rhetoric_hands_willpower_to_the_target(results):
    field = Field(JEER).do("use Trick", results)
    assert (field.ash.willpower, field.bo.willpower, field.bo.might) == (45, 55, 10)


def test_rhetoric_covers_a_zone_but_not_the_deaf():
    assert Field(JEER, cy={}).do("use Trick at Bo", "yes yes yes yes").cy.might == 7
    assert Field(JEER, cy={}).do("afflict Cy deaf", "use Trick at Bo", "yes yes").due is None


def test_an_insult_needs_ap_above_0_and_a_charm_below_10():
    Field(JEER).do("set Bo ap 0").refuses("use Trick", "has none")
    Field({"ap": 10} | skill(kind="Charm")).refuses("use Trick", "less than 10 AP")


@pytest.mark.parametrize("delay", ["Charging", "Aiming"])
def test_a_delayed_skill_happens_as_the_next_turn_opens(delay):
    field = Field(skill(damage=10, delay=delay)).do("use Trick")
    assert (field.due, field.ash.peripheral) == (None, 0)
    field.to("Ash").answer(Hit="yes")
    assert (field.bo.vitality, field.json["stage"]) == (90, "action")


def test_fatigue_adds_a_turn_to_charging():
    field = Field(skill(damage=10, delay="Charging")).do("set Ash fatigue 30", "use Trick")
    assert field.to("Ash").due is None
    assert field.to("Ash").due == "Dodge"


def test_a_charged_skill_is_lost_when_its_target_leaves_range():
    field = Field(skill(damage=10, delay="Charging")).do("use Trick", "set Bo square H3")
    assert "Trick is lost" in field.to("Ash").told


def test_a_cooldown_counts_the_users_turns():
    field = Field(skill(target="self", cooldown=2)).do("use Trick").to("Ash")
    field.refuses("use Trick", "ready again in 1 turn")
    assert not field.to("Ash").ash.cooldowns


def test_a_skills_own_text_is_shown_as_a_reminder():
    field = Field(skill(target="self", text="It rains")).do("use Trick")
    assert "Reminder (Trick): It rains." in field.told


def test_a_passive_always_applies():
    field = Field(skill(kind="Flaw", boosts={"brawn": -2}))
    assert field.ash.brawn == 8
    field.refuses("use Trick", "is passive")


@pytest.mark.parametrize(
    ("condition", "square", "heard"),
    [("petrified", "D3", False), ("ko", "F3", True), ("ko", "G3", False)],
)
def test_rhetoric_must_be_within_its_targets_earshot(condition, square, heard):
    field = Field(JEER, cy={}).do(f"set Bo square {square}", f"afflict Bo {condition}")
    if heard:
        assert field.do("use Trick at Bo").due == "Rhetoric Wit"
    else:
        field.refuses("use Trick at Bo", "cannot hear Ash")


def test_oil_spilt_under_a_burning_unit_turns_to_fire():
    field = Field(skill(ground="oil")).do("afflict Bo burning")
    field.hit("use Trick")
    assert "The oil at D3 catches fire." in field.told
