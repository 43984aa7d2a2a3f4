"""What a post says, whether a tracker or a person wrote it. Nothing here is checked yet."""

from attrs import define, field, frozen

from sfrp_tui.core import limits
from sfrp_tui.core.view.pasted import Question
from sfrp_tui.rules.sfrp.forum.post.figures import Figures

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


@frozen
class PostedAttack:
    """An attack, in words that `incoming` can read."""

    text: str
    line: str
    target: str = ""
    leads_in: bool = False  # The Actions that lead up to it have been counted already.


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


@define
class ParsedPost:
    poster: str = ""
    turn: int = 0  # If it says.
    tracked: bool = False  # It is a Summary that this tracker wrote.
    answers: list[Answer] = field(factory=list)
    volley: list[PostedAttack | Gap | OtherAction] = field(factory=list)
    moves: list[OtherAction] = field(factory=list)  # A Summary's, as values for `reported`.
    figures: Figures = field(factory=Figures)
    account: list[str] = field(factory=list)  # A Summary's lines on the poster's own doings.
    notes: list[str] = field(factory=list)
    passed_over: list[str] = field(factory=list)
    doubts: list[Question] = field(factory=list)
