"""The steps of a pasted post while they are being worked out. Each is tried as it is added."""

from collections.abc import Callable

from attrs import define, field

from sfrp_tui.core.command.names import quoted
from sfrp_tui.core.command.order import Order
from sfrp_tui.core.errors import Problem
from sfrp_tui.core.system import Played
from sfrp_tui.core.view.board import Row
from sfrp_tui.core.view.pasted import Option
from sfrp_tui.rules.sfrp.commands.base import Action
from sfrp_tui.rules.sfrp.engine.play import Play
from sfrp_tui.rules.sfrp.forum.post.parsed_post import ParsedPost
from sfrp_tui.rules.sfrp.model.fighter import Fighter
from sfrp_tui.rules.sfrp.model.state import State

StepFunction = Callable[[State, Order], Played[State]]


@define
class PostSteps:
    step: StepFunction
    state: State
    who: int
    steps: list[str] = field(factory=list)
    found: list[Row] = field(factory=list)
    differences: list[str] = field(factory=list)
    parsed: ParsedPost = field(factory=ParsedPost)

    @property
    def poster(self) -> Fighter:
        return self.state[self.who]

    def do(self, command: Action | str) -> Played[State]:
        """Raises the Problem if the step is not accepted, and then nothing is added."""
        # It is read as the journal will read it again, but nothing in it is a note.
        text = command if isinstance(command, str) else command.spell(Play(self.state))
        outcome = self.step(self.state, Order(text))
        outcome = self.step(self.state, Order.read(outcome.recorded))
        self.state = outcome.state
        self.steps.append(outcome.recorded)
        return outcome

    def attempt(self, command: Action | str, clause: int, *options: Option) -> bool:
        """A step that is refused becomes a question on the clause that it comes from."""
        try:
            self.do(command)
        except Problem as problem:
            self.parsed.refuse(clause, problem.cause, *options)
            return False
        return True

    def report(self, value: str, clause: int | None = None) -> None:
        source = self.parsed.figures.clause_of(value) if clause is None else clause
        self.attempt(f"reported {quoted(self.poster.name)} {value}", source)

    def differ(self, what: str, mine: object, theirs: object) -> None:
        if mine != theirs:
            self.differences.append(f"{what}: yours {mine}, theirs {theirs}.")
