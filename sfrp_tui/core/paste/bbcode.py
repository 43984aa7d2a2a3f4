"""ParsedPost a forum's tags from a game's bracketed words."""

import re

# What ProBoards and its kin take for a tag. [Burn] and [Low] are not, so they stay as they are.
TAGS = (
    "a|abbr|align|attach|attachment|audio|b|bgcolor|big|blockquote|br|caption|center|centre|code|"
    "colou?r|del|dice|div|em|email|embed|facebook|flash|float|font|ftp|glow|googlemaps|h[1-6]|"
    "hide|highlight|hr|html|i|iframe|image|img|indent|ins|instagram|justify|left|li|link|list|"
    "marquee|me|media|mention|move|newclass|nobbc|nocode|noparse|noubbc|ol|p|php|plain|pre|quote|"
    "right|roll|s|shadow|size|small|span|spoiler|strike|strong|style|sub|sup|table|tbody|td|"
    "tfoot|th|thead|time|tr|tt|twitter|u|ul|url|user|video|vimeo|youtube"
)
# Only `=` makes attributes, so [Shadow Strike] and [A short description] are text.
TAG = re.compile(
    rf"\[(/?)({TAGS}|\*)(?:\s*+=[^\[\]\n]*+| ++[\w-]++=[^\[\]\n]*+| ?/)?\]", re.IGNORECASE
)
_NEVER_WORDS = re.compile(r"[bius*]|[bh]r|li|[ou]l|div|font|cent(?:er|re)|quote|spoiler|su[bp]")


def without_tags(text: str) -> str:
    """The text without its tags, paired or stray. [Shadow] is one only if something closes it."""
    closed = {tag[2].lower() for tag in TAG.finditer(text) if tag[1]}

    def replacement(tag: re.Match[str]) -> str:
        name = tag[2].lower()
        if name in ("br", "hr", "*", "li"):
            return "\n"
        return "" if name in closed or "=" in tag[0] or _NEVER_WORDS.fullmatch(name) else tag[0]

    return TAG.sub(replacement, text)
