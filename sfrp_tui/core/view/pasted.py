"""What passes between a pasted text and the rule system that reads it."""

from collections.abc import Callable
from typing import Generic, TypeVar

from attrs import frozen

from sfrp_tui.core.errors import Ambiguous
from sfrp_tui.core.view.board import Row

StateT = TypeVar("StateT")


@frozen
class Line:
    text: str  # With single spaces, and never empty.
    depth: int = 0  # How many quotes it stands in. The quote wrapper counts as one.

    @property
    def quoted(self) -> bool:
        return self.depth > 0


class WhosePost(Ambiguous):
    """The text does not say who wrote it. The candidates are those who may have."""


@frozen
class Reading:
    """A post as the steps that take it in, and an account of them for the player."""

    lead_in: tuple[str, ...] = ()  # Commands that bring the battle to where the post belongs.
    steps: tuple[str, ...] = ()  # As the journal will record them, the opening step first.
    found: tuple[Row, ...] = ()
    differences: tuple[str, ...] = ()  # Each gives both numbers.
    passed_over: tuple[str, ...] = ()
    doubts: tuple[str, ...] = ()  # While there is one, the post is not taken in.


@frozen
class Post(Generic[StateT]):
    title: str  # Such as "Bryn, turn 4".
    key: str  # How its opening step starts. It says whose post it is, and which.
    read: Callable[[StateT], Reading]
    mark: str = ""  # How that step ends, for a post that does not say which it is.
    old_quote: bool = False  # It is only being quoted, so it corrects nothing.
