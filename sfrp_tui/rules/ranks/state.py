"""A battle at one moment."""

from attrs import field, frozen

from sfrp_tui.kit.roster import RosterFighter, RosterSetup, RosterState
from sfrp_tui.rules.ranks.drain import Modifiers
from sfrp_tui.rules.ranks.ladder import Rank, theoretical_rank
from sfrp_tui.rules.ranks.scale import Size
from sfrp_tui.rules.ranks.sheet import Hold, Range, Sheet, Tactic

RESPONSE, ACTION = "response", "action"
PASSIVE_LIMIT = 3


@frozen(kw_only=True)
class Move:
    """A technique at one of its ranks, or a free-form action, as it was declared."""

    name: str
    tactic: Tactic
    rank: Rank | None
    range: Range
    size: Size
    card: str
    free_form: bool = False
    strikes: tuple[int, ...] = ()  # The damage magnitude of each. A block has one.
    bonus: int = 0  # How much of each strike comes from altered Damage.
    values: tuple[str, ...] = ()
    hold: Hold = Hold.NONE
    each_turn: bool = False
    travel: int = 0  # From where it appears.
    spawn: int | None = None  # How far from its target it appears, if not from the body.
    under: bool = False
    weight: int | None = None
    counter: str = ""
    keywords: tuple[str, ...] = ()
    text: str = ""

    def rank_at(self, damage: int) -> Rank | None:
        """The rank of one of its strikes."""
        return theoretical_rank(damage) if self.free_form else self.rank

    @property
    def lasts(self) -> bool:
        """Whether it becomes a passive."""
        return self.tactic.alters or self.hold is not Hold.NONE

    @property
    def occupies(self) -> bool:
        """A gain holds its cards for as long as its rank makes it last; a debuff does not."""
        return self.tactic is Tactic.BOOST or self.hold is not Hold.NONE

    @property
    def locks_slot(self) -> bool:
        return self.lasts and (self.tactic.has_damage or self.each_turn)


@frozen
class Attack:
    """A move that its target has yet to answer."""

    owner: int
    target: int
    move: Move
    passive: int | None = None


@frozen(kw_only=True)
class Passive:
    id: int
    name: str  # Unlike that of any other passive now going.
    owner: int
    move: Move
    targets: tuple[int, ...]
    since: int  # The post in which it began.
    cards: tuple[str, ...] = ()  # Those that it occupies.
    points: int = 0  # What it adds to each of the move's values.
    turns: int | None = None


@frozen(kw_only=True)
class Setup(RosterSetup):
    sheets: tuple[Sheet, ...]
    distance: int  # Between enemies at the start.


@frozen(kw_only=True)
class Fighter(RosterFighter):
    stamina: int
    slots: int
    distances: tuple[int, ...]  # To each fighter, by id.
    drain: Modifiers
    damage: int = 0
    spent: dict[str, int] = field(factory=dict)
    cycle: int = 0  # Turns begun since the deck was last refreshed.
    effects: tuple[str, ...] = ()  # Reminders of what has landed, until their turn closes.
    bonuses: dict[str, int] = field(factory=dict)  # Points gained or lost other than by a move.


@frozen(kw_only=True)
class State(RosterState):
    setup: Setup
    fighters: tuple[Fighter, ...]
    pending: tuple[Attack, ...] = ()
    passives: tuple[Passive, ...] = ()
    serial: int = 0  # The last id that a passive took.

    def sheet(self, who: int) -> Sheet:
        return self.setup.sheets[who]

    def health(self, who: int) -> int | None:
        most = self.sheet(who).health
        return None if most is None else max(0, most - self.fighters[who].damage)

    def attacks_on(self, who: int) -> list[Attack]:
        return [attack for attack in self.pending if attack.target == who]

    def passives_of(self, who: int) -> list[Passive]:
        return [passive for passive in self.passives if passive.owner == who]

    def passives_on(self, who: int) -> list[Passive]:
        """Those that have taken hold of the fighter, whoever keeps them up."""
        unanswered = {attack.passive for attack in self.attacks_on(who)}
        return [p for p in self.passives if who in p.targets and p.id not in unanswered]

    def locked_slots(self, who: int) -> int:
        return sum(passive.move.locks_slot for passive in self.passives_of(who))

    def occupied(self, who: int, card: str) -> int:
        return sum(passive.cards.count(card) for passive in self.passives_of(who))

    def ready(self, who: int, card: str) -> int:
        gone = self.fighters[who].spent.get(card, 0) + self.occupied(who, card)
        return max(0, self.sheet(who).deck.get(card, 0) - gone)

    def refresh_in(self, who: int) -> int | None:
        """How many of the fighter's turns must yet begin for the deck to come back."""
        every = self.sheet(who).refresh
        return max(1, every - self.fighters[who].cycle + 1) if every else None
