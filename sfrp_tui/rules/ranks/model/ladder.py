"""The nine ranks, and everything that a rank decides."""

from enum import StrEnum

from attrs import frozen

DAMAGE_PER_RANK = 4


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
