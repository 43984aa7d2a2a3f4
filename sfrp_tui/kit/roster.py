"""Who is fighting and whose post it is, and a step that changes them or moves the posts on."""

from collections.abc import Hashable, Iterable, Sequence
from itertools import count
from typing import Any, ClassVar, Generic, TypeVar, cast

from attrs import field

from sfrp_tui.core import limits
from sfrp_tui.core.command.events import Event
from sfrp_tui.core.command.names import new_name, quoted
from sfrp_tui.core.command.play import Play
from sfrp_tui.core.command.words import Words
from sfrp_tui.core.errors import Ambiguous, Impossible, Refusal, Unreadable
from sfrp_tui.core.files.plan import Plan
from sfrp_tui.core.files.revisions import Named, renames
from sfrp_tui.core.frozen import changed, frozen
from sfrp_tui.core.text import fold, listed

T = TypeVar("T")
StateT = TypeVar("StateT", bound="RosterState")
FighterT = TypeVar("FighterT", bound="RosterFighter")

RESPONSE, ACTION = "response", "action"
SUMMARY = "summary"  # The last stage of every post.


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
    def whose_post(self) -> Hashable:
        """The roster's part of a position. No rule heeds the count of posts or rounds."""
        return self.setup, self.active, self.stage, self.over, frozenset(self.posted)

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


@frozen
class WentOut(Event):
    name: str
    fate: str  # As `RosterFighter.out` has it.


@frozen
class Skipped(Event):
    name: str


class StillOut(WentOut):
    """An override changed them, and did not bring them back."""


class WasOut(WentOut):
    """What `revive` met."""


@frozen
class Overwrote(Event):
    """The value that a `set` replaced. Without a name, it is the whole battle's."""

    name: str
    what: str
    was: Any = field(eq=False)
    moved: bool = False  # By a signed number.
    of: str = ""  # The card, skill or condition, where there is a value for each.
    _compared: object = field(init=False)

    @_compared.default
    def _unless_moved(self) -> object:
        """A signed number moves any value alike, so an amendment need not report another."""
        return None if self.moved else self.was


