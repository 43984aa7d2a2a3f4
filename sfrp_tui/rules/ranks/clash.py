"""One strike against one block."""

from enum import Enum, auto

from attrs import frozen

from sfrp_tui.rules.ranks.ladder import rank_name, step_of
from sfrp_tui.rules.ranks.sheet import Range
from sfrp_tui.rules.ranks.state import Move


class Fate(Enum):
    WHOLE = auto()
    HALVED = auto()
    FAILS = auto()


@frozen
class Scale:
    """The gaps at which the inferior move is halved, and fails."""

    halves: int
    fails: int
    unit: str

    def fate(self, behind: int) -> Fate:
        if behind >= self.fails:
            return Fate.FAILS
        return Fate.HALVED if behind >= self.halves else Fate.WHOLE


BY_RANK = Scale(2, 3, "ranks")
BY_DAMAGE = Scale(6, 8, "damage")


@frozen
class Force:
    magnitude: int
    fate: Fate = Fate.WHOLE

    @property
    def left(self) -> int:
        return {Fate.WHOLE: self.magnitude, Fate.HALVED: self.magnitude // 2}.get(self.fate, 0)

    def __str__(self) -> str:
        endings = {Fate.HALVED: f" halved to {self.left}", Fate.FAILS: " failing outright"}
        return f"{self.magnitude}{endings.get(self.fate, '')}"


@frozen
class Clash:
    strike: Force
    block: Force
    cause: str = ""

    @property
    def through(self) -> int:
        return max(0, self.strike.left - self.block.left)

    @property
    def block_wins(self) -> bool:
        return self.block.left > self.strike.left or self.strike.fate is Fate.FAILS

    @property
    def strike_wins(self) -> bool:
        return self.through > 0 or self.block.fate is Fate.FAILS

    def __str__(self) -> str:
        cause = f" ({self.cause})" if self.cause else ""
        return f"{self.strike} against {self.block}{cause}"


def clash(attack: Move, damage: int, block: Move) -> Clash:
    """`damage` is that of one of the attack's strikes."""
    guard = block.strikes[0]
    if attack.free_form and block.free_form:
        return Clash(Force(damage), Force(guard))
    if all(move.range is Range.MELEE and not move.free_form for move in (attack, block)):
        scale, lead, basis = BY_DAMAGE, damage - guard, "melee"
    else:
        ranks = attack.rank_at(damage), block.rank
        scale, lead = BY_RANK, step_of(ranks[0]) - step_of(ranks[1])
        basis = " to ".join(map(rank_name, ranks))
    cause = f"{basis}, {abs(lead)} {scale.unit} apart" if abs(lead) >= scale.halves else ""
    return Clash(Force(damage, scale.fate(-lead)), Force(guard, scale.fate(lead)), cause)
