"""What was made of a pasted post, as lines to read before it is taken in."""

from collections.abc import Iterator

from sfrp_tui.core.paste.paste import (
    CHANGES,
    DIFFERENCES,
    FOUND,
    PASSED_OVER,
    Finding,
    Paste,
)
from sfrp_tui.core.text import clean
from sfrp_tui.ui.widgets.lines import (
    ALERT,
    BAD,
    BOLD,
    HEADING,
    QUIET,
    Line,
    Span,
    clipped,
    line,
    wrapped,
)

_PUT_RIGHT = "Put what is in doubt right in the box above. It is read again as you type."


def account_lines(found: Paste, width: int) -> Iterator[Line]:
    if found.questions:
        yield from wrapped(line(_PUT_RIGHT, BOLD), width)
    for finding in found.findings:
        yield from _finding_lines(finding, width)
    for warning in found.result.warnings if found.result else ():
        yield from wrapped(line(f"! {clean(warning)}", ALERT), width, 2)


def _finding_lines(finding: Finding, width: int) -> Iterator[Line]:
    reading = finding.reading
    yield from wrapped(line(clean(finding.title), HEADING), width)
    # The mark says what the colour does.
    for heading, texts, mark, ink in (
        ("In doubt", [each.cause for each in reading.questions], "?", BAD),
        (DIFFERENCES, reading.differences, "!", ALERT),
        (CHANGES, finding.changes, "~", ALERT),
    ):
        if texts:
            yield line(heading, BOLD)
        for text in texts:
            yield from wrapped(line(f"{mark} {clean(text)}", ink), width, 2)
    if reading.found:
        yield line(FOUND, BOLD)
    for row in reading.found:
        yield from wrapped((Span(f"✓ {clean(row.label)}: ", BOLD), Span(clean(row.text))), width, 4)
    if reading.passed_over:
        yield line(PASSED_OVER, BOLD)
    for text in (each.text for each in reading.passed_over):
        yield clipped(line(f"· {clean(text)}", QUIET), width)