class RosterPlay(Play[StateT], Generic[StateT, FighterT]):
    """Fighters are values: after `update`, fetch one again to see the change."""

    stages: ClassVar[tuple[str, ...]] = (ACTION, SUMMARY)
    overwrote: ClassVar[type[Overwrote]] = Overwrote  # A subclass can have words of its own.

    @property
    def me(self) -> FighterT:
        """The poster."""
        return self.fighter(self.state.active)

    def fighter(self, who: int) -> FighterT:
        return cast(FighterT, self.state.fighters[who])

    def change(self, **changes: Any) -> None:
        self.state = changed(self.state, changes)

    def update(self, who: int, **changes: Any) -> None:
        fighters = [*self.state.fighters]
        fighters[who] = changed(fighters[who], changes)
        self.change(fighters=tuple(fighters))

    def living(self) -> list[FighterT]:
        return [self.fighter(each.id) for each in self.state.fighters if not each.out]

    def enemies(self, who: int) -> list[FighterT]:
        return [each for each in self.living() if self.state.side(each.id) != self.state.side(who)]

    def allies(self, who: int) -> list[FighterT]:
        """The rest of their side who still fight."""
        side = self.state.side(who)
        return [e for e in self.living() if e.id != who and self.state.side(e.id) == side]

    def name(self, who: int) -> str:
        return self.state.name(who)

    def spelled(self, *who: int) -> str:
        """The names as a command must write them."""
        return ", ".join(quoted(self.name(each)) for each in who)

    @property
    def ids(self) -> dict[str, int]:
        return {seat.name: seat.id for seat in self.state.setup.seats}

    def read_fighter(self, words: Words, before: Sequence[str] | None = None) -> int:
        """Read a name. It runs to a keyword in `before`; without that, anything may follow it."""
        if before is None:
            return words.leading(self.ids, "fighter")
        return words.name(self.ids, "fighter", before)

    def read_fighters(self, words: Words, before: Sequence[str]) -> tuple[int, ...]:
        return tuple(dict.fromkeys(words.names(self.ids, "fighter", before)))

    def sole_target(self, likely: Sequence[int]) -> tuple[int, ...]:
        """Whom a command that names nobody is aimed at. With several, it has to say."""
        if likely[1:]:
            names = [*map(self.name, likely)]
            cause = f"The target could be {listed(names, 'or')}."
            raise Ambiguous(cause, "Add: at NAME", candidates=names)
        return tuple(likely)

    def must_fight(self, who: int, fix: str = "") -> None:
        if fate := self.fighter(who).out:
            raise Impossible(f"{self.name(who)} is {fate}.", fix, brief=fate)

    def heed(self, *refusals: Refusal | None) -> None:
        for each in filter(None, refusals):
            self.refuse(each.cause, each.fix, brief=each.brief)

    def renames(
        self, old: Sequence[Named], new: Sequence[Named], in_play: Iterable[str]
    ) -> dict[str, str]:
        """The new names in a corrected list. One in doubt is refused, if anything hangs on it."""
        (plain, doubts), used = renames(old, new), {*map(fold, in_play)}
        for was in (name for name in doubts if fold(name) in used):
            self.refuse(
                f"{was} is in play, and may have become {listed(doubts[was], 'or')}.",
                "Rename one at a time, with a `resheet` after each, or `force` to let it go.",
            )
        return plain

    def section(self) -> str:
        stage = self.state.stage
        return (self.stages[-2] if stage == SUMMARY else stage).title()

    def put_out(self, who: int, why: str = "defeated") -> None:
        if not self.fighter(who).out:
            self.update(who, out=why)
            self.emit(WentOut(self.name(who), why))
            self.on_out(who)

    def advance(self) -> None:
        """Go to the next stage, or from the Summary to the next post."""
        stage = self.state.stage
        if stage == SUMMARY:
            self.change(post=self.state.post + 1, stage=self.stages[0])
            self.new_post()
            self.begin_post()
        else:
            self.leave_stage(stage)
            self.change(stage=self.stages[self.stages.index(stage) + 1])
        self.settle()

    def end_post(self) -> None:
        while self.state.stage != SUMMARY and not self.state.over:
            self.advance()

    def begin_post(self) -> None:
        if (who := self.next_poster()) is None:
            self.change(round=self.state.round + 1, posted=())
            who = self.next_poster()
        if who is not None:
            self.change(active=who, posted=(*self.state.posted, who), stage=self.stages[0])
            self.open_post()

    def next_poster(self) -> int | None:
        """Who is still to post in this round, if anyone."""
        due = (who for who in self.turn_order() if who not in self.state.posted)
        return next((who for who in due if not self.fighter(who).out), None)

    def settle(self) -> None:
        """Follow up every change: see who is out, and whether the battle is decided."""
        self.review()
        over = len(self.state.sides_left) < 2 and not self.waiting
        if over != self.state.over:
            self.change(over=over)
        if not over and self.state.stage != SUMMARY and self.me.out:
            self.change(stage=SUMMARY)  # Their post stops here, and `leave_stage` is not called.

    # Hooks for a system to fill in.

    def turn_order(self) -> Iterable[int]:
        """Asked afresh for every post. Nobody posts twice in a round, however it changes."""
        return range(len(self.state.fighters))

    def open_post(self) -> None:
        """The poster's post begins, the first included."""

    def leave_stage(self, stage: str) -> None:
        """Refuse to leave a stage, or do what closes it. The one before SUMMARY closes the post."""

    def skip_post(self) -> None:
        self.emit(Skipped(self.name(self.state.active)))
        self.end_post()

    def review(self) -> None:
        """Called after every command and stage, so calling it twice must do no more than once."""

    @property
    def waiting(self) -> object:
        """A question that has to be answered before anything else. Till then, nobody has won."""
        return None

    def reconcile(self, who: int) -> None:
        """Their numbers have been held to a Summary. Bring in whatever hangs on them."""

    def on_out(self, who: int) -> None:
        """They have just left the fight."""

    def on_revive(self, who: int) -> None:
        """An override has brought them back. See that `review` does not put them out again."""

    def on_resheet(self, who: int, old: Any) -> None:
        """The setup holds their new sheet. Bring the fighter into line with it."""


AnyPlay = RosterPlay[Any, Any]
PlayT = TypeVar("PlayT", bound=AnyPlay)
