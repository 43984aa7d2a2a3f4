"""Whatever acts on a fighter for a while: a status, a panel, the Noise, being a virus.

An entry overrides the few hooks that it needs. The engine calls them and names no entry.
"""

from __future__ import annotations

from collections.abc import Collection, Iterable
from enum import IntEnum, auto
from typing import TYPE_CHECKING

from sfrp_tui.rules.sfrp.engine.play import Play
from sfrp_tui.rules.sfrp.model.fighter import Fighter
from sfrp_tui.rules.sfrp.model.modifier import Modifier
from sfrp_tui.rules.sfrp.model.state import State
from sfrp_tui.rules.sfrp.model.strike import Strike

if TYPE_CHECKING:
    from sfrp_tui.rules.sfrp.engine.hooks.hit import Hit
    from sfrp_tui.rules.sfrp.engine.hooks.use import Use


class Bar(IntEnum):
    """What a condition can rule out for its bearer."""

    ACTIONS = auto()
    MOVING = auto()
    CHARGING = auto()
    PARRYING = auto()
    GUARDS = auto()
    WIDE_WARPS = auto()
    SECOND_ATTACK = auto()
    PHASE = auto()
    HEALING = auto()
    RESTORE = auto()
    STATUS_TIMERS = auto()
    BUFFS = auto()  # They count against the bearer.
    SPEED_CHANGES = auto()
    FLOATING = auto()
    LANDING = auto()  # One who can float must stay on Holes.
    PANEL_EFFECTS = auto()
    PANEL_BENEFITS = auto()
    WEAKNESS = auto()
    HARM = auto()
    MELEE = auto()
    MULTI_TARGET_HITS = auto()
    UNDERSHIRT_CUTTING = auto()
    RECOVERY = auto()  # No cooldown, charge or once-a-turn limit holds its attacks back.


MODIFIED: set[str] = set()  # By any entry. Only what players define changes the other stats.


class Condition:
    name: str
    help: str
    ruling = ""
    bars: Collection[Bar] = ()
    modifies: Collection[str] = ()  # Stats.
    weakness = ""  # A trait.
    panel_strength = 1
    restarts = ""  # A status whose timer starts again if it hits the bearer again.

    def __init_subclass__(cls) -> None:
        MODIFIED.update(cls.modifies)

    @property
    def title(self) -> str:
        """How a message names it."""
        return self.name

    def barred(self, state: State, fighter: Fighter) -> Collection[Bar]:
        return self.bars

    def modifiers(self, state: State, fighter: Fighter, stat: str) -> Iterable[Modifier]:
        """Its changes to one of the stats that it `modifies`."""
        return ()

    def action_cap(self, fighter: Fighter) -> int | None:
        """The most Actions that the bearer has left, if this limits them."""
        return None

    def weak_to(self, strike: Strike) -> bool:
        return bool(self.weakness) and strike.has_trait(self.weakness)

    def reminder(self, state: State, fighter: Fighter) -> str:
        """Whatever the player must apply by hand."""
        return ""

    def restrict(self, play: Play, use: Use) -> None:
        """The bearer is about to use an attack, which may lose effects here."""

    def on_attack(self, play: Play, use: Use) -> None:
        """The bearer declares an attack, which may gain effects or targets here."""

    def on_targeted(self, play: Play, who: int, use: Use) -> None:
        """The same for an attack on the bearer. A change reaches this target's copy alone."""

    def shape_dealt(self, play: Play, hit: Hit) -> None:
        """A hit by the bearer is about to meet mitigation."""

    def shape_taken(self, play: Play, hit: Hit) -> None:
        """A hit on the bearer is about to meet mitigation."""

    def on_landed(self, play: Play, hit: Hit) -> None:
        """The bearer has hit someone."""

    def on_struck(self, play: Play, hit: Hit) -> None:
        """The bearer has been hit, even for nothing or fatally. New statuses come after."""

    def on_damaged(self, play: Play, who: int) -> None:
        """The bearer has lost HP."""

    def on_healed(self, play: Play, who: int, amount: int) -> None:
        """The bearer has been healed."""

    def on_moved(self, play: Play, who: int) -> None:
        """The bearer has spent Actions on a move."""

    def recur(self, play: Play, who: int) -> None:
        """Upkeep, before any damage."""

    def harm(self, play: Play, who: int) -> None:
        """Upkeep's damage."""

    def mend(self, play: Play, who: int) -> None:
        """Upkeep's healing."""

    def on_close(self, play: Play, who: int) -> None:
        """The bearer's Action stage has ended."""
