"""One step of an SFRP battle in the making."""

from collections.abc import Callable, Mapping
from typing import Any, TypeVar

from attrs import evolve

from sfrp_tui.core.command import play
from sfrp_tui.core.errors import Impossible, Refusal
from sfrp_tui.core.frozen import changed
from sfrp_tui.rules.sfrp.engine.events import FighterEvent
from sfrp_tui.rules.sfrp.model.fighter import Fighter
from sfrp_tui.rules.sfrp.model.sheet import Sheet
from sfrp_tui.rules.sfrp.model.state import HORDE, Stage, State
from sfrp_tui.rules.sfrp.model.strike import Strike

T = TypeVar("T")


class Play(play.Play[State]):
    """Fighters are passed around by id, since each change makes a new Fighter."""

    def __init__(self, state: State, forced: bool = False) -> None:
        super().__init__(state, forced)
        self.before = state
        self.settled: State | None = None  # The latest from which nothing more follows by itself.
        self.acting = state.poster  # `as NAME` puts someone else here.

    def __getitem__(self, who: int) -> Fighter:
        for fighter in self.state.fighters:  # As `State` does. It is asked too often to pass on.
            if fighter.id == who:
                return fighter
        raise KeyError(who)

    @property
    def actor(self) -> Fighter:
        """Whoever the command belongs to."""
        if self.acting == HORDE:
            raise Impossible(
                "No wave is on. Start one with `wave`."
                if self.state.stage is Stage.BETWEEN_WAVES
                else "It is the Horde's post. Say which virus acts: as NAME COMMAND"
            )
        return self.state[self.acting]

    def sheet(self, who: int) -> Sheet:
        return self.state.sheet(self[who])

    def section(self) -> str:
        return "Response" if self.state.stage is Stage.RESPONSE else "Action"

    def tell(self, event: FighterEvent) -> None:
        """Add an event about a fighter, whose name leads its line unless the post is theirs."""
        self.emit(event, subject="" if event.who == self.state.poster else self[event.who].name)

    def refuse_with(self, refusal: Refusal | None) -> None:
        if refusal:
            self.refuse(refusal.cause, refusal.fix, brief=refusal.brief)

    def change(self, **changes: Any) -> None:
        self.state = changed(self.state, changes)

    def update(self, who: int, **changes: Any) -> None:
        fighters = [*self.state.fighters]
        for place, fighter in enumerate(fighters):
            if fighter.id == who:
                fighters[place] = changed(fighter, changes)
                break
        self.state = changed(self.state, {"fighters": tuple(fighters)})

    def tally(self, who: int, **changes: Any) -> None:
        self.update(who, tally=changed(self[who].tally, changes))

    def mark(self, who: int, key: str, value: int = 1) -> None:
        """Note something until the fighter's next post opens."""
        marks = self[who].tally.marks
        if marks.get(key, 0) != value:
            self.tally(who, marks={**marks, key: value})

    def first(self, who: int, key: str) -> bool:
        """Whether this is the first time this turn. It will not be, the next time."""
        is_first = not self[who].marked(key)
        self.mark(who, key)
        return is_first

    def update_thread(self, **changes: Any) -> None:
        self.change(thread=evolve(self.state.thread, **changes))

    def update_setup(self, **changes: Any) -> None:
        self.change(setup=evolve(self.state.setup, **changes))

    def rework_pending(self, rework: Callable[[Strike], Strike | None]) -> None:
        """Replace each pending attack with what `rework` makes of it. None withdraws it."""
        self.change(pending=tuple(filter(None, map(rework, self.state.pending))))

    def new_id(self) -> int:
        fresh = self.state.next_id
        self.state = changed(self.state, {"next_id": fresh + 1})
        return fresh


def without(mapping: Mapping[str, T], key: str) -> dict[str, T]:
    return {other: value for other, value in mapping.items() if other != key}


def trial(state: State) -> Play:
    """A play to try something out in, and then throw away."""
    return Play(state)
