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
    assert "Passed over\n  Rival grins, low and mean" in ran.out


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


@pytest.mark.parametrize(
    ("answer", "wanted"),
    [("5=1", [5, 5]), ("5=2", [5, 7]), ("'5=Jab: High'", [5, 10]), ("5=", [5])],
)
def test_a_question_names_the_options_that_answer_it(sfrp, battle, answer, wanted):
    Path("post.txt").write_text(f"{POST}\nJab: Mod damage", "utf-8")
    asked = sfrp("paste b post.txt").err
    assert 'Clause 5: "Jab: Mod damage"' in asked
    assert "--answer 5=2  Jab: Modest" in asked
    assert (sfrp(f"paste b post.txt --answer {answer}").status, damages(sfrp)) == (0, wanted)
    for again in ("", f"--answer {answer}"):
        assert (sfrp(f"paste b post.txt {again}").status, damages(sfrp)) == (0, wanted)


@pytest.mark.parametrize("answer", ["5", "five=1", "5=9", "5=0", "3=1", "99="])
def test_an_answer_that_fits_no_question_saves_nothing(sfrp, battle, answer):
    Path("post.txt").write_text(f"{POST}\nJab: Mod damage", "utf-8")
    before, ran = battle.read_bytes(), sfrp(f"paste b post.txt --answer 5=1 --answer {answer}")
    assert (ran.status, battle.read_bytes()) == (2, before)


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
