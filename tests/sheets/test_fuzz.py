import pytest
import tomli_w
from hypothesis import given, settings
from hypothesis import strategies as st

from sfrp_tui.core import limits
from sfrp_tui.core.errors import Unreadable
from sfrp_tui.core.files.plan import Entrant, Plan
from sfrp_tui.rules.sfrp.engine.hooks import book
from sfrp_tui.rules.sfrp.engine.hooks.effect import bracketed, profile_of
from sfrp_tui.rules.sfrp.notation.attacks import as_tags
from sfrp_tui.rules.sfrp.notation.tags import doubts
from sfrp_tui.rules.sfrp.notation.writing import values_of
from sfrp_tui.rules.sfrp.system import SYSTEM
from sfrp_tui.storage import documents, folders
from tests.sheets.reading import CARDS, SHEET, VIRUSES, remarks, sound

NAMES = sorted(name for rule in book.EFFECTS.values() for name in (rule.name, *rule.aliases))
EXAMPLES = sorted(rule.example or rule.name for rule in book.EFFECTS.values())
DETAILS = ["High", "Fire", "self", "all", "push", "tier 2", "2 turns", "Defense +2", "Burn", "Jab"]
DETAILS += ["0", "1", "-1", "60%", "9" * 30, "٣", "²", "three", "Mega", "İ", "ß", "漢", "", "."]
MARKS = [*"[]()[]() ,,:-+%/;&\x1b\n\"'→", " and ", "[/b]"]
PIECES = st.sampled_from(NAMES) | st.sampled_from(DETAILS) | st.sampled_from(MARKS)
NOISE = st.lists(PIECES, max_size=8).map("".join)
SHAPED = st.builds(
    lambda count, name, details: f"[{count} {name} ({', '.join(details)})]",
    st.sampled_from(["", "", *DETAILS]),
    st.sampled_from(NAMES),
    st.lists(st.sampled_from(DETAILS), max_size=3),
)
EFFECTS = st.lists(NOISE | SHAPED | st.sampled_from(EXAMPLES).map("[{}]".format), max_size=3)
SCALARS = (
    NOISE | st.sampled_from(DETAILS) | st.integers() | st.floats() | st.booleans() | st.dates()
)
VALUES = SCALARS | EFFECTS | st.dictionaries(st.sampled_from(["name", "hp"]), SCALARS, max_size=2)
SAMPLES = [
    (kind, documents.text_of(path))
    for kind in (SHEET, CARDS, VIRUSES)
    for path in folders.toml_files(folders.samples(kind))
]


@settings(max_examples=500)
@given(EFFECTS.map(" ".join))
def test_any_effects_are_refused_in_words_or_read_back_the_same(text):
    try:
        effects = as_tags(text).effects
    except Unreadable as problem:
        assert str(problem).isprintable()
        return
    assert all(each.isprintable() for each in (*effects, *doubts(effects)))
    assert as_tags(bracketed(effects)).effects == effects
    assert tuple(effect.text for effect in profile_of(effects).effects) == effects


@settings(max_examples=200)
@given(st.sampled_from(SAMPLES), st.integers(0, 200), VALUES)
def test_any_value_anywhere_gives_printable_faults_or_a_sheet_that_fights(sample, at, value):
    kind, lines = sample[0], sample[1].splitlines()
    settings_at = [index for index, line in enumerate(lines) if " = " in line]
    index = settings_at[at % len(settings_at)]
    lines[index] = tomli_w.dumps({lines[index].partition(" ")[0]: value})
    document = documents.read_text("\n".join(lines), kind)
    assert all(str(fault).isprintable() for fault in document.faults)
    if kind == SHEET and not document.errors:
        sheet = document.value
        assert documents.read_text(tomli_w.dumps(values_of(sheet)), kind).value == sheet
        plan = Plan("duel", (Entrant(sheet.name, 0, sheet), Entrant("Somebody Else", 1)))
        assert SYSTEM.menu(SYSTEM.start(SYSTEM.create(plan)))


@pytest.mark.parametrize("example", EXAMPLES)
def test_each_effects_own_example_reads_back_the_same(example):
    effects = as_tags(f"[{example}]").effects
    assert len(effects) == 1
    assert as_tags(bracketed(effects)).effects == effects


@pytest.mark.parametrize("text", [text for kind, text in SAMPLES if kind == SHEET])
def test_a_sheet_written_out_reads_back_the_same(text):
    assert sound(tomli_w.dumps(values_of(sound(text)))) == sound(text)


@pytest.mark.parametrize("unit", ["(", "[", "[a]", "a,", "1 ", " and ", "[b]", "-class", "+1"])
@pytest.mark.parametrize("key", ["effects", "traits", "damage", "class"])
def test_the_longest_run_of_one_mark_is_answered(key, unit):
    value = "x" + unit * (limits.TEXT_LENGTH // len(unit) - 1)
    found = remarks(f'name = "Ash"\n[[attacks]]\nname = "Jab"\n{key} = "{value}"')
    assert all(len(remark) < 500 for remark in found)


def test_a_file_of_nothing_but_slips_is_told_of_only_so_many():
    def attack(number):
        effects = bracketed(f"Brun {number} {each}" for each in range(40))
        return f'[[attacks]]\nname = "Jab {number}"\neffects = "{effects}"\n'

    found = remarks('name = "Ash"\n' + "".join(map(attack, range(limits.LIST_LENGTH))))
    assert limits.LIST_LENGTH <= len(found) < 2 * limits.LIST_LENGTH
