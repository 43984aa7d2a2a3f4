"""The inverse of rendering: the plain lines of a post, from any format or as a browser shows it."""

import re
from collections.abc import Iterator

from sfrp_tui.core import limits
from sfrp_tui.core.frozen import frozen
from sfrp_tui.core.paste.escaping import CONTINUED, restored
from sfrp_tui.core.paste.markup import QUOTES, Tag, tokens, without_markdown

_LINE_END = re.compile(r"[\n\x0b\x0c\x85\u2028\u2029]")
_MARGIN = re.compile(r"(?:\s*+>)*+")
_SEPARATOR = re.compile(r"(?<!\S)¦(?!\S)")


@frozen
class Line:
    text: str  # With single spaces, and never empty.
    depth: int = 0  # How many quotes it stands in. The quote wrapper counts as one.

    @property
    def quoted(self) -> bool:
        return self.depth > 0


def plain_lines(text: str) -> list[Line]:
    """Every title, heading and line of the Reports in a text, and whatever stands around them.

    Give it the text as it was pasted: cleaning it first would take out the marks that tell a
    player's `[b]` from a tag.
    """
    limits.check_paste_length(text)
    lines: list[Line] = []
    pieces: list[str] = []
    for item, depth in _items(text):
        pieces.append(restored(item.removesuffix(CONTINUED)))
        if not item.endswith(CONTINUED):
            lines.append(Line(" ".join("".join(pieces).split()), depth))
            pieces = []
    lines.append(Line(" ".join("".join(pieces).split())))
    return [line for line in lines if line.text]


def _items(text: str) -> Iterator[tuple[str, int]]:
    for passage, depth in _passages(text):
        for line in _LINE_END.split(passage):
            margin = _MARGIN.match(line)
            assert margin
            bare = line[margin.end() :].strip().removeprefix("||").removesuffix("||")
            # Discord's >>> is one quote, not three.
            inner = depth + margin[0].replace(">>>", ">").count(">")
            for item in filter(None, map(str.strip, _SEPARATOR.split(bare))):
                # Outside a heading, a star may be a player's own that a forum has left as it is.
                heading = item.startswith("**") and item.endswith("**")
                yield without_markdown(item, escapes_only=not heading), inner


def _passages(text: str) -> Iterator[tuple[str, int]]:
    """The text without its tags, in runs that stand in the same number of quotes."""
    run, depth = list[str](), 0
    for token in tokens(text):
        run.append(token.in_text if isinstance(token, Tag) else token)
        if isinstance(token, Tag) and token.name in QUOTES and (token.paired or token.value):
            yield "".join(run), depth
            run, depth = [], depth - 1 if token.closing else depth + 1
    yield "".join(run), depth
