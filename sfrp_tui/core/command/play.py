"""One step in the making, and what comes of it."""

from typing import Any, Generic, Protocol, TypeVar

from attrs import evolve

from sfrp_tui.core.command.events import ASIDE, WARNING, Event, Told
from sfrp_tui.core.command.names import Renamed
from sfrp_tui.core.errors import Refusal
from sfrp_tui.core.frozen import frozen


class AnyState(Protocol):
    """A frozen attrs class that holds a whole battle at one moment, and no words on it."""

    @property
    def setup(self) -> Any:
        """The definitions now in force: sheets, house rules and the like."""


StateT = TypeVar("StateT", bound=AnyState)
EventT = TypeVar("EventT", bound=Event)


@frozen
class Outcome(Generic[StateT]):
    state: StateT
    told: tuple[Told, ...] = ()
    about: Event | None = None
    overruled: tuple[Refusal, ...] = ()
    post_starts: int | None = None  # Where in `told` a new post began, if one did.
    renamed: Renamed = ()

    def events(self, kind: type[EventT]) -> list[EventT]:
        return [each.event for each in self.told if isinstance(each.event, kind)]

    def post_after(self, so_far: tuple[Told, ...]) -> tuple[Told, ...]:
        """The events of the open post, given those that it had before this step."""
        new = tuple(each for each in self.told[self.post_starts :] if each.in_post)
        return so_far + new if self.post_starts is None else new

    @property
    def lines(self) -> tuple[str, ...]:
        return tuple(each.text for each in self.told if each.section != WARNING)

    @property
    def warnings(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(each.text for each in self.told if each.section == WARNING))


class Play(Generic[StateT]):
    """Holds the newest state while an action works. It is thrown away if the action fails."""

    def __init__(self, state: StateT, forced: bool = False) -> None:
        self.state = state
        self.forced = forced
        self.told: list[Told] = []
        self.overruled: list[Refusal] = []
        # What the step met: the attack that it answered, or the value that it overwrote.
        # An amendment compares it, to report the steps whose meaning changed.
        self.about: Event | None = None
        self.post_starts: int | None = None
        self.renamed: Renamed = ()

    def section(self) -> str:
        """The heading that an event now belongs under."""
        return "Action"

    def change(self, **changes: Any) -> None:
        state: Any = self.state
        self.state = evolve(state, **changes)

    def emit(self, event: Event, section: str = "", subject: str = "") -> None:
        """Add an event to the post."""
        self.told.append(Told(event, section or self.section(), subject))

    def remark(self, event: Event) -> None:
        """Tell the player of something that does not belong in the post."""
        self.emit(event, ASIDE)

    def warn(self, event: Event) -> None:
        """The same, for something that they should look into."""
        self.emit(event, WARNING)

    def new_post(self) -> None:
        """What is emitted from here on belongs to the next post."""
        self.post_starts = len(self.told)

    def refuse(self, cause: str, fix: str = "", *, brief: str = "") -> None:
        """Stop the step, unless the player has forced it. Then it goes on, in the open."""
        refusal = Refusal(cause, fix, brief=brief)
        if not self.forced:
            raise refusal
        if refusal not in self.overruled:
            self.overruled.append(refusal)

    def outcome(self) -> Outcome[StateT]:
        told, overruled = tuple(self.told), tuple(self.overruled)
        return Outcome(self.state, told, self.about, overruled, self.post_starts, self.renamed)


PlayT = TypeVar("PlayT", bound=Play[Any])
