"""The inverse of rendering: the plain lines of a post, from any format or as a browser shows it."""

import re
from collections.abc import Iterator

from sfrp_tui.core import limits
from sfrp_tui.core.errors import Unreadable
from sfrp_tui.core.paste.bbcode import TAG
from sfrp_tui.core.view.pasted import Line
from sfrp_tui.export.escaping import CONTINUED, restored

_LINE_BREAKS = frozenset({"br", "hr", "*", "li", "tr", "p", "div", "quote", "blockquote"})
_NEVER_CLOSED = frozenset({"br", "hr", "*"})
_LINE_END = re.compile(r"\r\n?|[\n\x0b\x0c\x85\u2028\u2029]")
_MARGIN = re.compile(r"(?:\s*+>)*+")
_SEPARATOR = re.compile(r"(?<!\S)¦(?!\S)")


def plain_lines(text: str) -> list[Line]:
    """Every title, heading and line of the Reports in a text, and whatever stands around them.

    Give it the text as it was pasted: cleaning it first would take out the marks that tell a
    player's `[b]` from a tag.
    """
    if len(text) > limits.PASTE_LENGTH:
        raise Unreadable(f"That post is too long. Keep it to {limits.PASTE_LENGTH:,} characters.")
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
                bold = item.startswith("**") and item.endswith("**")
                yield item[2:-2] if bold else item, inner


def _passages(text: str) -> Iterator[tuple[str, int]]:
    """The text without its tags, in runs that stand in the same number of quotes."""
    tags = [*TAG.finditer(text)]
    # [Shadow] may be an effect. It is a tag only if something closes it.
    real = _NEVER_CLOSED | {tag[2].lower() for tag in tags if tag[1] or "=" in tag[0]}
    run, start, depth = [], 0, 0
    for tag in tags:
        if (name := tag[2].lower()) not in real:
            continue
        run += [text[start : tag.start()], "\n" if name in _LINE_BREAKS else ""]
        start = tag.end()
        if name in ("quote", "blockquote"):
            yield "".join(run), depth
            run, depth = [], max(depth - 1, 0) if tag[1] else depth + 1
    yield "".join([*run, text[start:]]), depth
