from pathlib import Path

import pytest

from sfrp_tui.export import FORMATS, Style, render
from tests.export.examples import AWKWARD, ORDINARY, STYLES

GOLDEN = Path(__file__).parent / "golden"


def gallery(name):
    """Every style of a format, with its zero-width spaces spelt out."""
    pages = (
        f"=== {style.wrapper}{', compact' * style.compact}\n{part}\n"
        for style in STYLES
        if style.format == name
        for part in render([ORDINARY, AWKWARD], style)
    )
    return "".join(pages).replace("\u200b", "{gap}")


@pytest.mark.parametrize("name", FORMATS)
def test_every_style_is_as_its_golden_file_has_it(name):
    assert gallery(name) == (GOLDEN / f"{name}.txt").read_text("utf-8")


@pytest.mark.parametrize("name", FORMATS)
@pytest.mark.parametrize("notation", ["[High -> Immense + 10%] [Burn]", "[Low]", "HP 93 -> 89"])
def test_the_games_notation_stays_as_it_is(name, notation):
    assert notation in render([ORDINARY], Style(name))[0]


def test_an_unknown_choice_falls_back_to_the_default():
    assert Style("rtf", "box") == Style("bbcode", "none")
