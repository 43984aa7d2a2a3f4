"""One step in the making, and the table of commands that a rule system fills in."""

from collections.abc import Callable
from typing import Any, Generic, Protocol, TypeVar

from attrs import evolve, frozen

from sfrp_tui.core.command.order import Order
from sfrp_tui.core.command.words import Words
from sfrp_tui.core.errors import Refusal
from sfrp_tui.core.view.report import Event


class State(Protocol):
    """A frozen attrs class that holds a whole battle at one moment."""

    @property
    def setup(self) -> Any:
        """The definitions now in force: sheets, house rules and the like."""

    @property
    def events(self) -> tuple[Event, ...]:
        """The post so far."""


StateT = TypeVar("StateT", bound=State)


class Play(Generic[StateT]):
    """Holds the newest state while a command works. It is thrown away if the command fails."""

    def __init__(self, state: StateT, order: Order) -> None:
        self.state = state
        self.order = order
        self.lines: list[str] = []
        self.warnings: list[str] = []
        self.overruled: list[Refusal] = []
        # What the step met: the attack that it answered, or the value that it overwrote.
        # An amendment compares it, to report the steps whose meaning changed.
        self.about = ""

    def section(self) -> str:
        """The heading that a line said now belongs under."""
        return "Action"

    def change(self, **changes: Any) -> None:
        state: Any = self.state
        self.state = evolve(state, **changes)

    def say(self, text: str, section: str = "") -> None:
        """Add a line to the post."""
        self.lines.append(text)
        self.change(events=(*self.state.events, Event(section or self.section(), text)))

    def warn(self, text: str) -> None:
        """Tell the player something that does not belong in the post."""
        if text not in self.warnings:
            self.warnings.append(text)

    def refuse(self, cause: str, fix: str = "", *, brief: str = "") -> None:
        """Stop the step, unless the player has forced it. Then it goes on, in the open."""
        refusal = Refusal(cause, fix, brief=brief)
        if not self.order.forced:
            raise refusal
        if refusal not in self.overruled:
            self.overruled.append(refusal)


PlayT = TypeVar("PlayT", bound=Play[Any])


@frozen
class Command(Generic[PlayT]):
    """A command that has been understood, with every name resolved."""

    text: str  # In full, as the journal records it.
    run: Callable[[PlayT], None]
    public: str = ""  # Stands for `text` where that would give a secret away.


@frozen
class Verb(Generic[PlayT]):
    """One row of the command table, which also feeds help, completion and the palette."""

    usage: str  # Its first word is the verb: "attack ATTACK [at TARGET]".
    help: str
    read: Callable[[PlayT, Words], Command[PlayT]]  # Looks at the state but never changes it.
    stages: tuple[str, ...] = ()  # Where it is legal. Empty means anywhere.
    group: str = ""
    aliases: tuple[str, ...] = ()
    override: bool = False  # It steps outside the rules, so the post marks it.
    encloses: str = ""  # The kind of file that its first argument names.

    @property
    def name(self) -> str:
        return self.usage.partition(" ")[0]


@frozen
class Outcome(Generic[StateT]):
    state: StateT
    recorded: str  # The whole order, with names in full.
    public: str  # The same, as anyone may see it.
    lines: tuple[str, ...]
    warnings: tuple[str, ...]
    about: str
    override: bool
