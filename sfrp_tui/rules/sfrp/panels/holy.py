from collections.abc import Collection, Iterable

from sfrp_tui.rules.sfrp.engine.fighter import health, stats
from sfrp_tui.rules.sfrp.engine.hooks import book
from sfrp_tui.rules.sfrp.engine.hooks.condition import Bar
from sfrp_tui.rules.sfrp.engine.play import Play
from sfrp_tui.rules.sfrp.model.fighter import Fighter
from sfrp_tui.rules.sfrp.model.modifier import Modifier, Stat
from sfrp_tui.rules.sfrp.model.state import State
from sfrp_tui.rules.sfrp.panels.special import SpecialPanel


@book.panel
class Holy(SpecialPanel):
    name = "Holy"
    modifies = (Stat.WARD,)
    help = (
        "Damage to its occupant and their summons falls by 2 Full levels, and weaknesses do not "
        "apply. Natural Regen triggers once more, and once more again for each turn it has stood."
    )
    ruling = (
        "It lowers the level and leaves flat points alone, before Defense. True Damage is not "
        "reduced. It overrides Bane and Weaken. A natural panel does not grow."
    )

    def barred(self, state: State, fighter: Fighter) -> Collection[Bar]:
        return (Bar.WEAKNESS,) if self.benefits(state, fighter) else ()

    def modifiers(self, state: State, fighter: Fighter, stat: str) -> Iterable[Modifier]:
        return (Modifier(stat, 2),) if self.benefits(state, fighter) else ()

    def mend(self, play: Play, who: int) -> None:
        state, fighter = play.state, play[who]
        if self.recurs(fighter) and self.benefits(state, fighter):
            regen = stats.value(state, fighter, Stat.REGEN)
            health.regenerate(play, who, self.grown(state, fighter, regen), self.title)
