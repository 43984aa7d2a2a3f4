"""Telling a forum's tags and Markdown's marks from text, such as a game's bracketed words."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping
from functools import cache, lru_cache
from typing import TYPE_CHECKING

import bbcode  # type: ignore[import-untyped]

from sfrp_tui.core import limits
from sfrp_tui.core.frozen import frozen

if TYPE_CHECKING:
    from markdown_it import MarkdownIt

# Tags that are no word of a game, and so count even if nothing closes them.
_SURE_TAGS = (
    "* b blockquote br br/ center centre div font hr hr/ i li ol quote s spoiler sub sup u ul"
)
# What else ProBoards and its kin take for a tag. [Burn] and [Low] are not among them.
_WORD_TAGS = """
a abbr align attach attachment audio bgcolor big caption code color colour del dice em email embed
facebook flash float ftp glow googlemaps h1 h2 h3 h4 h5 h6 hide highlight html iframe image img
indent ins instagram justify left link list marquee me media mention move newclass nobbc nocode
noparse noubbc p php plain pre right roll shadow size small span strike strong style table tbody td
tfoot th thead time tr tt twitter url user video vimeo youtube
"""
TAG_NAMES = f"{_SURE_TAGS} {_WORD_TAGS}".split()
QUOTES = frozenset({"quote", "blockquote"})
_LINE_BREAKS = QUOTES | {"*", "br", "br/", "div", "hr", "hr/", "li", "p", "tr"}

_CLOSED = re.compile(r"\[/([a-z]\w{0,20})\]", re.IGNORECASE)
_HTML = re.compile(
    rf"<(/?)({'|'.join(map(re.escape, TAG_NAMES))}|details|summary)(?:\s[^<>]{{0,500}}+|/)?>",
    re.IGNORECASE,
)
# Kept from the tokenizer: quote marks, as it reads on from [spoiler=Rival's turn] to the next one,
# and the start of an overlong tag, over which it takes quadratic time.
_HIDDEN = re.compile(rf"""["']|\[(?![^\[\]\n]{{1,{limits.TAG_LENGTH}}}+\])""")
_MARKDOWN_MARK = re.compile(r"[\\*_~`]")


@frozen
class Tag:
    name: str
    closing: bool
    value: str  # What follows its first `=`, such as a spoiler's title.
    paired: bool

    @property
    def in_text(self) -> str:
        """What stands for it once tags are gone."""
        return "\n" if self.name in _LINE_BREAKS else ""


def tokens(text: str, *, any_closed: bool = False) -> Iterator[Tag | str]:
    """The tags of a text, and what lies between. [Shadow] is a tag only if something closes it.

    Forums add tags of their own. With `any_closed`, whatever is closed as a tag is one.
    """
    text = text.replace("\r\n", "\n").replace("\r", "\n")
    own = frozenset(map(str.lower, _CLOSED.findall(text) if any_closed else ()))
    found = _tokenizer(own).tokenize(_HIDDEN.sub("_", text))
    paired, unclosed = set[int](), defaultdict[str, list[int]](list)
    for at, (kind, name, options, seen) in enumerate(found):
        if kind == bbcode.Parser.TOKEN_TAG_START and (not options or "=" in seen):
            unclosed[name].append(at)
        elif kind == bbcode.Parser.TOKEN_TAG_END and unclosed[name]:
            paired |= {unclosed[name].pop(), at}
    end = 0
    for at, (kind, name, options, seen) in enumerate(found):
        written, closing = text[end : end + len(seen)], kind == bbcode.Parser.TOKEN_TAG_END
        end += len(seen)
        if name and (closing or at in paired or _stands_alone(name, options, written)):
            yield Tag(name, closing, written[:-1].partition("=")[2].strip("\"' "), at in paired)
        else:
            yield written


@lru_cache(maxsize=2)
def _tokenizer(own_names: frozenset[str]) -> bbcode.Parser:
    parser = bbcode.Parser(install_defaults=False)
    for name in (*TAG_NAMES, *own_names):
        parser.add_formatter(name, None)
    return parser


def _stands_alone(name: str, options: Mapping[str, str], written: str) -> bool:
    """Only `=` makes attributes, so [Shadow Strike] and [A short description] are text."""
    if [*options] in ([], ["/"]):
        return name in _SURE_TAGS.split()
    return f"{next(iter(options))}=" in written.lower()


def html_as_bbcode(text: str) -> str:
    """Attributes go. Whatever else is in angle brackets stays, such as a nickname in a log."""

    def tag(found: re.Match[str]) -> str:
        name = found[2].lower()
        # The summary of a details box is its title, and a style sheet shows nothing.
        name = {"summary": "legend", "style": "newclass"}.get(name, name)
        return f"[{found[1]}{name}]"

    return _HTML.sub(tag, text)


def without_tags(text: str) -> str:
    if "[" not in text:
        return text
    return "".join(each.in_text if isinstance(each, Tag) else each for each in tokens(text))


def without_markdown(line: str, *, escapes_only: bool = False) -> str:
    """What Discord shows of a line. None of its messages is long, and the parser slows on one."""
    if len(line) > limits.TEXT_LENGTH or not _MARKDOWN_MARK.search(line):
        return line
    [parsed] = _markdown(escapes_only).parseInline(line)
    return "".join(token.content for token in parsed.children or ())


@cache
def _markdown(escapes_only: bool) -> "MarkdownIt":
    from markdown_it import MarkdownIt  # It is slow to load, and most commands never need it.

    rules = [] if escapes_only else ["emphasis", "strikethrough", "backticks"]
    return MarkdownIt("zero").enable(["escape", *rules]).disable("normalize")
