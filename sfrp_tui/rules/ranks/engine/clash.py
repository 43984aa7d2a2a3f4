"""One strike against one block."""

from enum import Enum, auto

from sfrp_tui.core.frozen import frozen
from sfrp_tui.rules.ranks.model.ladder import Rank, step_of
from sfrp_tui.rules.ranks.model.sheet import Range
from sfrp_tui.rules.ranks.model.state import Move


class Fate(Enum):
    WHOLE = auto()
    HALVED = auto()
    FAILS = auto()


@frozen
class Scale:
    """The gaps at which the inferior move is halved, and fails."""

    halves: int
    fails: int

    def fate(self, behind: int) -> Fate:
        if behind >= self.fails:
            return Fate.FAILS
        return Fate.HALVED if behind >= self.halves else Fate.WHOLE


BY_RANK = Scale(2, 3)
BY_DAMAGE = Scale(6, 8)


@frozen
class Force:
    magnitude: int
    fate: Fate = Fate.WHOLE

    @property
    def left(self) -> int:
        return {Fate.WHOLE: self.magnitude, Fate.HALVED: self.magnitude // 2}.get(self.fate, 0)


@frozen
class Clash:
    strike: Force
    block: Force
    gap: int = 0  # In ranks, or else in damage, where it was wide enough to matter.
    ranks: tuple[Rank | None, ...] = ()

    @property
    def through(self) -> int:
        return max(0, self.strike.left - self.block.left)

    @property
    def block_wins(self) -> bool:
        return self.block.left > self.strike.left or self.strike.fate is Fate.FAILS

    @property
    def strike_wins(self) -> bool:
        return self.through > 0 or self.block.fate is Fate.FAILS


def clash(attack: Move, damage: int, block: Move) -> Clash:
    """`damage` is that of one of the attack's strikes."""
    guard = block.strikes[0]
    if attack.free_form and block.free_form:
        return Clash(Force(damage), Force(guard))
    if attack.range is block.range is Range.MELEE and not (attack.free_form or block.free_form):
        scale, lead, ranks = BY_DAMAGE, damage - guard, []
    else:
        ranks = [attack.rank_at(damage), block.rank]
        scale, lead = BY_RANK, step_of(ranks[0]) - step_of(ranks[1])
    forces = Force(damage, scale.fate(-lead)), Force(guard, scale.fate(lead))
    return Clash(*forces, abs(lead), tuple(ranks)) if abs(lead) >= scale.halves else Clash(*forces)
