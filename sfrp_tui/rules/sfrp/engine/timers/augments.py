"""Timed modifiers on a fighter."""

from sfrp_tui.core.text import counted
from sfrp_tui.rules.sfrp.engine.play import Play
from sfrp_tui.rules.sfrp.model.fighter import Augment

TURNS = 2


def add(play: Play, who: int, augment: Augment) -> None:
    play.update(who, augments=(*play[who].augments, augment))
    lasting = counted(augment.turns, "turn") if augment.turns else "the battle"
    by_hand = "" if augment.modifier.tracked else " It is shown as a reminder."
    play.tell(who, f"{augment.modifier} for {lasting} ({augment.source}).{by_hand}")


def describe(augment: Augment) -> str:
    lasting = f", {counted(augment.turns, 'turn')}" if augment.turns else ""
    return f"{augment.modifier}{lasting}"
