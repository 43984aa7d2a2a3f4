from collections.abc import Collection

from sfrp_tui.rules.sfrp.engine import events
from sfrp_tui.rules.sfrp.engine.events import Chore
from sfrp_tui.rules.sfrp.engine.fighter import terrain
from sfrp_tui.rules.sfrp.engine.hooks import book
from sfrp_tui.rules.sfrp.engine.hooks.condition import Bar
from sfrp_tui.rules.sfrp.engine.hooks.status import Status
from sfrp_tui.rules.sfrp.engine.play import Play
from sfrp_tui.rules.sfrp.model import marks
from sfrp_tui.rules.sfrp.model.fighter import Fighter, Shove
from sfrp_tui.rules.sfrp.model.state import State


class Gravity(Status):
    group = "Gravity"
    tier, turns = 3, 3


@book.status
class StrongGravity(Gravity):
    name = "Strong Gravity"
    aliases = ("Gravity",)
    bars = (Bar.MOVING, Bar.WIDE_WARPS, Bar.FLOATING)
    panel_strength = 2
    help = (
        "For 3 turns the victim cannot spend Actions to move, and each Warp evades one attack. "
        "Air and Float Shoes stop working; on anyone without them, panels are twice as strong."
    )
    ruling = (
        "The two Gravities exclude each other and share a natural cooldown. The tracker doubles a "
        "panel's stacks, healing and damage boost, and leaves anything else to the players."
    )

    def on_land(self, play: Play, who: int) -> None:
        terrain.bring_down(play, who)

    def reminder(self, state: State, fighter: Fighter) -> str:
        panel = book.PANELS[fighter.panel]
        if panel.plain or terrain.strength(state, fighter) == 1:
            return ""
        return f"{panel.name}'s stacks, healing and boost are doubled. Double the rest by hand."


@book.status
class WeakGravity(Gravity):
    name = "Weak Gravity"
    help = (
        "For 3 turns each move drifts as if by a Tier 1 Wind, and in a turn with a move no panel "
        "affects the victim. With Air or Float Shoes they can use only Holes."
    )
    ruling = "The drift has no stated direction, so it is a reminder."

    def barred(self, state: State, fighter: Fighter) -> Collection[Bar]:
        return (Bar.LANDING, Bar.PANEL_EFFECTS) if fighter.marked(marks.MOVED) else (Bar.LANDING,)

    def on_land(self, play: Play, who: int) -> None:
        sheet, void = play.sheet(who), terrain.the_void()
        if (sheet.air_shoes or sheet.float_shoes) and play[who].panel != void:
            play.update(who, shoves=(*play[who].shoves, Shove("push", who, void)))

    def on_end(self, play: Play, who: int) -> None:
        terrain.fall(play, who)

    def on_moved(self, play: Play, who: int) -> None:
        play.tell(events.Reminded(who, Chore.DRIFT, source=self.name))

    def reminder(self, state: State, fighter: Fighter) -> str:
        return "Each move also drifts into or out of melee. Record it with `set NAME melee`."
