from sfrp_tui.core.text import listed
from sfrp_tui.rules.sfrp.engine.fighter import stats
from sfrp_tui.rules.sfrp.engine.fighter.active_conditions import statuses_on
from sfrp_tui.rules.sfrp.engine.hooks import book
from sfrp_tui.rules.sfrp.engine.hooks.condition import Bar
from sfrp_tui.rules.sfrp.engine.hooks.status import Status, refreshed
from sfrp_tui.rules.sfrp.model.fighter import Affliction, Fighter
from sfrp_tui.rules.sfrp.model.state import State


@book.status
class Poison(Status):
    name = "Poison"
    aliases = ("Poisoned",)
    tier, turns, stacks = 1, 10, 5
    harmful = True
    bars = (Bar.STATUS_TIMERS,)
    help = (
        "1% True Damage a turn for 10 turns, for each 100 max HP. While it lasts, no other status "
        "counts down. Up to 5 stacks add up; only the fifth restarts the timer."
    )
    ruling = (
        "A stack deals 1% at 100 max HP and 2% at 200. Augments, cooldowns and panels keep "
        "counting. A sixth stack does nothing."
    )

    def damage(self, state: State, fighter: Fighter) -> int:
        return max(1, stats.max_hp(state, fighter) // 100)

    def stack(self, old: Affliction, new: Affliction) -> Affliction:
        stacked = super().stack(old, new)
        return refreshed(stacked, new) if old.stacks < stacked.stacks == self.stacks else stacked

    def reminder(self, state: State, fighter: Fighter) -> str:
        held = [s.name for s in statuses_on(state, fighter) if s.timed and s is not self]
        return f"{listed(held)} will not count down until it ends." if held else ""
