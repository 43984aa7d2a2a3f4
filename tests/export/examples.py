"""Reports to export: an ordinary one, one with awkward names, and generated ones."""

from itertools import product

from hypothesis import strategies as st

from sfrp_tui.core.text import clean
from sfrp_tui.core.view.report import Report, Section
from sfrp_tui.export import FORMATS, WRAPPERS, Style

STYLES = [Style(*each) for each in product(FORMATS, WRAPPERS, (False, True))]

ORDINARY = Report(
    "Bryn - Turn 4 (Custom 1, 4/10)",
    (
        Section("Response", ("Triple Slash 2/3: hit for 5% (4 + 1 chain). HP 93 -> 89",)),
        Section("Status", ("HP 82/100 | Defense 2 | Holy, 5 turns", "Cooldowns: Riptide 2")),
        Section(
            "Ash must answer, in order",
            ("Cannon: [High -> Immense + 10%] [Burn]", "Splash: [Low] [1-Action Charge]"),
            numbered=True,
        ),
    ),
)
AWKWARD = Report(
    "[/b] vs @everyone",
    (
        Section("[Break] **Notes**", ("[quote=Ash]||hidden|| ```", "> [a](https://example.com)")),
        Section("", ("# one ¦ two", r"C:\_ <@1> :fire: [x='")),
    ),
)

_BITS = """[ ] [b] [/b] [quote] [/quote] [/spoiler] [url= [x= [*] [hr] = " ' * ** _ ~~ ` ``` | ||
> < \\ # - + : ( ) ! &amp; ¦ ↵ ＝ @everyone <@1> 1. 2) http://a.bc/d_e Ash b é 🔥 \u200b \x1b -#
8 ; ? D"""
_BIT = st.sampled_from([*_BITS.split(), " ", " ", "\n"]) | st.characters()
texts = st.lists(_BIT, max_size=8).map("".join)
long_texts = texts | st.builds(str.__mul__, texts, st.integers(50, 400))


def reports_of(texts):
    sections = st.builds(Section, texts, st.lists(texts, max_size=4).map(tuple), st.booleans())
    report = st.builds(Report, texts, st.lists(sections, max_size=3).map(tuple))
    return st.lists(report, min_size=1, max_size=2)


def tidy(text):
    return " ".join(clean(text).split())


def lines_of(reports):
    """Every title, heading and line, as a reader should get them back."""
    lines = []
    for report in reports:
        lines.append(report.title)
        for section in report.sections:
            filled = enumerate(filter(tidy, section.lines), 1)
            lines.append(section.heading)
            lines += (f"{n}. {line}" if section.numbered else line for n, line in filled)
    return [*filter(None, map(tidy, lines))]


def bold_count(reports):
    titles = [report.title for report in reports]
    headings = [section.heading for report in reports for section in report.sections]
    return sum(bool(tidy(text)) for text in titles + headings)
