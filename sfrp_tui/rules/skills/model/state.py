"""A battle at one moment, including whatever is half resolved."""

from enum import StrEnum
from functools import cached_property
from typing import Any

from attrs import field

from sfrp_tui.core.battle.differences import RUNNING_TOTAL
from sfrp_tui.core.frozen import changed, frozen
from sfrp_tui.core.text import fold
from sfrp_tui.core.view.board import Square
from sfrp_tui.kit.grid import Direction, Grid
from sfrp_tui.kit.roster import RosterFighter, RosterSetup, RosterState
from sfrp_tui.rules.skills.model.entries import Clause, Happening, Sum
from sfrp_tui.rules.skills.model.sheet import BUILT_IN, ConditionRule, Priority, Sheet, Skill


@frozen(kw_only=True, cache_hash=True)
class Setup(RosterSetup):
    sheets: tuple[Sheet, ...]
    grid: Grid
    squares: tuple[Square, ...]  # Where each fighter starts.

    @cached_property
    def reactions(self) -> dict[tuple[Happening, Priority], list[tuple[int, Skill]]]:
        """Who may answer each happening, and with what."""
        found: dict[tuple[Happening, Priority], list[tuple[int, Skill]]] = {}
        for who, sheet in enumerate(self.sheets):
            for skill in sheet.skills:
                if skill.trigger and skill.trigger.happening and skill.priority:
                    key = skill.trigger.happening, skill.priority
                    found.setdefault(key, []).append((who, skill))
        return found

    @cached_property
    def watched(self) -> frozenset[Happening]:
        return frozenset(happening for happening, _ in self.reactions)

    @cached_property
    def conditions(self) -> list[dict[str, ConditionRule]]:
        """For each source, by folded name: as their sheet defines it, or else as any other does."""
        everyone = [*(rule for sheet in self.sheets for rule in sheet.conditions), *BUILT_IN]
        return [
            {fold(rule.name): rule for rule in reversed([*sheet.conditions, *everyone])}
            for sheet in self.sheets
        ]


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


UNAIMED = Aim()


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
    aim: Aim = UNAIMED
    cause: Cause | None = None
    forced: bool = False  # An override let it be used.
    beyond: tuple[int, ...] = ()  # Targets that an override let stand out of range.

    def aimed(self, **changes: Any) -> "Use":
        return changed(self, {"aim": changed(self.aim, changes)})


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


class Part(StrEnum):
    HIT = "hit"
    CRITICAL = "critical"
    MISS = "miss"
    EFFECT = "effect"  # Also that of a charge, or of a condition.
    AFTEREFFECT = "aftereffect"
    BOOST = "boost"


@frozen
class Source:
    """Where a clause or damage comes from."""

    part: Part = Part.EFFECT
    name: str = ""  # Of the skill or the condition.
    number: int = 0  # Of the hit, or the Perfects that the Critical needs.
    hits: int = 0


@frozen(kw_only=True)
class Task:
    """One thing still to resolve. Its step says which of the other fields it uses."""

    step: Step
    who: int  # Whom it happens to, or who moves or may react.
    id: int = 0  # Given once its interrupts have been offered.
    use: Use | None = None
    source: Source = Source()
    clause: Clause | None = None
    link: int | None = None  # In the chain of effects: 0 is the Effect, then each Aftereffect.
    perfects: int | None = None  # Once the roll that it depends on is entered.
    guards: tuple[tuple[int, str], ...] = ()  # Damage still to take off its attack, and by what.
    amount: Sum | None = None
    square: Square | None = None
    trail: tuple[Square, ...] = ()  # Of a move that has paused, up to where it stands.
    forced: bool = False  # A reaction that must be used, or a move that an override allowed.

    @property
    def its_use(self) -> Use:
        assert self.use  # Only a move, or a condition's damage, has none.
        return self.use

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
class Aftereffect:
    """An Aftereffect that waits for the link before it to end."""

    use: Use
    link: int


@frozen(kw_only=True)
class Fighter(RosterFighter):
    square: Square
    hp: int = field(metadata=RUNNING_TOTAL)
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
    aftereffects: tuple[Aftereffect, ...] = ()
    serial: int = 0  # The last id given to a use or a task.
    closed: bool = False  # This turn's timers have run.
