import tomllib

import pytest
import tomli_w
from hypothesis import given, settings
from hypothesis import strategies as st

from sfrp_tui.core import limits
from sfrp_tui.core.errors import FileFault
from sfrp_tui.core.files.plan import FileKind
from sfrp_tui.storage import documents, toml_text
from sfrp_tui.storage.typed_toml import TypedToml


def read_pack(table):
    rows = table.tables("moves")
    pack = {"name": table.name("pack"), "hp": table.number("hp", 0), "wild": table.flag("wild")}
    pack |= {"traits": table.texts("traits"), "moves": [row.name("move") for row in rows]}
    for each in table, *rows:
        each.finish()
    return pack


PACK = FileKind("pack", "packs", dict, read_pack)
TEXT = """\
name = "Zoë’s Pack"
hp = 10
wild = true
traits = ["Fire", "Aqua"]

[[moves]]
name = "Bite"

[[moves]]
name = "Howl"
"""
VALUE = {"name": "Zoë’s Pack", "hp": 10, "wild": True}
VALUE |= {"traits": ("Fire", "Aqua"), "moves": ["Bite", "Howl"]}


def faults_of(text):
    return [str(each) for each in documents.read_text(text, PACK).faults]


@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]
)
def test_every_encoding_and_line_end_gives_the_same(tmp_path, encoding, ending):
    (path := tmp_path / "pack.toml").write_bytes(TEXT.replace("\n", ending).encode(encoding))
    assert documents.load(path, PACK) == (VALUE, ())


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ('"Zoë’s Pack"', "“Zoë’s Pack”"),
        ('"Zoë’s Pack"', "Zoë’s Pack"),
        ('"Bite"', "‘Bite’"),
        ('"Bite"', "\"Bite”  # Ash's"),
        ('"Bite"', '"Bite",'),
        ('["Fire", "Aqua"]', "[“Fire”,\n  “Aqua”,  # Wet.\n]"),
        ('["Fire", "Aqua"]', "Fire, Aqua"),
        (TEXT, f"```toml\n{TEXT}```"),
        (TEXT, f"[code]\n{TEXT}[/code]"),
        ("true", "True"),
        ("true", "YES"),
        ("hp = 10", "  HP\u00a0=\u00a010%  "),
        ("hp = 10", "hp: 10"),
        ('[[moves]]\nname = "Howl"', '[[ Moves ]]\nNAME = "Howl"'),
        (TEXT[TEXT.index("[[") :], 'moves = [{\n name = "Bite",\n}, {name = "Howl"}]'),
    ],
)
def test_what_can_mean_only_one_thing_is_read(old, new):
    document = documents.read_text(TEXT.replace(old, new), PACK)
    assert (document.value, document.faults) == (VALUE, ())


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ('"Bite"', '"Bite', "line 7: A double quote is left open"),
        ('"Bite"', "Unit #5", 'line 7: Put the value in double quotes: name = "Unit #5"'),
        ('"Bite"', "“The “Big” One”", "line 7: Something follows the closing quote"),
        ('"Bite"', '"a\\q"', "line 7: A backslash"),
        ('"Bite"', "", 'line 7: "name" has no value'),
        ('"Aqua"]', '"Aqua"', "line 4: A bracket is left open"),
        ('"Fire", ', '"Fire" ', "line 4: Write a list as"),
        ('["Fire", "Aqua"]', "[Fire] [Aqua]", "line 4: Put the value in double quotes"),
        ("hp = 10", "hp = 1.000", "line 2: 1.000 could be 1 or 1000"),
        ("hp = 10", "hp = 10\nhp = 20", 'line 3: "hp" is already given on line 2'),
        ("hp = 10", "hp = 10\nHP = 20", 'line 3 (HP): "hp" is already given'),
        ("hp = 10", "hp = lots", "line 2 (hp): Write a whole number"),
        ("wild", "wlid", 'line 3 (wlid): This key is not known. Did you mean "wild"?'),
        ("hp = 10", "My wolves", 'line 2: "My wolves" is not a setting'),
        ("[[moves]]", "[moves]", 'line 9: "moves" is already given on line 6. For a list'),
        ('[[moves]]\nname = "Howl"', '[[moves]\nname = "Howl"', "line 9: Write a heading"),
        ('name = "Howl"', "", "line 9 (moves, entry 2): The move has no name"),
    ],
)
def test_anything_else_gets_one_message_with_its_line_and_fix(old, new, message):
    [fault] = faults_of(TEXT.replace(old, new))
    assert fault.startswith(message)


