import io
import json
import sys
from pathlib import Path

import pytest

from sfrp_tui.storage import folders
from sfrp_tui.storage.session import Session


def test_new_prints_the_path_and_takes_flags_among_the_sheets(sfrp):
    ran = sfrp("new duel ann.toml --system toy --rule chill=5 bo.toml --first Bo")
    assert Path(ran.out.strip()) == folders.battles().resolve() / "bo-vs-ann.toml"
    assert sfrp("do bo-vs-ann 'throw Ann'").out.startswith("Hit Ann. Warmth 10 -> 5\n")


def test_do_ends_with_what_is_awaited(sfrp, duel):
    assert sfrp("do duel end next").out == "Now: Bo, action. What now?\n"


def test_new_never_overwrites(sfrp):
    ran = sfrp("new duel ann bo --system toy --save ann.toml")
    assert (ran.status, Path("ann.toml").read_text("utf-8")[:4]) == (2, "name")


def test_json_is_all_that_do_prints(sfrp, duel):
    state = json.loads(sfrp("do duel 'throw Bo' --json end").out)
    assert state == {"stage": "summary", "warmth": {"Ann": 10, "Bo": 8}}
    assert json.loads(sfrp("show duel --json").out) == state


@pytest.mark.parametrize(
    ("commands", "status", "forceable"),
    [("'throw Bo' 'throw Bo' 'throw Bo'", 1, True), ("end end", 1, False), ("end hop", 2, False)],
)
def test_if_one_command_fails_none_is_kept(sfrp, duel, commands, status, forceable):
    before, ran = duel.read_bytes(), sfrp(f"do duel {commands}")
    assert (ran.status, ran.out, duel.read_bytes()) == (status, "", before)
    assert ("force throw Bo" in ran.err) == forceable


def test_a_dry_run_saves_nothing(sfrp, duel):
    before = duel.read_bytes()
    assert "10 -> 8" in sfrp("do duel --dry-run 'throw Bo'").out
    assert duel.read_bytes() == before


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_commands_come_from_standard_input_in_any_encoding(sfrp, duel, monkeypatch, encoding):
    content = "# My turn\r\n\r\nnote café\r\nend\r\n".encode(encoding)
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(content)))
    assert sfrp("do duel").out == "Note: café\nNow: Ann, summary.\n"


def test_show_gives_the_panes_and_what_can_be_done(sfrp, duel):
    sfrp("do duel 'throw Bo' 'throw Bo'")
    out = sfrp("show duel").out
    assert "Post 1: Ann, action\n\nAnn\n  Warmth  10/10\n\nBo\n  Warmth  6/10\n" in out
    assert "  throw at Bo   Not now: A kid has two snowballs a turn.\n" in out


def test_summary_is_bbcode_and_says_whose_it_is_only_in_mid_post(sfrp, duel):
    assert sfrp("summary duel").status == 1
    sfrp("do duel end")
    finished = sfrp("summary duel")
    assert (finished.out, finished.err) == ("[b]Ann - Turn 1[/b]\n[b]Status[/b]\nWarmth 10\n", "")
    sfrp("do duel next")
    midway = sfrp("summary duel")
    assert (midway.out, "Ann's Summary" in midway.err) == (finished.out, True)


@pytest.mark.parametrize(
    ("flags", "start"),
    [
        ("--post 1 --format markdown", "**Ann - Turn 1**\n"),
        ("--round --format plain --compact", "Ann - Turn 1\nStatus ¦ Warmth 10\n\nBo - Turn 1\n"),
        ("--wrapper spoiler", "[spoiler][b]Bo - Turn 1"),
        ("--correction --format plain", "Correction\nBo's turn 1: the post now says"),
    ],
)
def test_summary_takes_a_post_and_a_style(sfrp, duel, flags, start):
    sfrp("do duel end next end 'amend 3 insert throw Ann'")
    assert sfrp(f"summary duel {flags}").out.startswith(start)


def test_a_corrected_summary_is_shown_corrected_unless_asked(sfrp, duel):
    sfrp("do duel 'throw Bo' end next end next end next")
    assert "No correction" in sfrp("summary duel --changed").err
    assert "changes posts 1 (Ann) and 2 (Bo)." in sfrp("do duel 'amend 1 delete'").err
    assert "Warmth 10" in sfrp("summary duel --post 2").out
    assert "Warmth 8" in sfrp("summary duel --post 2 --as-posted").out
    assert "Warmth 8" not in sfrp("summary duel --round").out
    changed = sfrp("summary duel --changed")
    assert changed.err == "Post 1 (corrected): Ann - Turn 1\nPost 2 (corrected): Bo - Turn 1\n"
    assert (changed.out.count("Status"), sfrp("summary duel --changed --round").status) == (2, 2)


def test_only_copying_freezes_the_summary(sfrp, duel, copied):
    sfrp("do duel 'note [/b]' end"), sfrp("summary duel")
    assert Session.open(duel).battle.posts == ()
    ran = sfrp("summary duel --copy")
    assert "[\u200b/b]" in ran.out
    assert (folders.summaries() / "duel-post-1.txt").read_text("utf-8") == ran.out
    assert (copied, len(Session.open(duel).battle.posts)) == ([ran.out.rstrip()], 1)


def test_log_is_plain_unless_asked(sfrp, duel):
    sfrp("do duel 'throw Bo' end undo 'note hm'")
    assert "1. throw at Bo\n   Hit Bo. Warmth 10 -> 8\n2. note hm\n" in sfrp("log duel").out
    assert "[b]Abandoned runs[/b]" in sfrp("log duel --reveal --format bbcode").out


def test_show_gives_a_whole_command_for_a_choice_that_asks_for_more(sfrp):
    sfrp("new duel Cinder Marlow Volta --save three")
    (line,) = (row for row in sfrp("show three").out.splitlines() if "[Seek]" in row)
    assert line.startswith("  attack basic [Seek] at Marlow") and line.endswith("or Volta")
    sfrp("new horde Cinder --save thread")
    assert "  wave Clank " in sfrp("show thread").out


def test_a_corrected_sheet_says_what_changed_and_names_no_card(sfrp):
    Path("ash.toml").write_text('name = "Ash"', "utf-8")
    sfrp("new duel ash.toml Cinder --save two")
    Path("ash.toml").write_text('name = "Ash"\nhp = 120\n[[cards]]\nname = "Ambush"', "utf-8")
    assert "sheet: hp 100 -> 120; cards changed." in sfrp("do two --dry-run 'resheet Ash'").out
    sfrp("do two 'amend setup resheet Ash'")
    note = sfrp("summary two --correction").out
    assert "From the start: Ash" in note and "sheet: hp 100 -> 120; cards changed." in note
