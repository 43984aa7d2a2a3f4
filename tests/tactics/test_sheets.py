import pytest

from sfrp_tui.core.errors import Unreadable
from sfrp_tui.core.files.table import Table
from sfrp_tui.rules.tactics.sheets.reader import read_sheet
from sfrp_tui.rules.tactics.system import SYSTEM
from tests.tactics.field import Field, sheet, skill


@pytest.mark.parametrize(
    ("written", "steps"),
    [("F-", 1), ("-F", 1), ("f", 2), ("C", 11), ("B−", 13), ("S+", 21), (7, 7)],
)
def test_a_stat_is_a_grade_or_its_steps(written, steps):
    assert sheet("Ash", luck=written).stats["Luck"] == steps


def test_a_name_is_all_that_a_sheet_needs():
    table = Table({"name": "Ash"})
    assert (read_sheet(table).weapon, table.faults) == (None, [])


def test_a_sheet_sets_the_costs_and_damage_of_an_attack_type():
    field = Field({"actions": {"Heavy": {"ap": 1, "vigor": 2, "bonus": 5}}})
    field.hit("attack heavy")
    assert (field.ash.ap, field.ash.vigor, field.bo.vitality) == (5, 98, 75)


@pytest.mark.parametrize(
    ("values", "message"),
    [
        ({"might": "Z"}, 'A grade from "F-" to "S+"'),
        ({"migth": 3}, 'Did you mean "might"'),
        ({"noise": "deafening"}, '"silent", "moderate" or "loud"'),
        ({"noise": "²"}, '"silent", "moderate" or "loud"'),
        ({"weapon": {"damage": 3}}, "has no name"),
        ({"actions": {"thrust": {"vigor": 5}}}, "not used"),
        ({"items": [{"name": "Dart"}, {"name": "dart"}]}, "twice"),
        (skill(applies="Burnng"), "Did you mean Burning"),
        (skill(applies="Fatigue"), "by itself"),
        (skill(level=8), "from 1 to 7"),
        (skill(passive=True, damage=3), "only boosts and text"),
    ],
)
def test_a_fault_names_its_cause_and_fix(values, message):
    table = Table({"name": "Ash"} | values)
    read_sheet(table)
    assert message in table.faults[0].message


@pytest.mark.parametrize(
    "options",
    [{"facing": "north"}, {"facing": "Bo=up"}, {"oil": "Z9"}, {"oil": "A1", "fire": "A1"}],
)
def test_a_bad_map_option_is_refused(options):
    with pytest.raises(Unreadable):
        Field(**options)


def test_checking_a_sheet_shows_how_it_was_understood():
    report = SYSTEM.advise("sheet", sheet("Ash", luck="B", **skill(level=2, applies="wet, oiled")))
    text = "\n".join(line for section in report.sections for line in section.lines)
    assert "Luck 14" in text and "vigor 50" in text and "applies Wet and Oiled" in text
