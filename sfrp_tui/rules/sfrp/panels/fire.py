from collections.abc import Iterable

from sfrp_tui.rules.sfrp.engine.hooks import book
from sfrp_tui.rules.sfrp.engine.play import Play
from sfrp_tui.rules.sfrp.model import traits
from sfrp_tui.rules.sfrp.model.fighter import Fighter
from sfrp_tui.rules.sfrp.model.modifier import Modifier, Stat
from sfrp_tui.rules.sfrp.model.state import State
from sfrp_tui.rules.sfrp.panels.special import SpecialPanel
from sfrp_tui.rules.sfrp.statuses.burn import Burn


@book.panel
class Fire(SpecialPanel):
    name = "Fire"
    weakness = traits.AQUA
    modifies = (Stat.DAMAGE,)
    help = (
        "Its creator and Fire characters deal 2% more, and 2% more again each turn. Anyone "
        "without Fire gains a stack of Burn each turn. Its occupant is weak to Aqua, "
        "which reverts it."
    )
    ruling = (
        "The gain is a static boost. A creator without Fire still burns, whatever Burn's natural "
        "cooldown. A natural panel stays at 2%."
    )

    def modifiers(self, state: State, fighter: Fighter, stat: str) -> Iterable[Modifier]:
        if self.favours(state, fighter, traits.FIRE):
            yield Modifier(stat, self.grown(state, fighter, 2))

    def recur(self, play: Play, who: int) -> None:
        if self.recurs(play[who]) and not play.sheet(who).has_trait(traits.FIRE):
            self.inflict(play, who, Burn.name)
