from sfrp_tui.rules.tactics.system import SYSTEM
from tests.tactics.field import Field

FRAIL = {"vitality": 20}
RESOLUTE = FRAIL | {"willpower": 100, "grit": 4, "wit": 5}


def felled(bo=FRAIL, **others):
    field = Field({"ap": 10}, bo, **others)
    field.hit("attack at Bo")
    return field


def at_last_stand():
    field = Field({"ap": 10}, RESOLUTE)
    field.hit(Second_Wind="yes")
    return field.do("attack", "no no no yes no")


def test_no_vitality_is_defeat_with_no_ap_and_no_turn():
    field = felled(cy={})
    assert ([*field.bo.conditions], field.bo.ap) == (["Defeated", "Filthy"], 0)
    assert field.to("Bo").do("no").json["stage"] == "summary"


def test_the_chance_to_rise_is_5_percent_and_5_more_a_turn():
    field = felled(cy={})
    assert [field.to("Bo").opposed for _ in range(3)] == ["10% chance", "15% chance", "20% chance"]
    assert (field.do("yes").bo.vitality, field.json["stage"]) == (5, "action")


def test_the_last_of_a_side_gets_one_chance_to_rise():
    field = felled().to("Bo")
    assert field.json["winners"] == []
    assert field.do("no").json["winners"] == ["Ash"]


def test_damage_to_the_defeated_is_a_ko_with_no_more_turns():
    field = felled(cy={})
    field.hit("attack at Bo")
    assert "KO" in field.bo.conditions
    assert [field.do("end", "next").json["active"] for _ in range(3)] == ["Cy", "Ash", "Cy"]


def test_a_second_wind_needs_full_willpower():
    assert "Second Wind" not in Field(bo=FRAIL | {"willpower": 99}).hit()
    field = Field(bo=RESOLUTE).do("attack", "no no no no yes no")
    assert (field.due, field.opposed) == ("Second Wind", "Bo's Grit 4 vs Bo's Wit 5")


def test_a_second_wind_leaves_30_percent_fatigue_and_vigor():
    field = Field(bo=RESOLUTE)
    field.hit(Second_Wind="yes")
    assert (field.bo.fatigue, field.bo.vigor, field.bo.vitality) == (30, 30, 5)


def test_a_failed_second_wind_leaves_no_willpower_and_a_ko_brings_the_last_stand():
    field = felled(RESOLUTE)
    assert field.bo.willpower == 0 and "Defeated" in field.bo.conditions
    assert field.do("attack", "yes no").due == "Last Stand"


def test_a_last_stand_leaves_99_percent_fatigue_full_vigor_and_hurt():
    field = at_last_stand().do("yes")
    assert (field.bo.fatigue, field.bo.vigor) == (99, 100)
    assert "Hurt" in field.bo.conditions and "Defeated" not in field.bo.conditions
    field.answer()
    assert "Last Stand" not in field.hit()


def test_a_failed_last_stand_gives_one_free_action_and_then_death():
    field = at_last_stand().do("no")
    assert (field.bo.willpower, field.ash.ap) == (0, 10 - 4 + 1)
    field.to("Bo").do("set Bo vigor 0").hit("attack heavy")
    assert (field.ash.vitality, field.bo.out, field.json["winners"]) == (80, "dead", ["Ash"])


def test_a_dying_will_that_is_not_used_ends_with_the_turn():
    assert at_last_stand().do("no").to("Bo").do("end").bo.out == "dead"


def test_reviving_a_beaten_unit_reopens_the_battle():
    field = felled().to("Bo").do("no", "revive Bo")
    assert (field.json["winners"], field.bo.vitality) == ([], 5)


def test_it_is_a_draw_if_both_sides_are_out_cold():
    field = Field()
    field.do("attack", "afflict Bo KO", "afflict Ash KO").answer()
    assert (field.json["stage"], field.json["winners"]) == ("over", [])
    assert SYSTEM.report(field.state, ()).sections[-1].lines == ("The battle is a draw.",)
