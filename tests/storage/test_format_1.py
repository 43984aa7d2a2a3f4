"""Saves of format 1, each stopped in mid-turn. Every later release must open them as they are."""

import shutil
from pathlib import Path

import pytest

from sfrp_tui.core.battle.logbook import log_report
from sfrp_tui.core.battle.summaries import summary
from sfrp_tui.storage.session import Session
from tests.storage.saving import give

FOLDER = Path(__file__).parent / "format_1"


@pytest.mark.parametrize(
    ("name", "poster", "last_poster", "hp"),
    [("duel", "Marlow", "Cinder", 94), ("horde", "Bramble", "Volta", 120)],
)
def test_it_opens_as_it_stood_and_plays_on(tmp_path, name, poster, last_poster, hp):
    session = Session.open(Path(shutil.copy(FOLDER / f"{name}.toml", tmp_path)))
    battle = session.battle
    state = battle.system.as_json(battle.state)
    assert (state["stage"], state["active"]) == ("response", poster)
    assert (state["combatants"][poster]["hp"], battle.edited_at) == (hp, ())
    assert summary(battle).poster == last_poster
    assert log_report(battle).sections

    give(session, "take all; end; undo; redo")
    assert summary(Session.open(session.path).battle).poster == poster


@pytest.mark.parametrize("name", ["guest", "ranks", "skills", "tactics"])
def test_a_pasted_post_and_each_other_system_open_and_play_on(tmp_path, name):
    session = Session.open(Path(shutil.copy(FOLDER / f"{name}.toml", tmp_path)))
    battle = session.battle
    assert (battle.edited_at, bool(log_report(battle).sections)) == ((), True)
    choices = battle.system.menu(battle.state).choices
    give(session, next(each.command for each in choices if each.command and not each.refusal))
    assert len(Session.open(session.path).battle.steps) > len(battle.steps)


def test_a_save_without_an_identity_gets_one_that_its_copies_share(tmp_path):
    played = Session.open(Path(shutil.copy(FOLDER / "duel.toml", tmp_path)))
    give(played, "take all")
    duel, horde = (Session.open(FOLDER / f"{name}.toml").identity for name in ("duel", "horde"))
    assert Session.open(played.path).identity == duel != horde
