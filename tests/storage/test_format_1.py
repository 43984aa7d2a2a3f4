"""Saves that release 1.0.0 wrote. Every later release must open them as they are."""

import shutil
import tomllib
from pathlib import Path

import pytest

from sfrp_tui import rules
from sfrp_tui.core.battle import history
from sfrp_tui.core.battle.logbook import log_report
from sfrp_tui.core.battle.summaries import as_posted, finished_posts, summary
from sfrp_tui.core.command.events import worded
from sfrp_tui.storage.session import Session
from tests.storage.saving import give, same

FOLDER = Path(__file__).parent / "format_1"
EVERY = sorted(path.stem for path in FOLDER.glob("*.toml"))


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


def opened(name):
    return Session.open(FOLDER / f"{name}.toml").battle


def after(battle, *lines):
    for line in lines:
        battle = history.run(battle, line).battle
    return battle


def numbers(battle):
    return battle.system.as_json(battle.state)


def health(battle):
    return [each["hp"] for each in numbers(battle)["combatants"].values()]


def goes_all_the_way_back_and_on(battle):
    back, undos = battle, 0
    while back.journal.cursor:
        back, undos = after(back, "undo"), undos + 1
    assert back.state == battle.opening().state
    assert after(back, *["redo"] * undos).state == battle.state
    assert numbers(after(battle, "amend 1 insert note late")) == numbers(battle)


@pytest.mark.parametrize("name", EVERY)
def test_its_whole_history_can_be_undone_redone_and_amended_before_and_after_saving(name):
    battle = opened(name)
    goes_all_the_way_back_and_on(battle)
    again = Session.open(Session.create(battle).path).battle
    assert same(again, battle)
    goes_all_the_way_back_and_on(again)


@pytest.mark.parametrize("name", EVERY)
def test_every_summary_and_line_stays_as_it_was_posted(name):
    saved, battle = tomllib.loads((FOLDER / f"{name}.toml").read_text("utf-8")), opened(name)
    for posted in finished_posts(battle)[: len(saved["posts"]["summaries"])]:
        report = as_posted(battle, posted) if posted.change else posted.report
        lines = [line for each in report.sections for line in each.lines]
        assert any(all(line in text for line in lines) for text in saved["posts"]["summaries"])
    assert [each.text for each in battle.now.post] == [e["text"] for e in saved["state"]["events"]]


@pytest.mark.parametrize(
    ("name", "hp"),
    [
        ("cleave", [90, 97]),  # A Barrier of 5 took its HP off True Damage of 15.
        ("fatal", [2, 97]),  # The same at 12 HP, which would now be a defeat.
        ("refused", [95, 80]),  # An uncharged Signature Attack, and a parry of Precision.
        ("team", [99, 100, 85]),  # Phase did not swallow a second enemy's attack.
        ("waves", [94, 15, 15]),  # The second wave stood on a warrior's Holy panel.
    ],
)
def test_a_result_that_a_corrected_rule_would_change_stands(name, hp):
    battle = opened(name)
    assert health(battle) == health(after(battle, "undo", "redo")) == hp
    assert health(after(battle, "amend 1 note again")) == hp


def test_such_a_result_stands_from_its_own_step_on():
    battle = opened("cleave")
    assert [battle.state_at(count)[0].hp for count in (7, 8, 16)] == [100, 90, 90]


def test_it_moves_with_an_earlier_correction_and_goes_with_its_own():
    battle = opened("cleave")
    assert health(after(battle, "amend 1 set Ash hp 50")) == [40, 97]
    assert health(after(battle, "amend 8 take")) == [85, 97]
    assert health(after(battle, "amend 5 attack basic")) == [100, 97]


@pytest.mark.parametrize("name", ["cleave", "fatal", "refused", "team", "waves"])
def test_its_summaries_outlast_a_correction_that_does_not_touch_them(name):
    battle = opened(name)
    was, now = (
        [each.report for each in finished_posts(one) if each.posted and each.post > 1]
        for one in (battle, after(battle, "amend 1 note again"))
    )
    assert now == was


@pytest.mark.parametrize("name", ["rewards", "marks"])
def test_a_state_that_held_words_is_upgraded_to_what_a_replay_gives(name):
    assert not opened(name).journal.kept


def test_a_negative_number_that_was_set_stays_a_value():
    battle = after(opened("history"), "amend 1 set Ash priority 5")
    assert battle.state[0].base["Priority"] == -2


def test_an_edit_by_hand_stands_and_locks_nothing():
    battle = opened("edited")
    assert (health(battle), battle.edited_at) == ([100, 80, None], (10,))
    assert health(after(battle, "amend 3 attack Jab")) == [100, 82, None]


@pytest.fixture
def reworded():
    """Every event of every system is put into other words."""
    for name in rules.names():
        rules.load(name)
    words = {kind: say for kind, say in worded.registry.items() if kind is not object}
    for kind in words:
        worded.register(kind, lambda event: f"Something else ({type(event).__name__})")
    yield
    for kind, say in words.items():
        worded.register(kind, say)


@pytest.mark.parametrize("name", EVERY)
def test_no_wording_is_part_of_what_a_save_is_checked_against(name, request):
    before = opened(name)
    path = Session.create(before).path
    request.getfixturevalue("reworded")
    for battle in opened(name), Session.open(path).battle:
        assert (battle.state, battle.journal) == (before.state, before.journal)
        assert numbers(after(battle, "undo", "redo", "amend 1 insert note late")) == numbers(before)
        assert "Something else" in str(log_report(battle)) or battle.journal.kept
