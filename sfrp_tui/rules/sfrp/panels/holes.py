from sfrp_tui.rules.sfrp.engine.events import Reason
from sfrp_tui.rules.sfrp.engine.hooks import book
from sfrp_tui.rules.sfrp.engine.hooks.effect import read_effect
from sfrp_tui.rules.sfrp.engine.hooks.panel import Panel
from sfrp_tui.rules.sfrp.engine.hooks.use import Use
from sfrp_tui.rules.sfrp.engine.play import Play
from sfrp_tui.rules.sfrp.model import traits


@book.panel
class Holes(Panel):
    name = "Holes"
    aliases = ("Hole",)
    empty = True
    help = (
        "Only Air Shoes can use them, and with those they are always there. New Holes replace "
        "every panel of the type that they fall on. Attacks without the Break trait lose their "
        "Breakers; one with it may swap its Basic Breakers for an Intermediate one."
    )
    ruling = "This affects attacks made from Holes. To swap, add the Breaker: attack Axe [Homing]"

    def restrict(self, play: Play, use: Use) -> None:
        if not use.has_trait(traits.BREAK):
            use.lose(self.title, lambda effect: effect.rule.breaker)
        elif any(read_effect(text).rule.breaker == 2 for text in use.order.effects):
            use.lose(Reason.SWAPPED_ON_HOLES, lambda effect: effect.rule.breaker == 1)
