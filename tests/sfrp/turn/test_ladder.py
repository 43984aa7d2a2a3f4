import pytest

from sfrp_tui.core.errors import Unreadable
from sfrp_tui.rules.sfrp.model.damage import Damage

LOWER = ("Harmless", "Pathetic", "Pitiful", "Low", "Moderate", "Modest")
UPPER = ("High", "Great", "Immense", "Incredible", "Astounding", "Outstanding")


def test_what_each_level_is_worth():
    points = [Damage.from_text(name).points for name in (*LOWER, *UPPER, "Overwhelming")]
    assert points == [0, 1, 2, 3, 5, 7, 10, 15, 20, 30, 40, 50, 100]


@pytest.mark.parametrize(
    ("grade", "gaps"),
    [("standard", [2, 2, 3, 4, 5]), ("signature", [1, 1, 2, 3, 4]), ("giga", [1, 1, 1, 2, 3])],
)
def test_the_levels_between_names_from_high_up(grade, gaps):
    names = [*map(Damage.from_text, UPPER)]
    for lower, higher, gap in zip(names, names[1:], gaps, strict=False):
        assert lower.stepped(gap - 1, grade) == lower
        assert lower.stepped(gap, grade) == higher


def test_a_step_down_onto_an_empty_level_is_worth_the_name_below():
    assert Damage.from_text("Great").stepped(-1, "standard").points == 10


def test_past_outstanding_a_full_level_adds_ten_and_a_plain_one_nothing():
    top = Damage.from_text("Outstanding")
    assert (top.shifted(1).written, top.stepped(5, "standard")) == ("Outstanding + 10%", top)
    assert Damage.from_text("Overwhelming").shifted(-1).points == 90


@pytest.mark.parametrize(
    ("text", "written"),
    [
        ("12", "High + 2%"),
        ("7%", "Modest"),
        ("modest (7%)", "Modest"),
        ("Great Damage + 5%", "Great + 5%"),
        ("[High -> Immense + 10%]", "Immense + 10%"),
        ("[Outstanding+10%]", "Outstanding + 10%"),
    ],
)
def test_the_ways_of_writing_damage(text, written):
    assert Damage.from_text(text).written == written


@pytest.mark.parametrize(
    ("text", "fix"), [("Mod", "Moderate or Modest"), ("Modest (5%)", "Modest is 7%"), ("", "Write")]
)
def test_damage_is_never_guessed(text, fix):
    with pytest.raises(Unreadable, match=fix):
        Damage.from_text(text)


def test_a_long_sum_with_a_slip_at_its_end_is_refused_without_a_hang():
    with pytest.raises(Unreadable, match="not an amount"):
        Damage.from_text("1 + " * 60 + "1 q")
