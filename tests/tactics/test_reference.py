import re
import tomllib
from pathlib import Path

import pytest

from sfrp_tui.core.files.table import Table
from sfrp_tui.core.view.terms import look_up
from sfrp_tui.rules.tactics.engine.attacks import CLASSES, TYPES
from sfrp_tui.rules.tactics.engine.checks import CHECKS
from sfrp_tui.rules.tactics.engine.conditions import CONDITIONS
from sfrp_tui.rules.tactics.present.terms import RULES
from sfrp_tui.rules.tactics.sheets.reader import read_sheet
from sfrp_tui.rules.tactics.system import SYSTEM

PAGE = (Path(__file__).parents[2] / "docs/systems/tactics.md").read_text(encoding="utf-8")


def test_the_docs_page_lists_every_rule_and_ruling():
    tables = (TYPES, CLASSES, CHECKS, CONDITIONS)
    entries = [*RULES, *(entry for table in tables for entry in table.values())]
    assert [each.name for each in entries if f"{each.text} | {each.ruling}" not in PAGE] == []


def test_the_sheet_on_the_docs_page_shows_the_defaults():
    shown = Table(tomllib.loads(re.search(r"```toml\n(.*?)```", PAGE, re.DOTALL)[1]))
    bare = {"name": "Ash", "weapon": {"name": "Sword"}}
    bare |= {"items": [{"name": "Dart"}], "skills": [{"name": "Trick"}]}
    assert (read_sheet(shown), shown.faults) == (read_sheet(Table(bare)), [])


@pytest.mark.parametrize(
    ("query", "found"), [("stunned", ("Stun", "Condition")), ("stun check", ("Stun", "Check"))]
)
def test_the_reference_tells_a_condition_from_its_check(query, found):
    assert [(term.name, term.kind) for term in look_up(SYSTEM.terms(), query)] == [found]
