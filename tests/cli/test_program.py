import gc
import os
import re
import shlex
from pathlib import Path

import pytest

from sfrp_tui import __version__, rules
from sfrp_tui.cli import console
from sfrp_tui.cli.parser import COMMANDS, parse
from sfrp_tui.storage import folders
from sfrp_tui.storage.session import Session
from tests.core.toy import Snowballs


def test_it_tells_its_version(sfrp):
    assert sfrp("--version").out == f"sfrp-tui {__version__}\n"


@pytest.mark.parametrize("name", ["", *COMMANDS])
def test_every_help_has_examples_that_the_program_accepts(sfrp, name):
    ran = sfrp(f"{name} --help")
    examples = ran.out.partition("\nexamples:\n")[2].splitlines()
    assert ran.status == 0
    assert examples
    for example in examples:
        assert "<" not in example  # PowerShell has no such redirection.
        if "--help" not in example:
            assert parse(shlex.split(example)[1:])


@pytest.mark.parametrize("name", rules.names())
def test_the_help_of_new_lists_a_systems_options_and_house_rules(sfrp, name):
    text, system = sfrp(f"new --system {name} --help").out, rules.load(name)
    assert all(f"--{option.name.replace('_', '-')}" in text for option in system.options)
    assert all(f"{rule.key}=" in text for rule in system.house_rules)


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("sumary x", "Did you mean summary"),
        ("duel.toml", "sfrp open duel.toml"),
        ("summary", "required: BATTLE\nFor help and examples: sfrp summary --help"),
        ("summary x --format rtf", "invalid choice"),
        ("show nothing", 'no battle "nothing"'),
        ("new duel ann --system chess", 'no rule system "chess"'),
        ("demo nothing", 'no demo "nothing"'),
        ("--bogus", "--bogus"),
        ("new duel ann bo --system toy --first ann --first bo", "given as ann and bo"),
        ("new duel ann bo --system toy --rule chill=1 --rule Chill=2", "given as 1 and 2"),
        ("do x end --file turn.txt", "not both"),
    ],
)
def test_what_is_not_understood_exits_2_with_a_message(sfrp, line, message):
    ran = sfrp(line)
    assert (ran.status, ran.out) == (2, "")
    assert message in ran.err


@pytest.mark.parametrize("line", ["", "demo", "open duel"])
def test_without_a_terminal_the_screen_names_the_commands_that_need_none(sfrp, duel, line):
    ran = sfrp(line)
    assert ran.status == 2
    assert re.search("needs a terminal.*\n.*do, show, summary", ran.err)
    assert len(folders.toml_files(folders.battles())) == 1


@pytest.fixture
def launched(monkeypatch):
    sessions = []
    monkeypatch.setattr(console, "is_terminal", lambda: True)
    monkeypatch.setattr("sfrp_tui.ui.app.launch", lambda session: sessions.append(session) or 0)
    return sessions


def test_in_a_terminal_the_screen_gets_the_battle_that_was_asked_for(sfrp, duel, launched):
    assert [sfrp(line).status for line in ("", "open duel", "demo")] == [0, 0, 0]
    home, opened, demo = launched
    assert (home, opened.path, demo.path.parent) == (None, duel, duel.parent)


def test_a_bundled_example_is_played_only_as_a_copy(sfrp, duel, launched, monkeypatch, tmp_path):
    monkeypatch.setattr(folders, "examples", lambda: tmp_path / "examples")
    folders.examples().mkdir()
    duel.rename(folders.examples() / "sample.toml")
    assert "sfrp open sample" in sfrp("do sample end").err
    sfrp("open sample")
    assert launched[0].path.parent == duel.parent


def test_a_damaged_save_says_how_to_restore_it_and_that_works(sfrp, duel):
    sfrp("do duel 'throw Bo'"), sfrp("do duel end")
    duel.write_bytes(b"format = 1")
    ran = sfrp("show duel")
    assert (ran.status, "sfrp open --restore" in ran.err) == (2, True)
    assert sfrp("open --restore duel").out.strip() == str(duel.with_stem("duel-restored"))
    assert "8/10" in sfrp("show duel-restored").out


