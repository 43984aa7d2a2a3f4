"""What a site prints around a post: who wrote it and when, their profile, and the buttons."""

import re
from collections.abc import Sequence
from enum import Enum, auto
from functools import lru_cache

from sfrp_tui.core.frozen import frozen
from sfrp_tui.rules.sfrp.forum.hand.page.headings import heading_of
from sfrp_tui.rules.sfrp.forum.hand.page.line import Line
from sfrp_tui.rules.sfrp.forum.hand.page.stamps import (
    WHEN,
    day_in,
    is_near_midnight,
    is_sure,
    masked,
)
from sfrp_tui.rules.sfrp.forum.hand.page.wording import any_of, verbose, words_of
from sfrp_tui.rules.sfrp.notation.grammar.roles import Role
from sfrp_tui.rules.sfrp.notation.grammar.vocabulary import Vocabulary


class Piece(Enum):
    NAVIGATION = auto()
    PROFILE = auto()
    BYLINE = auto()
    STAMP = auto()
    FOOT = auto()  # It comes after all that the poster wrote.
    TRIM = auto()  # It may stand anywhere.


@frozen
class Byline:
    name: str
    on_a_forum: bool = False  # There each message is a post. In a chat, one may take several.
    day: str = ""
    near_midnight: bool = False


_LONGEST = 200  # Characters in a line of furniture.
_MOST_IN_A_PROFILE = 8  # Lines of the member's own between two of the site's.
_MOST_TITLES = 4  # A name, a rank and the like, above a profile's first field.
_LONGEST_NAME = 5  # Words.
_GAME = {Role.LEVEL, Role.EFFECT, Role.PERCENT, Role.DAMAGE, Role.HP, Role.TAKE, Role.EVADE}
_GAME |= {Role.PARRY, Role.BLOCK, Role.CHARGE, Role.HEAL, Role.GUARD, Role.MELEE, Role.PANEL}

_GAP = r"[\W_]*+"
_COUNT = r"\d[\d,.]{0,9}+k?"
_BUTTON = any_of("""likes?, quote, multi-?quote, reply, report(?: to moderator)?, share(?: thread)?,
    edit, delete, save, award, follow, bookmark, permalink, embed, parent, upvote, downvote, vote,
    react, thanks, give gift, give award, post options, (?:de)?select post, link to post, this post,
    via mobile, add reaction, forward, more, pm, email, website, profile, find, top, logged, op,
    on other sites""")
_WIDGET = any_of("""spoiler, click to (?:expand|show|hide|reveal|view|react), show, hide, code,
    image, select all, copy, attachments?, new, gif, delivered, seen, read, app, bot, edited""")
_TALLY = any_of("""posts?, messages, threads, topics, likes?(?: received| given)?, reputation, rep,
    karma, zenny, exp, xp, wins, losses, credits, trophy points, reaction score, replies,
    views, comments?, words, word count, wc, upvotes, members, guests, thanked, followers""")
_ABOUT = any_of("""joined, join date, member since, registered, last (?:seen|active|online), age,
    location, gender, pronouns, rank, group, played by, alias, time ?zone, contact, mood, awards,
    badges, occupation, interests, favou?rite \\w+""")
_CREDIT = any_of("""tags?, tagged, tagging, words, word count, wc, muse, outfit, credits?,
    (?:duel |battle )?record, subject, thread, topic""")
_MUSIC = any_of("music, (?:battle )?theme(?: song)?, now playing, listening to, bgm, ost")
_PART = any_of("chapter, episode, scene, entry, issue, volume, day, level")
_MEMBER = any_of("member, administrator, admin, moderator, newbie, guest, veteran, regular")
_ONLINE = any_of("(?:member is |user is )?o(?:n|ff)line")
_ENDS = any_of(r"""back to top, quick reply, post reply, shoutbox, jump to, who is online,
    (?:\d+ )?(?:user|guest|member)\S* (?:is |are )?(?:online|browsing|viewing|reading)\b.*,
    powered by \w*(?:bb|boards?|foro|bulletin)\b.*, sent from .+, get outlook for .+,
    you must log in\b.*, write your reply, continue this thread,
    \d+ more repl(?:y|ies), message [\#@]\S+, \S+ is typing""")

