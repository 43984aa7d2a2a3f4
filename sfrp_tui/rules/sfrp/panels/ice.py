from collections.abc import Collection

from sfrp_tui.rules.sfrp.engine.hooks import book
from sfrp_tui.rules.sfrp.engine.hooks.condition import Bar
from sfrp_tui.rules.sfrp.engine.hooks.use import Use
from sfrp_tui.rules.sfrp.model import traits
from sfrp_tui.rules.sfrp.model.fighter import Fighter
from sfrp_tui.rules.sfrp.model.state import State
from sfrp_tui.rules.sfrp.panels.special import SpecialPanel
from sfrp_tui.rules.sfrp.statuses.freeze import Freeze


@book.panel
class Ice(SpecialPanel):
    name = "Ice"
    weakness = traits.AQUA
    gift = f"{Freeze.name} (panel)"
    help = (
        "Anyone without Aqua is held at their base Speed. The first Aqua attack by its occupant, "
        "and on them, each turn gains Freeze. They are weak to Aqua, which reverts it."
    )
    ruling = "The weakness to Aqua is applied as printed. Use `set NAME panel` to keep the Ice."

    def fits(self, use: Use) -> bool:
        return use.has_trait(traits.AQUA)

    def barred(self, state: State, fighter: Fighter) -> Collection[Bar]:
        return () if state.sheet(fighter).has_trait(traits.AQUA) else (Bar.SPEED_CHANGES,)
