"""A whole battle at one moment."""

from collections.abc import Mapping, Sequence
from enum import StrEnum
from typing import Literal

from attrs import field

from sfrp_tui.core.frozen import frozen
from sfrp_tui.core.text import counted
from sfrp_tui.rules.sfrp.model.fighter import Fighter, Ground
from sfrp_tui.rules.sfrp.model.house import House
from sfrp_tui.rules.sfrp.model.setup import Setup
from sfrp_tui.rules.sfrp.model.sheet import Sheet
from sfrp_tui.rules.sfrp.model.strike import Strike
from sfrp_tui.rules.sfrp.model.virus import Species, virus_sheet

HORDE = -1  # The viruses' side, and the poster for all of them.
HORDE_NAME = "Horde"
FIRST_ID = 100  # Below it, ids belong to the setup's members.


class Stage(StrEnum):
    RESPONSE = "response"
    ACTION = "action"
    SUMMARY = "summary"
    BETWEEN_WAVES = "between-waves"
    OVER = "over"


@frozen
class Vacant:
    """An artificial panel that nobody is on. It counts down on its last occupant's turns."""

    ground: Ground
    keeper: int


RewardKind = Literal[
    "total",
    "win",
    "prestige",
    "loss",
    "draw",
    "turns",
    "quick_win",
    "long_stand",
    "virus",
    "boss",
    "noise",
    "species",
]


@frozen
class Reward:
    kind: RewardKind
    exp: int = 0
    zenny: int = 0
    frags: int = 0
    cards: tuple[str, ...] = ()
    wave: int = 0
    name: str = ""  # The virus or species that it is for.
    number: int = 0  # What its kind goes by: a Version or a gap in them, turns, Noise, deletions.

    @classmethod
    def total(cls, rewards: Sequence["Reward"]) -> "Reward":
        return cls(
            "total",
            sum(reward.exp for reward in rewards),
            sum(reward.zenny for reward in rewards),
            sum(reward.frags for reward in rewards),
            tuple(card for reward in rewards for card in reward.cards),
        )

    def __str__(self) -> str:
        parts = (
            self.exp and f"{self.exp} Exp",
            self.zenny and f"{self.zenny:,}z",
            self.frags and counted(self.frags, "Noise Frag"),
            *(f"{card} card" for card in self.cards),
        )
        return ", ".join(part for part in parts if part) or "nothing"


@frozen
class HordeRun:
    """The progress of a virus thread."""

    wave: int = 0
    version: int = 1
    boss: bool = False
    cleared: bool = True
    left: bool = False
    first_round: int = 0  # Of this wave.
    warriors_first: bool = False
    auto: bool = True
    noise: int = 0
    noise_rose: bool = False  # In this round.
    spawned: Mapping[str, int] = field(factory=dict)  # By species, for their letters.
    deleted: Mapping[str, int] = field(factory=dict)  # By species, in finished waves.
    rewards: tuple[Reward, ...] = ()


@frozen
class Away:
    """A fighter whose posts are written elsewhere, as their latest one opened."""

    who: int
    hp: int | None = None
    pasted: int = 0  # The latest of their turns that was, if any.


@frozen
class State:
    setup: Setup
    fighters: tuple[Fighter, ...]
    poster: int
    stage: Stage = Stage.RESPONSE
    post: int = 1
    round: int = 1
    skipped: bool = False  # This post moves on by itself.
    answered: bool = False  # Its Response has begun.
    pending: tuple[Strike, ...] = ()
    awaiting: tuple[Strike, ...] = ()  # On a guest who has posted, with no word yet of the result.
    away: tuple[Away, ...] = ()
    opened_at: int = 0  # The poster's clock as this post opened, if `phase_spans_posts`.
    vacant: tuple[Vacant, ...] = ()
    winners: tuple[int, ...] = ()
    thread: HordeRun = HordeRun()
    next_id: int = FIRST_ID

    def __getitem__(self, who: int) -> Fighter:
        for fighter in self.fighters:
            if fighter.id == who:
                return fighter
        raise KeyError(who)

    @property
    def house(self) -> House:
        return self.setup.house

    @property
    def phase_spans_posts(self) -> bool:
        """Whether Phase from a hit in one post can meet an Action in another."""
        return self.house.phase_outlasts_turn or len(self.setup.members) > 2

    def name_of(self, who: int) -> str:
        return HORDE_NAME if who == HORDE else self[who].name

    def sheet(self, fighter: Fighter) -> Sheet:
        if (virus := fighter.virus) is None:
            return self.setup.members[fighter.id].sheet
        made, form = (
            self.setup.virus_sheets,
            (virus.species, virus.role, virus.version, virus.giant),
        )
        if form not in made:
            made[form] = virus_sheet(self.species(virus.species), *form[1:])
        return made[form]

    def species(self, name: str) -> Species:
        return self.setup.bestiary[name]

    def is_guest(self, fighter: Fighter) -> bool:
        return fighter.virus is None and self.setup.members[fighter.id].guest

    def is_mine(self, fighter: Fighter) -> bool:
        return fighter.virus is not None or self.setup.members[fighter.id].mine

    def away_of(self, who: int) -> Away:
        return next((each for each in self.away if each.who == who), Away(who))

    def with_away(self, away: Away) -> tuple[Away, ...]:
        return (*(each for each in self.away if each.who != away.who), away)

    def posts_elsewhere(self, fighter: Fighter) -> bool:
        return not self.is_mine(fighter) or self.away_of(fighter.id).pasted > 0

    def is_posting(self, fighter: Fighter) -> bool:
        return self.poster == (HORDE if fighter.virus else fighter.id)

    def posting(self) -> list[Fighter]:
        """Those whose post this is: one warrior, or every virus that is left."""
        if self.poster == HORDE:
            return [f for f in self.fighters if f.virus and f.standing]
        return [poster] if (poster := self[self.poster]).standing else []

    def enemies(self, fighter: Fighter) -> list[Fighter]:
        return [f for f in self.fighters if f.standing and f.side != fighter.side]

    def allies(self, fighter: Fighter) -> list[Fighter]:
        same = (f for f in self.fighters if f.standing and f.side == fighter.side)
        return [f for f in same if f.id != fighter.id]

    def to_answer(self) -> list[Strike]:
        """The attacks on whoever is posting, in the order that they must be answered."""
        if not self.pending:
            return []
        if self.poster == HORDE:
            viruses = {fighter.id for fighter in self.posting()}
            return [strike for strike in self.pending if strike.target in viruses]
        queue = [strike for strike in self.pending if strike.target == self.poster]
        return queue if queue and self[self.poster].standing else []
