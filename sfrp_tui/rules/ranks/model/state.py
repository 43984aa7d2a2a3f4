"""A battle at one moment."""

from collections.abc import Iterable

from attrs import field

from sfrp_tui.core.battle.differences import RUNNING_TOTAL
from sfrp_tui.core.frozen import frozen
from sfrp_tui.kit.roster import RosterFighter, RosterSetup, RosterState
from sfrp_tui.rules.ranks.model.ladder import Modifiers, Rank, Size, grade_of, theoretical_rank
from sfrp_tui.rules.ranks.model.sheet import Hold, Range, Sheet, Tactic

PASSIVE_LIMIT = 3
_SIGNS = {Tactic.BOOST: 1, Tactic.DEBUFF: -1}


@frozen
class Details:
    """What a player chose about a move. Whatever they left out is empty."""

    rank: Rank | None = None
    tactic: Tactic | None = None
    range: Range | None = None
    size: str = ""
    solid: bool = False
    called: str = ""
    targets: tuple[int, ...] = ()
    values: tuple[str, ...] = ()
    spawn: int | None = None
    under: bool = False
    against: str = ""  # The name of a passive.
    maintained: bool = False
    failed: bool = False
    paying: tuple[str, ...] | None = None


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
    def cost_in_cards(self) -> int:
        return 1 if self.free_form else grade_of(self.rank).cards

    @property
    def points(self) -> int:
        """What it adds to each value that it alters."""
        return _SIGNS.get(self.tactic, 0) * grade_of(self.rank).points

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

    @property
    def lasting(self) -> int | Hold:
        """The turns left, or else how it is held."""
        if self.turns is not None:
            return self.turns
        return Hold.OPEN if self.move.hold is Hold.OPEN else Hold.BATTLE


@frozen(kw_only=True)
class Setup(RosterSetup):
    sheets: tuple[Sheet, ...]
    distance: int  # Between enemies at the start.


@frozen(kw_only=True)
class Fighter(RosterFighter):
    stamina: int = field(metadata=RUNNING_TOTAL)
    slots: int
    distances: tuple[int, ...]  # To each fighter, by id.
    drain: Modifiers
    damage: int = field(default=0, metadata=RUNNING_TOTAL)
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
        unanswered = [attack.passive for attack in self.pending if attack.target == who]
        return [p for p in self.passives if who in p.targets and p.id not in unanswered]

    def others_under(self, passive: Passive) -> tuple[str, ...]:
        """The names of its targets, its owner apart."""
        return tuple(self.name(who) for who in passive.targets if who != passive.owner)

    def guards(self, who: int) -> list[Passive]:
        """The fighter's standing blocks."""
        return [each for each in self.passives_of(who) if each.move.tactic is Tactic.BLOCK]

    def locked_slots(self, who: int) -> int:
        return len([p for p in self.passives if p.owner == who and p.move.locks_slot])

    def occupied(self, who: int, card: str) -> int:
        return sum([p.cards.count(card) for p in self.passives if p.owner == who])

    def ready(self, who: int, card: str) -> int:
        gone = self.fighters[who].spent.get(card, 0) + self.occupied(who, card)
        return max(0, self.sheet(who).deck.get(card, 0) - gone)

    def spent_with(self, who: int, cards: Iterable[str]) -> dict[str, int]:
        """Their spent cards, with these. A forced move may name some that the deck lacks."""
        spent, deck = {**self.fighters[who].spent}, self.sheet(who).deck
        for card in cards:
            spent[card] = spent.get(card, 0) + 1
        return {card: min(number, deck[card]) for card, number in spent.items() if deck.get(card)}

    def refresh_in(self, who: int) -> int | None:
        """How many of the fighter's turns must yet begin for the deck to come back."""
        every = self.sheet(who).refresh
        return max(1, every - self.fighters[who].cycle + 1) if every else None
