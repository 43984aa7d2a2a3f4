from collections.abc import Collection

from sfrp_tui.rules.sfrp.engine.hooks import book
from sfrp_tui.rules.sfrp.engine.hooks.condition import Bar
from sfrp_tui.rules.sfrp.engine.hooks.use import Use
from sfrp_tui.rules.sfrp.model import marks, traits
from sfrp_tui.rules.sfrp.model.fighter import Fighter
from sfrp_tui.rules.sfrp.model.state import State
from sfrp_tui.rules.sfrp.panels.special import SpecialPanel
from sfrp_tui.rules.sfrp.statuses.freeze import Freeze


@book.panel
class Snow(SpecialPanel):
    name = "Snow"
    weakness = traits.FIRE
    gift, for_basic = Freeze.name, True
    help = (
        "Anyone without Aqua enters Phase only once a turn. The first Basic Attack by its "
        "occupant, and on them, each turn gains Freeze. They are weak to Fire, which reverts it."
    )
    ruling = "This Freeze keeps to its natural cooldown, unlike that of Ice."

    def fits(self, use: Use) -> bool:
        return use.attack.basic

    def barred(self, state: State, fighter: Fighter) -> Collection[Bar]:
        spent = fighter.marked(marks.PHASED) and not state.sheet(fighter).has_trait(traits.AQUA)
        return (Bar.PHASE,) if spent else ()
