"""What passes between a pasted text and the rule system that reads it."""

import re
from collections.abc import Callable, Mapping
from enum import Enum, auto
from typing import Generic, Self, TypeVar

from attrs import field

from sfrp_tui.core.errors import Ambiguous
from sfrp_tui.core.frozen import frozen
from sfrp_tui.core.view.board import Row
from sfrp_tui.core.view.dossier import Dossier, DossierOf, Memo

StateT = TypeVar("StateT")
_OPENING = re.compile(r"posted (?P<name>.+) turn (?P<turn>\d+)(?: \((?P<key>\w+)\))?")


@frozen
class Pasted:
    """A text just as it was pasted, and what the player has said about it."""

    text: str
    poster: str = ""
    answers: Mapping[int, str] = field(factory=dict)  # By clause: what to read in its place.
    dossier_of: DossierOf = Dossier
    edit: bool = False  # It replaces a post that is in the battle.


class WhosePost(Ambiguous):
    """The text does not say who wrote it. The candidates are those who may have."""


@frozen
class Span:
    line: int  # In the Reading's `lines`.
    start: int
    end: int


@frozen
class Option:
    label: str
    text: str  # What the clause is then read as. With none, it is passed over.


DOES_NOT_COUNT = Option("It does not count", "")
HEADING = "heading"  # The kind of a clause that is understood, and changes nothing.
ADDED = 0  # The number of a clause that holds whatever lines the player adds to the post.


class Mark(Enum):
    READ = auto()
    PASSED_OVER = auto()
    IN_QUESTION = auto()


@frozen
class Clause:
    """Its number stays the same whatever is answered, and no other in the paste has it."""

    number: int
    spans: tuple[Span, ...]  # None, for something that the post leaves unsaid.
    text: str
    mark: Mark
    kind: str  # In a word or two, such as "attack" or "story".
    meaning: str  # What it was read as, or why it was passed over, in a few words.
    why: str = ""  # For a reading that its words alone do not give.
    remembered: bool = False  # Some of its reading is from an earlier post.
    options: tuple[Option, ...] = ()  # Other ways to read it.


@frozen
class Question:
    number: int  # Of its clause.
    quote: str  # Empty, if it is about something that the post leaves unsaid.
    cause: str
    options: tuple[Option, ...] = ()  # The likeliest first. Any other text may be given too.


@frozen
class Reading:
    """A post as the steps that take it in, and an account of them for the player."""

    lead_in: tuple[str, ...] = ()  # Commands that bring the battle to where the post belongs.
    steps: tuple[str, ...] = ()  # As the journal will record them, the opening step first.
    found: tuple[Row, ...] = ()  # By all that is not in question.
    differences: tuple[str, ...] = ()  # Each gives both numbers.
    lines: tuple[str, ...] = ()  # The post without its markup. An empty one is a gap.
    clauses: tuple[Clause, ...] = ()
    questions: tuple[Question, ...] = ()  # While there is one, the post is not taken in.
    memos: tuple[Memo, ...] = ()  # For the poster's dossier, once it is.

    @property
    def passed_over(self) -> list[Clause]:
        """But for its headings."""
        return [e for e in self.clauses if e.mark is Mark.PASSED_OVER and e.kind != HEADING]


@frozen
class PostId:
    poster: str
    turn: int
    fingerprint: str = ""  # Of its words.
    titled: bool = True  # Without a title, its turn is only the one that is due.
    corrected: tuple[str, ...] = ()  # Fingerprints of the clauses that the player has corrected.
    recorded: tuple[str, ...] = ()  # For an edit: the steps that it replaces.
    amended: tuple[str, ...] = ()  # Those of them that the player has put in with `amend`.

    @classmethod
    def opened_by(cls, line: str) -> Self | None:
        """The post that a recorded step opens. The poster's name is as a command spells it."""
        if not (found := _OPENING.fullmatch(line)):
            return None
        fingerprint, *corrected = (found["key"] or "").split("_")
        return cls(found["name"], int(found["turn"]), fingerprint, corrected=(*corrected,))

    @property
    def key(self) -> str:
        return "_".join((self.fingerprint, *self.corrected))

    def __str__(self) -> str:
        return f"{self.poster}, turn {self.turn}"


@frozen
class Post(Generic[StateT]):
    id: PostId
    read: Callable[[StateT, PostId], Reading]  # An edit is read under the id of what it replaces.
    opened_by: Callable[[str], PostId | None]  # The pasted post that a recorded step opens, if any.
