from sfrp_tui.rules.sfrp.engine.hooks import book
from sfrp_tui.rules.sfrp.engine.hooks.condition import Bar
from sfrp_tui.rules.sfrp.engine.hooks.use import Use
from sfrp_tui.rules.sfrp.engine.play import Play
from sfrp_tui.rules.sfrp.model import traits
from sfrp_tui.rules.sfrp.panels.special import SpecialPanel


@book.panel
class Sand(SpecialPanel):
    name = "Sand"
    weakness = traits.WIND
    bars = (Bar.CHARGING,)
    gift = "True Damage"
    help = (
        "Attacks cannot be charged, and a Basic Attack gains nothing from its charge. The first "
        "Wind attack by its occupant, and on them, each turn deals True Damage and takes no "
        "boost. They are weak to Wind, which reverts it."
    )
    ruling = "Charges already stored stay, and may be released."

    def fits(self, use: Use) -> bool:
        return use.has_trait(traits.WIND)

    def bestow(self, play: Play, use: Use) -> None:
        super().bestow(play, use)
        use.unboosted_by = self.title
