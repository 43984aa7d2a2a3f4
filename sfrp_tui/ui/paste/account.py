"""What was made of a pasted post, as lines to read before it is taken in."""

from collections.abc import Iterator

from sfrp_tui.core.paste.paste import CHANGES, DIFFERENCES, DOUBTS, FOUND, PASSED_OVER, Paste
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

# The mark says what the colour does.
_LOOKS = {DOUBTS: ("?", BAD), DIFFERENCES: ("!", ALERT), CHANGES: ("~", ALERT)}
_PUT_RIGHT = "Put what is in doubt right in the box above. It is read again as you type."


def account_lines(found: Paste, width: int) -> Iterator[Line]:
    if found.doubts:
        yield from wrapped(line(_PUT_RIGHT, BOLD), width)
    for finding in found.findings:
        report = finding.report()
        yield from wrapped(line(clean(report.title), HEADING), width)
        for section in report.sections:
            yield line(section.heading, BOLD)
            if section.heading == FOUND:
                for row in finding.reading.found:
                    spans = (Span(f"✓ {clean(row.label)}: ", BOLD), Span(clean(row.text)))
                    yield from wrapped(spans, width, 4)
            elif section.heading == PASSED_OVER:
                yield from (clipped(line(f"· {clean(t)}", QUIET), width) for t in section.lines)
            else:
                mark, ink = _LOOKS[section.heading]
                for text in section.lines:
                    yield from wrapped(line(f"{mark} {clean(text)}", ink), width, 2)
    for warning in found.result.warnings if found.result else ():
        yield from wrapped(line(f"! {clean(warning)}", ALERT), width, 2)
