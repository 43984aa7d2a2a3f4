"""Whose words each line of a pasted text is, and which post it belongs to."""

from collections.abc import Collection, Iterator, Sequence

from attrs import evolve

from sfrp_tui.rules.sfrp.forum.hand.claims import Heading
from sfrp_tui.rules.sfrp.forum.hand.page.furniture import (
    Byline,
    Piece,
    byline_in,
    pieces_of,
    speaks_of_the_game,
)
from sfrp_tui.rules.sfrp.forum.hand.page.headings import heading_of
from sfrp_tui.rules.sfrp.forum.hand.page.line import Line, Voice
from sfrp_tui.rules.sfrp.forum.hand.page.stamps import WHEN, masked
from sfrp_tui.rules.sfrp.forum.hand.page.wording import any_of, verbose, words_of

_LONGEST_CITATION = 200  # Characters.
_LONGEST_QUOTE = 40  # Lines, within which a button may end it.
_CITATION = verbose(
    rf"""(?P<dated>(?:on[ ])?{WHEN},?[ ])? (?P<name>[^:|]{{1,80}}?) (?:[ ]avatar)? (?:[ ]{WHEN})?
        [ ](?:said|wrote|posted):[ ]?↑?[ ]?(?:{WHEN})?
    | {any_of("originally posted by, quote from:?, quoting, (?:in )?reply(?:ing)? to")}
        [ ]@?(?P<cited>.{{1,80}})
    | quote[ ]?\((?P<bracketed>.{{1,80}})\)"""
)
_OLDER_MAIL = verbose(r"\W*+(?:original|forwarded)[ ]message\W*+")
_END_OF_A_QUOTE = "click to expand"


def spoken(lines: Sequence[Line], poster: str, others: Collection[str]) -> list[Line]:
    """`others` are the names of everyone else in the battle."""
    titled = (_with_title_read(line, poster, others) for line in lines)
    lines = [line for line in titled if not _only_names_a_quote(line)]
    pieces = pieces_of(lines)
    lines = [*_with_copied_quotes(lines, others)]
    lines = [*_with_authors(lines, pieces, [poster, *others])]
    signed = any(names_someone(line.author, [poster]) for line in lines)

    def voice(line: Line, piece: Piece | None) -> Voice:
        if piece and line.voice is not Voice.STRUCK:
            return Voice.PAGE
        is_another = bool(line.author) and (signed or names_someone(line.author, others))
        return (
            Voice.OTHER if is_another and not names_someone(line.author, [poster]) else line.voice
        )

    return [
        evolve(line, voice=voice(line, piece)) for line, piece in zip(lines, pieces, strict=True)
    ]


def names_someone(text: str, names: Collection[str]) -> bool:
    words = f" {words_of(text)} "
    return any(words_of(name) and f" {words_of(name)} " in words for name in names)


def _with_title_read(line: Line, poster: str, others: Collection[str]) -> Line:
    """A quote's title may be its author, or a label such as "Summary" or "For Marlow"."""
    if line.voice is not Voice.BOX or not line.title:
        return line
    words = f" {words_of(line.title)} "
    for name, word in ((poster, "poster"), *((other, "reader") for other in others)):
        words = words.replace(f" {words_of(name)} ", f" {word} ")
    heading = heading_of(" ".join(word for word in words.split() if not word.isdecimal()))
    if words.strip() == "poster" or (" reader " in words and heading is not Heading.RECAP):
        return evolve(line, voice=Voice.QUOTE)
    return evolve(line, voice=Voice.OWN) if heading else line


def _only_names_a_quote(line: Line) -> bool:
    return line.voice is Voice.QUOTE and line.text == f"{line.title}:"


