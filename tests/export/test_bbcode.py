import pytest
from hypothesis import given
from hypothesis import strategies as st

from sfrp_tui.core.paste.plain import plain_lines
from sfrp_tui.core.view.report import Report, Section
from sfrp_tui.export import WRAPPERS, Style, render
from tests.export.examples import bold_count, reports_of, texts
from tests.export.shown import forum_tags


@given(reports_of(texts), st.sampled_from(WRAPPERS), st.booleans())
def test_a_forum_finds_our_tags_and_no_others(reports, wrapper, compact):
    [text] = render(reports, Style("bbcode", wrapper, compact))
    ours = ["[b]", "[/b]"] * bold_count(reports)
    assert forum_tags(text) == (
        ours if wrapper == "none" else [f"[{wrapper}]", *ours, f"[/{wrapper}]"]
    )


@given(reports_of(texts), st.booleans())
def test_plain_text_pasted_on_a_forum_holds_no_tag(reports, compact):
    assert forum_tags(render(reports, Style("plain", compact=compact))[0]) == []


@pytest.mark.parametrize(
    "name", ["[B]", "[ /b ]", '[font size="7"]', "[noubbc]", "[img]", "[anything=1]", "[/x]", "[*]"]
)
def test_what_some_forum_could_take_for_a_tag_gets_an_invisible_gap(name):
    assert render([Report(name, ())], Style())[0].startswith("[b][\u200b")


_FACES = ":) ;) :( :D ;D :P :o :| 8) 8-) 8-| :-/ :-X :-* :-[ :-S ??? ::) :'( >:( :)) <3 O_o x_x"
SMILEYS = [*_FACES.split(), "(puke)", "(rofl)", ":lol:"]


@pytest.mark.parametrize("compact", [False, True])
@pytest.mark.parametrize("smiley", SMILEYS)
def test_no_smiley_is_left_and_the_text_reads_back(smiley, compact):
    lines = (smiley, f"Note:{smiley}{smiley}x")
    [text] = render([Report("", (Section("", lines),))], Style(compact=compact))
    assert not [each for each in SMILEYS if each in text]
    assert tuple(line.text for line in plain_lines(text)) == lines


@pytest.mark.parametrize("title", ["Ash - Turn 3 (Custom 1, 3/8)", "(ready turn 18)", "Ha:-"])
def test_our_own_punctuation_and_tags_make_no_smiley(title):
    [text] = render([Report(title, ())], Style())
    assert not [each for each in SMILEYS if each in text]
    assert text.replace("\u200b", "") == f"[b]{title}[/b]"


def test_other_punctuation_is_left_as_it_is():
    line = "Jab: hit for 5% (4 + 1 chain); at 12:30? See https://example.com/a"
    assert render([Report(line, ())], Style()) == [f"[b]{line}[/b]"]
