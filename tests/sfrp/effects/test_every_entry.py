"""A new status, panel or effect must come with its tests and its explanation."""

import re
from pathlib import Path

import pytest

from sfrp_tui.core.view.terms import look_up
from sfrp_tui.rules.sfrp.engine.hooks import book
from sfrp_tui.rules.sfrp.engine.hooks.effect import read_effect
from sfrp_tui.rules.sfrp.system import SYSTEM

TESTS = Path(__file__).parents[1]


@pytest.mark.parametrize(
    ("folder", "names"), [("statuses", book.STATUSES), ("panels", book.PANELS)]
)
def test_each_status_and_panel_has_a_test_file_of_its_own(folder, names):
    files = (f"test_{name.lower().replace(' ', '_')}.py" for name in names)
    assert [file for file in files if not (TESTS / folder / file).is_file()] == []


def test_each_effect_is_named_by_a_test_file():
    files = [*(TESTS / "effects").glob("test_*.py")]
    titles = (file.stem.removeprefix("test_").replace("_", " ").capitalize() for file in files)
    text = "\n".join([*titles, *(file.read_text("utf-8") for file in files)])
    names = (name for name in book.EFFECTS if name not in book.STATUSES)
    assert [name for name in names if not re.search(rf"\b{name}s?\b", text)] == []


def test_the_reference_explains_each_entry():
    terms = SYSTEM.terms()
    for name, entry in (*book.STATUSES.items(), *book.PANELS.items(), *book.EFFECTS.items()):
        assert any(entry.help in term.text for term in look_up(terms, name)), name


def test_each_effects_example_reads_as_that_effect_and_back_again():
    for rule in book.EFFECTS.values():
        effect = read_effect(rule.example or rule.name)
        assert effect.rule is rule
        assert read_effect(effect.text).text == effect.text
