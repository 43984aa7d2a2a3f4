from attrs import evolve

from sfrp_tui.rules.sfrp.engine import events
from sfrp_tui.rules.sfrp.engine.attack import guards
from sfrp_tui.rules.sfrp.engine.hooks import book
from sfrp_tui.rules.sfrp.engine.hooks.condition import Bar
from sfrp_tui.rules.sfrp.engine.hooks.panel import Panel
from sfrp_tui.rules.sfrp.engine.play import Play


@book.panel
class GuardNull(Panel):
    name = "Guard Null"
    bars = (Bar.GUARDS,)
    least_to_leave = 3
    help = (
        "It destroys its occupant's Shields, Obstacles, Auras and Barriers, and none can be "
        "raised on it. Leaving takes at least 3 Actions, however it is done."
    )
    ruling = (
        "That goes for a chase, for Advancing and for laying another panel under oneself. "
        "No Wind can blow anyone off it."
    )

    def on_arrive(self, play: Play, who: int) -> None:
        for guard in play[who].guards:
            if guard.kind != "Summon":
                guards.set_guard(play, who, evolve(guard, hp=0))
                play.tell(events.GuardDestroyed(who, guard.name, self.title))
