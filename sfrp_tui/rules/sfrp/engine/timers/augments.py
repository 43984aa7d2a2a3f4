"""Timed modifiers on a fighter."""

from sfrp_tui.core.text import counted
from sfrp_tui.rules.sfrp.engine import events
from sfrp_tui.rules.sfrp.engine.play import Play
from sfrp_tui.rules.sfrp.model.fighter import Augment

TURNS = 2


def add(play: Play, who: int, augment: Augment) -> None:
    play.update(who, augments=(*play[who].augments, augment))
    play.tell(events.Augmented(who, augment))


def describe(augment: Augment) -> str:
    """As a Summary lists it and `reported` reads it back."""
    lasting = f", {counted(augment.turns, 'turn')}" if augment.turns else ""
    return f"{augment.modifier}{lasting}"
