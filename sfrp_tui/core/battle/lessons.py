"""What a battle's steps show of opponents, for their dossiers."""

from collections.abc import Iterator
from functools import partial

from sfrp_tui.core.battle.battle import Battle
from sfrp_tui.core.view.dossier import Dossier


def lessons_between(before: Battle, after: Battle) -> Iterator[Dossier]:
    """By the steps that were just given or amended. Undo and redo teach nothing."""
    if len(after.journal.entries) <= len(before.journal.entries):
        return
    old = {(step.id, step.line) for step in before.steps}
    for at, step in enumerate(after.steps):
        if (step.id, step.line) not in old and (
            lesson := after.system.shown_by(step.order.text, partial(after.state_at, at))
        ):
            yield lesson
