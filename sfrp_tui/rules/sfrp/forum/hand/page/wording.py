"""Building patterns from lists of words."""

import re

from sfrp_tui.core.text import fold


def any_of(listed: str) -> str:
    """A group for phrases that commas separate. It may stand in a verbose pattern."""
    phrases = (r"\s".join(phrase.split()) for phrase in re.split(r",\s", listed))
    return f"(?:{'|'.join(phrases)})"


def verbose(pattern: str) -> re.Pattern[str]:
    return re.compile(pattern, re.VERBOSE | re.IGNORECASE)


def words_of(text: str) -> str:
    """Its letters and figures in lower case, with a space for whatever parts them."""
    return " ".join(re.findall(r"[^\W_]+", fold(text)))
