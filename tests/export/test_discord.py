import re

from hypothesis import given
from hypothesis import strategies as st

from sfrp_tui.core.view.report import Report, Section
from sfrp_tui.export import WRAPPERS, Style, render
from tests.export.examples import bold_count, long_texts, reports_of, texts
from tests.export.shown import markdown_kinds

STYLES = st.builds(Style, st.just("markdown"), st.sampled_from(WRAPPERS), st.booleans())
PLAIN = {"paragraph_open", "paragraph_close", "text", "softbreak", "strong_open", "strong_close"}


def inside(part, style):
    return part[2:-2] if style.wrapper == "spoiler" else part


@given(reports_of(texts), STYLES)
def test_a_parser_finds_our_bold_lines_and_no_other_markup(reports, style):
    kinds = [
        kind for part in render(reports, style) for kind in markdown_kinds(inside(part, style))
    ]
    quote = {"blockquote_open", "blockquote_close"} if style.wrapper == "quote" else set()
    assert set(kinds) <= PLAIN | quote
    assert kinds.count("strong_open") == bold_count(reports)


@given(reports_of(long_texts), STYLES)
def test_every_part_fits_a_message_and_has_no_mention_bar_or_fence(reports, style):
    for part in render(reports, style):
        assert len(part.encode("utf-16-le")) <= 2 * 2000
        unescaped = re.sub(r"\\.", "x", inside(part, style))
        assert not re.search(r"@(?!\u200b)|<|\|\||`|^\||\|$", unescaped)


def test_a_long_report_is_split_at_line_ends_and_each_part_is_wrapped():
    lines = tuple(f"Hit {number}: {'x' * 60}" for number in range(100))
    parts = render([Report("", (Section("", lines),))], Style("markdown", "spoiler"))
    assert len(parts) == 4
    assert all(part.startswith("||") and part.endswith("||") for part in parts)
    assert tuple(line for part in parts for line in part[2:-2].split("\n")) == lines


def test_a_heading_is_not_left_at_the_end_of_a_message():
    sections = Section("", ("x" * 1900,)), Section("Status", ("y" * 200,))
    assert render([Report("", sections)], Style("markdown"))[1].startswith("**Status**\ny")


def test_other_formats_are_never_split():
    report = Report("Long", (Section("", ("x" * 3000,) * 2),))
    assert len(render([report], Style("bbcode"))) == len(render([report], Style("plain"))) == 1
