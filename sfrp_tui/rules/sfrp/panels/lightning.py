from collections.abc import Iterable

from sfrp_tui.rules.sfrp.engine.hooks import book
from sfrp_tui.rules.sfrp.model import traits
from sfrp_tui.rules.sfrp.model.fighter import Fighter
from sfrp_tui.rules.sfrp.model.modifier import Modifier, Stat
from sfrp_tui.rules.sfrp.model.state import State
from sfrp_tui.rules.sfrp.panels.special import SpecialPanel
from sfrp_tui.rules.sfrp.statuses.paralyze import Paralyze


@book.panel
class Lightning(SpecialPanel):
    name = "Lightning"
    turns = 3
    gift = f"{Paralyze.name} (panel)"
    restarts = Paralyze.name
    modifies = (Stat.SPEED,)
    help = (
        "Its creator and Elec characters gain 1 Speed, and 1 more each turn. The first attack by "
        "its occupant, and on them, each turn gains Paralyze. Paralyze restarts if it "
        "hits them again."
    )
    ruling = "The two first attacks are counted apart, and a miss uses one up. Speed is only shown."

    def modifiers(self, state: State, fighter: Fighter, stat: str) -> Iterable[Modifier]:
        if self.favours(state, fighter, traits.ELEC):
            yield Modifier(stat, self.grown(state, fighter, 1))

    def reminder(self, state: State, fighter: Fighter) -> str:
        return "It paralyzes both ways, every turn."
