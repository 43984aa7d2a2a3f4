"""A battle with its history. It is a value: every change returns a new one."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import takewhile
from typing import Any

from attrs import evolve

from sfrp_tui.core.battle.journal import ROOT, Journal, Source, Step, setup_of, steps_of
from sfrp_tui.core.battle.posts import Posted, reviewed, with_posted
from sfrp_tui.core.battle.replay import Replayed, as_kept, follow_ups, replay
from sfrp_tui.core.command.events import WARNING, Told
from sfrp_tui.core.command.order import Enclosure, Order
from sfrp_tui.core.command.play import Outcome
from sfrp_tui.core.frozen import frozen
from sfrp_tui.core.system import AnySystem, Played
from sfrp_tui.core.view.board import Board, Standing
from sfrp_tui.core.view.report import Report

# A state is remembered about this often, so going back never replays much.
_MARK_GAP = 20


@frozen
class Mark:
    """The state after so many steps."""

    steps: int
    state: Any


@frozen
class Moment:
    """Where some steps lead, with what is needed to go back from there."""

    steps: int
    state: Any
    post: tuple[Told, ...] = ()  # The events of the open post.
    marks: tuple[Mark, ...] = ()  # Each is just before a new post, so it needs no events.

    @classmethod
    def at_start(cls, opening: Outcome[Any]) -> "Moment":
        return cls(0, opening.state, opening.post_after(()))

    def after(self, outcome: Outcome[Any]) -> "Moment":
        marks = self.marks
        due = self.steps - (marks[-1].steps if marks else 0) >= _MARK_GAP
        if due and outcome.post_starts is not None:
            marks = (*marks, Mark(self.steps, self.state))
        return Moment(self.steps + 1, outcome.state, outcome.post_after(self.post), marks)


@frozen
class Result:
    battle: "Battle"
    lines: tuple[str, ...] = ()
    warnings: tuple[str, ...] = ()
    in_post: int = 0  # How many of the last lines are the open post's last events.


@frozen(eq=False)
class Battle:
    system: AnySystem
    original_setup: Any
    now: Moment
    journal: Journal
    steps: tuple[Step, ...]  # In force now. Step N of the log is steps[N - 1].
    posts: tuple[Posted, ...] = ()
    edited_at: tuple[int, ...] = ()  # After how many steps the file was found edited outside.

    @classmethod
    def begin(cls, system: AnySystem, setup: Any) -> "Battle":
        return cls(system, setup, Moment.at_start(system.opening(setup)), Journal(), ())

    @property
    def state(self) -> Any:
        return self.now.state

    @property
    def standing(self) -> Standing:
        return self.system.standing(self.state)

    @cached_property
    def board(self) -> Board:
        """Both the save and the screen need it at every step."""
        return self.system.board(self.state)

    @property
    def report(self) -> Report:
        """The Summary of the open post, as far as it has got."""
        return self.draft().report

    @property
    def setup(self) -> Any:
        """The setup that the battle starts from, with any correction made from the start."""
        return setup_of(self.journal.path(), self.original_setup)

    @property
    def waypoint(self) -> Mark | None:
        """The mark worth saving: opening replays from it, and so can the first undo."""
        return self.now.marks[-2:][0] if self.now.marks else None

    def supposing(self, state: Any) -> "Battle":
        """The battle as if it stood so, for a preview. Its steps do not lead there."""
        return evolve(self, now=evolve(self.now, state=state))

    def play(self, *orders: Order) -> Result:
        """Take the orders, and all that then plays by itself, as one group for undo."""
        battle, outcomes = self, []
        for index, order in enumerate(orders):
            outcomes.append(self.system.step(battle.state, order))
            source = Source.JOINED if index else Source.PLAYER
            battle = battle._record(outcomes[-1], source, order.enclosure)
        for outcome in follow_ups(self.system, battle.state):
            outcomes.append(outcome)
            battle = battle._record(outcome, Source.AUTO)
        told = [each for outcome in outcomes for each in outcome.told if each.section != WARNING]
        ends = zip(reversed(told), reversed(battle.now.post), strict=False)
        return Result(
            battle,
            tuple(each.text for each in told),
            tuple(dict.fromkeys(text for outcome in outcomes for text in outcome.warnings)),
            in_post=len([*takewhile(lambda pair: pair[0] is pair[1], ends)]),
        )

    def _record(
        self, outcome: Played[Any], source: Source, enclosure: Enclosure | None = None
    ) -> "Battle":
        journal, left = self.journal, self.system.standing(outcome.state).post != self.standing.post
        step = Step(journal.next_id, journal.cursor, outcome.recorded, source, enclosure)
        return evolve(
            self.frozen() if left else self,
            now=self.now.after(outcome),
            journal=journal.append(step),
            steps=(*self.steps, step),
        )

    def draft(self) -> Posted:
        """The Summary of the open post. One that has been kept as posted is never reworded."""
        now, cursor = self.standing, self.journal.cursor
        for posted in reversed(self.posts):
            if (posted.post, posted.entry, posted.superseded) == (now.post, cursor, False):
                return posted
        report = self.system.report(self.state, self.now.post)
        return Posted(now.post, now.poster, now.round, report, cursor, len(self.steps))

    def frozen(self, *, copied: bool = False) -> "Battle":
        """Keep the current Summary as posted, if it is finished."""
        if not self.standing.finished:
            return self
        return evolve(self, posts=with_posted(self.posts, evolve(self.draft(), copied=copied)))

    def opening(self, setup: Any = None) -> Moment:
        """Before the first step, from the battle's own setup unless another is given."""
        opening = self.system.opening(setup or self.setup)
        return Moment.at_start(as_kept(self.system, opening, self.journal.kept.get(ROOT)))

    def replay(self, start: Moment, end: int | None = None) -> Iterator[Replayed]:
        return replay(self.system, start.state, self.steps[start.steps : end], self.journal.kept)

    def moment(self, count: int) -> Moment:
        """The battle after so many steps, replayed from the nearest mark."""
        marks = tuple(mark for mark in self.now.marks if mark.steps < count)
        moment = Moment(marks[-1].steps, marks[-1].state, (), marks) if marks else self.opening()
        for each in self.replay(moment, count):
            moment = moment.after(each.outcome)
        return moment

    def state_at(self, count: int) -> Any:
        return self.state if count == len(self.steps) else self.moment(count).state

    def moved_to(self, journal: Journal) -> "Battle":
        """The battle at another place in its journal."""
        path = journal.path()
        steps = steps_of(path)
        same_setup = setup_of(path, self.original_setup) is self.setup
        shared = shared_start(self.steps, steps) if same_setup else 0
        marks = tuple(mark for mark in self.now.marks if mark.steps < shared)
        battle = evolve(self, journal=journal, steps=steps, now=evolve(self.now, marks=marks))
        return evolve(battle, now=battle.moment(len(steps)), posts=reviewed(self.posts, path))


def shared_start(one: Sequence[Step], other: Sequence[Step]) -> int:
    pairs = enumerate(zip(one, other, strict=False))
    return next((index for index, (a, b) in pairs if a is not b), min(len(one), len(other)))
