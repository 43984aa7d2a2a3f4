import re
from pathlib import Path

import attrs
import pytest

from sfrp_tui.rules.sfrp.engine.hooks.effect import OWN, read_effect
from sfrp_tui.rules.sfrp.model.sheet import Sheet
from sfrp_tui.storage.editing import parse
from sfrp_tui.ui.sfrp.editor import forms
from tests.sheets.reading import CARDS, SHEET, VIRUSES, sound

MANUAL = (Path(__file__).parents[2] / "docs" / "sheets.md").read_text("utf-8")
EXAMPLES = re.findall(r"```toml\n(.*?)```", MANUAL, re.DOTALL)
LISTS = {"attacks", "cards", "abilities", "statuses"}


@pytest.mark.parametrize("text", EXAMPLES, ids=range(len(EXAMPLES)))
def test_every_example_loads_without_a_remark(text):
    assert sound(text, next((k for k in (CARDS, VIRUSES) if f"[[{k.marker}]]" in text), SHEET))


def test_the_first_example_has_every_key_at_its_default():
    assert sound(EXAMPLES[0]) == Sheet("Ash")
    assert {*parse(EXAMPLES[0]).values} == {*attrs.fields_dict(Sheet)} - LISTS


def test_the_editor_has_a_field_for_every_key_and_shows_its_true_default():
    fields = (*forms.PROFILE, *forms.STATS, *forms.WINNINGS)
    assert {field.key for field in fields} == {*attrs.fields_dict(Sheet)} - LISTS - {"rewarded"}
    lines = (f'{field.key} = "{field.default}"' for field in fields if field.default)
    assert sound("\n".join(('name = "Ash"', *lines))) == Sheet("Ash")


def test_every_spelling_in_the_table_is_a_known_effect():
    spellings = re.findall(r"`\[([^`\]]+)\]`", MANUAL[MANUAL.index("Effects are written") :])
    assert spellings
    assert [text for text in spellings if read_effect(text).rule.name == OWN] == []
