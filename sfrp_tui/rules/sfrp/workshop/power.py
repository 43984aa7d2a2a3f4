"""From a character's base damage and a ledger to the attack's damage."""

from collections.abc import Sequence

from attrs import frozen

from sfrp_tui.core.text import counted
from sfrp_tui.rules.sfrp.model.damage import Damage
from sfrp_tui.rules.sfrp.workshop import ladder, unclear
from sfrp_tui.rules.sfrp.workshop.ledger import Entry, cost_of, remark, worth_of


@frozen
class Power:
    damage: Damage
    entries: tuple[Entry, ...]
    debt: int = 0  # Levels that are still to pay once the attack is Harmless.


def power(start: Damage, cap: int | None, grade: str, ledger: Sequence[Entry]) -> Power:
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
        return Damage(rank, start.bonus).written + f" and {empty} Empty" * bool(empty)

    if full:
        reached = reaching(ladder.step_of(start.rank + full, grade))
        entries.append(remark("Full levels", f"{full:+} in all, to {reached}"))
    if levels:
        other_way = ladder.rank_at(ladder.climbed(start.rank, levels, grade), grade) + full
        doubts = [unclear.ORDER] * (other_way != rank)
        entries.append(remark("Levels", f"{levels:+} in all, to {reaching(step)}", *doubts))
    if cap is not None and rank > max(cap, 0):
        rank = max(cap, 0)
        entries.append(remark("Cap", f"held to {Damage(rank, start.bonus).written}", unclear.CAP))
    return Power(Damage(max(rank, 0), start.bonus), (*entries,), max(0, -step))