def _with_copied_quotes(lines: Sequence[Line], others: Collection[str]) -> Iterator[Line]:
    """A browser copies a quote with no box: only "Marlow said:" shows where it starts."""
    box, end, voice = max((line.box for line in lines), default=0), 0, Voice.QUOTE
    for at, line in enumerate(lines):
        if at >= end and _OLDER_MAIL.fullmatch(line.text):
            box, end, voice = box + 1, len(lines), Voice.QUOTE
        elif at >= end and (cited := _cited(lines[at : at + _LONGEST_QUOTE], others)):
            box, end, voice = box + 1, at + _length_of_quote(lines[at : at + _LONGEST_QUOTE]), cited
        quoted = at < end and line.may_count
        yield evolve(line, voice=voice, box=box, margin=False) if quoted else line


def _cited(lines: Sequence[Line], others: Collection[str]) -> Voice | None:
    """What the first line makes of the rest. A story has its "Vesper said:" too."""
    text = lines[0].text
    found = _CITATION.fullmatch(masked(text)) if len(text) < _LONGEST_CITATION else None
    if not found:
        return None
    name = found["name"] or found["cited"] or found["bracketed"]
    has_a_button = any(line.text.lower().startswith(_END_OF_A_QUOTE) for line in lines)
    if found["dated"] or found["bracketed"] or has_a_button or names_someone(name, others):
        return Voice.QUOTE
    return Voice.BOX if found["name"] and len(name.split()) == 1 else None


def _length_of_quote(lines: Sequence[Line]) -> int:
    """It ends with its margin, at a button's words, or else at the first gap."""
    start = next((at for at, line in enumerate(lines) if at and line.text), len(lines))
    rest = [*enumerate(lines)][start:]
    if rest and lines[start].box:
        return next((at for at, line in rest if line.box != lines[start].box), len(lines))
    button = (at for at, line in rest if line.text.lower().startswith(_END_OF_A_QUOTE))
    return next(button, 0) or next((at for at, line in rest if not line.text), len(lines))


def _with_authors(
    lines: Sequence[Line], pieces: Sequence[Piece | None], names: Collection[str]
) -> Iterator[Line]:
    last, post, posts = Byline(""), 0, 0
    player = ("", 0)  # Who last spoke of the game, and in which post. Chatter does not end it.
    for at, line in enumerate(lines):
        if byline := _byline(lines, pieces, at, names):
            goes_on = not (byline.on_a_forum or _is_another_day(byline, last))
            if goes_on and byline.name == player[0]:
                post = player[1]
            elif not goes_on or byline.name != last.name:
                post = posts = posts + 1
            last = byline
        is_news = last.name and not pieces[at] and player != (last.name, post)
        if is_news and speaks_of_the_game(line.text):
            player = (last.name, post)
        yield evolve(line, author=last.name, post=post)


def _is_another_day(byline: Byline, last: Byline) -> bool:
    same_night = byline.near_midnight and last.near_midnight
    return bool(byline.day and last.day) and byline.day != last.day and not same_night


def _byline(
    lines: Sequence[Line], pieces: Sequence[Piece | None], at: int, names: Collection[str]
) -> Byline | None:
    """What the line says of the author of those from it on."""
    line = lines[at]
    if line.author:
        return Byline(line.author)
    if line.box or not line.text:
        return None
    if pieces[at] is Piece.BYLINE:
        return byline_in(line.text)
    is_a_name = words_of(line.text) in map(words_of, names)
    if pieces[at] is Piece.PROFILE and _opens_a_profile(lines, pieces, at):
        return Byline(line.text if is_a_name else "", on_a_forum=True)
    if is_a_name and Piece.STAMP in pieces[at + 1 : at + 3]:
        return Byline(line.text)
    return None


def _opens_a_profile(lines: Sequence[Line], pieces: Sequence[Piece | None], at: int) -> bool:
    """One line alone may be the poster's own, such as a count of words."""
    above = (pieces[each] for each in range(at - 1, -1, -1) if lines[each].text)
    follows_a_head = next(above, None) in (Piece.PROFILE, Piece.STAMP, Piece.BYLINE)
    return not follows_a_head and Piece.PROFILE in pieces[at + 1 : at + 3]
