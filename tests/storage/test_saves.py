import tomllib

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from sfrp_tui.core.battle.logbook import log_report
from sfrp_tui.core.errors import FileFault
from sfrp_tui.core.text import clean
from sfrp_tui.storage import folders
from sfrp_tui.storage.session import Damaged, Session, restore
from tests.core.playing import BO, begin, play
from tests.core.toy import Kid
from tests.storage.saving import edit, eventful, give, same, saved


def test_every_part_of_a_battle_reads_back():
    battle = eventful()
    opened = Session.open(Session.create(battle).path).battle
    assert same(opened, battle)
    assert opened.waypoint == battle.waypoint
    assert not opened.journal.kept


def test_battles_saved_in_turn_each_keep_their_own_setup_and_waypoint():
    one = play("note on; " * 22 + "end; next")
    other = play("throw Bo; " + "note on; " * 22 + "end; next")
    assert one.waypoint.state != other.waypoint.state
    for battle in one, other, eventful(), one:
        opened = Session.open(Session.create(battle).path).battle
        assert same(opened, battle)
        assert opened.waypoint == battle.waypoint


@settings(max_examples=40)
@given(st.text(max_size=8) | st.text("'\"\\\n\t#-[] ", max_size=8))
def test_any_name_reads_back(text):
    name = f"{clean(text)}x{clean(text)}"
    battle = play(f"note x{name.replace(';', '')}; end; next", begin(Kid(name), BO))
    assert same(Session.open(Session.create(battle).path).battle, battle)


def test_a_person_can_read_the_journal():
    values = tomllib.loads(saved("throw Bo; undo; set Ann 4").path.read_text("utf-8"))
    assert values["journal"]["steps"] == ["1: throw at Bo", "2 after 0: set Ann 4"]
    assert [*values][-2:] == ["post", "end"]


def test_undo_and_redo_survive_a_restart():
    path = saved("throw Bo; throw Bo").path
    for line, warmth in ("undo", 8), ("undo", 10), ("redo", 8):
        give(Session.open(path), line)
        assert Session.open(path).battle.state.warmth[1] == warmth


def test_a_states_setup_is_written_once_and_shared():
    session = saved("end; next; " * 15 + "end")
    assert session.path.read_text("utf-8").count("chill") == 1
    opened = Session.open(session.path).battle
    assert opened.state.setup is opened.waypoint.state.setup is opened.original_setup


def test_two_battles_that_go_alike_have_identities_of_their_own():
    assert Session.open(saved().path).identity != Session.open(saved().path).identity


def test_a_battle_keeps_its_identity_when_saved_elsewhere_and_when_restored():
    session = saved()
    identity = session.identity
    session.save_as()
    give(session, "next")
    assert Session.open(session.path).identity == identity
    session.path.write_text("")
    with pytest.raises(Damaged) as caught:
        Session.open(session.path)
    assert Session.open(restore(caught.value).path).identity == identity


def test_a_new_battle_never_overwrites_an_old_one():
    first, second = saved(), Session.create(begin())
    assert [first.path.name, second.path.name] == ["ann-vs-bo.toml", "ann-vs-bo-2.toml"]
    with pytest.raises(FileFault, match="never overwrites"):
        Session.create(begin(), first.path)
    assert len(Session.open(first.path).battle.steps) == 2


@pytest.mark.parametrize("name", ["../../x", "/etc/x", "C:\\x", "NUL", "..", "火" * 80, "\x1b"])
def test_no_name_can_choose_a_path(name):
    path = Session.create(begin(), title=name).path
    assert path.parent == folders.battles().resolve()
    assert path.stem != "nul"
    assert path.stem.replace("-", "").isalnum()


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_other_line_ends_or_a_byte_order_mark_are_no_edit(encoding):
    path = Session.create(eventful()).path
    path.write_bytes(path.read_text("utf-8").replace("\n", "\r\n").encode(encoding))
    assert same(Session.open(path).battle, eventful())


def test_an_edited_save_opens_and_its_log_says_so_ever_after():
    path = saved().path
    edit(path, "[setup]", "# Agreed.\n[setup]")
    give(Session.open(path), "next")
    remarks = log_report(Session.open(path).battle).sections[0]
    assert remarks.lines == ("The file was edited outside the tracker after step 2.",)
