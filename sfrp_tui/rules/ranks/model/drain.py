"""What a move costs in stamina."""

from attrs import frozen

from sfrp_tui.rules.ranks.model.ladder import Rank, step_of

FREE_FORM_DRAIN = 6
UPKEEP_DRAIN = 2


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
        raised = self.rate * self.strain * 2 ** (self.for_the_battle + by.doubled) + by.raised
        return max(0, (raised // 2 if by.halved else raised) - by.lowered)


def free_form_rate(rank: Rank | None) -> int:
    return FREE_FORM_DRAIN + max(0, step_of(rank) - step_of(Rank.EPSILON))


def upkeep_rate(rank: Rank | None) -> int:
    return UPKEEP_DRAIN + step_of(rank) // 2
