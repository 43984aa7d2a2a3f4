import pytest

from sfrp_tui.core.files.table import Table


@pytest.mark.parametrize(
    ("value", "number"), [(10, 10), (10.0, 10), (" 10% ", 10), ("1,000", 1000)]
)
def test_a_number_is_read_as_people_write_it(value, number):
    table = Table({"HP": value})
    assert (table.number("hp", 0), table.faults) == (number, [])


@pytest.mark.parametrize("value", [True, 3.9, "ten", "1,00", -1, 10**40, float("nan"), [1]])
def test_nothing_else_is_taken_for_a_number(value):
    table = Table({"HP": value})
    assert table.number("hp", 7) == 7
    assert [fault.place for fault in table.faults] == [("HP",)]


def test_a_flag_in_quotes_is_read_by_its_meaning():
    assert Table({"a": "False"}).flag("a", True) is False


def test_one_string_will_do_for_a_list():
    assert Table({"traits": "Fire, Aqua"}).texts("traits") == ("Fire", "Aqua")


def test_a_key_given_in_two_spellings_is_a_fault():
    assert "already given" in Table({"max hp": 1, "Max_HP": 2}).faults[0].message


def test_a_misspelt_key_is_a_fault_and_a_foreign_one_a_warning():
    table = Table({"defence": 1, "colour": "red"})
    table.number("defense", 0)
    table.finish()
    assert [(fault.where, fault.warning) for fault in table.faults] == [
        ("defence", False),
        ("colour", True),
    ]


def test_a_fault_in_a_list_names_its_entry():
    table = Table({"attacks": [{"hits": 1}, {"hits": "many"}]})
    assert [row.number("hits", 0) for row in table.tables("attacks")] == [1, 0]
    assert [fault.where for fault in table.faults] == ["attacks, entry 2, hits"]
