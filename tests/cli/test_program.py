import re
import shlex

import pytest

from sfrp_tui import __version__, rules
from sfrp_tui.cli import console
from sfrp_tui.cli.parser import COMMANDS, parse
from sfrp_tui.storage import folders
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
        if "--help" not in example:
            assert parse(shlex.split(example.partition("<")[0])[1:])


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
