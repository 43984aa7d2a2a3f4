"""Keeping players' text apart from markup, and getting it back afterwards.

Most of it is done with a zero-width space. That shows as nothing, lasts through a forum or
Discord, and stands only where a reader could take the text for markup.
"""

import re

from sfrp_tui.core.paste.markup import TAG_NAMES
from sfrp_tui.core.text import clean

GAP = "\u200b"
SEPARATOR = " ¦ "  # Between the lines of a compact section. A player's own ¦ is doubled.
CONTINUED = "↵"  # Ends a line that was too long for one message.

_TAGS = "|".join(map(re.escape, TAG_NAMES))
_TAG_START = re.compile(rf"\[(?=\s*+(?:[/*]|(?:{_TAGS})(?![\w-])|\w++\s*+=|$))", re.IGNORECASE)
_IN_BRACKET = re.compile(r"\[[^\[\]]*")
_SAFE_EQUALS = f"＝{GAP}"
# The first character of a smiley. Each forum has its own list, so this goes by their shapes.
_SMILEY_START = re.compile(
    r"[:;](?=[^\s\d])(?!//)"  # :) ;D :-/ :'( ::) >:( and :word:, but no time or address.
    r"|[8B](?=-?[)|])"
    r"|\?(?=\?)"
    r"|<(?=3)"
    r"|[oOxX^-](?=_[oOxX^-])"
    r"|\((?=(?i:angel|devil|puke|rofl|y|n)\))"
    r"""|["'<>&](?=\))"""  # In HTML these end in a semicolon, as &quot; does.
)

_MARKDOWN = re.compile(
    r"[\\*_~`<]"
    r"|\|(?=\|)|(?<=\|)\|"  # Spoiler bars.
    r"|(?<=\])[(:]"  # Links.
    r"|&(?=#?\w+;)"  # Entities.
    r"|:(?=//|\w++:)"  # Addresses, within which Discord reads no escapes, and emoji.
)
_BLOCK_START = re.compile(r"^( *+)(\d{1,9}(?=[.)](?: |$))|(?=[-+#=:]))")


def guarded(text: str) -> str:
    """Text in which no format's reader, nor ours, finds a tag, a wrapper or a separator."""
    words = clean(text).rstrip()
    body = words.lstrip()
    indent = " " * min(len(words) - len(body), 3)  # Markdown takes four for code.
    body = _TAG_START.sub(f"[{GAP}", body).replace("\\", f"\\{GAP}").replace("¦", "¦¦")
    before = GAP if body.startswith(("*", ">", "|")) else ""
    after = GAP if body.endswith(("|", CONTINUED)) else ""
    return f"{indent}{before}{body}{after}"


def for_forum(bbcode: str) -> str:
    """Guarded text and our tags, with no smiley and no attribute."""
    # After `[x="`, some forums read on to the next quote mark, past any tag of ours.
    plain = _IN_BRACKET.sub(lambda found: found[0].replace("=", _SAFE_EQUALS), bbcode)
    return _SMILEY_START.sub(rf"\g<0>{GAP}", plain)


def for_markdown(text: str) -> str:
    """Guarded text, with no emphasis, code, link, list, heading or mention."""
    escaped = _MARKDOWN.sub(r"\\\g<0>", text).replace("@", f"@{GAP}")
    return _BLOCK_START.sub(r"\1\2\\", escaped)


def restored(text: str) -> str:
    """The player's own text again, once tags and Markdown are gone."""
    return clean(text.replace(_SAFE_EQUALS, "=").replace("¦¦", "¦"))
