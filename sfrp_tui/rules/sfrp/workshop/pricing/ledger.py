"""The lines of a price, and the damage that they add up to. Nothing is priced off the ledger."""

from collections.abc import Iterable, Sequence

from sfrp_tui.core.frozen import frozen
from sfrp_tui.core.text import counted
from sfrp_tui.rules.sfrp.model.damage import Damage
from sfrp_tui.rules.sfrp.workshop.price_list import ladder, unclear
from sfrp_tui.rules.sfrp.workshop.price_list.amounts import FREE, NOTHING, Cost, Price, Worth


@frozen
class LedgerLine:
    label: str
    price: Price
    timing: str = ""  # The name of the cooldown or charge that it is the sum of.

    def __str__(self) -> str:
        return f"{self.label}: {self.price}"


def remark(label: str, words: str, *doubts: str) -> LedgerLine:
    """A line that changes no total."""
    return LedgerLine(label, Price(remark=words, unclear=doubts))


def cost_of(entries: Iterable[LedgerLine]) -> Cost:
    return sum((entry.price.cost for entry in entries), FREE)


def worth_of(entries: Iterable[LedgerLine]) -> Worth:
    return sum((entry.price.worth for entry in entries), NOTHING)


@frozen
class Power:
    damage: Damage
    entries: tuple[LedgerLine, ...]
    debt: int = 0  # Levels that are still to pay once the attack is Harmless.


def power(start: Damage, cap: int | None, grade: str, ledger: Sequence[LedgerLine]) -> Power:
    """`cap` is the highest rank that the attack may have."""
    cost, worth = cost_of(ledger), worth_of(ledger)
    full, levels = worth.full - cost.full, worth.levels - cost.levels
    step = ladder.climbed(start.rank + full, levels, grade)
    rank, entries = ladder.rank_at(step, grade), []

    def reaching(step: int) -> str:
        if step < 0:
            return f"{counted(-step, 'level')} below Harmless"
        rank = ladder.rank_at(step, grade)
        empty = step - ladder.step_of(rank, grade)
        level = Damage(rank, start.bonus).written
        return f"{level} and {empty} Empty" if empty else level

    if full:
        reached = reaching(ladder.step_of(start.rank + full, grade))
        entries.append(remark("Full levels", f"{full:+} in all, to {reached}"))
    if levels:
        other_way = ladder.rank_at(ladder.climbed(start.rank, levels, grade), grade) + full
        doubts = [unclear.ORDER] if other_way != rank else []
        entries.append(remark("Levels", f"{levels:+} in all, to {reaching(step)}", *doubts))
    if cap is not None and rank > max(cap, 0):
        rank = max(cap, 0)
        entries.append(remark("Cap", f"held to {Damage(rank, start.bonus).written}", unclear.CAP))
    return Power(Damage(max(rank, 0), start.bonus), (*entries,), max(0, -step))
