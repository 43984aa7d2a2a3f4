"""What a post says, whether a tracker or a person wrote it. Nothing here is checked yet."""

from typing import Literal, Self

from attrs import define, field

from sfrp_tui.core import limits
from sfrp_tui.core.errors import Unreadable
from sfrp_tui.core.frozen import frozen
from sfrp_tui.core.view.pasted import Question
from sfrp_tui.core.view.template import Fields, Template
from sfrp_tui.rules.sfrp.forum.post.figures import Figures
from sfrp_tui.rules.sfrp.notation.grammar.entry import Entry
from sfrp_tui.rules.sfrp.notation.incoming import read_incoming

TOO_MANY = (
    f"That is too many attacks for one post, which holds up to {limits.LIST_LENGTH}. "
    "Paste only the latest post."
)


@frozen
class Answer:
    """How one of my attacks fared."""

    label: str
    how: str  # As `outcome` takes it.
    line: str
    damage: int | None = None
    start: int | None = None  # What their arithmetic starts from.
    plain: bool = True  # Nothing but Defense and a chain's bonus went into it.
    hp: tuple[int, int] | None = None  # Before and after.
    undershirt: bool = False
    warps: int | None = None  # Those that they had before evading it.
    cancelled: bool = False  # With its chain, which a parry settles here too.


@frozen
class PostedAttack:
    entry: Entry | Unreadable  # The attack, or why the line cannot be read as one.
    line: str
    target: str = ""
    leads_in: bool = False  # The Actions that lead up to it have been counted already.

    @classmethod
    def by_hand(cls, text: str, line: str, target: str) -> Self:
        try:
            return cls(read_incoming(text), line, target)
        except Unreadable as problem:
            return cls(problem, line, target)


@frozen
class Gap:
    """Actions that passed between attacks."""

    actions: int
    line: str = ""


@frozen
class OtherAction:
    """Something else that the poster did, as a command of theirs."""

    command: str
    line: str


@frozen
class Move:
    """A change of place or of ground that a Summary tells of."""

    kind: Literal["move", "panel", "holes", "lays", "chased"]  # As `reported` has it.
    line: str
    panel: str = ""  # None is named for a move into or out of melee.
    turns: int = 0
    names: str = ""  # Whom a panel is laid under, or the list of those who may chase.


@define
class ParsedPost:
    poster: str = ""
    turn: int = 0  # If it says.
    tracked: bool = False  # It is a Summary that this tracker wrote.
    answers: list[Answer] = field(factory=list)
    volley: list[PostedAttack | Gap | OtherAction] = field(factory=list)
    moves: list[Move] = field(factory=list)
    figures: Figures = field(factory=Figures)
    account: list[str] = field(factory=list)  # A Summary's lines on the poster's own doings.
    hp_changes: list[tuple[int, int]] = field(factory=list)  # In those lines, before and after.
    undershirts_spent: int = 0
    notes: list[str] = field(factory=list)
    passed_over: list[str] = field(factory=list)
    doubts: list[Question] = field(factory=list)

    def told(self, *rows: Template) -> list[Fields]:
        """The account's lines of those kinds."""
        return [said for row in rows for line in self.account if (said := row.read(line))]
