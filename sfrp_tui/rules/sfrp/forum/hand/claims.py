"""What the clauses of a post say. Nothing is checked against the battle yet."""

from collections.abc import Iterable
from enum import Enum, StrEnum, auto
from typing import TypeVar

from attrs import define, field, fields_dict

from sfrp_tui.core.frozen import frozen
from sfrp_tui.core.view.pasted import Option, Span
from sfrp_tui.rules.sfrp.notation.grammar.description import Description
from sfrp_tui.rules.sfrp.notation.grammar.entry import Entry
from sfrp_tui.rules.sfrp.notation.grammar.roles import Role
from sfrp_tui.rules.sfrp.notation.grammar.tokens import Token

ClaimT = TypeVar("ClaimT", bound="Claim")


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
class Place:
    """Where a clause stands, which says how far it can be trusted."""

    line: int = 0
    item: int = 0  # A line, or one of several numbered parts of it.
    sentence: int = 0
    paragraph: int = 0
    section: int = 0  # It rises at each heading, and where the numbering starts again.
    heading: Heading = Heading.NONE
    slots: tuple[int, int] | None = None  # The first and last Action that it is numbered as.
    listed: bool = False
    prose: bool = False  # It is told in sentences, where most words are not the game's.

    @property
    def in_summary(self) -> bool:
        return not self.prose or self.heading is not Heading.NONE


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
    unused: list[Token] = field(factory=list, kw_only=True)  # What might count, and has no place.
    passed: Reason | None = field(default=None, kw_only=True)
    doubt: Doubt | None = field(default=None, kw_only=True)
    why: str = field(default="", kw_only=True)  # For a reading that the text alone does not give.
    sure: bool = field(default=False, kw_only=True)  # The player has said how to read it.
    remembered: bool = field(default=False, kw_only=True)
    number: int = field(default=0, kw_only=True)

    @property
    def counts(self) -> bool:
        return self.passed is None

    @property
    def firm(self) -> bool:
        """Whether it is plainly part of a summary, and no turn of phrase in a story."""
        return False

    def has(self, *roles: Role) -> bool:
        return any(token.has(*roles) for token in self.tokens)

    def ask(self, cause: str, *options: Option) -> None:
        """The first doubt about a clause stands, and none does once the player has spoken."""
        if not (self.doubt or self.sure):
            self.doubt = Doubt(cause, options)

    def pass_over(self, reason: Reason) -> None:
        self.passed, self.doubt = reason, None

    def recast(self, kind: type[ClaimT]) -> ClaimT:
        """The same clause as another kind of claim."""
        shared = fields_dict(kind).keys() & fields_dict(type(self))
        return kind(**{name: getattr(self, name) for name in shared})


@define(eq=False)
class Unread(Claim):
    pass


@define(eq=False)
class Label(Claim):
    """A heading, or words that are understood and change nothing."""

    heading: Heading = Heading.NONE
    turn: int = 0


@frozen
class Detail:
    """A phrase about an attack, as `Description.add` takes it."""

    run: tuple[Token, ...]
    label: Role | None = None
    opener: Token | None = None


@define(eq=False)
class Used(Claim):
    """An attack or a support."""

    name: str = ""
    description: Description = field(factory=Description)
    details: list[Detail] = field(factory=list)  # What the description was made from.
    name_tokens: list[Token] = field(factory=list)
    titled: bool = False  # Capitals show that its name is one.
    vague: bool = False  # Its name may be only a word of the story.
    has_verb: bool = False
    marked: bool = False  # Something besides its place says that an amount in it is damage.
    unsure: list[Token] = field(factory=list)  # Words that could change it, and are not understood.
    entry: Entry | None = None  # Once it is settled.

    @property
    def amounts(self) -> list[Token]:
        return self.description.sums.amounts

    @property
    def described(self) -> bool:
        return bool(self.amounts or self.description.helps or self.description.slips)

    @property
    def firm(self) -> bool:
        named = self.titled or (bool(self.name) and not self.vague)
        return self.described and named and (self.marked or self.place.listed)

    def describe(self, detail: Detail) -> None:
        self.details.append(detail)
        self.description.add(detail.run, detail.label, detail.opener)


@define(eq=False)
class Charged(Used):
    pass


@define(eq=False)
class Answered(Claim):
    attacks: list[int] = field(factory=list)  # By their place among those that await an answer.
    ways: set[How] = field(factory=set)
    weak: bool = False  # Only by what it denies, or by the clause before it.
    hedged: bool = False  # It is only tried, supposed or asked.
    verb_first: bool = False
    tight: bool = True  # Nothing unknown stands between the verb and the attack.
    rest: bool = False  # It speaks of whichever attacks no other clause does.
    damage: list[int] = field(factory=list)
    means: Used | None = None  # What it was parried or blocked with.
    countered: list[int] | None = None  # The amounts given for a counter, if one is spoken of.
    counter: Entry | None = None
    through: int | None = None  # What a weaker parry leaves.

    @property
    def firm(self) -> bool:
        return bool(self.ways and self.attacks) and not (self.loose or self.hedged)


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

    @property
    def firm(self) -> bool:
        return self.what == "hp" and not self.loose


def counting(claims: Iterable[Claim], kind: type[ClaimT]) -> list[ClaimT]:
    """Those of just that kind which are not passed over."""
    return [each for each in claims if type(each) is kind and each.counts]
