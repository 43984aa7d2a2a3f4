"""Whose words each line of a pasted text is, and which lines are only the page's."""

import re
from collections.abc import Collection, Sequence
from enum import Enum, auto

from sfrp_tui.core.frozen import frozen
from sfrp_tui.core.text import fold
from sfrp_tui.rules.sfrp.forum.hand.layout import Line

_MONTH = r"(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]{0,6}\.?"
_CLOCK = r"\d{1,2}:\d\d(?::\d\d)?(?: ?[ap]\.?m\.?)?"
_DATE = (
    rf"(?:(?:mon|tue|wed|thu|fri|sat|sun)[a-z]{{0,6}},? )?(?:{_MONTH} \d{{1,2}}(?:st|nd|rd|th)?(?:,? '?\d{{2,4}}(?!:))?"
    rf"|\d{{1,2}}(?:st|nd|rd|th)? {_MONTH},?(?: \d{{4}})?|\d{{1,4}}[/.-]\d{{1,2}}[/.-](?:20)?\d\d)"
    r"|today|yesterday|just now|(?:mon|tues|wednes|thurs|fri|satur|sun)day"
    r"|(?:an?|\d{1,3}) ?(?:[smhd]|[a-z]{2,8}) ago"
)
_WHEN = rf"(?:(?:{_DATE})(?:,? (?:at |@ |- )?{_CLOCK})?|{_CLOCK})(?: ?(?:gmt|utc|[ecmp][sd]t) ?[-+]?\d?)?"
_NAME = r"(?P<name>[^:|]{1,60}?)"
_AUTHOR = [
    re.compile(pattern, re.IGNORECASE)
    for pattern in (
        rf"(?:#\d+ )?(?:(?:post(?:ed)?|written|reply) )?by:? {_NAME} (?:on|at|>|-|•|·) ?{_WHEN}.{{0,20}}",
        rf"(?:post(?:ed)?|written) by:? {_NAME}",
        rf"(?:#\d+ )?{_NAME}(?: ?[-•·|,] ?| \[| \(| |(?=today|yesterday))(?:posted |replied )?{_WHEN}[\])]?(?: ?[-•·|] ?#?\w{{1,12}})*",
    )
]
_CHAT_LINE = re.compile(rf"\[?{_WHEN}\]? <?{_NAME}(?::|>) ?", re.IGNORECASE)
_QUOTING = re.compile(
    rf"(?:(?:on )?{_WHEN},? )?{_NAME}(?: avatar)?(?: {_WHEN})? (?:said|wrote|posted): ?(?:↑|{_WHEN})?"
    rf"|(?:originally posted by|quote from:?|quoting|replying to) @?(?P<other>.{{1,80}})",
    re.IGNORECASE,
)
_FURNITURE = re.compile(
    rf"(?:posted:? |post:? |on |- )?{_WHEN}(?: ?[-•·|] ?#?\w{{1,12}})*|#\d{{1,6}}|(?:last )?(?:edit(?:ed)?|modified):? "
    rf"(?:by .{{1,60}}|(?:on )?{_WHEN}.{{0,60}})|sent from my .{{1,40}}|\W{{1,4}} ?\d{{1,3}}(?: \W{{1,4}} ?\d{{1,3}})*"
    r"|(?:posts?|messages|joined|likes|reputation|karma|location|gender|age|zenny|points|threads"
    r"|member since|registered|reaction score|online|played by|tags?|tagged|words|word count|wc"
    r"|join date|pronouns|rank|group|trophy points|likes received|muse|music|template by) ?:.{0,60}"
    r"|[\d,]{1,9} (?:posts|words|likes?|replies|views|points)|page \d+ of \d+.{0,40}|re: .{1,120}"
    r"|.{1,60} likes? this\.?|(?:[\W_]*+(?:like|quote|reply|report|share|edit|multi-?quote|top"
    r"|back to top|link to post|share on other sites|select post|deselect post|member|give gift"
    r"|offline|online|image|spoiler|click to expand|show|hide|logged|permalink|save|award|pm"
    r"|profile|post options|this post|code|select all|copy|new member|junior member|senior member))++\W*",
    re.IGNORECASE,
)


