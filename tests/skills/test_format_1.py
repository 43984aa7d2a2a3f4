"""A save of release 1.0.0, left in the middle of a hit.

Its first post was played when an on-hit Boost came before the Effect and `P` there was 0, and
its move set off no reaction. Bo's HP was posted as 51.
"""

import shutil
from pathlib import Path

import pytest

from sfrp_tui.core.battle import history
from sfrp_tui.storage.session import Session


@pytest.fixture
def battle(tmp_path):
    return Session.open(
        Path(shutil.copy(Path(__file__).with_name("format_1.toml"), tmp_path))
    ).battle


def test_the_waiting_hit_goes_on(battle):
    battle = history.run(battle, "pass").battle
    line = "Hit 1/2: Bo takes 6 damage (5 rolled on 1d6 + 1 Exposed). HP 51 -> 45."
    assert line in battle.report.sections[0].lines


def test_undo_leads_back_to_what_was_posted(battle):
    while battle.standing.post > 1:
        battle = history.undo(battle).battle
    assert (battle.state.fighters[1].hp, battle.state.stage) == (51, "summary")
