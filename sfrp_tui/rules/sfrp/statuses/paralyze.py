from sfrp_tui.rules.sfrp.engine import events
from sfrp_tui.rules.sfrp.engine.events import Reason
from sfrp_tui.rules.sfrp.engine.fighter import actions
from sfrp_tui.rules.sfrp.engine.hooks import book
from sfrp_tui.rules.sfrp.engine.hooks.hit import Hit
from sfrp_tui.rules.sfrp.engine.hooks.status import Status
from sfrp_tui.rules.sfrp.engine.play import Play
from sfrp_tui.rules.sfrp.model import marks
from sfrp_tui.rules.sfrp.model.fighter import Affliction, Fighter

_REGAINED, _SPENT_BEFORE, _LANDED_ON = "regained", "spent_before", "landed_on"


@book.status
class Paralyze(Status):
    name = "Paralyze"
    aliases = ("Paralysis", "Paralyzed", "Paralyse")
    tier, turns = 3, 2
    help = (
        "The victim loses every Action, and gets one back for each whole attack that hits them. "
        "It ends after 2 turns, or once all are back."
    )
    ruling = (
        "Regained Actions can be used at once and refill next turn. The hit that brought it does "
        "not count. An attack counts once, however many hits it has, and so does each of a Combo."
    )

    def on_land(self, play: Play, who: int) -> None:
        fighter = play[who]
        self.alter(play, who, marks={_SPENT_BEFORE: fighter.tally.spent, _LANDED_ON: fighter.turn})

    def action_cap(self, fighter: Fighter) -> int | None:
        own = fighter.status(self.name)
        counts = own.marks if own else {}
        before = counts.get(_SPENT_BEFORE, 0) if counts.get(_LANDED_ON) == fighter.turn else 0
        return counts.get(_REGAINED, 0) - (fighter.tally.spent - before)

    def on_struck(self, play: Play, hit: Hit) -> None:
        who, strike = hit.target, hit.strike
        own = play[who].status(self.name)
        if not own or strike.repeat or strike.use in own.origins:
            return
        # Two halves are one attack.
        if not play.first(who, marks.key(marks.REGAINED, strike.action)):
            return
        if self.add_mark(play, who, _REGAINED) >= actions.pool(play.state, play[who])[0]:
            self.end(play, who, Reason.STRUCK)
        else:
            play.tell(events.ActionRegained(who, self.name))

    def describe(self, own: Affliction) -> str:
        regained = own.marks.get(_REGAINED, 0)
        return super().describe(own) + (f", {regained} regained" if regained else "")
