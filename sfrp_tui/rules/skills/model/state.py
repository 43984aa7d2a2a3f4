"""A battle at one moment, including whatever is half resolved."""

from enum import StrEnum

from attrs import frozen

from sfrp_tui.core.view.board import Square
from sfrp_tui.kit.grid import Direction, Grid
from sfrp_tui.kit.roster import RosterFighter, RosterSetup, RosterState
from sfrp_tui.rules.skills.model.amounts import Sum
from sfrp_tui.rules.skills.model.effects import Clause
from sfrp_tui.rules.skills.model.sheet import Sheet
from sfrp_tui.rules.skills.model.triggers import Happening


@frozen(kw_only=True)
class Setup(RosterSetup):
    sheets: tuple[Sheet, ...]
    grid: Grid
    squares: tuple[Square, ...]  # Where each fighter starts.


@frozen(kw_only=True)
class Aim:
    """Everything that a player chooses when using a skill."""

    weapon: str = ""
    origin: Square | None = None
    direction: Direction | None = None
    shift: int = 0  # Of a blast, to the right of straight ahead.
    targets: tuple[int, ...] = ()
    squares: tuple[Square, ...] = ()
    boost: int = 0  # Morale spent.


@frozen(kw_only=True)
class Cause:
    """Something that may trigger a reaction."""

    happening: Happening
    subject: int
    attacker: int | None = None  # Whoever brought it about.
    task: int = 0  # The task that an interrupt may cancel or lessen.
    start: Square | None = None  # Of one step of a move.
    end: Square | None = None
    earlier: tuple[Square, ...] = ()  # The squares that the move has left before this step.


@frozen(kw_only=True)
class Use:
    """One use of a skill."""

    id: int = 0
    user: int
    skill: str
    charge: bool = False  # It spends a charge of the skill.
    aim: Aim = Aim()
    cause: Cause | None = None
    forced: bool = False  # An override let it be used.
    beyond: tuple[int, ...] = ()  # Targets that an override let stand out of range.


class Step(StrEnum):
    BEGIN = "begin"
    ROLL = "roll"
    HIT = "hit"
    MISS = "miss"
    CLAUSE = "clause"
    DAMAGE = "damage"
    SPEND = "spend"
    AFTER = "after"
    MOVE = "move"
    OFFER = "offer"


@frozen(kw_only=True)
class Task:
    """One thing still to resolve. Its step says which of the other fields it uses."""

    step: Step
    who: int  # Whom it happens to, or who moves or may react.
    id: int = 0  # Given once its interrupts have been offered.
    use: Use | None = None
    label: str = ""  # What its line in the post starts with.
    clause: Clause | None = None
    link: int | None = None  # In the chain of effects: 0 is the Effect, then each Aftereffect.
    perfects: int | None = None  # Once the roll that it depends on is entered.
    guards: tuple[tuple[int, str], ...] = ()  # Damage still to take off its attack, and by what.
    amount: Sum | None = None
    square: Square | None = None
    trail: tuple[Square, ...] = ()  # Of a move that has paused, up to where it stands.
    forced: bool = False  # A reaction that must be used, or a move that an override allowed.

    def belongs_to(self, use: Use) -> bool:
        return self.use is not None and self.use.id == use.id


@frozen(kw_only=True)
class Condition:
    name: str
    source: int  # Whose sheet defines it.
    turns: int | None = None
    since: int = 0  # The post in which it landed.
    use: int = 0
    link: int | None = None
    held: bool = False  # It lasts only while its skill does.


@frozen(kw_only=True)
class Running:
    """An activated skill, a stance or loaded ammo."""

    use: Use
    holds: tuple[int, ...]  # The targets that it still affects.
    charges: int | None = None
    turns: int | None = None
    since: int = 0


@frozen(kw_only=True)
class Aftermath:
    """An Aftereffect that waits for the link before it to end."""

    use: Use
    link: int


@frozen(kw_only=True)
class Fighter(RosterFighter):
    square: Square
    hp: int
    sp: int
    morale: int
    actions: int
    quick_actions: int
    reactions: int
    moved: int = 0
    weapons: tuple[str, ...] = ()  # Those equipped.
    infected: bool = False
    arts_unit: bool = False
    conditions: tuple[Condition, ...] = ()


@frozen(kw_only=True)
class State(RosterState):
    setup: Setup
    fighters: tuple[Fighter, ...]
    agenda: tuple[Task, ...] = ()  # Between commands, its first task waits for an answer.
    running: tuple[Running, ...] = ()
    aftermaths: tuple[Aftermath, ...] = ()
    serial: int = 0  # The last id given to a use or a task.
    closed: bool = False  # This turn's timers have run.
