"""A battle with its history. It is a value: every change returns a new one."""

from collections.abc import Iterable, Iterator, Sequence
from enum import Enum, auto
from functools import cached_property
from typing import Any

from attrs import evolve, frozen

from sfrp_tui.core.battle.journal import ROOT, Journal, Source, Step, setup_of, steps_of
from sfrp_tui.core.battle.posts import Posted, reviewed, with_posted
from sfrp_tui.core.command.order import Order
from sfrp_tui.core.command.play import Outcome
from sfrp_tui.core.errors import Impossible, Problem
from sfrp_tui.core.system import AnySystem
from sfrp_tui.core.view.board import Board, Standing

# A state is remembered about this often, so going back never replays much.
_MARK_GAP = 20
_MOST_FOLLOW_UPS = 2_000

READ_ONLY = (
    "The earlier steps no longer lead to this battle's saved state, because the file was edited "
    "or a rule has since been corrected. The battle goes on from the saved state, and what came "
    "before it is read-only. To change a number, use `set`."
)


@frozen
class Mark:
    """The state after so many steps."""

    steps: int
    state: Any


@frozen
class Checkpoint:
    """A state that the journal no longer leads to. Nothing before it can be changed."""

    entry: int
    mark: Mark


class Doubt(Enum):
    """How much to replay, before a change, to be sure that the steps lead to the state."""

    NONE = auto()
    RECENT = auto()  # This release wrote the save.
    WHOLE = auto()  # Another release wrote it, or someone edited it.


@frozen
class Result:
    battle: "Battle"
    lines: tuple[str, ...] = ()
    warnings: tuple[str, ...] = ()


