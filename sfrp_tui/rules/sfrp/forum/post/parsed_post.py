"""What a post says, whether a tracker or a person wrote it. Nothing here is checked yet."""

from collections.abc import Iterator, Mapping
from typing import Literal, Self

from attrs import define, evolve, field

from sfrp_tui.core import limits
from sfrp_tui.core.errors import Unreadable
from sfrp_tui.core.frozen import frozen
from sfrp_tui.core.view.dossier import Memo
from sfrp_tui.core.view.pasted import DOES_NOT_COUNT, Clause, Mark, Option, Question
from sfrp_tui.core.view.template import Fields, Template
from sfrp_tui.rules.sfrp.forum.post.figures import Figures
from sfrp_tui.rules.sfrp.forum.post.memos import memos_of
from sfrp_tui.rules.sfrp.model.damage import Damage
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
    clause: int
    damage: int | None = None
    start: int | None = None  # What their arithmetic starts from.
    plain: bool = True  # Nothing but Defense and a chain's bonus went into it.
    hp: tuple[int, int] | None = None  # Before and after.
    undershirt: bool = False
    warps: int | None = None  # Those that they had before evading it.
    cancelled: bool = False  # With its chain, which a parry settles here too.
    strike: int | None = None  # Its id, where that is known.


@frozen
class PostedAttack:
    entry: Entry | Unreadable  # The attack, or why the line cannot be read as one.
    clause: int
    target: str = ""
    leads_in: bool = False  # The Actions that lead up to it have been counted already.
    unboosted: Damage | None = None  # Where the post shows it, but not by an arrow.

    @classmethod
    def by_hand(cls, text: str, clause: int, target: str) -> Self:
        try:
            return cls(read_incoming(text), clause, target)
        except Unreadable as problem:
            return cls(problem, clause, target)


@frozen
class Gap:
    """Actions that passed between attacks."""

    actions: int
    clause: int


@frozen
class OtherAction:
    """Something else that the poster did, as a command of theirs."""

    command: str
    clause: int


@frozen
class Move:
    """A change of place or of ground that a Summary tells of."""

    kind: Literal["move", "panel", "holes", "lays", "chased"]  # As `reported` has it.
    clause: int
    panel: str = ""  # None is named for a move into or out of melee.
    turns: int = 0
    names: str = ""  # Whom a panel is laid under, or the list of those who may chase.


@define
class ParsedPost:
    poster: str = ""
    tracked: bool = False  # It is a Summary that this tracker wrote.
    answers: list[Answer] = field(factory=list)
    volley: list[PostedAttack | Gap | OtherAction] = field(factory=list)
    moves: list[Move] = field(factory=list)
    figures: Figures = field(factory=Figures)
    account: list[str] = field(factory=list)  # A Summary's lines on the poster's own doings.
    hp_changes: list[tuple[int, int]] = field(factory=list)  # In those lines, before and after.
    undershirts_spent: int = 0
    notes: list[str] = field(factory=list)
    forfeit: int | None = None  # The clause in which they give up.
    said: Mapping[int, str] = field(factory=dict)  # The player's answers, by clause.
    lines: list[str] = field(factory=list)
    clauses: dict[int, Clause] = field(factory=dict)
    questions: dict[int, Question] = field(factory=dict)
    numbered: int = 0  # Numbers above this are free for what the post leaves unsaid.
    asked_about: set[int] = field(factory=set)  # The ids of strikes that have a question already.
    lasting: list[Memo] = field(factory=list)  # The player's answers that hold for later posts.

    def ask(self, number: int, cause: str, *options: Option) -> None:
        """A clause has one question at a time."""
        clause = self.clauses.get(number) or Clause(number, (), "", Mark.READ, "unsaid", "")
        if number not in self.questions:
            self.questions[number] = Question(number, clause.text, cause, options)
            self.clauses[number] = evolve(
                clause, mark=Mark.IN_QUESTION, meaning=cause, options=options
            )

    def refuse(self, number: int, cause: str, *options: Option) -> None:
        """The clause is understood, but cannot be taken in as it stands."""
        self.ask(number, cause, *options, DOES_NOT_COUNT)

    def pass_over(self, number: int, why: str) -> None:
        if number not in self.questions:
            self.clauses[number] = evolve(self.clauses[number], mark=Mark.PASSED_OVER, meaning=why)

    def attack_memos(self) -> Iterator[Memo]:
        for each in self.volley:
            if isinstance(each, PostedAttack) and isinstance(entry := each.entry, Entry):
                yield from memos_of(evolve(entry, printed=entry.printed or each.unboosted))

    def text_of(self, number: int) -> str:
        return self.said.get(number) or self.clauses[number].text

    def told(self, *rows: Template) -> list[Fields]:
        """The account's lines of those kinds."""
        return [said for row in rows for line in self.account if (said := row.read(line))]
