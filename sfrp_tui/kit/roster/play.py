"""A step among a roster: finding and changing fighters, and moving the posts along."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cache
from typing import Any, ClassVar, Generic, TypeVar, cast

from attrs import fields_dict

from sfrp_tui.core.command.names import quoted
from sfrp_tui.core.command.play import Play
from sfrp_tui.core.command.words import Words
from sfrp_tui.kit.roster.events import Skipped, WentOut
from sfrp_tui.kit.roster.model import SUMMARY, RosterFighter, RosterState

T = TypeVar("T")
StateT = TypeVar("StateT", bound=RosterState)
FighterT = TypeVar("FighterT", bound=RosterFighter)


def _changed(record: T, changes: Mapping[str, object]) -> T:
    """`attrs.evolve` in a third of the time. It runs no `__init__`, and so no converter."""
    new, setters = object.__new__(type(record)), _setters(type(record))  # type: ignore[arg-type]
    for name, put in setters.items():
        put(new, getattr(record, name))
    for name, value in changes.items():
        setters[name](new, value)
    return new


@cache
def _setters(model: Any) -> dict[str, Callable[[object, object], None]]:
    return {name: getattr(model, name).__set__ for name in fields_dict(model)}


class RosterPlay(Play[StateT], Generic[StateT, FighterT]):
    """Fighters are values: after `update`, fetch one again to see the change."""

    stages: ClassVar[tuple[str, ...]] = ("action", SUMMARY)

    @property
    def me(self) -> FighterT:
        """The poster."""
        return self.fighter(self.state.active)

    def fighter(self, who: int) -> FighterT:
        return cast(FighterT, self.state.fighters[who])

    def change(self, **changes: Any) -> None:
        self.state = _changed(self.state, changes)

    def update(self, who: int, **changes: Any) -> None:
        fighters = [*self.state.fighters]
        fighters[who] = _changed(fighters[who], changes)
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
        if self.state.stage != self.stages[0]:
            self.change(stage=self.stages[0])
        if (who := self.next_poster()) is None:
            self.change(round=self.state.round + 1, posted=())
        if not self.state.posted:
            self.open_round()
            who = self.next_poster()
        if who is not None:  # Opening the round may have put everyone out.
            self.change(active=who, posted=(*self.state.posted, who))
            self.open_post()

    def next_poster(self) -> int | None:
        """Who is still to post in this round, if anyone."""
        due = (who for who in self.turn_order() if who not in self.state.posted)
        return next((who for who in due if not self.fighter(who).out), None)

    def settle(self) -> None:
        """Follow up every change: see who is out, and whether the battle is decided."""
        self.review()
        over = len(self.state.sides_left) < 2 and not self.undecided()
        if over != self.state.over:
            self.change(over=over)
        if not over and self.state.stage != SUMMARY and self.me.out:
            self.change(stage=SUMMARY)  # Their post stops here, and `leave_stage` is not called.

    # Hooks for a system to fill in.

    def turn_order(self) -> Iterable[int]:
        """Asked afresh for every post. Nobody posts twice in a round, however it changes."""
        return range(len(self.state.fighters))

    def open_round(self) -> None:
        """A round begins, the first included. Its first poster is not yet chosen."""

    def open_post(self) -> None:
        """The poster's post begins, the first included."""

    def leave_stage(self, stage: str) -> None:
        """Refuse to leave a stage, or do what closes it. The one before SUMMARY closes the post."""

    def skip_post(self) -> None:
        self.emit(Skipped(self.name(self.state.active)))
        self.end_post()

    def review(self) -> None:
        """Called after every command and stage, so calling it twice must do no more than once."""

    def undecided(self) -> bool:
        """Whether the battle goes on with one side left, as when an attack is unanswered."""
        return False

    def on_out(self, who: int) -> None:
        """They have just left the fight."""

    def on_revive(self, who: int) -> None:
        """An override has brought them back. See that `review` does not put them out again."""

    def on_resheet(self, who: int, old: Any) -> None:
        """The setup holds their new sheet. Bring the fighter into line with it."""


AnyPlay = RosterPlay[Any, Any]
