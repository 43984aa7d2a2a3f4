"""What the clauses of a post say. Nothing is checked against the battle yet."""

from enum import Enum, StrEnum, auto

from attrs import define, field

from sfrp_tui.core.frozen import frozen
from sfrp_tui.rules.sfrp.notation.grammar.description import Description
from sfrp_tui.rules.sfrp.notation.grammar.entry import Entry
from sfrp_tui.rules.sfrp.notation.grammar.tokens import Token


class Heading(Enum):
    """What a label says of the clauses under it."""

    NONE = auto()
    SUMMARY = auto()
    RESPONSE = auto()
    ACTIONS = auto()
    RECAP = auto()  # The attacks again, as the reader must answer them.
    MOVEMENT = auto()
    SUPPORT = auto()
    COUNTER = auto()
    TOTALS = auto()
    COOLDOWNS = auto()
    CHARGES = auto()
    CARDS_USED = auto()
    REFERENCE = auto()  # What the poster has, and need not have used.
    PLAN = auto()
    ASIDE = auto()
    EDIT = auto()
    READER = auto()  # The reader's own numbers.
    FLAVOUR = auto()


class How(StrEnum):
    """As `outcome` takes it."""

    HIT = "hit"
    DODGED = "dodged"
    BLOCKED = "blocked"
    PARRIED = "parried"
    MISSED = "missed"


class Reason(Enum):
    """Why a clause does not count."""

    STORY = auto()
    PAGE = auto()
    STRUCK = auto()
    QUOTE = auto()
    OTHER = auto()
    ASIDE = auto()
    PLAN = auto()
    SIGNATURE = auto()
    REFERENCE = auto()
    REPEAT = auto()
    READER = auto()
    OVERTAKEN = auto()  # A later clause gives the same total.
    NOTHING = auto()
    PLAYER = auto()  # The player said so.


@frozen
class Span:
    line: int
    start: int
    end: int


@frozen
class Place:
    """Where a clause stands, which says how far it can be trusted."""

    line: int = 0
    sentence: int = 0
    paragraph: int = 0
    section: int = 0  # It rises at each heading, and where the numbering starts again.
    heading: Heading = Heading.NONE
    slots: tuple[int, int] | None = None  # The first and last Action that it is numbered as.
    listed: bool = False
    hedged: bool = False  # Its sentence has a "not", an "if" or the like.
    ends_in_a_stop: bool = False


@frozen
class Option:
    label: str
    text: str  # What the clause is then read as. Nothing passes it over.


@frozen
class Doubt:
    cause: str
    options: tuple[Option, ...] = ()


@define(eq=False)
class Claim:
    place: Place
    spans: list[Span] = field(factory=list, kw_only=True)
    tokens: list[Token] = field(factory=list, kw_only=True)
    loose: bool = field(default=False, kw_only=True)  # It has words that are not understood.
    passed: Reason | None = field(default=None, kw_only=True)
    doubt: Doubt | None = field(default=None, kw_only=True)
    why: str = field(default="", kw_only=True)  # For a reading that the text alone does not give.
    sure: bool = field(default=False, kw_only=True)  # The player has said how to read it.
    remembered: bool = field(default=False, kw_only=True)
    number: int = field(default=0, kw_only=True)

    @property
    def counts(self) -> bool:
        return self.passed is None


@define(eq=False)
class Unread(Claim):
    pass


@define(eq=False)
class Label(Claim):
    """A heading, or words that are understood and change nothing."""

    heading: Heading = Heading.NONE
    turn: int = 0


@define(eq=False)
class Used(Claim):
    """An attack or a support."""

    name: str = ""
    description: Description = field(factory=Description)
    name_tokens: list[Token] = field(factory=list)
    has_verb: bool = False
    set_off: bool = False  # A mark stands between its name and what is said of it.
    unsure: list[Token] = field(factory=list)  # Words that could change it, and are not understood.
    entry: Entry | None = None  # Once it is settled.


@define(eq=False)
class Charged(Used):
    pass


@define(eq=False)
class Answered(Claim):
    attacks: list[int] = field(factory=list)  # By their place among those that await an answer.
    ways: set[How] = field(factory=set)
    weak: bool = False  # Only by what it denies, or by the clause before it.
    verb_first: bool = False
    tight: bool = True  # Nothing unknown stands between the verb and the attack.
    rest: bool = False  # It speaks of whichever attacks no other clause does.
    damage: list[int] = field(factory=list)
    means: Used | None = None  # What it was parried or blocked with.
    countered: list[int] | None = None  # The amounts given for a counter, if one is spoken of.
    counter: Entry | None = None
    through: int | None = None  # What a weaker parry leaves.


@define(eq=False)
class Moved(Claim):
    command: str = ""


@define(eq=False)
class Waited(Claim):
    actions: int = 1


@define(eq=False)
class Cooled(Claim):
    name: str = ""


@define(eq=False)
class Figure(Claim):
    """One of the poster's totals. A cooldown, a charge, a status and a panel have a name."""

    what: str = ""
    value: int = 0
    most: int = 0
    name: str = ""
