"""The post as it was written, with a sign on each clause and what it was read as in the margin."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from itertools import pairwise
from typing import ClassVar, NamedTuple

from textual.binding import BindingType
from textual.message import Message

from sfrp_tui.core.view.pasted import Clause, Mark, Reading
from sfrp_tui.ui.widgets import lines
from sfrp_tui.ui.widgets.lines import ALERT, BOLD, GOOD, KEY, PRIMARY, QUIET, Line, Span, wrapped
from sfrp_tui.ui.widgets.panel import Panel

# The sign says what the colour does.
SIGNS = {
    Mark.READ: Span("✓ ", GOOD),
    Mark.PASSED_OVER: Span("· ", QUIET),
    Mark.IN_QUESTION: Span("? ", f"{BOLD} {ALERT}"),
}
_INKS = {Mark.READ: "", Mark.PASSED_OVER: QUIET, Mark.IN_QUESTION: ALERT}
_PICKED = f"{BOLD} underline {lines.LIT}"
_CLOSE = 3  # Clauses that are read within so many of each other belong to a summary.
_ROOMY = 84  # Columns, for a margin that says more than the kind of each clause.
_NARROW_MARGIN, _WIDE_MARGIN = 14, 34


class _Piece(NamedTuple):
    start: int
    end: int
    clause: int  # By its place in the list.


class _PostLine(NamedTuple):
    text: str
    pieces: Sequence[_Piece]


class MarkedPost(Panel):
    """One clause is picked, by the arrows or the mouse. The view follows it until scrolled."""

    BINDINGS: ClassVar[list[BindingType]] = [
        ("up", "line(-1)"),
        ("down", "line(1)"),
        ("left", "step(-1)"),
        ("right", "step(1)"),
        ("home", "step(-1000000)"),
        ("end", "step(1000000)"),
    ]

    class Picked(Message):
        pass

    def __init__(self) -> None:
        super().__init__(focusable=True)
        self.clauses: Sequence[Clause] = ()
        self.index = 0
        self._post: Sequence[_PostLine] = ()
        self._answered: Collection[int] = ()
        self._rows: dict[int, list[Line]] = {}  # By width.
        self._following = self._opening = True

    @property
    def picked(self) -> Clause | None:
        return self.clauses[self.index] if self.clauses else None

    def put(self, readings: Sequence[Reading], answered: Collection[int] = ()) -> None:
        """The same clause stays picked. A new post opens at its summary."""
        was = self.picked
        self.clauses = [clause for reading in readings for clause in reading.clauses]
        self._post, self._answered, self._rows = [*_post_lines(readings)], answered, {}
        self._opening = was is None
        self.action_pick(self.index if was else _summary_start(self.clauses))
        if was:
            self.pick(was.number)

    def pick(self, number: int) -> None:
        numbers = [clause.number for clause in self.clauses]
        if number in numbers:
            self.action_pick(numbers.index(number))

    def action_pick(self, index: int) -> None:
        self.index, self._following = max(0, min(index, len(self.clauses) - 1)), True
        self.redraw()
        self.post_message(self.Picked())

    def action_step(self, by: int) -> None:
        self.action_pick(self.index + by)

    def action_line(self, by: int) -> None:
        """To the next line in that direction that has another clause."""
        held = [[piece.clause for piece in each.pieces] for each in self._post if each.pieces][::by]
        last = max((at for at, each in enumerate(held) if self.index in each), default=0)
        self.action_pick(held[last + 1][0] if last + 1 < len(held) else self.index + by)

    def action_move(self, rows: int) -> None:
        self._following = self._opening = False
        super().action_move(rows)

    def body(self, width: int, height: int) -> tuple[Sequence[Line], int]:
        if width not in self._rows:
            self._rows = {width: [row for each in self._post for row in self._laid(each, width)]}
        rows, click = self._rows[width], _click(self.index)
        lit = [y for y, row in enumerate(rows) if any(span.click == click for span in row)]
        if lit and self._following:
            if self._opening:  # A question needs what leads up to it.
                asked = self.clauses[self.index].mark is Mark.IN_QUESTION
                self.top, self._opening = lit[0] - (height // 2 if asked else 0), False
            self.top = min(max(self.top, lit[-1] + 2 - height), lit[0])
        self.top, self._page = max(0, min(self.top, len(rows) - height)), height
        shown = [
            (Span("▸" if lit[:1] == [y] else " ", KEY), *(_lit(span, click) for span in row))
            for y, row in enumerate(rows[self.top : self.top + height], self.top)
        ]
        return shown, len(rows) - self.top - height

    def _laid(self, post_line: _PostLine, width: int) -> list[Line]:
        roomy = width >= _ROOMY
        margin = _WIDE_MARGIN if roomy else _NARROW_MARGIN
        clauses = [self.clauses[piece.clause] for piece in post_line.pieces]
        telling = [
            clause
            for clause in clauses
            if clause.mark is not Mark.PASSED_OVER or clause.number in self._answered
        ]
        notes = dict.fromkeys(self._note(clause, roomy=roomy) for clause in telling or clauses[:1])
        left = wrapped(tuple(self._marked(post_line)), width - margin - 3, 2)
        right = wrapped(lines.joined(notes, "; " if roomy else ", "), margin, int(roomy))
        return lines.beside((left, right), (width - margin - 1, margin))

    def _marked(self, post_line: _PostLine) -> Iterator[Span]:
        text, done, before = post_line.text, 0, None
        if not post_line.pieces:
            yield Span("  ")
        for start, end, at in post_line.pieces:
            mark, between = self.clauses[at].mark, text[done:start]
            sign = SIGNS[mark]._replace(click=_click(at))
            if before is None:  # The first sign stands before any bullet.
                yield from (sign, Span(between, QUIET))
            else:
                yield Span(between, QUIET)
                if not mark is before is Mark.PASSED_OVER:
                    yield sign
            yield Span(text[max(start, done) : end], _INKS[mark], _click(at))
            done, before = max(done, end), mark
        yield Span(text[done:], QUIET)

    def _note(self, clause: Clause, *, roomy: bool) -> Line:
        if clause.mark is Mark.IN_QUESTION:
            return lines.line("in question", ALERT)
        said = "you said" if clause.number in self._answered else ""
        source = "remembered" if clause.remembered else said
        if not roomy:
            return lines.line(source or clause.kind, PRIMARY if source else SIGNS[clause.mark].ink)
        meaning = Span(clause.meaning, SIGNS[clause.mark].ink)
        if source and clause.mark is Mark.READ:
            return Span(f"{source}: ", PRIMARY), meaning
        return (meaning._replace(ink=PRIMARY) if source else meaning,)


def _click(index: int) -> str:
    return f"pick({index})"


def _lit(span: Span, click: str) -> Span:
    return span._replace(ink=f"{span.ink} {_PICKED}") if span.click == click else span


def _post_lines(readings: Sequence[Reading]) -> Iterator[_PostLine]:
    """Without the gaps. What a post leaves unsaid follows it."""
    first = 0
    for reading in readings:
        pieces = defaultdict[int, list[_Piece]](list)
        for at, clause in enumerate(reading.clauses, first):
            for span in clause.spans:
                pieces[span.line].append(_Piece(span.start, span.end, at))
        for y, text in enumerate(reading.lines):
            if text or pieces[y]:
                yield _PostLine(text, sorted(pieces[y]))
        for at, clause in enumerate(reading.clauses, first):
            if not clause.spans:
                text = f"(Not in the post) {clause.text or clause.meaning}"
                yield _PostLine(text, [_Piece(0, len(text), at)])
        first += len(reading.clauses)


def _summary_start(clauses: Sequence[Clause]) -> int:
    read = [at for at, clause in enumerate(clauses) if clause.mark is Mark.READ]
    close = (at for at, then in pairwise(read) if then - at <= _CLOSE)
    return next(close, read[-1] if read else len(clauses) - 1)
