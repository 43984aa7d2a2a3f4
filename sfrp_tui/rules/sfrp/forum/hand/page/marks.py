"""One line in plain letters and marks, whatever it was decorated with."""

import re
import unicodedata
from collections.abc import Callable
from functools import lru_cache

from sfrp_tui.core.paste.markup import without_markdown
from sfrp_tui.core.text import clean, plain_marks
from sfrp_tui.rules.sfrp.forum.hand.page.wording import verbose

CELL = " | "
_LETTER = r"[^\W\d_]"
_LOOKALIKES = str.maketrans(
    "ᴀʙᴄᴅᴇꜰғɢʜɪᴊᴋʟᴍɴᴏᴘǫʀꜱᴛᴜᴠᴡʏᴢ╱⁄∕❝❞【】〔〕⟦⟧〖〗│┃║┊┆¦»›➤►▶▸▹➢⟫➕➖✕✖",
    'abcdeffghijklmnopqrstuvwyz///""[][][][]||||||>>>>>>>>>+-xx',
    "\ufe0f\u200d\u200b\u0335\u0336",
)
_EMOJI_NAMES = {"one": "1.", "two": "2.", "three": "3.", "four": "4.", "arrow_right": ">"}

_NUMBER_SIGN = verbose(r"\bn[ ]?[°º][ ]?(?=\d) | №[ ]?")
_ORDINAL_SIGN = re.compile(r"(?<=\d)\.?[º°ª]")
_KEYCAP = re.compile(r"(\d)\ufe0f?\u20e3|[①-⑨⑴-⑼⓵-⓽❶-❾➀-➈➊-➒]")
_HOURGLASS = re.compile(r" ?[⏳⌛⏱⏲]\ufe0f? ?(?=\d)")
_GUILLEMETS = re.compile(r"« ?([^«»]{1,80}?) ?»")
_TIGHT_DASH = verbose(rf"(?<=\S)[—–](?={_LETTER}|\[) | (?<={_LETTER})[—–](?=\S)")
_EMOJI_NAME = re.compile(r"(?<![\w<]):([a-z_]{2,30}\d?):(?!\w)")
_LINK = re.compile(r"!?\[([^\[\]]{0,200}+)\]\((?:https?:/)?/[^\s()]{1,500}+\)")
_UNSAID = verbose(
    r"""<a?:\w{1,40}:\d{1,25}>  # Discord's own emoji,
    | <[@\#][!&]?\d{5,25}>      # its mentions,
    | <t:\d{1,12}(?::\w)?>      # and its times.
    | https?://\S++
    | \(edited\)"""
)
_SUPERSCRIPT = re.compile(r"^\^\((.*)\)$")
_GAUGE = re.compile(
    r"""\[[|\#=/█▓▒░■□▰▱●○][-|\#=/█▓▒░■□▰▱●○._ ]{4,40}+\]
    | (?<![█▓▒░■□▰▱▮▯●○⬛⬜🟥-🟫])[█▓▒░■□▰▱▮▯●○⬛⬜🟥-🟫]{4,}+""",
    re.VERBOSE,
)
_HEADING_MARK = re.compile(r"^-?#{1,6} (?=\D)")
_LEADER = verbose(
    r"""(?<=[\w)\]]):?
    (?: [ ]?[.·_]{5,}+[ ]?  # Cannon.......10%
      | [ ](?:\.[ ]){2,}+   # Cannon . . . 10%
      | [ ][.]++[ ]         # Cannon ... 10%
      | [ ]?[-─]{4,}+[ ]?   # Cannon ----- 10%
    )(?=[\w(\[]|[-+]\d)"""
)
_WIDE_GAP = re.compile(r"(?:(?<!\s)\s*?\t\s*+|(?<=\S) {3,}+)(?![:=])")
_EMOTE_AFTER_EMOTE = re.compile(r"(?<=[^\s*])\* \*(?=[^\s*])")
_TLDR = verbose(r"\b(tl)[;:/][ ]?(dr)\b")
_EMPHASIS = re.compile(r"[*`]|(?<!\w)_++|(?<!_)_++(?!\w)")
_TIMES = re.compile(r"(?<=[\d%]) ?\* ?(?=\d)")
_SPACED_OUT = re.compile(rf"(?<!\S)(?:{_LETTER} ){{3,}}{_LETTER}(?!\S)")
_HEARTS = re.compile(r"♥(?: ?♥)++")
# A heart stands for HP only before a figure, or after one that ends the line and has no name.
_HEART = verbose(r"(?P<hp>♥(?=[ ]?[:=|]?[ ]?\d) | ^[\d/%]{1,9}[ ]?♥) | ♥")

_Step = tuple[re.Pattern[str], str | Callable[[re.Match[str]], str]]
# These look for characters that have no plain form of their own.
_FIRST: tuple[_Step, ...] = (
    (_NUMBER_SIGN, "#"),
    (_ORDINAL_SIGN, "."),
    (_KEYCAP, lambda found: f"{found[1] or int(unicodedata.numeric(found[0]))}. "),
    (_GUILLEMETS, r'"\1"'),
    (_HOURGLASS, ", CD "),
    (_TIGHT_DASH, " - "),
    (_EMOJI_NAME, lambda found: "♥" if "heart" in found[1] else _EMOJI_NAMES.get(found[1], "•")),
)
_THEN: tuple[_Step, ...] = (
    (_LINK, r"\1"),
    (_UNSAID, ""),
    (_SUPERSCRIPT, r"\1"),
    (_GAUGE, ""),
    (_HEADING_MARK, ""),
    (_TIMES, " x "),
    (re.compile(r"^\* "), "• "),
    (_EMOTE_AFTER_EMOTE, f"*{CELL}*"),
    (_LEADER, ": "),
    (_WIDE_GAP, CELL),
)
_LAST: tuple[_Step, ...] = (
    (_EMPHASIS, ""),
    (_SPACED_OUT, lambda found: found[0].replace(" ", "")),
    (_TLDR, r"\1\2"),
    (_HEARTS, "♥"),
    (_HEART, lambda found: found["hp"] or "•"),
)


def tidied(text: str) -> str:
    """The line without Markdown, and with a bar wherever a gap parts its cells."""
    text = plain_marks(_through(_FIRST, text))
    if not text.isascii():
        text = "".join(map(_plain, unicodedata.normalize("NFKC", text).translate(_LOOKALIKES)))
    text = without_markdown(_through(_THEN, text.strip().strip("|").strip()))
    return " ".join(clean(_through(_LAST, text)).split()).strip("| ")


def _through(steps: tuple[_Step, ...], text: str) -> str:
    for pattern, replacement in steps:
        text = pattern.sub(replacement, text)
    return text


@lru_cache(maxsize=1024)
def _plain(character: str) -> str:
    """Unicode has dozens of hearts and arrows, and names each for what it is."""
    name = unicodedata.name(character, "").split()
    if "HEART" in name and "FACE" not in name:
        return "♥"
    return ">" if "RIGHTWARDS" in name else character
