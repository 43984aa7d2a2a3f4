import pytest
from hypothesis import given
from hypothesis import strategies as st

from sfrp_tui.core.view.report import Report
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
