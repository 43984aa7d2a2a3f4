import pytest

from sfrp_tui.core.battle import history
from sfrp_tui.core.battle.battle import Battle
from sfrp_tui.core.errors import Refusal
from sfrp_tui.rules.tactics.system import SYSTEM
from tests.tactics.field import Field, sheet, skill

NOVA = {"damage": 10, "cooldown": 3}


def test_a_corrected_sheet_keeps_the_damage_taken():
    field = Field()
    field.hit()
    assert field.resheet("Bo", vitality=50).bo.vitality == 30


def test_a_renamed_skill_keeps_its_cooldown():
    field = Field(skill(**NOVA))
    field.hit("use Trick")
    field.resheet("Ash", **skill(name="Nova", **NOVA)).refuses("use Nova", "ready again in 3")


def test_a_skill_renamed_while_it_is_charged_is_let_go():
    field = Field(skill(delay="Charging", **NOVA)).do("use Trick")
    field.resheet("Ash", **skill(name="Nova", delay="Charging", **NOVA)).to("Ash").answer(Hit="yes")
    assert "Ash lets go Nova." in field.told and field.bo.vitality < 100


def test_a_skill_renamed_on_its_way_still_has_its_effects():
    field = Field(skill(applies="Deaf")).do("use Trick")
    field.resheet("Ash", **skill(name="Clap", applies="Deaf")).answer(Hit="yes")
    assert "Deaf" in field.bo.conditions


def test_a_renamed_skill_renews_its_boost_and_does_not_add_to_it():
    values = {"kind": "Kit", "boosts": {"might": 2}}
    field = Field(skill(**values)).do("use Trick").resheet("Ash", **skill(name="Brace", **values))
    assert field.do("use Brace").ash.might == 12


def test_a_renamed_item_keeps_its_count():
    field = Field({"items": [{"name": "Dart", "count": 2}]}).do("set Ash item Dart 1")
    assert field.resheet("Ash", items=[{"name": "Pin", "count": 2}]).ash["items"] == {"Pin": 1}


def test_a_rename_in_doubt_is_asked_about_only_if_something_hangs_on_it():
    two = [{"name": "Nova", "damage": 11}, {"name": "Flare", "damage": 12}]
    assert Field(skill(**NOVA)).resheet("Ash", skills=two).ash.cooldowns == {}
    with pytest.raises(Refusal, match="may have become Nova or Flare"):
        Field(skill(**NOVA)).do("set Ash cooldown Trick 2").resheet("Ash", skills=two)


def test_a_rename_from_the_start_carries_the_steps_already_taken():
    battle = history.run(Battle.begin(SYSTEM, Field(skill(**NOVA)).state.setup), "use Trick").battle
    corrected = sheet("Ash", **skill(name="Nova", **NOVA))
    battle = history.run(battle, "amend setup resheet ash", lambda *_: corrected).battle
    assert battle.steps[0].line == "use Nova at Bo"
