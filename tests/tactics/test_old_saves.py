"""A save of format 1 in which a Confused unit countered with no Confused check."""

import shutil
from pathlib import Path

from sfrp_tui.core.battle import history
from sfrp_tui.rules.tactics.system import SYSTEM
from sfrp_tui.storage.session import Session


def standing(battle):
    state = SYSTEM.as_json(battle.state)
    return battle.standing.post, state["check"], state["combatants"]["Tallow"]["vitality"]


def test_answers_that_now_meet_other_checks_still_lead_to_what_was_posted(tmp_path):
    path = shutil.copy(Path(__file__).with_name("confused_counter.toml"), tmp_path)
    battle = Session.open(Path(path)).battle
    assert standing(battle) == (3, None, 22)  # Two hits of 14, from 50.
    while battle.standing.post > 1:
        battle = history.undo(battle).battle
    assert standing(battle) == (1, None, 36)
    assert standing(history.run(battle, "amend 1 boost Maren speed 3 for 8").battle)[2] == 36