@frozen(eq=False)
class Battle:
    system: AnySystem
    original_setup: Any
    state: Any
    journal: Journal
    steps: tuple[Step, ...]  # In force now. Step N of the log is steps[N - 1].
    posts: tuple[Posted, ...] = ()
    marks: tuple[Mark, ...] = ()
    checkpoint: Checkpoint | None = None
    edited_at: tuple[int, ...] = ()  # After how many steps the file was found edited outside.
    doubt: Doubt = Doubt.NONE

    @classmethod
    def begin(cls, system: AnySystem, setup: Any) -> "Battle":
        return cls(system, setup, system.start(setup), Journal(), ())

    @property
    def standing(self) -> Standing:
        return self.system.standing(self.state)

    @cached_property
    def board(self) -> Board:
        """Both the save and the screen need it at every step."""
        return self.system.board(self.state)

    @property
    def setup(self) -> Any:
        """The setup that the battle starts from, with any correction made from the start."""
        return setup_of(self.journal.path(), self.original_setup)

    @property
    def floor(self) -> Mark:
        """The earliest state that can be returned to."""
        return self.checkpoint.mark if self.checkpoint else Mark(0, self.system.start(self.setup))

    @property
    def waypoint(self) -> Mark | None:
        """The mark worth saving: it makes the first undo after opening quick."""
        return next((mark for mark in self.marks[::-1] if mark.steps < len(self.steps)), None)

    def play(self, *orders: Order) -> Result:
        """Take the orders, and all that then plays by itself, as one group for undo."""
        battle = evolve(self, marks=marked(self.marks, len(self.steps), self.state))
        outcomes = []
        for index, order in enumerate(orders):
            outcomes.append(self.system.step(battle.state, order))
            battle = battle._record(order, outcomes[-1], Source.JOINED if index else Source.PLAYER)
        for order, outcome in follow_ups(self.system, battle.state):
            outcomes.append(outcome)
            battle = battle._record(order, outcome, Source.AUTO)
        return Result(
            battle,
            tuple(line for outcome in outcomes for line in outcome.lines),
            tuple(dict.fromkeys(text for outcome in outcomes for text in outcome.warnings)),
        )

    def _record(self, order: Order, outcome: Outcome[Any], source: Source) -> "Battle":
        journal, left = self.journal, self.system.standing(outcome.state).post != self.standing.post
        step = Step(
            journal.next_id,
            journal.cursor,
            outcome.recorded,
            outcome.about,
            source,
            order.enclosure,
        )
        return evolve(
            self.frozen() if left else self,
            state=outcome.state,
            journal=journal.append(step),
            steps=(*self.steps, step),
        )

    def draft(self) -> Posted:
        """The Summary of the current post, as it would be frozen now."""
        now, report = self.standing, self.system.report(self.state)
        return Posted(now.post, now.poster, now.round, report, self.journal.cursor, len(self.steps))

    def frozen(self) -> "Battle":
        """Keep the current Summary as posted, if it is finished."""
        if not self.standing.finished:
            return self
        return evolve(self, posts=with_posted(self.posts, self.draft()))

    def verified(self) -> "Battle":
        """Settle any doubt. If the steps do not lead to the state, it becomes a checkpoint."""
        if self.doubt is Doubt.NONE:
            return self
        sure = evolve(self, doubt=Doubt.NONE, marks=() if self.doubt is Doubt.WHOLE else self.marks)
        try:
            state, marks = sure.replayed(len(self.steps))
        except Impossible:
            state, marks = None, ()
        return evolve(sure, marks=marks) if state == self.state else sure.checkpointed()

    def checkpointed(self) -> "Battle":
        checkpoint = Checkpoint(self.journal.cursor, Mark(len(self.steps), self.state))
        return evolve(self, marks=(), checkpoint=checkpoint)

    def replayed(self, count: int) -> tuple[Any, tuple[Mark, ...]]:
        """The state after `count` steps, and the marks up to it."""
        marks = tuple(mark for mark in self.marks if mark.steps <= count)
        start = marks[-1] if marks else self.floor
        if count < start.steps:
            raise Impossible(READ_ONLY)
        state, steps = start.state, self.steps[start.steps : count]
        for done, (step, outcome) in enumerate(replay(self.system, state, steps), start.steps):
            if step.source is Source.PLAYER:
                marks = marked(marks, done, state)
            state = outcome.state
        return state, marks

    def state_at(self, count: int) -> Any:
        return self.state if count == len(self.steps) else self.replayed(count)[0]

    def moved_to(self, journal: Journal) -> "Battle":
        """The battle at another place in its journal."""
        path = journal.path()
        if self.checkpoint and self.checkpoint.entry not in (ROOT, *(entry.id for entry in path)):
            raise Impossible(READ_ONLY)
        steps = steps_of(path)
        same_setup = setup_of(path, self.original_setup) is self.setup
        shared = shared_start(self.steps, steps) if same_setup else -1
        if self.checkpoint and shared < self.checkpoint.mark.steps:
            raise Impossible(READ_ONLY)
        known = (*self.marks, Mark(len(self.steps), self.state))
        marks = tuple(mark for mark in known if mark.steps <= shared)
        battle = evolve(self, journal=journal, steps=steps, marks=marks)
        state, marks = battle.replayed(len(steps))
        return evolve(battle, state=state, marks=marks, posts=reviewed(self.posts, path))


def marked(marks: tuple[Mark, ...], steps: int, state: Any) -> tuple[Mark, ...]:
    due = steps - (marks[-1].steps if marks else 0) >= _MARK_GAP
    return (*marks, Mark(steps, state)) if due else marks


def shared_start(one: Sequence[Step], other: Sequence[Step]) -> int:
    pairs = enumerate(zip(one, other, strict=False))
    return next((index for index, (a, b) in pairs if a is not b), min(len(one), len(other)))


def replay(
    system: AnySystem, state: Any, steps: Iterable[Step]
) -> Iterator[tuple[Step, Outcome[Any]]]:
    """Play recorded steps again. They were accepted once, so a refusal means they are stale."""
    for step in steps:
        try:
            outcome = system.step(state, step.order)
        except Problem as problem:
            raise Impossible(READ_ONLY) from problem
        state = outcome.state
        yield step, outcome


def follow_ups(system: AnySystem, state: Any) -> Iterator[tuple[Order, Outcome[Any]]]:
    """The steps that play by themselves from this state."""
    for _ in range(_MOST_FOLLOW_UPS):
        if not (played := _first_legal(system, state)):
            return
        state = played[1].state
        yield played
    raise Impossible("That would set off more steps than one turn can hold.")


def _first_legal(system: AnySystem, state: Any) -> tuple[Order, Outcome[Any]] | None:
    refused = None
    for order in map(Order.read, system.follow_up(state)):
        try:
            return order, system.step(state, order)
        except Problem as problem:
            refused = problem
    if refused:
        raise refused
    return None
