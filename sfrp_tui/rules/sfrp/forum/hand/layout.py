"""A pasted text as lines, each with what its markup says of it."""

import re
import unicodedata
from collections.abc import Iterator, Sequence

from attrs import define, evolve, field

from sfrp_tui.core.frozen import frozen
from sfrp_tui.core.paste.markup import QUOTES, Tag, tokens, without_markdown
from sfrp_tui.core.text import clean, fold, plain_marks

CELL = " | "
_STRUCK_TAGS = frozenset({"s", "strike", "del"})
_BOXES = frozenset({"spoiler", "code", "fieldset", "tab", "ptab", "hide"})
_CELLS = frozenset({"td", "th", "cell"})
_ROWS = frozenset({"tr", "row", "table"})
_UNSHOWN = frozenset({"img", "image", "video", "youtube", "audio", "newclass", "attachment"})
_BREAKS = frozenset({"br", "br/", "div", "p", "list", "ul", "ol", "center", "centre"})
_STRIKE_OUT = re.compile(r"~~(?=[^\s~])([^~\n]{1,2000}+)~~")
_MARGIN = re.compile(r"\s*+(?:>\s?)++")
_RULE = re.compile(r"[^\w\s\[\]()]{3,}+|_{3,}+|--|(?:[^\w\s] ){2,}+[^\w\s]")
_TABLE_RULE = re.compile(r"[|+:=\s─━═┼╬┬┴├┤┌┐└┘╔╗╚╝╠╣-]++")
_GAPS = re.compile(r"\t++|(?<=\S) {3,}+(?=\S)|\s*+[│┃║]\s*+")
_SPACED_OUT = re.compile(r"(?<!\S)(?:[^\W\d_] ){3,}+[^\W\d_](?!\S)")
_KEYCAP = re.compile(r"(\d)\ufe0f?\u20e3|([①-⑨❶-❾➀-➈➊-➒])")
_SMALL_CAPS = str.maketrans("ᴀʙᴄᴅᴇꜰғɢʜɪᴊᴋʟᴍɴᴏᴘǫʀꜱᴛᴜᴠᴡʏᴢ", "abcdeffghijklmnopqrstuvwyz")
_SYMBOLS = str.maketrans(
    dict.fromkeys("❤💖💗💚💙♡💛💜🧡", "♥") | dict.fromkeys("»➡➞⟹⇨➤►▶", ">") | {"\ufe0f": ""}
)
_EMOJI_CODE = re.compile(r"<a?:\w{1,40}:\d{1,25}>|(?<!\S):[a-z_]{2,30}\d?:(?!\w)|https?://\S++")
# A column whose bare figures would otherwise be taken for damage.
_COLUMN = re.compile(
    r"(?:cd|cool ?down|hits|hp|health|warps?|def(?:en[sc]e)?|tdl|undershirts?|turn|charges?|cards"
    r"|custom|actions? (?:left|used)|cost|panel|version)"
)
_HEADS = re.compile(
    rf"{_COLUMN.pattern}|#|no\.?|actions?|act|attacks?|moves?|name|damage|dmg|effects?|range|type"
    r"|traits?|element|target|notes?|result|response|outcome|details?|incoming|stat|value|step"
    r"|status(?:es)?|what|info|description|order|slot|extras?|phase|stage|taken|"
)


@frozen
class Line:
    text: str  # Empty for a gap between paragraphs, or for a rule.
    quote: int = 0  # Which quote it stands in, counted from 1.
    title: str = ""  # Of that quote.
    margin: bool = False  # The quote is a run of lines that start with >, as a list's may.
    struck: bool = False
    rule: bool = False


