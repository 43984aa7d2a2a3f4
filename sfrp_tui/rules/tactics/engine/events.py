"""What happens in a battle, as facts. Units, skills and conditions go by their names."""

from enum import Enum, StrEnum, auto
from math import prod

from sfrp_tui.core.command.events import Event
from sfrp_tui.core.frozen import frozen
from sfrp_tui.core.view.board import Square
from sfrp_tui.kit.roster import Overwrote
from sfrp_tui.rules.tactics.model.sheet import Stat
from sfrp_tui.rules.tactics.model.state import Act, Boost, Held, Strike


class Why(Enum):
    """A cause that has no name of its own, as a condition or a skill has."""

    HIT = auto()
    CRITICAL_HIT = auto()
    DODGE = auto()
    NARROW_DODGE = auto()
    BLOCK = auto()
    DEFLECT = auto()
    PARRY = auto()
    PERFECT_PARRY = auto()
    BACK_ATTACK = auto()
    OVERPOWERED = auto()
    BATTLE_FATIGUE = auto()
    SPENT_COMBO = auto()
    FAILED_RHETORIC = auto()
    REST = auto()
    CALM = auto()
    KILL = auto()
    RISING = auto()
    REVIVED = auto()


Cause = Why | Event | str


class Did(Enum):
    """The kinds of Incident."""

    # What a unit pays for.
    ATTACK = auto()
    FLURRY = auto()
    USE = auto()
    BEGIN = auto()
    THROW = auto()
    TURN = auto()
    TURN_AROUND = auto()
    WALK = auto()
    RUN = auto()
    JUMP = auto()
    HIDE = auto()
    LISTEN = auto()
    SCAN = auto()
    SMELL = auto()
    PICK_UP = auto()
    TOUCH = auto()
    # The way of a strike.
    RUSH = auto()
    LASH_OUT = auto()
    RELEASE = auto()
    LOSE_SKILL = auto()
    FALL_SHORT = auto()
    FLANK = auto()
    BE_SLOWER = auto()
    MISS = auto()
    EVADE = auto()
    AVOID = auto()
    SIDESTEP = auto()
    STAY_IN_FRONT = auto()
    HANG = auto()
    HIT_CRITICALLY = auto()
    # What comes of it.
    RESIST = auto()
    KNOCK_DOWN = auto()
    FLY = auto()
    LACK_ROOM = auto()
    COLLIDE = auto()
    HIT_WALL = auto()
    SPOIL = auto()
    BREAK_FREE = auto()
    OPEN_UP = auto()
    DROP_WEAPON = auto()
    NICK = auto()
    LOSE_FINGER = auto()
    LOSE_THUMB = auto()
    LOSE_TURN = auto()
    SPILL = auto()
    IGNITE = auto()
    # The senses.
    VANISH = auto()
    STAND_OUT = auto()
    MAKE_NOISE = auto()
    LEAVE_TRAIL = auto()
    FIND_NOTHING = auto()
    # What is left to the players.
    REMIND = auto()
    LEAVE_ELEMENT = auto()
    LACK_SOURCE = auto()


@frozen
class Incident(Event):
    """Something that a unit did or met. Each kind fills in the fields that it has."""

    kind: Did
    unit: str = ""
    thing: Strike | str = ""  # Or the name of a skill, an item or a condition.
    others: tuple[str, ...] = ()
    squares: tuple[Square, ...] = ()
    number: int = 0
    cause: Cause = ""


@frozen
class Paid(Event):
    action: Incident
    ap: tuple[int, int] | None = None  # Before and after, if it cost any.
    vigor: tuple[int, int] | None = None
    full_move: bool = False
    dying_will: bool = False


class Limit(StrEnum):
    FORBIDDEN = "forbidden"
    TOO_FAR = "too far"
    WALL = "wall between"
    UNSEEN = "out of sight"
    UNHEARD = "out of earshot"
    NO_AP = "no AP"
    FULL_AP = "full AP"
    NOT_ON_SHEET = "not on the sheet"


@frozen
class Obstacle(Event):
    """Why a unit cannot do something. It refuses a command, or stops what comes by itself."""

    limit: Limit
    unit: str
    target: str = ""
    thing: str = ""  # The condition that forbids, or whatever falls short.
    act: Act = Act.ACT
    far: int = 0
    reach: int = 0


@frozen
class Denied(Event):
    """A defence or a critical hit was ruled out."""

    act: Act
    cause: Cause


@frozen
class Due(Event):
    """A check, with the stats that it opposes and its chance where the rules give one."""

    check: str
    actor: str
    subject: str
    opposed: tuple[tuple[str, Stat, int], ...]
    chance: int | None
    reroll: bool


@frozen
class Checked(Event):
    due: Due
    result: str


@frozen
class Shift:
    unit: str
    gauge: str  # The fighter's field, or "ap".
    old: int
    new: int
    stopped_by: str = ""  # A condition.


@frozen
class Shifted(Event):
    cause: Cause
    shifts: tuple[Shift, ...]
    contest: bool = False  # One unit wins what another loses.


@frozen
class Damage(Event):
    """The damage of a strike, which is also its arithmetic. Factors are percentages."""

    strike: Strike
    base: int
    edge: int  # The factor that comes of `opposed`.
    opposed: tuple[Stat, int, int]  # The attacker's stat, its steps, and the target's Brawn.
    fade: int  # The factor that comes of `earlier`.
    earlier: int
    critical: int
    conditions: tuple[tuple[int, str], ...]

    @property
    def total(self) -> int:
        factors = (self.edge, self.fade, self.critical, *(n for n, _ in self.conditions))
        return self.base * prod(factors) // prod(100 for _ in factors)


@frozen
class Share(Event):
    """Damage as a percentage of full vitality."""

    cause: Cause
    percent: int
    of: int


@frozen
class Harmed(Event):
    unit: str
    damage: int
    cause: Cause
    old: int
    new: int


@frozen
class Boosted(Event):
    unit: str
    boost: Boost


@frozen
class Gained(Event):
    unit: str
    held: Held
    source: str


@frozen
class Lost(Event):
    unit: str
    condition: str


@frozen
class Rallied(Event):
    unit: str
    check: str
    fatigue: int
    vigor: int


@frozen
class ChecksMet(Event):
    checks: tuple[tuple[str, str], ...]  # Each subject, and the check's name.


class Overwritten(Overwrote):
    """What `set` met."""


@frozen
class RuleWas(Event):
    value: str
