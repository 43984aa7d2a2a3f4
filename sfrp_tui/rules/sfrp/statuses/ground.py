from sfrp_tui.rules.sfrp.engine.fighter import terrain
from sfrp_tui.rules.sfrp.engine.hooks import book
from sfrp_tui.rules.sfrp.engine.hooks.condition import Bar
from sfrp_tui.rules.sfrp.engine.hooks.status import Passing
from sfrp_tui.rules.sfrp.engine.play import Play


@book.status
class Grounded(Passing):
    name = "Ground"
    aliases = ("Grounded",)
    bars = (Bar.FLOATING,)
    help = (
        "For the rest of the turn the victim cannot use Holes or ignore panels. "
        "If they are on Holes, they move to a panel of their choice for free."
    )
    ruling = "It lasts until the victim's post closes. They land on Null, with one free move."

    def on_land(self, play: Play, who: int) -> None:
        terrain.bring_down(play, who)
