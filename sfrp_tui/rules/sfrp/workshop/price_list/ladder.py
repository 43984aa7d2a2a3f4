"""Counting steps on the damage ladder, Empty levels included, and past both of its ends."""

from itertools import count

from sfrp_tui.rules.sfrp.model.damage import OUTSTANDING, STEPS, Damage


def step_of(rank: int, grade: str) -> int:
    """Where a named level stands. Below Harmless is a debt, of one step for each rank."""
    steps = STEPS[grade]
    if rank <= OUTSTANDING:
        return steps[rank] if rank >= 0 else rank
    return steps[-1] + (rank - OUTSTANDING) * (steps[-1] - steps[-2])


def rank_at(step: int, grade: str) -> int:
    """The named level that a step is worth: on an Empty one, the level below."""
    if step <= 0:
        return step
    return next(rank for rank in count() if step_of(rank + 1, grade) > step)


def climbed(rank: int, levels: int, grade: str) -> int:
    """The step that plain levels lead to. Only Full levels go past Outstanding."""
    return min(step_of(rank, grade) + levels, step_of(max(rank, OUTSTANDING), grade))


def steps_to(points: int, grade: str) -> int:
    """The levels that it takes to reach so much damage from Harmless."""
    amount = Damage.of(points)
    return step_of(amount.rank + -(-amount.bonus // 10), grade)
