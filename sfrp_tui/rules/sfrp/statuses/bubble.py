from sfrp_tui.rules.sfrp.engine.events import Reason
from sfrp_tui.rules.sfrp.engine.hooks import book
from sfrp_tui.rules.sfrp.engine.hooks.condition import Bar
from sfrp_tui.rules.sfrp.engine.hooks.status import Status
from sfrp_tui.rules.sfrp.engine.play import Play
from sfrp_tui.rules.sfrp.model import traits


@book.status
class Bubble(Status):
    name = "Bubble"
    aliases = ("Bubbled",)
    tier, turns = 3, 1
    bars = (Bar.ACTIONS,)
    weakness = traits.ELEC
    help = (
        "The victim can spend no Actions, and is weak to Elec. It ends after 1 turn, or when any "
        "damage pops it. It absorbs none of that damage."
    )
    ruling = "It lasts as Freeze does. Status damage pops it and a Harmless hit does not."

    def on_damaged(self, play: Play, who: int) -> None:
        self.end(play, who, Reason.DAMAGED)
