"""The top of the home screen: the name under a few stars, and the row of sections."""

from collections.abc import Sequence

from sfrp_tui.ui.widgets import lines
from sfrp_tui.ui.widgets.canvas import Canvas
from sfrp_tui.ui.widgets.lines import BOLD, FAINT, KEY, QUIET, Line, Span, line

_LETTERS = (
    "▄▀▀▀ █▀▀▀ █▀▀▄ █▀▀▄",
    " ▀▀▄ █▀▀  █▀▀▄ █▀▀ ",
    "▀▀▀  ▀    ▀  ▀ ▀   ",
)
_NAME = "Battle tracker"
_MOTTO = "You write the story. It keeps the numbers."
# The right end is the part that every terminal shows.
_SKY = (
    "        ·                    ˚               ·            ✧          ·    ",
    " ˚                 ✧                ·              ·          · ╌╌──── ✦  ",
    "            ·              ·               ✦            ˚          ·      ",
    "     ·               ˚             ·            ·             ·         ˚ ",
)
_STARS = {"✦": KEY, "✧": "$secondary", "─": "$text-accent 70%", "╌": "$text-accent 45%"}


def rows_for(width: int, height: int) -> int:
    """One line in a small terminal, and room to breathe in a large one."""
    return 1 if width < 70 or height < 22 else len(_SKY) + (height >= 30)


class Masthead(Canvas):
    def draw(self, width: int, height: int) -> list[Line]:
        if height < len(_SKY):
            return [(Span(" ✦ ", KEY), Span("SFRP ", lines.HEADING), Span(_NAME.lower(), BOLD))]
        beside: tuple[Line, ...] = (line(_NAME, BOLD), line(_MOTTO, QUIET), ())
        rows: list[Line] = [()]
        rows += (
            (Span(f"  {text}   ", lines.PRIMARY), *words)
            for text, words in zip(_LETTERS, beside, strict=True)
        )
        return [_under_stars(row, sky, width) for row, sky in zip(rows, _SKY, strict=True)]


def _under_stars(row: Line, sky: str, width: int) -> Line:
    room = max(0, min(len(sky), width - max(lines.width_of(row) + 2, 46)))
    stars = tuple(Span(star, _STARS.get(star, FAINT)) for star in sky[len(sky) - room :])
    return lines.spread(row, stars, width)


def tabs(labels: Sequence[str], chosen: int, width: int) -> Line:
    """The chosen one is bracketed too, so that it shows without colour."""

    def tab(at: int, numbered: bool) -> Line:
        number = f"{at + 1} " if numbered else ""
        if at == chosen:
            spans: Line = line(f"[{number}{labels[at]}]", lines.CHIP)
        else:
            spans = Span(f" {number}", KEY), Span(f"{labels[at]} ")
        return lines.inked(spans, click=f"screen.section({at})")

    roomy = lines.joined((tab(at, True) for at in range(len(labels))), " ")
    tight = lines.joined((tab(at, False) for at in range(len(labels))), "")
    return (Span(" "), *(roomy if lines.width_of(roomy) < width else tight))
