"""Who is fighting, and whose post it is."""

from itertools import count
from typing import Protocol, TypeVar

from attrs import frozen

from sfrp_tui.core import limits
from sfrp_tui.core.command.names import new_name
from sfrp_tui.core.errors import Unreadable
from sfrp_tui.core.files.plan import Plan
from sfrp_tui.core.text import fold

T = TypeVar("T")

SUMMARY = "summary"  # The last stage of every post.
OVER = "over"


class Named(Protocol):
    @property
    def name(self) -> str: ...


@frozen
class Seat:
    id: int
    name: str
    side: int
    mine: bool = True


@frozen(kw_only=True)
class RosterSetup:
    seats: tuple[Seat, ...]
    sheets: tuple[Named, ...]


@frozen(kw_only=True)
class RosterFighter:
    id: int
    out: str = ""  # Why they fight no more, to follow "is": "defeated", "gone".


@frozen(kw_only=True)
class RosterState:
    setup: RosterSetup
    fighters: tuple[RosterFighter, ...]
    post: int = 1
    round: int = 1
    active: int = 0
    stage: str = ""  # Kept when the battle ends, since an override may reopen it.
    posted: tuple[int, ...] = ()  # Who has begun a post in this round.
    over: bool = False

    def name(self, who: int) -> str:
        return self.setup.seats[who].name

    def side(self, who: int) -> int:
        return self.setup.seats[who].side

    @property
    def sides_left(self) -> set[int]:
        return {self.side(fighter.id) for fighter in self.fighters if not fighter.out}

    @property
    def winners(self) -> tuple[str, ...]:
        """The whole of the last side standing. Nobody, if it is a draw or not over."""
        sides = self.sides_left if self.over else set()
        return tuple(seat.name for seat in self.setup.seats if seat.side in sides)

    @property
    def teams(self) -> list[list[str]]:
        sides = dict.fromkeys(seat.side for seat in self.setup.seats)
        return [[seat.name for seat in self.setup.seats if seat.side == side] for side in sides]


def seats_of(plan: Plan) -> tuple[Seat, ...]:
    """The plan's fighters. A name that comes again takes a number: Ash, Ash 2."""
    if len({entrant.side for entrant in plan.entrants}) < 2:
        raise Unreadable("A battle needs two sides.", "Add an opponent.")
    if len(plan.entrants) > limits.FIGHTERS:
        raise Unreadable(f"A battle holds at most {limits.FIGHTERS} fighters.", "Leave some out.")
    names = [new_name(entrant.name, "fighter") for entrant in plan.entrants]
    for index, name in enumerate(names):
        if fold(name) in map(fold, names[:index]):
            numbered = (f"{name[: limits.NAME_LENGTH - 3]} {number}" for number in count(2))
            names[index] = next(new for new in numbered if fold(new) not in map(fold, names))
    return tuple(
        Seat(who, names[who], entrant.side, entrant.mine)
        for who, entrant in enumerate(plan.entrants)
    )


def sheets_of(plan: Plan, model: type[T]) -> tuple[T, ...]:
    sheets = []
    for entrant in plan.entrants:
        if not isinstance(entrant.sheet, model):
            raise Unreadable(f"{entrant.name} has no sheet for this rule system.", "Give them one.")
        sheets.append(entrant.sheet)
    return tuple(sheets)