class Voice(Enum):
    OWN = auto()
    PAGE = auto()
    STRUCK = auto()
    QUOTE = auto()  # Of an earlier post.
    BOX = auto()  # A quote that does not say whose it is. It may be the poster's own summary.
    OTHER = auto()  # Another person's message.


@frozen
class Spoken:
    text: str
    voice: Voice
    part: int = 0  # It rises where another message begins.
    box: int = 0
    rule: bool = False
    margin: bool = False


def names_someone(text: str, names: Collection[str]) -> bool:
    words = _words(text)
    return any(_words(name).strip() and _words(name) in words for name in names)


def _words(text: str) -> str:
    found = re.findall(r"[^\W_]+", fold(text))
    return f" {' '.join(found)} "


def author_of(text: str) -> str:
    """The name in a line that heads a forum post or a chat message."""
    if len(text) > 200 or _FURNITURE.fullmatch(text):
        return ""
    found = next(filter(None, (pattern.fullmatch(text) for pattern in _AUTHOR)), None)
    return found["name"].strip() if found and len(found["name"].split()) <= 5 else ""


def spoken(lines: Sequence[Line], poster: str, others: Collection[str]) -> list[Spoken]:
    """`others` are the names of everyone else in the battle."""
    authors = [author_of(line.text) if not line.quote else "" for line in lines]
    signed = any(names_someone(author, [poster]) for author in authors)
    found, voice, part, last, quoting = list[Spoken](), Voice.OWN, 0, "", False
    for at, (line, author) in enumerate(zip(lines, authors, strict=True)):
        text = line.text
        if chat := not line.quote and _CHAT_LINE.match(text):
            author, text = chat["name"], text[chat.end() :]
        if author:
            theirs = names_someone(author, [poster])
            own = theirs or not (signed or names_someone(author, others))
            part += author != last or bool(re.search(r"(?i)\bby\b", line.text) and not chat)
            voice, last = Voice.OWN if own else Voice.OTHER, author
        opens = len(text) < 200 and _opens_a_quote(text, [poster, *others])
        quoting = opens or (quoting and _quote_goes_on(lines, at))
        own_voice = _voice(line, text, bool(author and not chat), quoting, [poster, *others])
        shown = text if own_voice is not Voice.PAGE else line.text
        whose = own_voice if voice is Voice.OWN or own_voice is Voice.PAGE else voice
        found.append(Spoken(shown, whose, part, line.quote, line.rule, line.margin))
    return found


def _voice(line: Line, text: str, heads: bool, quoting: bool, names: Sequence[str]) -> Voice:
    if line.struck:
        return Voice.STRUCK
    if heads or (len(text) < 200 and _FURNITURE.fullmatch(text)):
        return Voice.PAGE
    if quoting or (line.quote and names_someone(line.title, names) and not _is_heading(line.title)):
        return Voice.QUOTE
    return Voice.BOX if line.quote and not _is_heading(line.title) else Voice.OWN


def _is_heading(title: str) -> bool:
    return bool(
        re.search(
            r"(?i)\b(?:summary|actions?|turn|stats?|status|log|recap|response|battle)\b", title
        )
    )


def _opens_a_quote(text: str, names: Collection[str]) -> bool:
    found = _QUOTING.fullmatch(text)
    return bool(
        found
        and (
            names_someone(found["name"] or found["other"], names)
            or len((found["name"] or "").split()) == 1
        )
    )


def _quote_goes_on(lines: Sequence[Line], at: int) -> bool:
    """A browser copies a quote with no end, but for a button's words or a gap."""
    ahead = (line.text.lower() for line in lines[at : at + 40])
    if any(text.startswith("click to expand") for text in ahead):
        return True
    before = lines[at - 1].text
    ended = before.lower().startswith("click to expand") or (
        lines[at - 1].margin and not lines[at].margin
    )
    return not ended and bool(lines[at].text or _QUOTING.fullmatch(before))
