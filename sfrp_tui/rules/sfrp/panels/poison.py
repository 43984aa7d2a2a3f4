from collections.abc import Collection

from sfrp_tui.rules.sfrp.engine.hooks import book
from sfrp_tui.rules.sfrp.engine.hooks.condition import Bar
from sfrp_tui.rules.sfrp.engine.play import Play
from sfrp_tui.rules.sfrp.model import traits
from sfrp_tui.rules.sfrp.model.fighter import Fighter
from sfrp_tui.rules.sfrp.model.state import State
from sfrp_tui.rules.sfrp.panels.special import SpecialPanel
from sfrp_tui.rules.sfrp.statuses import poison


@book.panel
class Poison(SpecialPanel):
    name = "Poison"
    help = (
        "No status counts down here. Anyone without Toxin gains a stack of Poison each turn, "
        "and can be neither healed nor cleansed."
    )
    ruling = "Poison's own timer stops too. The stacks ignore its natural cooldown."

    def barred(self, state: State, fighter: Fighter) -> Collection[Bar]:
        if state.sheet(fighter).has_trait(traits.TOXIN):
            return (Bar.STATUS_TIMERS,)
        return (Bar.STATUS_TIMERS, Bar.HEALING, Bar.RESTORE)

    def recur(self, play: Play, who: int) -> None:
        if self.recurs(play[who]) and not play.sheet(who).has_trait(traits.TOXIN):
            self.inflict(play, who, poison.Poison.name)
