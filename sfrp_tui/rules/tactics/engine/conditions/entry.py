"""What a condition is made of."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from enum import StrEnum
from typing import TYPE_CHECKING

from attrs import field, frozen

from sfrp_tui.rules.tactics.model.state import Held, Strike
from sfrp_tui.rules.tactics.model.stats import Stat

if TYPE_CHECKING:
    from sfrp_tui.rules.tactics.engine.ledger import Ledger
    from sfrp_tui.rules.tactics.engine.unit import Unit

Hook = Callable[["Ledger", int, Held], None]  # The number is the bearer.
StrikeHook = Callable[["Ledger", Strike], None]
StrikeTest = Callable[["Unit", Strike], bool]


class Act(StrEnum):
    """What a condition can forbid. Each value follows "cannot"."""

    MOVE = "move"
    ACT = "act"
    DODGE = "dodge"
    BLOCK = "block"
    PARRY = "parry"
    COUNTER = "counter"
    CRITICAL = "land a critical hit"
    HIDE = "hide"
    SMELL = "smell"
    REST = "recover vigor"
    HEED = "be reached by rhetoric"
    BE_TARGETED = "be targeted"


DEFENCES = (Act.DODGE, Act.BLOCK, Act.PARRY)
EVERYTHING = (Act.MOVE, Act.ACT, *DEFENCES)


def _nothing(*_: object) -> None:
    pass


def _never(*_: object) -> bool:
    return False


@frozen(kw_only=True)
class Condition:
    name: str
    text: str
    ruling: str = ""
    aliases: tuple[str, ...] = ()
    helpful: bool = False
    tie: str = ""  # Where its source matters, the word before their name: "by".
    reminder: str = ""  # What the tracker cannot apply.

    # How long it lasts. With none of these, until something ends it.
    turns: int = 0
    usual: int = 0  # The rules give no length, so this is the default of a sheet's field.
    passing: bool = False  # It does its work and is gone.
    stacks: bool = False
    lasts_while: Callable[[Unit, Held], bool] | None = None
    follows: Callable[[Unit], bool] | None = None  # It is held exactly when this is true.

    # Stats: steps are added, then halves are taken, then fixed values apply.
    shifts: Mapping[Stat, int] = field(factory=dict)
    scales: Callable[[Unit, Stat], int] = lambda unit, stat: 0  # A shift that varies.
    halves: tuple[Stat, ...] = ()
    fixes: Mapping[Stat, int] = field(factory=dict)

    forbids: tuple[Act, ...] = ()
    surcharge: int = 0  # AP on every action.
    slows_cooldowns: int = 0
    slows_charging: int = 0
    weapon_grades: int = 0
    rerolls: tuple[str, ...] = ()  # Checks.
    fallen: bool = False  # The bearer is not standing in the fight.
    frees: bool = False  # The bearer's next action costs nothing.
    benched: bool = False  # The bearer has no place in the turn order.
    spoils_food: bool = False
    repels: bool = False  # The bearer cannot move toward its source.
    frightens: bool = False
    feeds_fire: bool = False
    lights_oil: bool = False

    includes: tuple[str, ...] = ()  # Conditions whose effects it also has.
    brings: tuple[str, ...] = ()
    clears: tuple[str, ...] = ()
    bars: tuple[str, ...] = ()  # These are cleared, and cannot be gained.

    # The bearer attacks.
    vetoes: Callable[[Held, Strike], str] = lambda held, strike: ""  # Follows "cannot".
    spoils: StrikeTest = _never
    on_landing: StrikeHook = _nothing
    # The bearer is attacked.
    evades: StrikeTest = _never
    exposes: StrikeTest = _never  # A hit is a critical hit.
    damage: Callable[[Unit, Strike], int] = lambda unit, strike: 100  # Percent.
    on_struck: StrikeHook = _nothing

    on_gain: Hook = _nothing
    on_loss: Hook = _nothing
    on_action: Hook = _nothing
    on_damage: Hook = _nothing
    on_skip: Hook = _nothing
    upkeep: Hook = _nothing
    close: Hook = _nothing


def asks(check: str) -> Hook:
    return lambda play, who, held: play.ask(check, who)


def always(*_: object) -> bool:
    return True
