from sfrp_tui.core.battle import history
from sfrp_tui.core.battle.battle import Battle
from tests.skills.arena import SYSTEM, sheet, strike
from tests.skills.test_overrides import DARTS, ann, duel


def test_a_rename_from_the_start_carries_the_steps_already_taken():
    battle = history.run(Battle.begin(SYSTEM, duel().state.setup), "use Darts").battle
    corrected = sheet(ann(strike(), DARTS | {"name": "Needles"}))
    battle = history.run(battle, "amend setup resheet ann", lambda *_: corrected).battle
    assert battle.steps[0].line.startswith("use Needles")
    assert [*SYSTEM.as_json(battle.state)["combatants"]["Ann"]["active"]] == ["Needles"]
