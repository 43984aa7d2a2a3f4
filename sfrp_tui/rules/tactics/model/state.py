"""A battle at one moment."""

from enum import Enum, StrEnum, auto

from attrs import field

from sfrp_tui.core.battle.differences import RUNNING_TOTAL
from sfrp_tui.core.files.plan import HouseRule
from sfrp_tui.core.frozen import frozen
from sfrp_tui.core.view.board import Square
from sfrp_tui.kit.grid import Direction, Grid
from sfrp_tui.kit.roster import RosterFighter, RosterSetup, RosterState
from sfrp_tui.rules.tactics.model.sheet import Ground, Kind, Sheet, Stat

UPKEEP = "upkeep"

# Where the rules can be read in two ways.
AP = HouseRule(
    "ap",
    "Action points",
    "What +1 AP per turn means.",
    "refill",
    (
        ("refill", "AP refills every turn, and the pool grows by 1, up to 10"),
        ("carry", "Unspent AP is kept, and only 1 comes back each turn"),
    ),
)
FLANKING = HouseRule(
    "flanking",
    "Side and back attacks",
    "The rules offer a simpler way to play them.",
    "full",
    (
        ("full", "Blindside, blindspot and weakspot"),
        ("simple", "The attacker's stats gain 15% from the side and 30% from behind"),
    ),
)
HOUSE_RULES = (AP, FLANKING)


class Arc(StrEnum):
    FRONT = "front"
    SIDE = "side"
    BACK = "back"


class Act(Enum):
    """What a condition can forbid."""

    MOVE = auto()
    ACT = auto()
    DODGE = auto()
    BLOCK = auto()
    PARRY = auto()
    COUNTER = auto()
    CRITICAL = auto()
    HIDE = auto()
    SMELL = auto()
    REST = auto()
    HEED = auto()
    BE_TARGETED = auto()
    # These depend on the strike.
    ATTACK = auto()
    GROUND_ATTACK = auto()
    HARD_ATTACK = auto()
    ATTACK_CHARMER = auto()
    FIRE_ART = auto()
    LEAVE_MELEE = auto()


DEFENCES = (Act.DODGE, Act.BLOCK, Act.PARRY)
EVERYTHING = (Act.MOVE, Act.ACT, *DEFENCES)


@frozen
class Tile:
    square: Square
    ground: Ground


@frozen
class Start:
    square: Square
    facing: Direction


@frozen(kw_only=True)
class Setup(RosterSetup):
    sheets: tuple[Sheet, ...] = field(hash=False)
    grid: Grid
    starts: tuple[Start, ...]
    tiles: tuple[Tile, ...]
    rules: dict[str, str] = field(hash=False)


@frozen
class Held:
    """A condition on a unit."""

    name: str
    turns: int = 0  # 0 has no limit.
    stacks: int = 1
    source: int | None = None
    own: bool = False  # It began in its bearer's turn, so it counts down as their turns open.
    age: int = 0  # Turns that its bearer has begun with it.
    skips: int = 0  # Turns that its bearer has skipped with it.


@frozen
class Boost:
    """A change to one stat that counts down as a condition does."""

    source: str
    stat: Stat
    steps: int
    turns: int
    own: bool = False


@frozen
class Prepared:
    """A skill that is being charged or aimed."""

    skill: str
    target: int
    wait: int


@frozen(kw_only=True)
class Fighter(RosterFighter):
    square: Square
    facing: Direction
    vitality: int = field(metadata=RUNNING_TOTAL)
    vigor: int = field(metadata=RUNNING_TOTAL)
    willpower: int
    pool: int  # AP before fatigue and conditions.
    spent: int = 0  # AP missing from the pool. Below 0 it is a bonus.
    fatigue: int = 0
    tension: int = 0
    calm: int = 0  # Turns ended since the weapon was last strained.
    conditions: tuple[Held, ...] = ()
    boosts: tuple[Boost, ...] = ()
    cooldowns: dict[str, int] = field(factory=dict, hash=False)
    thrown: dict[str, int] = field(factory=dict, hash=False)  # How many of each item are gone.
    prepared: Prepared | None = None
    weapon_at: Square | None = None  # Where the weapon lies, if it is not in hand.
    full_move: int = 0  # Turns until the next full move.
    din: int = 0  # What its last move added to its noise.
    trail: tuple[Square, ...] = ()  # Its last move, from the square that it left.
    unseen_by: tuple[int, ...] = ()  # Who lost sight of its jump.
    falls: int = 0
    second_wind: bool = False  # The check has been made, whatever came of it.
    last_stand: bool = False
    nicked: bool = False  # One Finger check has succeeded, so the next costs a finger.
    fingers: int = 0  # Lost.
    thumbs: int = 0
    red_chalk: int = 0
    purple_chalk: int = 0

    def held(self, name: str) -> Held | None:
        return next((each for each in self.conditions if each.name == name), None)


@frozen(kw_only=True)
class Strike:
    """An attack, a throw or a skill on its way to one target."""

    name: str = ""  # Of the thing thrown, or the skill.
    attacker: int
    target: int
    damage: int = 0
    type: str = ""  # Only a weapon or bare-handed attack has a type and a class.
    attack_class: str = ""
    kind: Kind | None = None  # Only a skill has a kind.
    element: str = ""
    melee: bool = False
    armed: bool = False
    airborne: bool = False
    explosion: bool = False
    throw_speed: int | None = None
    small: bool = False
    flurry: bool = False
    friendly: bool = False  # It helps, so nobody defends against it.
    earlier: int = 0  # Actions before it in the same turn.
    arc: Arc = Arc.FRONT
    critical: str = ""  # If it is: "check", "unnoticed", or the condition that makes it so.
    missed: bool = False

    @property
    def thrown(self) -> bool:
        return self.throw_speed is not None


@frozen
class Missile:
    """A thrown thing that was noticed, and hangs one tile short of where it was aimed."""

    strike: Strike
    square: Square
    aimed_at: Square


@frozen
class Task:
    """A check that waits for its result, or a step that runs when its place comes."""

    name: str
    subject: int  # Whom it is about. In an attack, the defender.
    actor: int
    strike: Strike | None = None
    rerolled: bool = False


@frozen
class Turn:
    """What the poster has done so far."""

    moved: bool = False
    pivoted: bool = False
    actions: int = 0
    chain: int = 0
    chain_ended: bool = False
    opening: int | None = None  # Who is open to a Flurry.
    lost: bool = False

    @property
    def idle(self) -> bool:
        return not (self.moved or self.actions)


@frozen(kw_only=True)
class State(RosterState):
    setup: Setup
    fighters: tuple[Fighter, ...]
    tiles: tuple[Tile, ...] = ()
    missiles: tuple[Missile, ...] = ()
    agenda: tuple[Task, ...] = ()  # Between commands, the first is always a check.
    turn: Turn = Turn()

    def ground(self, square: Square) -> Ground | None:
        return next((tile.ground for tile in self.tiles if tile.square == square), None)

    def is_default(self, rule: HouseRule) -> bool:
        return self.setup.rules.get(rule.key, rule.default) == rule.default
