"""What each key does to a field, without a screen."""

import random

import pytest

from sfrp_tui.storage import folders
from sfrp_tui.storage.edited_file import EditedFile
from sfrp_tui.ui.sfrp.editor import aside
from sfrp_tui.ui.sfrp.editor.completion import explained
from sfrp_tui.ui.sfrp.editor.cursor import Cursor
from sfrp_tui.ui.sfrp.editor.draft import FileDraft
from tests.sheets.reading import CARDS, SHEET, VIRUSES
from tests.ui.editor.writer import ASH, mine

KICK = (("attacks", 1),)
NAMED = {"\t": "tab", "\b": "backspace", "←": "left", "→": "right", "⇤": "ctrl+w"}


def typing(key, keys, text=ASH, address=KICK):
    cursor = Cursor(FileDraft(EditedFile(SHEET, mine(text))))
    cursor.go_to(address, key)
    press(cursor, keys)
    return cursor


def press(cursor, keys):
    for key in keys:
        if key == "\t":
            cursor.tab()
        else:
            cursor.press(NAMED.get(key, key), "" if key in NAMED else key)


@pytest.mark.parametrize(
    ("key", "keys", "value"),
    [
        ("damage", "hi\t", "High"),
        ("damage", "mod\t\t", "Modest"),
        ("damage", "12", 12),
        ("damage", "\b", None),
        ("range", "→", "melee"),
        ("range", "melee", "melee"),
        ("class", "sig", "signature"),
        ("traits", "aq\t,to\t", ["Aqua", "Toxin"]),
        ("baseline", "mart\t", "Martial Arts"),
        ("name", "←←X", "KiXck"),
        ("name", " Flip⇤Back", "Kick Back"),
        ("effects", "bur\tbre\t", "[Burn] [Break]"),
        ("effects", "2 cd\t", "[2-Turn CD]"),
        ("effects", "cooldown\t", "[3-Turn CD]"),
        ("effects", "drain\thi\t\tseek\t", "[Drain (High)] [Seek]"),
        ("effects", "blowb\t", "[Blowback (Jab, Kick)]"),
        ("effects", "[Only After (j\t)]", "[Only After (Jab)]"),
        ("effects", "[Drain (Low)] [Mirror Curse]", "[Drain (Low)] [Mirror Curse]"),
        ("effects", "Burn, Break", "[Burn] [Break]"),
    ],
)
def test_keys_give_the_value(key, keys, value):
    assert typing(key, keys).draft.root.at(KICK).get(key) == value


def test_tab_moves_on_when_there_is_nothing_to_finish():
    assert typing("damage", "\t").field.key == typing("damage", "hi\t\t").field.key == "range"


def test_the_sheets_own_statuses_are_offered_as_effects():
    cursor = typing("effects", "he\t", ASH + '[[statuses]]\nname = "Hex"')
    assert (cursor.caret.text, cursor.draft.faults) == ("[Hex]", [])


@pytest.mark.parametrize(
    ("keys", "name", "words"),
    [("", "Drain (Low)", "heals its user"), ("←" * 13, "Overcome", "Defense")],
)
def test_the_effect_under_the_cursor_is_explained(keys, name, words):
    cursor = typing("effects", keys, ASH + 'effects = "[Overcome] [Drain (Low)]"')
    option = explained(cursor.caret, cursor.draft)
    assert (option.text, words in option.help) == (name, True)


@pytest.mark.parametrize("line", ['hp = "90', "hp = 90\nhp = 80", "hp = 90\nHP = 80", "hp = [1]"])
def test_a_fault_in_the_file_is_at_its_field_and_typing_mends_it(line):
    cursor = typing("hp", "", f'name = "Ash"\n{line}', ())
    assert [fault.key for fault in cursor.draft.faults] == ["hp"]
    press(cursor, "75")
    assert (cursor.draft.faults, cursor.draft.value.hp) == ([], 75)


def test_a_misspelt_key_shows_as_a_field_that_can_be_emptied():
    cursor = typing("wraps", "\b", 'name = "Ash"\nwraps = 2', ())
    assert cursor.draft.root.text == 'name = "Ash"\n'


@pytest.mark.parametrize("kind", [SHEET, CARDS, VIRUSES], ids=lambda kind: kind.name)
def test_random_keys_can_all_be_undone_and_lose_no_comment(kind):
    dice = random.Random(kind.name)
    draft = FileDraft(EditedFile(kind, folders.toml_files(folders.samples(kind))[0]))
    cursor, before = Cursor(draft), draft.root.text
    for _ in range(40):
        cursor.turn_to(dice.randrange(len(draft.pages)))
        page = cursor.page
        if not page.form:
            draft.add(page.part, page.part.blank)
        elif page.address and dice.random() < 0.3:
            draft.remove(page.address) if dice.random() < 0.5 else draft.move(page.address, 1)
        else:
            cursor.enter(dice.choice(cursor.fields))
            press(cursor, dice.choices('\t\t\b←→⇤ab2 ,[]()"#\\漢', k=5))
        assert all(aside.aside(draft, page)[0] for page in draft.pages[:5])
        assert draft.root.text.startswith("# ")
        assert not [*draft.root.strays()]
    while draft.step(back=True):
        pass
    assert draft.root.text == before


@pytest.mark.parametrize(
    ("key", "keys", "value"),
    [
        ("damage", "moderate", "Moderate"),
        ("damage", "mod", "mod"),
        ("traits", "fire,my own", ["Fire", "my own"]),
        ("effects", "break, 2 cd, my own", "[Break] [2-Turn CD] [my own]"),
        ("effects", "heal high", "[Heal (High)]"),
        ("effects", "[burn", "[burn"),
    ],
)
def test_leaving_a_field_spells_its_terms_as_the_rules_do(key, keys, value):
    cursor = typing(key, keys)
    cursor.move(1)
    assert cursor.page.entry.get(key) == value


def test_effects_with_commas_between_them_are_explained_one_by_one():
    cursor = typing("effects", "panel (fire, self), break")
    assert explained(cursor.caret, cursor.draft).text == "Break"
