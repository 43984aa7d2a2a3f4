"""Lines to read before a post is taken in: what it would do, and how one clause was read."""

from collections.abc import Iterable, Iterator, Sequence

from sfrp_tui.core.paste.paste import CHANGES, DIFFERENCES, Finding, Paste, Verdict
from sfrp_tui.core.text import shortened
from sfrp_tui.core.view.pasted import Clause, Option, Question
from sfrp_tui.ui.paste.marked_post import SIGNS
from sfrp_tui.ui.widgets import lines
from sfrp_tui.ui.widgets.lines import ALERT, BOLD, KEY, QUIET, Line, Span, line, wrapped

DIGITS = "123456789"


def account_lines(found: Paste, width: int) -> Iterator[Line]:
    for finding in found.findings:
        if finding.verdict is not Verdict.NEW or len(found.findings) > 1:
            yield from wrapped(line(finding.title, lines.HEADING), width)
        yield from _finding_lines(finding, width)
    yield from _marked("", "!", found.result.warnings if found.result else (), width)


def _finding_lines(finding: Finding, width: int) -> Iterator[Line]:
    reading = finding.reading
    yield from _marked(CHANGES, "~", finding.changes, width)
    yield from _marked(DIFFERENCES, "!", reading.differences, width)
    for row in reading.found:
        label = Span(f"{row.label}: ", f"{BOLD} {lines.TONES[row.tone]}".strip())
        yield from wrapped((label, Span(row.text)), width, 2)
    for clause in reading.clauses:
        if clause.why or clause.remembered:
            label = Span("Remembered: " if clause.remembered else "Worked out: ", lines.HEADING)
            told = f"{clause.meaning.removesuffix('.')}. {clause.why}".strip()
            yield from wrapped((label, Span(told)), width, 2)


def _marked(heading: str, sign: str, texts: Iterable[str], width: int) -> list[Line]:
    rows = [row for text in texts for row in wrapped(line(f"{sign} {text}", ALERT), width, 2)]
    return [line(heading, BOLD), *rows] if rows and heading else rows


def clause_lines(
    clause: Clause, question: Question | None, options: Sequence[Option], width: int
) -> Iterator[Line]:
    if clause.text:
        yield from wrapped(line(f"“{shortened(clause.text, width * 3 // 2)}”", BOLD), width, 1)
    if question:
        yield from lines.paragraphs(question.cause, width, ALERT)
    else:
        yield from wrapped((SIGNS[clause.mark], Span(clause.meaning)), width, 2)
    if clause.remembered:
        yield from wrapped(line("Remembered from an earlier post.", lines.PRIMARY), width)
    if clause.why:
        yield from wrapped(line(f"Why: {clause.why}", QUIET), width, 2)
    keyed = [
        key_line(f"{digit})", option.label, f"choose({at})")
        for at, (digit, option) in enumerate(zip(DIGITS, options, strict=False))
    ]
    if any(lines.width_of(each) > width for each in keyed):
        yield from (row for each in keyed for row in wrapped(each, width, 2))
    else:
        yield from lines.flowed(keyed, width, gap="   ")


def key_line(key: str, label: str, action: str) -> Line:
    """A click on it does what the key does."""
    return lines.inked((Span(key, KEY), Span(f" {label}")), click=f"screen.{action}")