_PIECES = {
    Piece.STAMP: rf"""
        (?:\#{_COUNT}{_GAP})? (?:(?:posted|post|sent|on|read):?[ ])? {_GAP} {WHEN}
            (?:{_GAP}(?:edited(?:[ ]\d+[ ]times?)?|{_BUTTON}|\#{_COUNT}))*+
            (?:[ ].{{1,60}}[ ]likes?[ ]this)? {_GAP}
        | (?:post[ ])?\#{_COUNT} | today | yesterday | \d{{1,2}}[mhd]""",
    Piece.FOOT: rf"""{_GAP} (?:
        (?:last[ ])?(?:edit(?:ed)?|modified):?[ ] (?:by[ ].{{1,100}}|(?:on[ ])?{WHEN}.{{0,60}})
        | this[ ]post[ ]has[ ]been[ ]edited\b.* | .{{1,60}}[ ]likes?[ ]this | {_ENDS}
        | reactions:.* ) {_GAP}""",
    Piece.NAVIGATION: rf"""{_GAP} (?:
        page[ ]\d+[ ]of[ ]\d+.{{0,40}} | pages?:[\W\d]++ | re:[ ].+ | r/\w+
        | (?:prev(?:ious)?|first)[\W\d]++(?:next|last) | [\d ]++next
        | (?:home|forums?|board[ ]index)[ ]?[>/|].+ ) {_GAP}""",
    Piece.PROFILE: rf"""
        (?:{_GAP} (?:{_TALLY}:?[ ]\+?{_COUNT}(?:z|/-\d++)?|{_COUNT}[ ]{_TALLY}|{_ONLINE}))++ {_GAP}
        | {_TALLY} | {_ABOUT} | {_ABOUT}[ ]?:.{{0,60}} | joined[ ].{{1,20}}
        | (?:[\w-]++[ ])?{_MEMBER} | [^\W\d][\w '-]{{0,40}}[ ]avatar""",
    Piece.TRIM: rf"""
        (?:{_GAP}(?:{_BUTTON}|{_WIDGET})(?:[ ]\(\d+\))?)++ {_GAP}
        | {_GAP} (?:{_CREDIT}[ ]?:|{_COUNT}[ ]words\b) .*
        | (?:to|cc|date|sent):\D*+
        | {_GAP} {_PART} [ ]\#?\d{{1,4}} (?:[ ]?:\D*+)? {_GAP}
        | {_GAP} (?:template|coded?|banner|art|made|sig)[ ]by[ ].{{1,40}}""",
}
_PATTERNS = {piece: verbose(pattern) for piece, pattern in _PIECES.items()}
_NAME = r"(?P<name>[^:|%]{1,60}?)"
_ON_A_FORUM = [
    verbose(
        rf"""(?:\#\d+[ ])? (?:post(?:ed)?[ ]?|written[ ]|reply[ ])? by:?[ ]{_NAME}
        [ ](?:on|at|[->•·|])[ ]?{WHEN}.{{0,30}}"""
    ),
    verbose(rf"(?:post(?:ed)?|written)[ ]by:?[ ]{_NAME}"),
    verbose(rf"from:[ ]{_NAME}[ ]?<?[\w.+-]++@[\w.-]++>?"),
    verbose(rf"{_NAME}[ ](?:posted|replied|commented|{_COUNT}[ ]points?)[ ](?:on[ ])?{WHEN}"),
    verbose(rf"(?:/?u/)?{_NAME}(?:[ ]op)?[ ][•·][ ](?:{WHEN}|\d{{1,2}}[mhd])(?:[ ][•·].{{1,30}})?"),
]
_IN_A_CHAT = verbose(
    rf"""(?:\#\d+[ ])? {_NAME} (?:,?[ ]?[-•·|,\[(][ ]?|[ ]|(?={WHEN}))
    {WHEN} [\])]? (?:{_GAP}(?:{_BUTTON}|\#{_COUNT}))*+"""
)
_EMOJI = "[\u2600-\u27bf\U0001f300-\U0001faff]"
_REACTIONS = re.compile(rf"(?:♥ ?[1-3]\b ?|(?!♥){_EMOJI}{{1,3}}+ ?\d\b ?)++")
_ORNATE_TITLE = verbose(r"[^\w\s]{2,}+[ ]?(?:[^\W\d]++(?:-\d++)?[ ]?){1,5}+[^\w\s]{2,}+")
_A_SONG = verbose(rf"{_GAP} {_MUSIC} [ ]?:")
_AMENDS = verbose(r"\b(?:reason|changed?|fix(?:ed)?|corrected)\b")
_FORM_HEAD = verbose(r"name:[ ][^\d%\n]++ \n (?:starting[ ])?(?:hp|health|turn)\b")
_MENTION = re.compile(r"@\S+")  # At the top of a message. Lower down, it may be a target.
_STAT = verbose(r"[\w ]{1,20}+:[ ]?[\w/% ]{1,20}+")


def speaks_of_the_game(text: str) -> bool:
    return has_a_word_for(text, *_GAME)


def has_a_word_for(text: str, *roles: Role) -> bool:
    return any(token.has(*roles) for token in Vocabulary().tokens(text))


