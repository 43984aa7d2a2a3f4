"""Choices with a few words on what each would do. Every one comes from trying the command."""

from collections.abc import Callable, Iterable

from attrs import evolve

from sfrp_tui.core.choices import Choice, Menu, Submenu
from sfrp_tui.core.names import quoted
from sfrp_tui.core.play import Outcome
from sfrp_tui.core.text import counted
from sfrp_tui.rules.sfrp.engine import stats
from sfrp_tui.rules.sfrp.engine.effect import OWN, profile_of
from sfrp_tui.rules.sfrp.model.fighter import Fighter
from sfrp_tui.rules.sfrp.model.modifier import Stat
from sfrp_tui.rules.sfrp.model.sheet import Sheet
from sfrp_tui.rules.sfrp.model.state import State
from sfrp_tui.rules.sfrp.present import forecast

Preview = Callable[[Outcome[State]], str]
Offer = Callable[[State, str, str, Preview | None], Choice]


class Chooser:
    """Makes choices for one fighter at one moment."""

    def __init__(self, offer: Offer, state: State, fighter: Fighter | None) -> None:
        self._offer, self.state, self._fighter = offer, state, fighter

    @property
    def fighter(self) -> Fighter:
        return self._fighter or self.state[self.state.poster]

    @property
    def sheet(self) -> Sheet:
        return self.state.sheet(self.fighter)

    def at(self, state: State, fighter: Fighter | None = None) -> "Chooser":
        return Chooser(self._offer, state, fighter)

    def command(self, text: str) -> str:
        return f"as {quoted(self._fighter.name)} {text}" if self._fighter else text

    def choice(self, label: str, command: str, preview: Preview | None = None) -> Choice:
        choice = self._offer(self.state, label, self.command(command), preview or told)
        return evolve(choice, actor=self._fighter.name) if self._fighter else choice

    def answer(self, label: str, command: str) -> Choice:
        return self.choice(label, command, self._answered)

    def attack(self, label: str, command: str) -> Choice:
        return self.choice(label, command, self._declared)

    def _answered(self, outcome: Outcome[State]) -> str:
        before, after = self.state, outcome.state
        old, new = self.fighter, after[self.fighter.id]
        parts = [f"HP {old.hp} -> {new.hp}" if old.hp != new.hp else "no damage"]
        parts += ["defeated"] * (not new.standing)
        parts += (f"{s.damage}% back" for s in after.pending if s.id >= before.next_id)
        parts += (
            f"{g.name} {g.hp} -> {(new.guard(g.name) or evolve(g, hp=0)).hp}"
            for g in old.guards
            if g not in new.guards
        )
        for stat, noun in ((Stat.WARPS, "Warp"), (Stat.UNDERSHIRTS, "Undershirt")):
            if spent := stats.left(before, old, stat) - stats.left(after, new, stat):
                parts.append(f"spends {counted(spent, noun)}")
        parts += dict.fromkeys(s.name for s in new.statuses if not old.status(s.name))
        lost = sum(c.count for c in old.charges.values()) > sum(
            c.count for c in new.charges.values()
        )
        parts += ["loses a charge"] * (lost and "parry" not in outcome.recorded)
        for ending, note in (("phased.", "phased"), ("cancelled with its chain.", "cancelled")):
            if number := sum(line.endswith(ending) for line in outcome.lines):
                parts.append(f"{number} {note}")
        parts += ["enter Phase"] * bool(set(new.phase) - set(old.phase))
        return ", ".join(parts)

    def _declared(self, outcome: Outcome[State]) -> str:
        state = outcome.state
        made = [strike for strike in state.pending if strike.id >= self.state.next_id]
        if not made or made[0].kind == "support":
            return told(outcome)
        own = [strike for strike in made if strike.target == made[0].target]
        damage = "+".join(str(strike.damage) for strike in own)
        names = [
            e.rule.name if e.rule.name != OWN else e.text
            for e in profile_of(made[0].effects).effects
        ]
        fates = [fate for fate in forecast.forecast(state) if fate.strike.id >= self.state.next_id]
        parts = (f"{damage}%", forecast.describe(state, fates), ", ".join(names))
        return " · ".join(filter(None, parts))


def told(outcome: Outcome[State]) -> str:
    return " ".join(outcome.lines)


def submenu(label: str, preview: str, title: str, make: Callable[[], Iterable[Choice]]) -> Choice:
    return Choice(label, preview=preview, ask=Submenu(lambda: Menu(title, tuple(make()))))
