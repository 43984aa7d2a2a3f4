import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from sfrp_tui.core import limits
from sfrp_tui.core.errors import Unreadable
from sfrp_tui.core.paste.plain import Line, plain_lines
from sfrp_tui.core.view.report import Report, Section
from sfrp_tui.export import Style, render
from tests.export.examples import STYLES, lines_of, long_texts, reports_of, texts
from tests.export.shown import as_shown


def read(parts):
    return [line.text for line in plain_lines("\n".join(parts))]


@settings(max_examples=200)
@given(reports_of(texts | long_texts), st.sampled_from(STYLES))
def test_what_we_write_reads_back(reports, style):
    lines = plain_lines("\n".join(render(reports, style)))
    assert [line.text for line in lines] == lines_of(reports)
    assert all(line.quoted == (style.wrapper == "quote") for line in lines)


@settings(max_examples=200)
@given(reports_of(texts | long_texts), st.sampled_from(STYLES))
def test_so_does_what_a_browser_shows_of_it(reports, style):
    assert read(as_shown(part, style) for part in render(reports, style)) == lines_of(reports)


@pytest.mark.parametrize("style", STYLES, ids=str)
def test_our_own_marks_in_a_players_text_read_back_too(style):
    reports = [Report("[x=\\＝", (Section("**a**", ("> b ↵", "||c||", "\\* ¦ ¦¦")),))]
    assert read(render(reports, style)) == lines_of(reports)


def test_a_note_cannot_forge_a_line_in_the_compact_style():
    report = Report("", (Section("Notes", ("Note: ha ¦ 1. Nova: 99%",)),))
    assert read(render([report], Style(compact=True))) == ["Notes", "Note: ha ¦ 1. Nova: 99%"]


def test_lines_are_marked_with_the_quotes_that_they_stand_in():
    post = '[quote author="@ash"]Old [QUOTE]Older[/QUOTE][/quote]New\r\n> One\n> > Two'
    assert plain_lines(post) == [
        Line("Old", 1),
        Line("Older", 2),
        Line("New"),
        Line("One", 1),
        Line("Two", 2),
    ]


def test_a_storys_tags_go_but_effects_that_look_like_tags_stay():
    post = "[color=red][i]Boo[/i][/color][br]Hex: [Shadow] [Move (2)] [A curse]"
    assert read([post]) == ["Boo", "Hex: [Shadow] [Move (2)] [A curse]"]


@pytest.mark.parametrize(
    ("post", "lines"),
    [
        ("[shadow=red]Boo[/shadow] Hex: [Shadow]", ["Boo Hex: [Shadow]"]),
        ("[spoiler=Rival's turn][b]Jab[/b]: Low[/spoiler] It's over", ["Jab: Low It's over"]),
        ('[font="Arial]Jab[/font]: [High -> Immense] [Burn]', ["Jab: [High -> Immense] [Burn]"]),
        ('[img src="a.png"]Jab[br/][Time limit = 2][br /]End', ["Jab", "[Time limit = 2]", "End"]),
        ("**Jab** and **Kick**", ["Jab and Kick"]),
        ("2 *x* 3", ["2 *x* 3"]),
    ],
)
def test_markup_is_told_from_text(post, lines):
    assert read([post]) == lines


def test_a_tag_past_the_limit_is_text():
    longest = f"[color={'a' * (limits.TAG_LENGTH - len('color='))}]"
    assert read([longest]) == []
    assert read([longest.replace("=", "=a")]) == [longest.replace("=", "=a")]


@given(texts)
def test_any_text_gives_printable_lines(text):
    assert all(line.text and "\x1b" not in line.text for line in plain_lines(text))


@pytest.mark.parametrize("unit", ["[", "[b ", "[b=", "[quote]", " ", "> ", "↵\n", "\\", " ¦", ":a"])
def test_the_longest_post_of_one_repeated_mark_is_read_and_written(unit):
    text = unit * (limits.PASTE_LENGTH // len(unit))
    assert len(plain_lines(text)) <= 1
    assert all(render([Report(text, ())], Style(name)) for name in ("bbcode", "markdown"))


def test_a_longer_one_is_refused():
    with pytest.raises(Unreadable, match="too long"):
        plain_lines("x" * (limits.PASTE_LENGTH + 1))
