import pytest

from sfrp_tui.core.command.names import find, new_name, quoted
from sfrp_tui.core.command.words import Words
from sfrp_tui.core.errors import Ambiguous, Unreadable

KNOWN = {name: name for name in ("Triple Slash", "Trip", "Ice Lance", "Ice Wall", "Ash's Jab")}


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("ICE LANCE", "Ice Lance"),
        ("trip", "Trip"),
        ("tripl", "Triple Slash"),
        ("tri sl", "Triple Slash"),
        ("wall", "Ice Wall"),
        ("ash’s jab", "Ash's Jab"),
    ],
)
def test_a_name_is_found_in_any_case_and_when_shortened(typed, meant):
    assert find(typed, KNOWN, "attack") == meant


def test_an_ambiguous_name_comes_with_its_candidates():
    with pytest.raises(Ambiguous) as caught:
        find("ice", KNOWN, "attack")
    assert caught.value.candidates == ("Ice Lance", "Ice Wall")


def test_a_slip_is_not_guessed_but_draws_a_suggestion():
    with pytest.raises(Unreadable, match="Did you mean Ice Lance"):
        find("ice lnace", KNOWN, "attack")


@pytest.mark.parametrize("name", ["Ash", "Shot at Dawn", "a, b", 'The "Best"', "[/b]", "“Hm”"])
def test_a_quoted_name_reads_back_whole(name):
    words = Words(f"{quoted(name)} at Bryn")
    assert words.name({name: name, "Shot": "Shot"}, "attack", ["at"]) == name
    assert words.left == "at Bryn"


def test_a_new_name_loses_control_characters_and_extra_spaces():
    assert new_name("  Ash\x1b[2J \n Grey ", "fighter") == "Ash[2J Grey"


@pytest.mark.parametrize("name", ["", "\x1b", "x" * 81])
def test_a_new_name_must_be_neither_empty_nor_endless(name):
    with pytest.raises(Unreadable):
        new_name(name, "fighter")
