"""BBCode, HTML and Markdown's blocks, as lines that know which box they stand in."""

import html
import re
from collections.abc import Iterator

from attrs import evolve

from sfrp_tui.core.paste.markup import QUOTES, Tag, html_as_bbcode, tokens
from sfrp_tui.rules.sfrp.forum.hand.claims import Heading
from sfrp_tui.rules.sfrp.forum.hand.page.headings import heading_of
from sfrp_tui.rules.sfrp.forum.hand.page.line import Line, Voice
from sfrp_tui.rules.sfrp.forum.hand.page.wording import any_of, verbose, words_of

SIGNATURE_RULE = "--"  # As mail has it.
_STRUCK = {"s", "strike", "del", "strikethrough"}
_UNSHOWN = {
    "img",
    "image",
    "video",
    "youtube",
    "audio",
    "media",
    "newclass",
    "attachment",
    "attach",
}
_CODE = {"code", "pre", "tt"}
_BOXES = {"spoiler", "spoilers", "details", "fieldset", "tab", "ptab", "slide", "hide", "box"}
_LISTS = {"list", "ul", "ol", "olist"}
_CELLS = {"td", "th", "cell"}
_ROWS = {"tr", "row"}
_BLOCKS = {"div", "p", "table", "center", "centre", "heading", "h1", "h2", "h3", "h4", "legend"}
# A box with such a title is all of a piece, whatever gaps are in it.
_SET_APART = (Heading.REFERENCE, Heading.PLAN, Heading.ASIDE)
_EARLIER = verbose(
    rf"""\b{any_of("last, previous, prior, earlier, old, original")}
    [ ]{any_of("turn, round, post, summary, version")}s?\b"""
)
_MORE_ATTRIBUTES = re.compile(r"""["']? \w+=|, (?:post|member)\b|;\d""")

_FENCED = re.compile(r"```(?:[a-z]{1,12}(?=\n))?(.*?)```", re.DOTALL)
_TILDES = re.compile(r"(?<![\w~])~~(?=[^\s~])((?:[^~\n]|\n(?!\n))++)~~")
_OVERSTRUCK = re.compile("(?:.[\u0335\u0336] ?)++")
_REDDIT_SPOILER = re.compile(r">!([^<>\n]++)(?<=!)<")
_ENTITY = re.compile(r"&#?\w{2,8};")
_MARGIN = re.compile(r"\s*+(?:>\s?)++")
_STRIKE = "\0"  # It stands on both sides of struck-out text, until its line is whole.


def lines_in(text: str) -> list[Line]:
    """The lines are still as they were typed, with a tab between a table's cells."""
    page = _Page()
    for token in tokens(_as_bbcode(text), any_closed=True):
        if isinstance(token, Tag):
            page.tag(token)
        else:
            page.write(token)
    page.flush()
    return [*_with_margins(page.lines, page.quotes)]


def _as_bbcode(text: str) -> str:
    text = html_as_bbcode(text.replace(_STRIKE, "").replace("\r\n", "\n"))
    text = _ENTITY.sub(lambda found: html.unescape(found[0]), text)
    text = _FENCED.sub(r"[code]\1[/code]", text)
    text = _TILDES.sub(r"[s]\1[/s]", text)
    text = _OVERSTRUCK.sub(lambda found: f"[s]{found[0]}[/s] ", text)
    return _REDDIT_SPOILER.sub(lambda found: found[1].removesuffix("!"), text)


