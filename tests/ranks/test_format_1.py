"""A save of release 1.0.0, in which `cancel 3` took away the first of two identical moves.

Basalt then took the attack of 9 and dodged one of 4. By today's rules it is the other way round.
"""

import shutil
from pathlib import Path

from sfrp_tui.core.battle import history
from sfrp_tui.storage.session import Session


def test_undo_leads_back_to_what_was_posted(tmp_path):
    path = shutil.copy(Path(__file__).with_name("format_1.toml"), tmp_path)
    battle = Session.open(Path(path)).battle
    while battle.standing.post > 2:
        battle = history.undo(battle).battle
    assert (battle.state.stage, battle.state.fighters[1].damage) == ("summary", 9)
