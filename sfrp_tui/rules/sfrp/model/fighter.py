"""One combatant as they stand now.

A timer runs from the post after it is set. So each is born `new`, and skips its first tick.
"""

from collections.abc import Mapping
from typing import Literal

from attrs import field

from sfrp_tui.core.battle.differences import RUNNING_TOTAL
from sfrp_tui.core.frozen import frozen
from sfrp_tui.rules.sfrp.model.modifier import Modifier
from sfrp_tui.rules.sfrp.model.setup import NULL_PANEL
from sfrp_tui.rules.sfrp.model.virus import Virus

GuardKind = Literal["Shield", "Barrier", "Aura", "Obstacle", "Summon"]


@frozen
class Affliction:
    """A status on a fighter."""

    name: str
    turns: int
    tier: int
    stacks: int = 1
    new: bool = True
    new_stacks: int = 1  # Added in this post, and so harmless until the next.
    early: bool = False  # Gained between its bearer's posts, so it is still new in the next.
    sealed: bool = False  # Restore cannot touch it before its bearer's next turn.
    origins: tuple[int, ...] = ()  # The uses behind it, for Mandatory Cooldowns.
    cause: str = ""  # The attack that gave it.
    marks: Mapping[str, int] = field(factory=dict)  # Whatever its entry needs to count.


@frozen
class Augment:
    """A modifier with a source and a duration."""

    modifier: Modifier
    source: str
    turns: int  # 0 lasts for the battle.
    tier: int = 1
    new: bool = True
    origin: int = 0
    early: bool = False  # As for an Affliction.


@frozen
class Cooldown:
    turns: int
    new: bool = True
    waits_for: int = 0  # A use whose effects must end before this starts to count.
    opening: bool = False  # A Giga Attack's, at the start of the battle.


@frozen
class Charge:
    count: int
    paid_on: int  # The turn of the latest payment.
    held_on: int = 0  # The turn of the latest payment that must be held.


@frozen
class Guard:
    """A standing defense with HP of its own."""

    name: str
    kind: GuardKind
    hp: int
    sturdy: bool = False  # Unbreakable or Uncuttable.
    origin: int = 0


@frozen
class Rebound:
    attack: str
    points: int
    turns: int
    due: bool = False


@frozen
class Ground:
    """The panel under one fighter. A natural one has no timer."""

    panel: str = NULL_PANEL
    turns: int = 0
    age: int = 0
    creator: int | None = None
    beneath: str = NULL_PANEL
    new: bool = False
    shaken: int = 0  # Outside attempts to change it that it has withstood.


@frozen
class Shove:
    """A change of place that an attack caused. It waits until the whole volley is answered."""

    kind: Literal["lay", "lay all", "revert", "push", "pull", "fall"]
    by: int
    panel: str = ""  # For a push or a pull, empty if the panel stays.
    melee: bool = False  # A pull ends in melee.


@frozen
class Phase:
    """It holds for the Action that starts at `beat`, on the joint clock of its bearer's enemies."""

    beat: int = -1


@frozen
class Tally:
    """What a fighter has spent and met since their post last opened."""

    actions: int = 0
    bonus_actions: int = 0
    defense_actions: int = 0
    moves: int = 0
    charge_points: int = 0
    granted: int = 0  # Actions added or taken away by an override.
    used: tuple[str, ...] = ()  # Attacks, parries included.
    aimed_at: tuple[int, ...] = ()
    attacks: int = 0  # Declared at someone. A parry is not one.
    previous: str = ""  # The attack that the latest Action was spent on.
    ended_by: str = ""  # The attack that had to be the last Action.
    spare_evades: int = 0
    sacrificed: int = 0  # HP that cannot be healed before the next turn.
    marks: Mapping[str, int] = field(factory=dict)  # By the keys in `marks`.

    @property
    def spent(self) -> int:
        return self.actions + self.bonus_actions + self.defense_actions


@frozen
class Fighter:
    id: int
    name: str
    side: int
    hp: int = field(metadata=RUNNING_TOTAL)
    hp_known: bool = True  # If not, as for a guest, `hp` falls from 0 as damage is dealt.
    fate: Literal["fighting", "defeated", "forfeited"] = "fighting"
    turn: int = 0  # Own posts begun.
    clock: int = 0  # Actions that have passed, as Phase counts them.
    tally: Tally = Tally()
    base: Mapping[str, int] = field(factory=dict)  # Stats that an override has replaced.
    spent: Mapping[str, int] = field(factory=dict)  # Warps and Undershirts.
    counters: Mapping[str, int] = field(factory=dict)  # Those that are not full.
    forms: Mapping[str, int] = field(factory=dict)  # Turns left, or 0 for no limit.
    added: tuple[str, ...] = ()  # Abilities given in the battle, which their file lacks.
    statuses: tuple[Affliction, ...] = ()
    augments: tuple[Augment, ...] = ()
    natural_cooldowns: Mapping[str, int] = field(factory=dict)  # The turn each ends on.
    cooldowns: Mapping[str, Cooldown] = field(factory=dict)
    charges: Mapping[str, Charge] = field(factory=dict)
    uses: Mapping[str, int] = field(factory=dict)  # Multi-Use stacks gone.
    rebounds: tuple[Rebound, ...] = ()
    guards: tuple[Guard, ...] = ()
    phase: tuple[Phase, ...] = ()
    ground: Ground = Ground()
    shoves: tuple[Shove, ...] = ()
    free_move: bool = False  # The ground gave way, so one change of panel costs nothing.
    melee: tuple[int, ...] = ()
    may_chase: tuple[int, ...] = ()
    beside: tuple[int, ...] = ()  # An id once for each turn, up to two, on the same panel type.
    hand: tuple[str, ...] = ()
    slotted: int = 0
    may_slot: bool = False
    played: tuple[str, ...] = ()  # In the whole battle.
    virus: Virus | None = None

    @property
    def standing(self) -> bool:
        return self.fate == "fighting"

    @property
    def panel(self) -> str:
        return self.ground.panel

    def status(self, name: str) -> Affliction | None:
        for status in self.statuses:
            if status.name == name:
                return status
        return None

    def guard(self, name: str) -> Guard | None:
        return next((guard for guard in self.guards if guard.name == name), None)

    def marked(self, key: str) -> int:
        return self.tally.marks.get(key, 0)
