from sfrp_tui.rules.sfrp.engine.events import Reason
from sfrp_tui.rules.sfrp.engine.hooks import book
from sfrp_tui.rules.sfrp.engine.hooks.condition import Bar
from sfrp_tui.rules.sfrp.engine.hooks.effect import profile_of
from sfrp_tui.rules.sfrp.engine.hooks.hit import Hit
from sfrp_tui.rules.sfrp.engine.hooks.status import Status
from sfrp_tui.rules.sfrp.engine.play import Play
from sfrp_tui.rules.sfrp.model.strike import Strike


@book.status
class Freeze(Status):
    name = "Freeze"
    aliases = ("Frozen",)
    tier, turns = 3, 1
    bars = (Bar.ACTIONS,)
    shatterers = ("Powerful", "Break", "Destroy")
    help = (
        "The victim can spend no Actions, and is weak to attacks with Powerful, Break or Destroy. "
        "It ends after 1 turn, or when any attack strikes them."
    )
    ruling = (
        "It costs the rest of the post in which it lands and the next Response. A Harmless hit "
        "thaws it and status damage does not. Warps, Phase and standing defenses still work."
    )

    def weak_to(self, strike: Strike) -> bool:
        return any(map(profile_of(strike.effects).find, self.shatterers))

    def on_struck(self, play: Play, hit: Hit) -> None:
        self.end(play, hit.target, Reason.STRUCK)
