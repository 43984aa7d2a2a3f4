"""The nine ranks, and all that a rank decides: a move's cost in stamina, its size and its reach."""

import re
from enum import StrEnum

from sfrp_tui.core.errors import Refusal, Unreadable
from sfrp_tui.core.frozen import frozen
from sfrp_tui.core.text import plain_marks, shortened

DAMAGE_PER_RANK = 4
FREE_FORM_DRAIN = 6
UPKEEP_DRAIN = 2
SPAWN_GAP = 3  # In metres, as every distance is.
TRAVEL_LOST_PER_METRE = 2
POUNDS_PER_THREE_METRES = 50
BEAM = "beam"
SIZE = re.compile(r"beam\b|(\d{1,4}) ?[x×] ?(\d{1,4}) ?[x×] ?(\d{1,4})\b", re.IGNORECASE)


class Rank(StrEnum):
    EPSILON = "Epsilon"
    DELTA = "Delta"
    GAMMA = "Gamma"
    BETA = "Beta"
    ALPHA = "Alpha"
    ZETA = "Zeta"
    THETA = "Theta"
    SIGMA = "Sigma"
    OMEGA = "Omega"


@frozen
class Grade:
    need: int  # Attribute points, Technique aside, to perform it with ease.
    drain: int
    cards: int
    values: int  # How many values it may alter,
    points: int  # by how much each,
    turns: int | None  # and for how long. None is the whole battle.
    volume: int  # Length, width and height together, in metres.
    travel: int


LADDER = {
    Rank.EPSILON: Grade(12, 5, 1, 1, 1, 3, 15, 15),
    Rank.DELTA: Grade(16, 7, 1, 1, 1, None, 18, 20),
    Rank.GAMMA: Grade(20, 9, 1, 2, 2, 3, 21, 25),
    Rank.BETA: Grade(24, 11, 2, 2, 2, None, 24, 30),
    Rank.ALPHA: Grade(28, 13, 2, 3, 3, 3, 27, 35),
    Rank.ZETA: Grade(32, 15, 2, 3, 3, None, 30, 40),
    Rank.THETA: Grade(36, 17, 3, 4, 4, 3, 33, 45),
    Rank.SIGMA: Grade(40, 19, 3, 4, 4, None, 36, 50),
    Rank.OMEGA: Grade(44, 21, 3, 5, 5, 3, 39, 55),
}
_STEPS = (None, *Rank)
_HIGHEST_FIRST = _STEPS[:0:-1]


def step_of(rank: Rank | None) -> int:
    """1 for Epsilon up to 9 for Omega, and 0 for no rank."""
    return _STEPS.index(rank)


def grade_of(rank: Rank | None) -> Grade:
    """A move with no rank is held to the lowest rank's limits."""
    return LADDER[rank or Rank.EPSILON]


def theoretical_rank(magnitude: int) -> Rank | None:
    return _STEPS[min(magnitude // DAMAGE_PER_RANK, len(Rank))]


def highest_with_ease(fitness: int) -> Rank | None:
    return next((rank for rank in _HIGHEST_FIRST if grade_of(rank).need <= fitness), None)


def strain(rank: Rank, fitness: int) -> int:
    """What a technique's drain is multiplied by: 2 for one rank too high, 3 for two, and so on."""
    return 1 + max(0, step_of(rank) - step_of(highest_with_ease(fitness)))


@frozen
class Modifiers:
    """What a fighter's abilities, or an opponent's, do to every drain."""

    doubled: bool = False
    raised: int = 0
    halved: bool = False
    lowered: int = 0


@frozen
class Drain:
    """A cost in stamina, with all that goes into it."""

    rate: int
    modifiers: Modifiers
    strain: int = 1
    for_the_battle: bool = False

    @property
    def total(self) -> int:
        """Everything that raises the rate, then everything that lowers it."""
        by = self.modifiers
        times = self.strain * (2 if self.for_the_battle else 1) * (2 if by.doubled else 1)
        raised = self.rate * times + by.raised
        return max(0, (raised // 2 if by.halved else raised) - by.lowered)


def free_form_rate(rank: Rank | None) -> int:
    return FREE_FORM_DRAIN + max(0, step_of(rank) - step_of(Rank.EPSILON))


def upkeep_rate(rank: Rank | None) -> int:
    return UPKEEP_DRAIN + step_of(rank) // 2


@frozen
class Size:
    length: int
    width: int
    height: int

    @property
    def volume(self) -> int:
        return self.length + self.width + self.height

    def __str__(self) -> str:
        return f"{self.length}x{self.width}x{self.height}"


SLIGHT = Size(0, 0, 0)  # Under a metre each way, as an arrow is.


def size_from(text: str, rank: Rank | None) -> Size:
    """The size as written. A beam, or a move that names no size, takes all its rank allows."""
    volume = grade_of(rank).volume
    if not text:
        return Size((volume + 2) // 3, (volume + 1) // 3, volume // 3)
    found = SIZE.fullmatch(plain_marks(text))
    if not found:
        raise Unreadable(
            f'"{shortened(text)}" is not a size.',
            f'Write length, width and height in metres, such as "3x1x1", or "{BEAM}".',
        )
    return Size(*map(int, found.groups())) if found[1] else Size(volume - 2, 1, 1)


def technique_size(text: str, rank: Rank, *, projectile: bool) -> Size:
    """Split evenly, a volume would ground most projectiles. Only free-form ones must split it."""
    return SLIGHT if projectile and not text else size_from(text, rank)


def travel_of(size: Size, rank: Rank | None, *, map_card: bool = False) -> int:
    lost = 0 if map_card else TRAVEL_LOST_PER_METRE * (size.width + size.height)
    return max(0, grade_of(rank).travel - lost)


def weight_of(size: Size) -> int | None:
    return size.volume // 3 * POUNDS_PER_THREE_METRES if size.volume else None


def oversize(size: Size, rank: Rank | None) -> Refusal | None:
    """Why the rank does not allow this size, if it does not."""
    most = grade_of(rank).volume
    if size.volume <= most:
        return None
    allowed = f"{rank or 'a move with no rank'} allows {most} m"
    cause = f"A size of {size} adds up to {size.volume} m, and {allowed}."
    return Refusal(cause, "Make it smaller.", brief="too big")