def test_all_faults_are_told_at_once_in_order(tmp_path):
    text = TEXT.replace("10", "-1").replace('"Aqua"]', '"Aqua"').replace('"Howl"', '"Howl')
    (path := tmp_path / "pack.toml").write_text(text, "utf-8")
    with pytest.raises(
        FileFault, match=r"pack.toml has 3 faults:\n  line 2.*\n  line 4.*\n  line 10"
    ):
        documents.load(path, PACK)


def test_a_key_that_is_not_used_is_only_a_warning(tmp_path):
    (path := tmp_path / "pack.toml").write_text(f'story = "Long ago."\n{TEXT}', "utf-8")
    value, [warning] = documents.load(path, PACK)
    assert value == VALUE
    assert "pack.toml, line 1 (story): This key is not used" in warning


@pytest.mark.parametrize(
    ("content", "message"),
    [(b"{\\rtf1", "word processor"), (b"\x89PNG\0\1\2", "not a text"), (b"#" * 1_000_001, "large")],
    ids=["rtf", "picture", "large"],
)
def test_a_file_that_is_no_sheet_is_named_for_what_it_is(tmp_path, content, message):
    (path := tmp_path / "pack.toml").write_bytes(content)
    assert message in str(documents.read(path, PACK).errors[0])


KEYS = st.sampled_from(["a", "b", "c d", "e.f", "g=h", "é", "[", "#", "", "'", '"', "i:j"])
TEXTS = st.text("a \n\"'\\#[]{}=“”‘’", max_size=6)
VALUES = st.recursive(
    TEXTS | st.integers() | st.booleans(),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(KEYS, inner, max_size=3),
    max_leaves=12,
)


@settings(max_examples=200)
@given(st.dictionaries(KEYS, VALUES, max_size=4), st.booleans())
def test_valid_toml_means_what_it_means_to_tomllib(values, multiline):
    text = tomli_w.dumps(values, multiline_strings=multiline)
    typed = TypedToml(text)
    assert (typed.values, typed.faults) == (tomllib.loads(text), [])


MARKS = [*"\n\n\n\"'“”‘[]{}=:#.,\\ \x1b", '"""', "[[", "]]", "name", "moves", "hp", "1", " = "]


@settings(max_examples=300)
@given(st.lists(st.sampled_from(MARKS), max_size=20).map("".join), st.integers(0, len(TEXT)))
def test_no_text_gives_anything_but_printable_faults(noise, at):
    assert all(fault.isprintable() for fault in faults_of(TEXT[:at] + noise + TEXT[at:]))


@pytest.mark.parametrize("start", ["", "hp = "])
@pytest.mark.parametrize("unit", ["[", "{a=", '"', "“", "‘", "a.", " ", "9", ", ", "'''\\", "[\n"])
def test_the_largest_file_of_one_repeated_mark_is_refused(start, unit):
    assert 0 < len(faults_of(start + unit * (limits.FILE_BYTES // len(unit) // 5))) <= 201


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("text", ["note °", "note ⚔", "note → ★ ░▒▓", "a М", "Ã©x", "\x1b[2Jé", ""])
def test_odd_symbols_do_not_pass_for_another_encoding(text, encoding):
    assert toml_text.decode(text.encode(encoding)) == text


@pytest.mark.parametrize("text", ["note Éé", "Zoë ", 'name = "½ ° ±"'])
def test_a_short_text_in_windows_1252_is_read(text):
    assert toml_text.decode(text.encode("cp1252")) == text
