from collections.abc import Iterable

from sfrp_tui.rules.sfrp.engine import events
from sfrp_tui.rules.sfrp.engine.hooks import book
from sfrp_tui.rules.sfrp.engine.hooks.effect import read_effect
from sfrp_tui.rules.sfrp.engine.hooks.use import Use
from sfrp_tui.rules.sfrp.engine.play import Play
from sfrp_tui.rules.sfrp.model import traits
from sfrp_tui.rules.sfrp.model.fighter import Fighter
from sfrp_tui.rules.sfrp.model.modifier import Modifier, Stat
from sfrp_tui.rules.sfrp.model.state import State
from sfrp_tui.rules.sfrp.panels.special import SpecialPanel


@book.panel
class Water(SpecialPanel):
    name = "Water"
    weakness = traits.ELEC
    gift = "Hits All"
    modifies = (Stat.EVADES,)
    help = (
        "Its creator and Aqua characters evade one more attack with each Warp. The first Elec "
        "attack by its occupant, and on them, each turn hits everyone on Water. They are weak to "
        "Elec, which reverts it."
    )
    ruling = "The attack spreads to the attacker's enemies only."

    def modifiers(self, state: State, fighter: Fighter, stat: str) -> Iterable[Modifier]:
        if self.favours(state, fighter, traits.AQUA):
            yield Modifier(stat, 1)

    def fits(self, use: Use) -> bool:
        return use.has_trait(traits.ELEC)

    def bestow(self, play: Play, use: Use) -> None:
        wet = [e.id for e in play.state.enemies(play[use.user]) if e.panel == self.name]
        if wet:
            use.targets += (who for who in wet if who not in use.targets)
            super().bestow(play, use)

    def on_targeted(self, play: Play, who: int, use: Use) -> None:
        super().on_targeted(play, who, use)
        # Whoever it spread to meets it as Hits All, even if it is not the first on them.
        if events.EffectGained(self.gift, self.title) in use.notes:
            use.put(read_effect(self.gift))
