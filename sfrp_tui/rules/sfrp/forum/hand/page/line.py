"""One line of a pasted text, with what its place on the page says of it."""

from enum import Enum, auto

from sfrp_tui.core.frozen import frozen


class Voice(Enum):
    OWN = auto()
    PAGE = auto()
    STRUCK = auto()
    QUOTE = auto()  # Of an earlier post.
    BOX = auto()  # A quote that does not say whose it is. It may be the poster's own summary.
    OTHER = auto()  # Another person's message.


@frozen
class Line:
    text: str = ""  # Empty for a gap between paragraphs, and for a rule.
    voice: Voice = Voice.OWN
    rule: str = ""  # As it is drawn.
    code: bool = False  # In a code box, where spaces make columns and > quotes nothing.
    box: int = 0  # Which quote it stands in, counted from 1.
    title: str = ""  # Of that quote.
    margin: bool = False  # The quote is a run of lines that start with >, as a list's may.
    author: str = ""
    post: int = 0  # The same for all the lines of one post.
    unsure: str = ""  # Why it may not count, where the page leaves that open.

    @property
    def may_count(self) -> bool:
        return self.voice in (Voice.OWN, Voice.BOX)
