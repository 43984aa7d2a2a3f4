"""One combatant, drawn as a box or as a single line."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import product

from attrs import evolve
from rich.cells import cell_len

from sfrp_tui.core.view.board import Meter, Pane, Row, Tone
from sfrp_tui.ui.widgets import lines
from sfrp_tui.ui.widgets.lines import BOLD, FAINT, QUIET, TONES, Line, Span, fitted, joined, line

_MOST_PIPS = 10
_LONGEST_BAR = 56
_PRESSING = (Tone.BAD, Tone.ALERT)


def bar(meter: Meter, width: int, ink: str) -> Line:
    """Heavy for what is there and light for what is not, so that it reads without colour."""
    if meter.value is None or not meter.most:
        return line("╌" * width, FAINT)
    full = max(0, min(width, round(width * meter.value / meter.most)))
    if width and 0 < meter.value < meter.most:  # Neither a scratch nor a last point may round away.
        full = max(1, min(full, width - 1))
    return Span("━" * full, f"bold {ink}"), Span("─" * (width - full), FAINT)


def health_ink(meter: Meter) -> str:
    share = meter.value / meter.most if meter.value is not None and meter.most else 1
    return lines.GOOD if share > 0.5 else lines.ALERT if share > 0.25 else lines.BAD


def _amount(meter: Meter) -> Line:
    """The meter in few cells: pips where they can be counted at a glance, or else figures."""
    value, most = meter.value, max(meter.most or 0, meter.value or 0)
    shown = line(meter.figures, BOLD)
    if meter.pips and value is not None and value >= 0 and 0 < most <= _MOST_PIPS:
        shown = Span("●" * value, lines.PRIMARY), Span("○" * (most - value), QUIET)
    return joined((shown, line(meter.note, QUIET) if meter.note else ()), " ")


def _bar_line(meter: Meter, width: int, column: int, ink: str, digits: int) -> Line:
    figures = meter.figures.rjust(digits * 2 + 1)
    after = (Span(f" {figures}", BOLD), Span(f"  {meter.note}" if meter.note else "", QUIET))
    length = max(5, min(_LONGEST_BAR, width - column - lines.width_of(after)))
    return (*fitted(line(meter.label, QUIET), column), *bar(meter, length, ink), *after)


def _meter_lines(
    pane: Pane, width: int, column: int, *, tight: bool
) -> tuple[list[Line], list[Line]]:
    """The bars, one to a line, and the other meters as parts to set side by side."""
    bars: list[Line] = []
    parts: list[Line] = []
    digits = max((len(str(meter.most or 0)) for meter in pane.meters), default=0)
    for at, meter in enumerate(pane.meters):
        if at == 0 or not (tight or meter.pips or meter.most is None):
            ink = lines.PRIMARY if at else health_ink(meter)
            bars.append(_bar_line(meter, width, column, ink, digits))
        else:
            parts.append((Span(f"{meter.label} ", QUIET), *_amount(meter)))
    return bars, parts


def _label_column(labels: Sequence[str], width: int) -> int:
    return min(max(map(cell_len, labels), default=0) + 1, max(width // 3, 10))


@lru_cache(maxsize=256)
def in_full(pane: Pane, width: int) -> list[Line]:
    """Every meter and row, with the labels in a column."""
    return _in_columns(pane, pane.rows, width)


def _in_columns(pane: Pane, rows: Sequence[Row], width: int) -> list[Line]:
    leading = [
        meter.label
        for at, meter in enumerate(pane.meters)
        if at < 2 or not (meter.pips or meter.most is None)
    ]
    column = _label_column([*leading, *(row.label for row in pane.rows)], width)
    bars, parts = _meter_lines(pane, width, column, tight=False)
    texts = (part for row in rows for part in _row_lines(row, width, column))
    return [*bars, *_side_by_side(parts, width, column), *texts]


def _side_by_side(parts: Sequence[Line], width: int, column: int) -> list[Line]:
    """Small meters, several to a row. The first of each row keeps to the column of labels."""
    rows: list[Line] = []
    for label, *amount in parts:
        if rows and lines.width_of((*rows[-1], label, *amount)) + 2 <= width:
            rows[-1] += (Span("  "), label, *amount)
        else:
            rows.append((label, Span(" " * (column - cell_len(label.text))), *amount))
    return rows


def _telling(pane: Pane) -> list[Row]:
    return [row for row in pane.rows if row.text and not row.empty]


@lru_cache(maxsize=256)
def needed_height(pane: Pane, width: int, *, spare: bool = True) -> int:
    """Of a box with every row that says something, or with all but the `spare` ones."""
    rows = [row for row in _telling(pane) if spare or not row.spare]
    return len(_in_columns(pane, rows, width - 4)) + 2


@lru_cache(maxsize=512)
def _row_lines(row: Row, width: int, column: int) -> list[Line]:
    label = f"{row.label} " + " " * (column - 1 - cell_len(row.label))
    return lines.wrapped((Span(label, QUIET), Span(row.text, TONES[row.tone])), width, column)


def _run_on(row: Row) -> Line:
    return Span(f"{row.label} " if row.label else "", QUIET), Span(row.text, TONES[row.tone])


def _packed(pane: Pane, rows: Sequence[Row], width: int, cut: Sequence[Row] = ()) -> list[Line]:
    """The same in fewer lines, with the rows run on. Those to be `cut` get one line at most."""
    column = _label_column([meter.label for meter in pane.meters[:1]], width)
    bars, parts = _meter_lines(pane, width, column, tight=True)
    parts += (part for row in rows for part in lines.wrapped(_run_on(row), width, 2))
    return [*bars, *lines.flowed((*parts, *map(_run_on, cut)), width, " · ")]


def _abridged(pane: Pane, rows: Sequence[Row], width: int, height: int) -> list[Line]:
    """As many whole rows as fit, and the rest at a line each. Those that warn are never lost."""
    short = [_shortened(row, width) for row in rows]
    vital = max((at + 1 for at, row in enumerate(rows) if row.tone in _PRESSING), default=0)
    for needed, whole in product((len(rows), vital), reversed(range(len(rows)))):
        if len(_packed(pane, rows[:whole], width, short[whole:needed])) <= height:
            return _packed(pane, rows[:whole], width, short[whole:])
    pressing = [row for row in short if row.tone in _PRESSING]
    if len(body := _packed(pane, (), width, pressing)) <= height:
        return body
    warnings = lines.flowed(map(_run_on, pressing), width, " · ")
    return [*_packed(pane, (), width)[: max(2, height - len(warnings))], *warnings]


def _shortened(row: Row, width: int) -> Row:
    too_long = lines.width_of(_run_on(row)) > width
    return evolve(row, text=row.brief) if too_long and row.brief else row


def title_of(pane: Pane) -> Line:
    usual = lines.HEADING if pane.active else "" if pane.minor else BOLD
    name_ink = f"strike {QUIET}" if pane.out else usual
    remarks = "".join(
        f" · {text}" for text in (pane.remark, pane.side, "out" if pane.out else "") if text
    )
    mark = Span("▶ " if pane.active else "", lines.HEADING)
    return mark, Span(pane.title, name_ink), Span(remarks, QUIET)


def as_box(pane: Pane, width: int, height: int, terse: bool = False) -> list[Line]:
    """A `terse` box leaves out the rows that say nothing, even if it has room for them."""
    body, whole = _fitting(pane, width - 4, height - 2, terse)
    foot = () if whole else line("more: F3", QUIET)
    ink = lines.PRIMARY if pane.active else FAINT
    return lines.framed(body, (width, height), title_of(pane), foot, ink)


def _fitting(pane: Pane, width: int, height: int, terse: bool) -> tuple[list[Line], bool]:
    """The lines for a box, and whether they say everything.

    The rows that say nothing go first, and then the spare ones. After that the rest is packed,
    and at last abridged.
    """
    if not terse and len(body := in_full(pane, width)) <= height:
        return body, True
    telling = _telling(pane)
    rows, spare = [*telling], [row for row in telling if row.spare]
    while len(body := _in_columns(pane, rows, width)) > height and spare:
        rows.remove(spare.pop())
    if len(body) <= height:
        return body, rows == telling
    if len(body := _packed(pane, sorted(telling, key=lambda row: row.spare), width)) <= height:
        return body, True
    if len(body := _packed(pane, rows, width)) <= height or not rows:
        return body, False
    return _abridged(pane, rows, width, height), False


def as_line(pane: Pane, width: int, name_width: int, figure_width: int) -> Line:
    """The name, the health and the brief, with each part given up as the width runs out."""
    mark = "▶" if pane.active else "✗" if pane.out else " "
    name_width = min(name_width, max(6, min(width - figure_width - 4, width * 9 // 20)))
    spans = (Span(f"{mark} ", lines.HEADING), *fitted(title_of(pane)[1:2], name_width), Span(" "))
    if pane.meters:
        health, spare = pane.meters[0], width - name_width - figure_width - 5
        length = max(3, min(20, spare // 3)) if spare >= 8 else 0
        spans += (*bar(health, length, health_ink(health)), Span(" " if length else ""))
        spans += line(health.figures.rjust(figure_width), QUIET if pane.out else health_ink(health))
    # With a second bar left out, the figures must say which one they are.
    several = any(meter.most and not meter.pips for meter in pane.meters[1:])
    label = pane.meters[0].label if several else ""
    words = " · ".join(filter(None, (label, pane.side, pane.brief, pane.remark)))
    if (room := width - lines.width_of(spans) - 1) > 3:
        if label and cell_len(words) > room:
            words = words.replace(label, label[:3].upper(), 1)
        spans += line(f" {lines.leading_parts(words, room)}", QUIET)
    return fitted(spans, width)


def gauge_lines(gauge: Meter, width: int) -> list[Line]:
    """The note takes a row of its own if it must."""
    length = max(10, min(20, width // 8))
    drawn = bar(gauge, length, lines.ALERT) if gauge.most and not gauge.pips else ()
    figures = joined((line(f" {gauge.label}", BOLD), drawn, _amount(evolve(gauge, note=""))), " ")
    note = line(f" {gauge.note}", QUIET) if gauge.note else ()
    if lines.width_of((*figures, *note)) <= width:
        return [(*figures, *note)]
    return [figures, *lines.wrapped((Span("  "), *note), width, 3)]


def notice_lines(notice: Row, width: int) -> list[Line]:
    ink = TONES[notice.tone]
    label = Span(f"{notice.label}: " if notice.label else "", f"bold {ink}")
    return lines.wrapped(
        (Span(" ◆ ", ink or lines.PRIMARY), label, Span(notice.text, ink)), width, 3
    )