def test_an_unexpected_error_keeps_the_save_and_leaves_a_report(sfrp, duel, monkeypatch):
    before = duel.read_bytes()
    monkeypatch.setattr(Snowballs, "follow_up", lambda *_: 1 / 0)
    ran = sfrp("do duel end")
    [report] = folders.crashes().iterdir()
    assert (ran.status, duel.read_bytes()) == (70, before)
    assert str(report) in ran.err
    assert "Traceback" not in ran.err


@pytest.mark.parametrize("name", ["duel", "Ann vs Bo", "{path}", "{path}.bak"])
def test_a_save_that_is_gone_is_restored_from_its_last_good_copy(sfrp, duel, name):
    sfrp("do duel 'throw Bo'"), sfrp("do duel end")
    duel.unlink()
    ran = sfrp("show duel")
    assert (ran.status, "sfrp open --restore" in ran.err) == (2, True)
    assert sfrp(f"open --restore '{name.format(path=duel)}'").out.strip() == str(duel)
    assert "8/10" in sfrp("show duel").out


def test_an_older_copy_put_in_between_two_commands_does_not_wipe_the_last_good_copy(sfrp, duel):
    older = duel.read_bytes()
    sfrp("do duel 'throw Bo'"), sfrp("do duel end")
    duel.write_bytes(older)
    ran = sfrp("do duel 'note a'")
    assert (ran.status, "duel-recovered.toml" in ran.err) == (0, True)
    assert "8/10" in sfrp("show duel-recovered").out
    assert sfrp("do duel 'note b'").err == ""


def test_an_older_copy_put_in_during_a_command_drops_no_step(sfrp, duel, monkeypatch):
    older, attempt = duel.read_bytes(), Session.attempt
    sfrp("do duel 'throw Bo'")
    monkeypatch.setattr(Session, "attempt", lambda *a: duel.write_bytes(older) and attempt(*a))
    ran = sfrp("do duel end")
    assert (ran.status, "duel-older-copy.toml" in ran.err) == (2, True)
    assert [step.line for step in Session.open(duel).battle.steps] == ["throw at Bo"]


def test_commands_can_come_from_a_file(sfrp, duel, tmp_path):
    (tmp_path / "turn.txt").write_text("# My turn\nthrow Bo\n\nend\n", "utf-16")
    assert sfrp("do duel --file turn.txt").status == 0
    assert len(Session.open(duel).battle.steps) == 2


def test_a_summary_that_could_not_be_kept_as_posted_exits_2(sfrp, duel):
    sfrp("do duel end")
    (duel.parent / ".sfrp.new").mkdir()
    ran = sfrp("summary duel --copy")
    assert (ran.status, "not kept as posted" in ran.err) == (2, True)


@pytest.mark.skipif(os.name != "posix", reason="Windows makes up a home folder for any name")
@pytest.mark.parametrize(
    "home", ["~nosuch/x", "ann.toml", "ann.toml/x", "x" * 300, "loop"], ids=len
)
@pytest.mark.parametrize("line", ["", "demo", "show x", "check x", "new duel ann bo --system toy"])
def test_a_data_folder_that_cannot_be_gives_a_message(sfrp, launched, monkeypatch, home, line):
    Path("loop").symlink_to("loop")
    monkeypatch.setenv("SFRP_HOME", home)
    assert (sfrp(line).status, launched) == (2, [])


@pytest.mark.skipif(os.name != "posix", reason="Windows makes up a home folder for any name")
def test_a_save_under_an_unknown_users_home_is_refused(sfrp):
    ran = sfrp("new duel ann bo --system toy --save ~nosuch/x.toml")
    assert (ran.status, "no known user" in ran.err) == (2, True)
    assert sfrp("new duel ann bo --system toy --save ~draft.toml").status == 0


def test_the_garbage_collector_is_left_alone(sfrp):
    before = gc.get_threshold()
    gc.set_threshold(777)
    sfrp("--version")
    after = gc.get_threshold()[0]
    gc.set_threshold(*before)
    assert after == 777
