"""What a move costs in stamina."""

from collections.abc import Iterable

from attrs import frozen

from sfrp_tui.rules.ranks.ladder import Rank, step_of

FREE_FORM_DRAIN = 6
UPKEEP_DRAIN = 2


@frozen
class Modifiers:
    """What a fighter's abilities, or an opponent's, do to every drain."""

    doubled: bool = False
    raised: int = 0
    halved: bool = False
    lowered: int = 0

    @property
    def words(self) -> str:
        parts = ("x2" * self.doubled, f"+{self.raised}" * (self.raised > 0))
        cuts = ("halved" * self.halved, f"-{self.lowered}" * (self.lowered > 0))
        return ", ".join(filter(None, (*parts, *cuts)))


@frozen
class Drain:
    total: int
    working: str  # Empty where the total is the plain rate.


def free_form_rate(rank: Rank | None) -> int:
    return FREE_FORM_DRAIN + max(0, step_of(rank) - step_of(Rank.EPSILON))


def upkeep_rate(rank: Rank | None) -> int:
    return UPKEEP_DRAIN + step_of(rank) // 2


def drain(rate: int, modifiers: Modifiers, factors: Iterable[tuple[int, str]] = ()) -> Drain:
    """Everything that raises the rate, then everything that lowers it. Each factor has a cause."""
    total, steps = rate, []
    for factor, cause in (*factors, (1 + modifiers.doubled, "doubled")):
        if factor > 1:
            total *= factor
            steps.append(f"x{factor} {cause}")
    if modifiers.raised:
        total += modifiers.raised
        steps.append(f"+{modifiers.raised}")
    if modifiers.halved:
        total //= 2
        steps.append("halved")
    if modifiers.lowered:
        total = max(0, total - modifiers.lowered)
        steps.append(f"-{modifiers.lowered}")
    return Drain(total, ", ".join((str(rate), *steps)) if steps else "")
