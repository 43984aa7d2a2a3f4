"""`sfrp paste`."""

import io
import json
from pathlib import Path

import pytest

POST = "Rival grins, low and mean.\nTurn 1\nFlare Shot: Moderate Fire [Burn]\nHP: 80"


@pytest.fixture
def battle(sfrp):
    Path("ash.toml").write_text('name = "Ash"', "utf-8")
    Path("post.txt").write_text(POST, "utf-16")
    return Path(sfrp("new duel ash --guest Rival --first Rival --save b").out.strip())


def damages(sfrp):
    return [each["damage"] for each in json.loads(sfrp("show b --json").out)["pending"]]


def test_it_says_what_it_found_and_passed_over_and_queues_the_attacks(sfrp, battle):
    ran = sfrp("paste b post.txt")
    assert (ran.status, damages(sfrp)) == (0, [5])
    assert "Found\n  Attack: Flare Shot: [Moderate] 5% Fire" in ran.out
    assert "Passed over\n  Rival grins, low and mean." in ran.out


def test_it_reads_standard_input(sfrp, battle, monkeypatch):
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(POST.encode())))
    assert json.loads(sfrp("paste b --json").out)["combatants"]["Rival"]["hp"] == 80


def test_a_dry_run_only_shows(sfrp, battle):
    before = battle.read_bytes()
    assert "Flare Shot" in sfrp("paste b post.txt --dry-run").out
    assert battle.read_bytes() == before


def test_anything_ambiguous_is_status_2_and_saves_nothing(sfrp, battle):
    Path("post.txt").write_text(f"{POST}\nJab: Mod damage", "utf-8")
    before, ran = battle.read_bytes(), sfrp("paste b post.txt")
    assert (ran.status, battle.read_bytes()) == (2, before)
    assert "Moderate or Modest" in ran.err


def test_the_same_post_adds_nothing_and_an_edited_one_needs_the_option(sfrp, battle):
    sfrp("paste b post.txt")
    before, ran = battle.read_bytes(), sfrp("paste b post.txt")
    assert (ran.status, battle.read_bytes()) == (0, before)
    Path("post.txt").write_text(POST.replace("Moderate", "Modest"), "utf-8")
    ran = sfrp("paste b post.txt")
    assert (ran.status, battle.read_bytes()) == (2, before)
    assert "--edit" in ran.err
    assert "this is a correction" in sfrp("paste b post.txt --edit").out
    assert damages(sfrp) == [7]


def test_a_missing_file_and_a_system_with_no_reader_are_status_2(sfrp, battle, duel):
    assert sfrp("paste b nowhere.txt").status == sfrp("paste duel post.txt").status == 2
