"""What passes between a pasted text and the rule system that reads it."""

from collections.abc import Callable
from typing import Generic, TypeVar

from sfrp_tui.core.errors import Ambiguous
from sfrp_tui.core.frozen import frozen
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
class Question:
    text: str
    line: str = ""  # The line of the post that it is about.


@frozen
class Reading:
    """A post as the steps that take it in, and an account of them for the player."""

    lead_in: tuple[str, ...] = ()  # Commands that bring the battle to where the post belongs.
    steps: tuple[str, ...] = ()  # As the journal will record them, the opening step first.
    found: tuple[Row, ...] = ()
    differences: tuple[str, ...] = ()  # Each gives both numbers.
    passed_over: tuple[str, ...] = ()
    doubts: tuple[Question, ...] = ()  # While there is one, the post is not taken in.


@frozen
class PostId:
    poster: str
    turn: int
    fingerprint: str = ""  # Of its words, if it has no title. Its turn is then the one due.

    def __str__(self) -> str:
        return f"{self.poster}, turn {self.turn}"


@frozen
class Post(Generic[StateT]):
    id: PostId
    read: Callable[[StateT, PostId], Reading]  # An edit is read under the id of what it replaces.
    opened_by: Callable[[str], PostId | None]  # The pasted post that a recorded step opens, if any.
