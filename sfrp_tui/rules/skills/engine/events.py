"""What happens in a battle. Fighters, skills and conditions go by their names."""

from enum import Enum, auto

from sfrp_tui.core.command.events import Event
from sfrp_tui.core.frozen import frozen
from sfrp_tui.core.view.board import Square
from sfrp_tui.kit.roster import Overwrote
from sfrp_tui.rules.skills.model.entries import Attack, Clause, Happening, SkillEntry, Sum
from sfrp_tui.rules.skills.model.sheet import ActionType, Skill
from sfrp_tui.rules.skills.model.state import Aim, Source, Step

Change = tuple[int, int]  # A number before and after.


class Ending(Enum):
    """Why a sustained skill ends."""

    STOPPED = auto()
    INTERRUPTED = auto()
    REPLACED = auto()
    RESHEETED = auto()
    SPENT = auto()
    EXPIRED = auto()
    SQUARES_LOST = auto()


@frozen
class Unfit:
    """Why a fighter can no longer use a skill, or be held by one."""

    name: str
    state: str = ""  # Their fate or their condition. Without one, they are out of range.


@frozen
class Pool:
    """The dice of an attack."""

    attack: Attack
    base: Sum | None  # None if the sheet does not give enough to count it.
    boosts: tuple[int, ...]
    conditions: tuple[tuple[int, str], ...]

    @property
    def total(self) -> int | None:
        return self.base.plus((sum(self.boosts), ""), *self.conditions).total if self.base else None


@frozen
class SkillsEvent(Event):
    name: str  # Whom it happens to, or who does it.


@frozen
class OfSkill(SkillsEvent):
    skill: str


@frozen
class Declared(SkillsEvent):
    skill: Skill
    charge: bool
    aim: Aim
    targets: tuple[str, ...]
    sp: Change
    morale: Change


@frozen
class Unchecked(OfSkill):
    entry: SkillEntry  # One that the players must see to. A plain one is the description.


@frozen
class Awaited(OfSkill):
    step: Step
    forced: bool
    clause: Clause | None


@frozen
class RollEntered(OfSkill):
    pool: Pool
    perfects: int | None  # None is a failure.


class Passed(OfSkill):
    """They let a reaction go."""


class OutOfReach(OfSkill):
    """An interrupt took them out of the skill's range."""


class AftereffectDropped(OfSkill):
    """Their corrected sheet cannot go on with it."""


@frozen
class ChargesChanged(OfSkill):
    charges: Change


@frozen
class SkillLost(OfSkill):
    why: Unfit


class Released(SkillLost):
    """The skill lets go of one of its targets."""


@frozen
class SkillEnded(OfSkill):
    why: Ending | Unfit
    by: str = ""  # The skill that interrupts or replaces it.


@frozen
class ConditionEnded(SkillsEvent):
    condition: str


@frozen
class ConditionUndefined(SkillsEvent):
    condition: str


@frozen
class SpRegained(SkillsEvent):
    sp: Change


@frozen
class Wielded(SkillsEvent):
    weapons: tuple[str, ...]
    action: ActionType


@frozen
class Moved(SkillsEvent):
    start: Square
    end: Square
    steps: int


@frozen
class MoveLost(SkillsEvent):
    end: Square


class Overwritten(Overwrote):
    """What `set` met."""


@frozen
class Landed(SkillsEvent):
    """What comes of a clause."""

    source: Source
    clause: Clause


class Reminded(Landed):
    """The players must apply it. It has no name unless it is for someone but the user."""


class Fizzled(Landed):
    """It found nothing to act on."""


@frozen
class Damaged(SkillsEvent):
    source: Source
    kind: str
    amount: Sum
    hp: Change


@frozen
class PoolChanged(Landed):
    """HP is healed, or SP or morale is gained or lost."""

    amount: Sum
    pool: Change


@frozen
class Displaced(Landed):
    start: Square
    end: Square


@frozen
class Afflicted(Landed):
    held_by: str  # The skill that it ends with, if any.


@frozen
class Cancelled(Landed):
    happening: Happening


@frozen
class Reduced(Landed):
    amount: Sum
