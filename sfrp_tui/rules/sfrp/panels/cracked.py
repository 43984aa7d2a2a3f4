from collections.abc import Iterable

from sfrp_tui.rules.sfrp.engine.hooks import book
from sfrp_tui.rules.sfrp.engine.hooks.panel import Panel
from sfrp_tui.rules.sfrp.model.fighter import Fighter
from sfrp_tui.rules.sfrp.model.modifier import Modifier, Stat
from sfrp_tui.rules.sfrp.model.state import State


@book.panel
class Cracked(Panel):
    name = "Cracked"
    toll = 1
    collapses = True
    modifies = (Stat.AVOIDANCE,)
    help = (
        "Moving onto it or while on it takes one more Action, and evading melee takes one more "
        "avoidance. When anyone leaves, it turns to Holes."
    )
    ruling = (
        "The extra Action is paid once a move. The Holes last 5 turns, and anyone else on Cracked "
        "lands on Null with one free move."
    )

    def modifiers(self, state: State, fighter: Fighter, stat: str) -> Iterable[Modifier]:
        return (Modifier(stat, 1, "Melee"),)
