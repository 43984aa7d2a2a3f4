from sfrp_tui.rules.sfrp.engine.events import Reason
from sfrp_tui.rules.sfrp.engine.hooks import book
from sfrp_tui.rules.sfrp.engine.hooks.hit import Hit
from sfrp_tui.rules.sfrp.engine.hooks.status import Status, refreshed
from sfrp_tui.rules.sfrp.engine.play import Play
from sfrp_tui.rules.sfrp.model import traits
from sfrp_tui.rules.sfrp.model.fighter import Affliction, Fighter
from sfrp_tui.rules.sfrp.model.state import State


@book.status
class Burn(Status):
    name = "Burn"
    aliases = ("Burned", "Burning")
    tier, turns, stacks = 2, 3, 5
    harmful = True
    weakness = traits.AQUA
    help = (
        "2% True Damage a turn for 3 turns. Up to 5 stacks add up, and each restarts the timer. "
        "The victim is weak to Aqua, and each point of Aqua damage takes a turn off."
    )
    ruling = "It first hurts in the victim's next post."

    def damage(self, state: State, fighter: Fighter) -> int:
        return 2

    def stack(self, old: Affliction, new: Affliction) -> Affliction:
        return refreshed(super().stack(old, new), new)

    def on_struck(self, play: Play, hit: Hit) -> None:
        if hit.lost and self.weak_to(hit.strike):
            self.shorten(play, hit.target, hit.lost, Reason.STRUCK_BY_WEAKNESS)
