from pathlib import Path

import pytest

from sfrp_tui.core.files.table import Table
from sfrp_tui.rules.ranks.sheets.reader import SHEET_FILE, read_sheet
from sfrp_tui.rules.ranks.system import SYSTEM
from sfrp_tui.storage import documents, finding
from tests.ranks.arena import sheet, technique

WHOLE = {"name": "Ash", "stamina": 9, "slots": 3, "refresh": 2, "attributes": {}, "deck": {}}


def faults(values):
    table = Table(values)
    read_sheet(table)
    return [(fault.message, fault.warning) for fault in table.faults]


def advice(value):
    return {each.heading: each.lines for each in SYSTEM.advise("sheet", value).sections}


@pytest.mark.parametrize("name", ["kestrel", "basalt", "wick"])
def test_a_sample_has_no_fault_and_breaks_no_rule(name):
    value, warnings = documents.load(finding.find_sample(name, SHEET_FILE), SHEET_FILE)
    assert warnings == ()
    assert [*advice(value)] == ["Character", "Techniques"]


def test_the_sheet_in_the_manual_reads_without_fault():
    page = Path(__file__).parents[2] / "docs" / "systems" / "ranks.md"
    text = page.read_text(encoding="utf-8").partition("```toml\n")[2].partition("```")[0]
    document = documents.read_text(text, SHEET_FILE)
    assert (document.value.name, document.faults) == ("Ash", ())


def test_placeholders_are_never_used_in_silence():
    [(message, warning)] = faults({"name": "Ash", "slots": 2})
    assert warning
    assert "no stamina, refresh, attributes or deck" in message


@pytest.mark.parametrize(
    ("keys", "words"),
    [
        ({"rank": "Omicron"}, '"Sigma" or "Omega"'),
        ({"rank": None}, "has no rank"),
        ({"rank": ["Beta", "beta"]}, "none twice"),
        ({"range": None}, "has no range"),
        ({"range": "self"}, "must reach an enemy"),
        ({"damage": None}, "needs a magnitude"),
        ({"damage": [1, 2]}, "one for each"),
        ({"size": "big"}, "not a size"),
        ({"card": "Ofensive"}, 'Did you mean "Offensive"'),
        ({"tactic": "boost", "alters": None}, "needs a value"),
        ({"strkes": 2}, 'Did you mean "strikes"'),
    ],
)
def test_a_fault_in_a_technique_names_its_cause(keys, words):
    [(message, warning)] = faults(WHOLE | {"techniques": [technique(**keys)]})
    assert words in message
    assert not warning


@pytest.mark.parametrize(
    ("keys", "words"),
    [
        ({"size": "9x9x9"}, "Epsilon allows 15 m"),
        ({"each_turn": True}, "does nothing here"),
        ({"card": "Prize"}, 'The deck has no "Prize" card'),
        ({"travel": 16}, "falls short of what its rank allows"),
        ({"tactic": "boost", "card": "map"}, "Support cards"),
        ({"tactic": "boost", "alters": "Sped"}, "Did you mean Speed"),
    ],
)
def test_what_will_not_work_as_written_draws_a_warning(keys, words):
    [(message, warning)] = faults(WHOLE | {"techniques": [technique(**keys)]})
    assert words in message
    assert warning


@pytest.mark.parametrize(
    ("keys", "words"),
    [
        ({"deck": {"ofensive": 2}}, 'Did you mean "offensive"'),
        ({"attributes": {"speed": 2}}, "no attribute"),
        ({"techniques": [technique(), technique("JAB")]}, "already used"),
    ],
)
def test_a_slip_elsewhere_on_the_sheet_is_caught(keys, words):
    [(message, _)] = faults(WHOLE | keys)
    assert words in message


def test_the_games_other_spellings_are_read():
    value = sheet(technique(tactic="boost", alters="SPM, power"), deck={"Supportive": 2})
    assert (value.deck, value.techniques[0].alters) == ({"Support": 2}, ("Speed", "Power"))


def test_checking_a_sheet_prices_each_version_and_says_what_cannot_be_used():
    jab = technique(rank=["Epsilon", "Beta"], size="5x5x5")
    found = advice(sheet(jab, attributes={"Power": 16}, deck={"offensive": 1}))
    assert found["Techniques"][1].endswith("2 Offensive cards and 33 stamina (11, x3 strain).")
    assert "The deck has too few Offensive cards for Jab (Beta)." in found["Against the rules"]
    assert "too wide and high to travel" in found["Against the rules"][0]