class _Page:
    def __init__(self) -> None:
        self.lines: list[Line] = []
        self.quotes = 0
        self._written: list[str] = []  # Since the last tag that ends a line.
        self._boxes = [(Line(), False)]  # For each: what its lines are like, and if it is gapless.
        self._numbers: list[int | None] = []  # The last item of each open list, if it has numbers.
        self._struck = self._unshown = 0
        self._in_row = False

    def write(self, text: str) -> None:
        if self._struck:
            text = "\n".join(f"{_STRIKE}{part}{_STRIKE}" for part in text.split("\n"))
        if not self._unshown:
            self._written.append(text)

    def flush(self) -> None:
        text, self._written = "".join(self._written), []
        if self._in_row:
            text = "\t".join(cell.strip() for cell in text.split("\t")).removeprefix("\t")
        parts = text.removeprefix("\n").split("\n")
        for part in parts if parts[-1].strip() else parts[:-1]:
            self._add(part)

    def _add(self, text: str) -> None:
        like, gapless = self._boxes[-1]
        pieces = text.split(_STRIKE)
        kept, struck = "".join(pieces[::2]), " ".join(pieces[1::2]).strip()
        if struck:
            self.lines.append(evolve(like, text=struck, voice=Voice.STRUCK))
        if kept.strip() or not (struck or gapless):
            self.lines.append(evolve(like, text=kept))

    def tag(self, tag: Tag) -> None:
        step = (-1 if tag.closing else 1) if tag.paired else 0
        if tag.name in _STRUCK:
            self._struck += step
        elif tag.name in _UNSHOWN:
            self._unshown += step
        elif tag.name in _CELLS:
            self._written.append("" if tag.closing else "\t")
        elif tag.name in ("br", "br/"):
            self._written.append("\n")
        elif tag.name in QUOTES | _BOXES | _CODE or (tag.paired and _names_a_part(tag.name)):
            self._box(tag)
        elif tag.name in _LISTS | _ROWS | _BLOCKS | {"*", "li", "hr", "hr/"}:
            self._block(tag)

    def _block(self, tag: Tag) -> None:
        self.flush()
        if tag.name in _ROWS:
            self._in_row = not tag.closing
        elif tag.name in _LISTS and tag.closing:
            del self._numbers[-1:]
            self._add("")
        elif tag.name in _LISTS:
            numbered = tag.name.startswith("o") or tag.value.lower() in ("1", "a", "i", "decimal")
            self._numbers.append(0 if numbered else None)
        elif tag.name in ("*", "li") and not tag.closing:
            self._written.append(self._list_mark())
        elif tag.name.startswith("hr"):
            self._add("---")

    def _list_mark(self) -> str:
        if not self._numbers or (last := self._numbers[-1]) is None:
            return "• "
        self._numbers[-1] = last + 1
        return f"{last + 1}. "

    def _box(self, tag: Tag) -> None:
        self.flush()
        title = _MORE_ATTRIBUTES.split(tag.value)[0] or _names_a_part(tag.name)
        if tag.closing:
            if tag.paired:
                self._boxes.pop()
            if tag.name not in QUOTES:
                self._add("")
            return
        if tag.paired or (tag.name in QUOTES and title):
            gapless = heading_of(words_of(title)) in _SET_APART
            self._boxes.append((self._inside(tag, title), gapless))
        if tag.name in ("sig", "signature"):
            self._add(SIGNATURE_RULE)
        elif title and tag.name not in _CODE:
            self._add(f"{title}:")

    def _inside(self, tag: Tag, title: str) -> Line:
        outer, _ = self._boxes[-1]
        if _EARLIER.search(title):
            return evolve(outer, voice=Voice.QUOTE)
        if tag.name not in QUOTES:
            return evolve(outer, code=outer.code or tag.name in _CODE)
        if outer.box:
            return evolve(outer, voice=Voice.QUOTE) if title else outer
        self.quotes += 1
        voice = Voice.BOX if outer.may_count else outer.voice
        return evolve(outer, voice=voice, box=self.quotes, title=title)


def _names_a_part(name: str) -> str:
    """A tag of the writer's own, such as [ooc] or [summary], is a label."""
    return name if len(name) > 2 and name != "move" and heading_of(name) else ""


def _with_margins(lines: list[Line], quotes: int) -> Iterator[Line]:
    """`quotes` is how many numbers the tags' quotes have taken."""
    in_margin = False
    for line in lines:
        if line.voice is Voice.STRUCK:
            yield line
            continue
        margin = _MARGIN.match(line.text)
        quotes += bool(margin) and not in_margin
        in_margin = bool(margin)
        text = line.text[margin.end() :] if margin else line.text
        if margin and line.voice is Voice.OWN and not line.code:
            yield evolve(line, text=text, voice=Voice.BOX, box=quotes, margin=True)
        else:
            yield evolve(line, text=text)
