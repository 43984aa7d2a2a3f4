from attrs import evolve

from sfrp_tui.core.text import counted
from sfrp_tui.rules.sfrp.engine import events
from sfrp_tui.rules.sfrp.engine.events import Reason
from sfrp_tui.rules.sfrp.engine.fighter import health
from sfrp_tui.rules.sfrp.engine.hooks import book
from sfrp_tui.rules.sfrp.engine.hooks.effect import MOST
from sfrp_tui.rules.sfrp.engine.hooks.status import Dose, Status
from sfrp_tui.rules.sfrp.engine.play import Play
from sfrp_tui.rules.sfrp.model.damage import Damage, level_below
from sfrp_tui.rules.sfrp.model.fighter import Affliction, Fighter
from sfrp_tui.rules.sfrp.model.state import State

_MOST = Damage.from_text("Modest").points
_NEXT, _LAST = "next", "last"


@book.status
class Bleed(Status):
    """Each wound is an affliction of its own. Its `turns` are the ticks that it has left."""

    name = "Bleed"
    aliases = ("Bleeding",)
    tier, turns, stacks = 2, 5, 99
    timed = False
    harmful = True
    help = (
        "True Damage each turn equal to the attack's, up to 7%, falling a Full level each time "
        "until it is gone. Wounds from different attacks add up. Healing as large as the turn's "
        "bleeding cures it."
    )
    ruling = "It starts from the HP really lost. One heal must cover all of the turn's bleeding."

    def affliction(self, state: State, dose: Dose) -> Affliction:
        amount = _MOST if dose.damage is None else min(dose.damage, _MOST)
        return evolve(super().affliction(state, dose), turns=_ticks(amount), marks={_NEXT: amount})

    def land(self, play: Play, who: int, new: Affliction, dose: Dose) -> bool:
        same = self.is_full(play[who], new.cause)
        if same or not new.turns:
            cause = events.OpenWound(new.cause) if same else Reason.NO_HP_LOST
            play.tell(events.Resisted(who, self.name, cause))
            return False
        play.update(who, statuses=(*play[who].statuses, new))
        play.tell(events.StatusLanded(who, new))
        return True

    def is_full(self, fighter: Fighter, cause: str) -> bool:
        return any(wound.cause == cause != "" for wound in self._wounds(fighter))

    def harm(self, play: Play, who: int) -> None:
        for wound in (each for each in self._wounds(play[who]) if not each.new):
            amount = wound.marks.get(_NEXT, 0)
            lower = level_below(amount)
            closing = evolve(wound, turns=_ticks(lower), marks={_NEXT: lower, _LAST: amount})
            self.replace(play, who, wound, closing if lower else None)
            health.suffer(play, who, amount, self.name)
            if not lower and play[who].standing:
                play.tell(events.StatusEnded(who, self.name))

    def on_healed(self, play: Play, who: int, amount: int) -> None:
        wounds = self._wounds(play[who])
        bled = sum(wound.marks.get(_LAST, wound.marks.get(_NEXT, 0)) for wound in wounds)
        if amount >= bled and not any(wound.sealed for wound in wounds):
            self.end(play, who, Reason.HEALED)

    def restate(self, play: Play, who: int, field: str, number: int) -> None:
        if field == "stacks":
            wounds = (self._wounds(play[who]) * number)[:number]
            others = (status for status in play[who].statuses if status.name != self.name)
            play.update(who, statuses=(*others, *(evolve(wound, new=False) for wound in wounds)))
            return
        amount = min(_MOST, Damage(min(number, MOST)).points)
        self.alter(play, who, new=False, turns=_ticks(amount), marks={_NEXT: amount})

    def describe(self, own: Affliction) -> str:
        return f"{own.marks.get(_NEXT, 0)}% next, {counted(own.turns, 'turn')}"

    def _wounds(self, fighter: Fighter) -> list[Affliction]:
        return [status for status in fighter.statuses if status.name == self.name]


def _ticks(amount: int) -> int:
    return 1 + _ticks(level_below(min(amount, _MOST))) if amount > 0 else 0
