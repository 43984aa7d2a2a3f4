from sfrp_tui.rules.sfrp.engine.fighter import health
from sfrp_tui.rules.sfrp.engine.hooks import book
from sfrp_tui.rules.sfrp.engine.play import Play
from sfrp_tui.rules.sfrp.model import traits
from sfrp_tui.rules.sfrp.panels.special import SpecialPanel


@book.panel
class Grass(SpecialPanel):
    name = "Grass"
    weakness = traits.FIRE
    toughness = 2
    help = (
        "Its creator and Wood characters heal 3% a turn, and 3% more each turn. Anyone else needs "
        "two effects to change it. Its occupant is weak to Fire, which reverts it."
    )
    ruling = "One Fire hit is enough. A natural panel stays at 3%."

    def mend(self, play: Play, who: int) -> None:
        state, fighter = play.state, play[who]
        if self.recurs(fighter) and self.favours(state, fighter, traits.WOOD):
            health.regenerate(play, who, self.grown(state, fighter, 3), self.title)
