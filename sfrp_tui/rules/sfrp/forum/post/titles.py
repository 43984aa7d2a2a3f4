"""The line that gives a post's turn, such as "Rival - Turn 3". Mentioning a turn is not enough."""

import re
from collections.abc import Sequence

from sfrp_tui.core import limits
from sfrp_tui.core.text import fold

_TITLE = re.compile(
    r"(?:(?P<name>.{1,80}?)(?:'s)?(?: ?[-:,|] ?| ))??"
    r"[\[(]?(?:turn|round) ?[:#]? ?(?P<turn>\d{1,5})"
    r"[\])]?(?: summary| ?[-,|(] ?custom.{0,20})?[:.]?",
    re.IGNORECASE,
)
_WORD = re.compile(r"\w+")
_USUAL = {"summary", "battle", "combat", "post", "actions", "stats", "my", "s", "for", "of"}
_LONGEST_NAME = 3  # Words.


def title_in(lines: Sequence[str], posters: Sequence[str]) -> tuple[int, str]:
    """The turn and the name. Either may be missing."""
    theirs = {word for name in posters for word in _WORD.findall(fold(name))}
    titles = (_title(line, theirs, first=not at) for at, line in enumerate(lines))
    return max(filter(None, titles), default=(0, ""))


def _title(line: str, theirs: set[str], *, first: bool) -> tuple[int, str] | None:
    if len(line) > 2 * limits.NAME_LENGTH or not (found := _TITLE.fullmatch(line.strip("-=# "))):
        return None
    name = found["name"] or ""
    words = {*_WORD.findall(fold(name))} - _USUAL
    # At the very top, they may go by a name that this battle does not know.
    signed = first and name.istitle() and len(words) <= _LONGEST_NAME and ":" not in name
    return (int(found["turn"]), name) if words <= theirs or "vs" in words or signed else None
