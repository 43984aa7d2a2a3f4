import pytest

from sfrp_tui.core.battle import history
from sfrp_tui.core.command.words import Words
from sfrp_tui.core.errors import Ambiguous, Unreadable
from tests.core.playing import begin

KNOWN = {name: name for name in ("Jab", "Shot at Dawn", "Drip A", "Drip B")}


def test_a_keyword_is_accepted_only_as_a_whole_word():
    assert Words("attack").accept("at") == ""
    assert Words("AT Bo").accept("at") == "at"


def test_a_whole_name_may_hold_the_keyword_that_would_end_it():
    words = Words("shot at dawn at Bo")
    assert words.name(KNOWN, "attack", ["at"]) == "Shot at Dawn"
    assert words.left == "at Bo"


def test_commas_separate_names():
    assert Words("drip a,jab , drip b").names(KNOWN, "thing") == ["Drip A", "Jab", "Drip B"]


def test_a_leading_name_leaves_what_follows_it():
    words = Words("drip b hp 5")
    assert (words.leading(KNOWN, "virus"), words.left) == ("Drip B", "hp 5")


@pytest.mark.parametrize(("text", "number"), [("12", 12), ("+12%", 12), ("−3", -3)])
def test_a_number_may_have_a_sign_or_a_percent(text, number):
    assert Words(text).number("it", -5) == number


@pytest.mark.parametrize("text", ["", "1.5", "12x", "-1", "9" * 5000])
def test_anything_else_is_no_number(text):
    with pytest.raises(Unreadable, match="whole number from 0"):
        Words(text).number("it")


def test_words_left_over_are_reported_with_the_usage():
    with pytest.raises(Unreadable, match=r'"twice" was not understood\. Write: end'):
        Words("twice").finish("end")


@pytest.mark.parametrize(
    ("typed", "options"),
    [
        ("thr", ("throw",)),
        ("un", ("undo",)),
        ("throw at b", ("Bo",)),
        ("force throw at a", ("Ann",)),
    ],
)
def test_completion_offers_what_may_come_next(typed, options):
    assert history.complete(begin(), typed).options == options


@pytest.mark.parametrize(
    ("typed", "spelled", "result"),
    [
        ("12", "12", 12),
        ("+12", "+12", 52),
        ("−12%", "-12", 28),
        ("-0", "+0", 40),
        ("to -3", "to -3", -3),
        ("to +3", "3", 3),
        ("-99", "-99", -5),
        ("+99", "+99", 100),
    ],
)
def test_a_signed_amount_is_a_change_that_stops_at_the_bounds(typed, spelled, result):
    amount = Words(typed).amount("HP", -5, 100)
    assert (str(amount), amount.applied_to(40, -5, 100)) == (spelled, result)
    assert Words(spelled).amount("HP", -5, 100) == amount


@pytest.mark.parametrize("name", ["fl", '"fl"'])
def test_a_doubtful_name_says_where_it_stands(name):
    text = f"attack {name} at Bo"
    words = Words(text)
    words.accept("attack")
    with pytest.raises(Ambiguous) as raised:
        words.name({"Flare": 1, "Flash": 2}, "attack", ("at",))
    assert text[slice(*raised.value.span)] == name