@define
class _Page:
    lines: list[Line] = field(factory=list)
    text: str = ""
    quotes: list[tuple[int, str]] = field(factory=list)
    opened: int = 0
    struck: int = 0
    unshown: int = 0
    in_row: bool = False
    numbering: list[int] = field(factory=list)  # For each open list: its last number, or -1.

    def write(self, text: str) -> None:
        if self.unshown:
            return
        if self.struck:
            self.lines += (
                self._line(part, struck=True) for part in text.split("\n") if part.strip()
            )
            return
        first, *rest = (
            " ".join(text.split("\n")) if self.in_row and not text.strip() else text
        ).split("\n")
        self.text += first
        for part in rest:
            self.end_line(always=True)
            self.text = part

    def end_line(self, *, always: bool = False) -> None:
        if self.text.strip() or always:
            self.lines.append(self._line(self.text))
        self.text = ""

    def _line(self, text: str, *, struck: bool = False) -> Line:
        return Line(text, *(self.quotes[0] if self.quotes else (0, "")), struck=struck)

    def tag(self, tag: Tag) -> None:
        step = -1 if tag.closing else 1
        if tag.name in _STRUCK_TAGS and tag.paired:
            self.struck += step
        elif tag.name in _UNSHOWN and tag.paired:
            self.unshown += step
        elif tag.name in _CELLS:
            self.text += "" if tag.closing else "\t"
        elif tag.name in QUOTES:
            self._quote(tag)
        elif tag.name in ("*", "li") and not tag.closing:
            self._item()
        elif tag.name in ("hr", "hr/"):
            self.end_line()
            self.lines.append(Line("---"))
        elif tag.name in _BOXES | _ROWS | _BREAKS:
            self._block(tag)

    def _quote(self, tag: Tag) -> None:
        self.end_line()
        if tag.closing:
            del self.quotes[-1:]
        elif tag.paired or tag.value:
            self.opened += 1
            self.quotes.append((self.opened, tag.value))

    def _item(self) -> None:
        self.end_line()
        numbered = bool(self.numbering) and self.numbering[-1] >= 0
        if numbered:
            self.numbering[-1] += 1
        self.text = f"{self.numbering[-1]}. " if numbered else "• "

    def _block(self, tag: Tag) -> None:
        self.end_line()
        if tag.name in ("list", "ul", "ol") and tag.closing:
            del self.numbering[-1:]
        elif tag.name in ("list", "ul", "ol"):
            self.numbering.append(0 if tag.name == "ol" or tag.value in ("1", "decimal") else -1)
        elif tag.name in ("tr", "row"):
            self.in_row = not tag.closing
        elif tag.name in _BOXES and (tag.closing or tag.value):
            self.lines.append(self._line("" if tag.closing else f"{tag.value}:"))


def lines_of(text: str) -> list[Line]:
    page = _Page()
    for token in tokens(text):
        page.tag(token) if isinstance(token, Tag) else page.write(token)
    page.end_line()
    return [*_with_columns([*_plain(page.lines, page.opened)])]


def _plain(lines: Sequence[Line], quotes: int) -> Iterator[Line]:
    in_margin = False
    for line in lines:
        margin = _MARGIN.match(line.text)
        quotes += bool(margin) and not in_margin
        in_margin = bool(margin)
        if margin and not line.quote:
            line = evolve(line, quote=quotes, margin=True)
        text = line.text[margin.end() :] if margin else line.text
        for found in _STRIKE_OUT.finditer(text):
            yield evolve(line, text=tidied(found[1]), struck=True)
        text = _STRIKE_OUT.sub("", text).strip(" ")
        if _RULE.fullmatch(text) and not text.startswith(("```", "|")):
            yield evolve(line, text="", rule=True)
        elif not (text and _TABLE_RULE.fullmatch(text)) and not re.fullmatch(r"```\w*", text):
            yield evolve(line, text=tidied(text))


def tidied(text: str) -> str:
    """One line without Markdown, in plain letters and marks, with a bar between its cells."""
    text = _KEYCAP.sub(lambda found: f"{found[1] or int(unicodedata.numeric(found[2]))}. ", text)
    text = re.sub(r"(?<=\S)[—–](?=[^\W\d]|\[)|(?<=[^\W\d])[—–](?=\S)", " - ", text)
    text = (
        unicodedata.normalize("NFKC", plain_marks(text)).translate(_SMALL_CAPS).translate(_SYMBOLS)
    )
    text = _EMOJI_CODE.sub(" ", text).strip().removeprefix("||").removesuffix("||")
    text = re.sub(r"^-?#{1,6} (?=\D)", "", text.strip("|"))
    bullet = "• " if re.match(r"\* ", text) else ""
    text = re.sub(r"[*`]|(?<!\w)_+|_+(?!\w)", "", without_markdown(_GAPS.sub(CELL, text.strip())))
    text = _SPACED_OUT.sub(lambda found: found[0].replace(" ", ""), text)
    return bullet + " ".join(clean(text).split())


def _with_columns(lines: Sequence[Line]) -> Iterator[Line]:
    """A table's heading row goes, and each figure takes its column's name."""
    heads: list[str] = []
    for line in lines:
        cells = [cell.strip() for cell in line.text.split("|")]
        if len(cells) > 1 and any(cells) and all(_HEADS.fullmatch(fold(cell)) for cell in cells):
            heads = cells
            continue
        heads = heads if cells[1:] else []
        if len(cells) == len(heads):
            named = (_named(head, cell) for head, cell in zip(heads, cells, strict=True))
            line = evolve(line, text=CELL.join(filter(None, named)))
        yield line


def _named(head: str, cell: str) -> str:
    if fold(cell) in ("", "-", "--"):
        return ""
    if fold(head) == "cost" and cell.isdecimal():
        return f"{cell} Actions"
    return f"{head}: {cell}" if _COLUMN.fullmatch(fold(head)) else cell
