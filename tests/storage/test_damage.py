import re
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from sfrp_tui.core import limits
from sfrp_tui.core.battle.logbook import log_report
from sfrp_tui.core.errors import FileFault, Problem
from sfrp_tui.storage import folders, library
from sfrp_tui.storage.errors import Damaged, NeedsNewer
from sfrp_tui.storage.save_frame import sealed
from sfrp_tui.storage.save_writer import encode
from sfrp_tui.storage.session import Session, restore
from tests.core.playing import lines_of
from tests.storage.saving import edit, eventful, give, saved


def test_a_save_cut_at_any_length_is_never_taken_for_a_whole_one(tmp_path):
    whole, path = saved("note é; end; next").path.read_bytes(), tmp_path / "cut.toml"
    for length in range(len(whole.rstrip())):
        path.write_bytes(whole[:length])
        with pytest.raises(Damaged):
            Session.open(path)
        assert library.battle_entry(path).fault


def test_the_last_good_copy_is_offered_and_restored_under_a_new_name():
    path = saved("throw Bo; end").path
    path.write_bytes(cut := path.read_bytes()[:400])
    with pytest.raises(Damaged, match=r"cut short.*last good copy is .*\.bak") as caught:
        Session.open(path)
    restored = restore(caught.value)
    assert (restored.path.stem, lines_of(restored.battle)) == (
        "ann-vs-bo-restored",
        ["throw at Bo"],
    )
    assert path.read_bytes() == cut


def test_a_copy_that_is_damaged_too_is_not_offered():
    path = saved().path
    for each in path, folders.last_good(path):
        each.write_bytes(b"\0" * 500)
    with pytest.raises(Damaged) as caught:
        Session.open(path)
    assert caught.value.last_good is None


def test_a_save_that_is_damaged_while_it_is_open_is_never_overwritten():
    session = saved()
    session.path.write_bytes(b"format = 1")
    with pytest.raises(FileFault):
        give(session, "next")
    with pytest.raises(Damaged):
        session.reconcile()
    assert (session.path.read_bytes(), len(session.battle.steps)) == (b"format = 1", 2)


def test_a_newer_format_is_refused_by_name_whatever_it_holds():
    path = saved().path
    path.write_text('format = 99\nrelease = "3.1.0"\n<not TOML at all>', "utf-8")
    with pytest.raises(NeedsNewer, match=r"sfrp-tui 3\.1\.0 in format 99.*Update"):
        Session.open(path)


def test_a_rule_system_that_is_not_listed_is_never_imported():
    edit(path := saved().path, '"toy"', '"..core"')
    with pytest.raises(NeedsNewer, match=r'rule system "\.\.core"'):
        Session.open(path)


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("thrown = 1", 'thrown = "1"', "at state, thrown: Write a whole number"),
        ("thrown = 1", "thorwn = 1", 'Did you mean "thrown"'),
        ("thrown = 1", "thrown = = 1", r"at line \d+"),
        ("poster = 0", "poster = 7", "do not fit together"),
        ("    8,\n", "", "Give each kid one warmth"),
        ("'1: throw at Bo',", "", "follows entry 1, which is missing"),
        ("'2: end'", "'end'", "at journal, steps, entry 2: Write a step"),
        ("'2: end'", "'1: end'", "out of order"),
        ("cursor = 2", "cursor = 9", "at journal, cursor"),
        ("next_id = 3", "next_id = 2", "at journal, next_id"),
    ],
)
def test_a_mangled_save_gets_the_file_the_place_and_the_fix(old, new, message):
    edit(path := saved().path, old, new)
    with pytest.raises(Damaged, match=f"{re.escape(path.name)}.*{message}"):
        Session.open(path)


@pytest.mark.parametrize(
    "text",
    [
        "x = " + "[" * 100_000,
        "a." * 200_000 + "a = 1",
        "x = {" + "'a'." * 99_999 + "a = 1}",
        "x = " + "9" * 99_999,
    ],
    ids=["arrays", "dotted key", "dotted key in a table", "number"],
)
def test_a_save_that_is_built_to_stall_the_parser_is_refused(text):
    edit(path := saved().path, "[setup]", f"{text}\n[setup]")
    with pytest.raises(Damaged, match=r"too deeply|too long"):
        Session.open(path)


def test_a_note_full_of_dots_is_not_taken_for_one():
    assert Session.open(saved(f"note {'a.' * 500}; end; next").path).battle.posts


def test_a_file_beyond_the_limit_is_not_read(monkeypatch):
    path = saved().path
    monkeypatch.setattr(limits, "SAVE_BYTES", 100)
    with pytest.raises(FileFault, match="too large"):
        Session.open(path)


def test_no_control_character_comes_out_of_a_save():
    path = saved("note XX; end; next; note XX").path
    text = path.read_text("utf-8").replace("XX", "\x9b\u202e").replace('"Ann"', '"\\u001b[2J"')
    path.write_text(text, "utf-8")
    battle = Session.open(path).battle
    assert not re.search(r"\\x9b|\\u202e|\\x1b", repr((battle.state, battle.posts, battle.steps)))


LINES = encode(eventful(), "any").decode().split("\n")
VALUES = ["-1", "0", "7", "99999", '""', "true", "[]", "{}", "[[]]", "1.5", "2020-01-01", '"x"']
CHANGE = st.tuples(st.integers(0, len(LINES) - 1), st.sampled_from([None, "twice", *VALUES]))


@settings(max_examples=150)
@given(st.lists(CHANGE, min_size=1, max_size=2), st.booleans())
def test_a_mangled_save_gives_a_fault_or_plays_on(tmp_path, changes, reseal):
    lines = [*LINES]
    for at, value in changes:
        changed = re.sub(r'-?\d+|"[^"]*"|\[\]', value, lines[at], count=1) if value else ""
        lines[at] = f"{lines[at]}\n{lines[at]}" if value == "twice" else changed
    content = "\n".join(lines).encode()
    path = tmp_path / "mangled.toml"
    path.write_bytes(sealed(content.rpartition(b"\n[end]")[0]) if reseal else content)
    library.battle_entry(path)
    try:
        session = Session.open(path)
    except FileFault:
        return
    log_report(session.battle, reveal=True)
    for line in "undo", "redo", "throw Bo", "amend 1 delete", "recover 1":
        with suppress(Problem):
            give(session, line)
    assert Session.open(path).battle.state == session.battle.state
