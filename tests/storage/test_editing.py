import os
import tomllib

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from sfrp_tui.core.files.plan import FileKind
from sfrp_tui.storage import disk, folders
from sfrp_tui.storage.edited_file import EditedFile
from sfrp_tui.storage.editing import TomlTable, parse
from sfrp_tui.storage.errors import Conflict, WriteFault
from sfrp_tui.storage.typed_toml import TypedToml

PACK = FileKind("pack", "packs", dict, dict)
TEXT = """\
# My wolves.
Name: “Pack”
hp    = 10   # Approved.
traits = [
  "Fire",  # Hot.
]
den = { name = "Cave", depth = 2 }  # Inline.

# The first.
[[moves]]
name = "Bite"
story = "Long ago."
[moves.sound]
name = "Snap"

# The second.
[[Moves]]  # Loud.
name = Howl
# The end.
"""
COMMENTS = ["My wolves.", "Approved.", "Hot.", "Inline.", "The first.", "The second.", "Loud."]
MARKS = [*"\n\n\n\"'“[]{}=:#., ", '"""', "[[moves]]\n", "[a.b]\n", "name", "1", " = "]


def changed(address, key, value, text=TEXT):
    root = parse(text)
    return root.with_entry(address, root.at(address).put(key, value)).text


@given(st.lists(st.sampled_from(MARKS), max_size=12).map("".join), st.integers(0, len(TEXT) - 1))
@settings(max_examples=300)
def test_any_text_comes_back_with_every_line(noise, at):
    text = TEXT[:at] + noise + TEXT[at:]
    assert sorted(parse(text).text.splitlines()) == sorted(text.splitlines())


@pytest.mark.parametrize(
    ("address", "key", "value", "old", "new"),
    [
        ((), "hp", 12, "= 10   #", "= 12   #"),
        ((), "hp", None, "hp    = 10   #", "#"),
        ((), "name", 'The "Pack"', "Name: “Pack”", 'Name = "The \\"Pack\\""'),
        ((), "wild", True, "# Inline.\n", "# Inline.\nwild = true\n"),
        ((), "traits", ["Aqua"], 'traits = [\n  "Fire",  # Hot.\n]', '# Hot.\ntraits = ["Aqua"]'),
        ((("den", 0),), "name", "Hole", '"Cave"', '"Hole"'),
        ((("moves", 1),), "name", "Yip", "Howl", '"Yip"'),
        ((("moves", 0), ("sound", 0)), "name", "Clack", "Snap", "Clack"),
    ],
)
def test_a_change_touches_only_its_own_value(address, key, value, old, new):
    assert changed(address, key, value) == TEXT.replace(old, new)


def test_a_comment_and_a_subtable_move_with_their_entry():
    root = parse(TEXT)
    text = root.with_rows("moves", root.rows("moves")[::-1]).text
    marks = ["The second.", "Howl", "The first.", "Bite", "Snap"]
    assert sorted(marks, key=text.index) == marks


def test_removing_an_entry_keeps_its_comments():
    text = parse(TEXT).without("moves", 1).without("moves", 0).text
    assert "moves" not in TypedToml(text).values
    assert all(comment in text for comment in COMMENTS)


@pytest.mark.parametrize(
    "text",
    ["[moves]\nname = 'A'", "moves = {name = 'A'}", "moves.name = 'A'", "moves = [{name = 'A'}]"],
)
def test_an_entry_can_be_added_however_the_list_was_written(text):
    root = parse(text)
    added = root.with_rows("moves", [*root.rows("moves"), TomlTable.of({"name": "B"})])
    assert tomllib.loads(added.text) == {"moves": [{"name": "A"}, {"name": "B"}]}


@given(st.text(st.characters(exclude_categories=["Cs"]), max_size=12))
def test_any_value_is_written_as_valid_toml(text):
    values = {"name": text, "list": [text], "table": {"a b": text}}
    assert tomllib.loads(TomlTable.of(values).text) == values


def test_unreadable_lines_stay_until_they_are_made_comments():
    root = parse('name = "A"\nMy wolves\n[[moves]\nname = "B"\n')
    assert [*root.strays()] == ["My wolves", "[[moves]"]
    assert root.strays_as_comments().text == 'name = "A"\n# My wolves\n# [[moves]\n# name = "B"\n'


@pytest.fixture
def path(tmp_path):
    (path := tmp_path / "pack.toml").write_bytes(TEXT.replace("\n", "\r\n").encode("utf-16"))
    return path


def test_saving_keeps_the_line_ends_and_the_version_before(path):
    before, file = path.read_bytes(), EditedFile(PACK, path)
    file.save(file.saved.put("hp", 12), "")
    assert path.read_bytes() == TEXT.replace("10", "12").replace("\n", "\r\n").encode()
    assert folders.last_good(path).read_bytes() == before


def test_a_file_changed_from_outside_is_overwritten_only_on_request(path):
    file = EditedFile(PACK, path)
    path.write_text("hp = 99", "utf-8")
    with pytest.raises(Conflict):
        file.save(file.saved.put("hp", 12), "")
    assert path.read_text("utf-8") == "hp = 99"
    file.save(file.saved.put("hp", 12), "", overwrite=True)
    assert "= 12" in path.read_text("utf-8")


def test_a_write_that_fails_leaves_the_file_whole(path, monkeypatch):
    def full(_):
        raise OSError(28, "No space left on device")

    before, file = path.read_bytes(), EditedFile(PACK, path)
    monkeypatch.setattr(disk.os, "fsync", full)
    with pytest.raises(WriteFault, match="no space"):
        file.save(file.saved.put("hp", 12), "")
    assert path.read_bytes() == before


@pytest.mark.skipif(os.name == "nt", reason="Links need special rights there.")
def test_a_link_stays_a_link(path):
    (link := path.with_name("link.toml")).symlink_to(path)
    file = EditedFile(PACK, link)
    file.save(file.saved.put("hp", 12), "")
    assert (link.is_symlink(), "= 12" in path.read_text("utf-8")) == (True, True)


def test_a_new_file_takes_a_free_name_in_the_players_folder():
    paths = [EditedFile(PACK).save(TomlTable.of({"hp": 1}), "../Wolves") for _ in range(2)]
    assert paths == [folders.mine(PACK) / name for name in ("wolves.toml", "wolves-2.toml")]