def byline_in(text: str) -> Byline | None:
    """The line that heads a forum post or a chat message."""
    if len(text) > _LONGEST or _by_its_form(text) in (Piece.STAMP, Piece.FOOT, Piece.PROFILE):
        return None
    plain = masked(text)
    forum = next(filter(None, (pattern.fullmatch(plain) for pattern in _ON_A_FORUM)), None)
    found = forum or _IN_A_CHAT.fullmatch(plain)
    if not found or len(found["name"].split()) > _LONGEST_NAME:
        return None
    if not (forum or is_sure(text)) and speaks_of_the_game(found["name"]):
        return None
    return Byline(found["name"].strip(), bool(forum), day_in(text), is_near_midnight(text))


def pieces_of(lines: Sequence[Line]) -> list[Piece | None]:
    """What each line is to the page. It is nothing to the page if a person wrote it."""
    texts = [line.text for line in lines]
    pieces = [*map(_piece, texts)]
    if _FORM_HEAD.match("\n".join(texts[:2])):  # The poster's name, and no attack's.
        pieces[0] = Piece.TRIM
    is_copied = Piece.BYLINE in pieces or Piece.STAMP in pieces
    for at, text in enumerate(texts):
        reacts = (is_copied or text.startswith("👍")) and _is_a_reaction(texts, pieces, at)
        pings = bool(_MENTION.fullmatch(text)) and (not at or bool(pieces[at - 1]))
        if not pieces[at] and (reacts or pings or _is_a_title(text)):
            pieces[at] = Piece.TRIM
    known = [-1, *(at for at, piece in enumerate(pieces) if piece)]
    for above, below in zip(known, [*known[1:], len(lines)], strict=True):
        around = [pieces[at] if 0 <= at < len(lines) else None for at in (above, below)]
        between = [at for at in range(above + 1, below) if texts[at]]
        if _is_a_profile([texts[at] for at in between], *around):
            for at in between:
                pieces[at] = Piece.PROFILE
    return pieces


@lru_cache(maxsize=1)
def _by_its_form(text: str) -> Piece | None:
    plain = masked(text)
    return next((piece for piece, each in _PATTERNS.items() if each.fullmatch(plain)), None)


def _piece(text: str) -> Piece | None:
    if not text or len(text) > _LONGEST:
        return None
    if byline_in(text):
        return Piece.BYLINE
    if _A_SONG.match(text):  # Its title may have any word of the game.
        return Piece.TRIM
    piece = _by_its_form(text)
    if piece is Piece.FOOT and _AMENDS.search(text):
        return None if speaks_of_the_game(text) or re.search(r"\d", masked(text)) else piece
    if piece is None and day_in(text) and is_sure(text):  # "Log 3, 14 March 2021"
        is_brief = len(masked(text).split()) <= _LONGEST_NAME + 1
        return Piece.STAMP if is_brief and not speaks_of_the_game(text) else None
    if piece in (Piece.PROFILE, Piece.TRIM) and ":" in text:  # "Location: Grass", "Tags: Break"
        return None if speaks_of_the_game(text) else piece
    if piece in (Piece.NAVIGATION, Piece.FOOT):  # "Re: Splash, dodged", but not "Re: Low Tide"
        return (
            None if has_a_word_for(text, Role.PERCENT, Role.TAKE, Role.EVADE, Role.PARRY) else piece
        )
    return piece


def _is_a_reaction(texts: Sequence[str], pieces: Sequence[Piece | None], at: int) -> bool:
    """An emoji and its count end a message. A copy may put them on a line each."""
    ends = at + 1 == len(texts) or bool(pieces[at + 1]) or not words_of(texts[at + 1])
    above = texts[at - 1] if at and texts[at].isdecimal() else ""
    voted = bool(above) and pieces[at - 1] is Piece.TRIM and "vote" in above.lower()
    return ends and (voted or bool(_REACTIONS.fullmatch(above + texts[at])))


def _is_a_title(text: str) -> bool:
    """As in "+--- SENTRY-9 ---+", whose figure is part of a name."""
    ornate = _ORNATE_TITLE.fullmatch(text) and any(map(str.isdecimal, text))
    return bool(ornate) and not heading_of(words_of(text)) and not speaks_of_the_game(text)


def _is_a_profile(texts: Sequence[str], above: Piece | None, below: Piece | None) -> bool:
    """Whether the lines between two pieces are a member's name, title and the like."""
    if len(texts) > _MOST_IN_A_PROFILE or any(len(text.split()) > 6 for text in texts):
        return False
    if above is Piece.PROFILE and below in (Piece.PROFILE, Piece.STAMP, Piece.BYLINE):
        return all(_STAT.fullmatch(text) or not speaks_of_the_game(text) for text in texts)
    opens = above in (None, Piece.NAVIGATION, Piece.FOOT) and below is Piece.PROFILE
    titles = sum(":" not in text for text in texts)
    return opens and titles <= _MOST_TITLES and not any(map(speaks_of_the_game, texts))
