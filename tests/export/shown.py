"""What independent parsers make of an export."""

import html
import re

import bbcode
from markdown_it import MarkdownIt

FORUM = bbcode.Parser(replace_links=False, replace_cosmetic=False, newline="\n")
FORUM.REPLACE_COSMETIC = ()  # It would turn -- into a dash outside tags, whatever it is told.
FORUM.add_simple_formatter("spoiler", "<details>%(value)s</details>")
MARKDOWN = MarkdownIt("commonmark").enable(["strikethrough", "table"])


def forum_tags(text):
    return [raw for kind, _, _, raw in FORUM.tokenize(text) if kind in (1, 2)]


def markdown_kinds(text):
    blocks = MARKDOWN.parse(text)
    return [token.type for block in blocks for token in block.children or [block]]


def as_shown(part, style):
    """The text that a reader would select and copy."""
    if style.format == "plain":
        return part
    if style.format == "markdown" and style.wrapper == "spoiler":
        part = part[2:-2]
    page = FORUM.format(part) if style.format == "bbcode" else MARKDOWN.render(part)
    return html.unescape(re.sub("<[^>]*>", "", page))
