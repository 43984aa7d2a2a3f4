"""Correcting the past: change some steps, replay the rest, and say what that did."""

from collections.abc import Iterator, Sequence
from typing import Any, Literal

from attrs import evolve

from sfrp_tui.core.battle.battle import Battle, Result, shared_start
from sfrp_tui.core.battle.changes import Move, standing_changed, told_in, turns_changed
from sfrp_tui.core.battle.journal import ROOT, Amendment, Source, Step
from sfrp_tui.core.battle.posts import reviewed
from sfrp_tui.core.battle.replay import as_kept, follow_ups, in_spite_of_the_rules
from sfrp_tui.core.battle.secrets import masked
from sfrp_tui.core.battle.summaries import to_edit
from sfrp_tui.core.command.events import Event, worded
from sfrp_tui.core.command.names import Renamed
from sfrp_tui.core.command.order import Order
from sfrp_tui.core.errors import Impossible, Problem, Refusal, Unreadable
from sfrp_tui.core.frozen import frozen
from sfrp_tui.core.system import Played
from sfrp_tui.core.text import sentence

_MOST_NAMED = 5
_MOST_COMPARED = 150  # Steps past the last edit. Beyond them the note has only what stands now.


@frozen
class Edit:
    kind: Literal["replace", "insert", "delete", "setup"]
    number: int = 0  # As the log numbers steps now. An insertion goes before that step.
    order: Order | None = None
    joined: bool = False  # An inserted step belongs to the group of the step before it.


def amend(battle: Battle, edits: Sequence[Edit], reason: str = "") -> Result:
    """The battle with the edits made. The lines are the correction note for the thread."""
    _check(battle, edits)
    rewrite = _Rewrite(battle, edits)
    rewrite.run()
    if illegal := rewrite.illegal:
        if (more := len(illegal) - _MOST_NAMED) > 0:
            illegal = [*illegal[:_MOST_NAMED], f"And {more} more."]
        raise Impossible(
            "\n".join(["That correction would make a later step illegal.", *illegal]),
            "Correct those steps with it, joined by &, such as: amend 3 dodge & 7 delete",
        )
    changes = [*standing_changed(battle.system, battle.state, rewrite.now.state)]
    note = (
        *rewrite.from_the_start,
        *turns_changed(battle.system, rewrite.was, rewrite.moves),
        *([f"Reason: {sentence(reason)}"] if reason else []),
        *(changes or ["The totals stand as they were."]),
    )
    journal = evolve(battle.journal, next_id=rewrite.next_id, kept=rewrite.kept)
    journal = journal.append(rewrite.amendment(note))
    amended = evolve(
        battle,
        now=rewrite.now,
        journal=journal,
        steps=tuple(rewrite.steps),
        posts=reviewed(battle.posts, journal.path()),
    )
    warnings = (*rewrite.warnings, *to_edit(battle, amended, rewrite.first_post))
    return Result(amended, masked(amended, note), warnings)


def _check(battle: Battle, edits: Sequence[Edit]) -> None:
    count = len(battle.steps)
    for edit in edits:
        if edit.kind != "setup" and not 1 <= edit.number <= count + (edit.kind == "insert"):
            raise Unreadable(f"There is no step {edit.number}.", f"The log has {count}.")
    changed = [edit.number for edit in edits if edit.kind in ("replace", "delete")]
    if len(set(changed)) < len(changed):
        raise Unreadable("One step is changed twice.", "Give each step one correction.")


def _run_start(battle: Battle, index: int) -> int:
    """Back to the start of a turn that played by itself, since an edit pins the whole of it."""
    automatic = [step.source is Source.AUTO for step in battle.steps] + [False]
    while index > 0 and automatic[index] and automatic[index - 1]:
        index -= 1
    return index


def _met(about: Event | None) -> str:
    return worded(about) if about else "nothing"


class _Rewrite:
    """Replays a battle from its first edit, building the new list of steps as it goes."""

    def __init__(self, battle: Battle, edits: Sequence[Edit]) -> None:
        self.battle, self.system = battle, battle.system
        self.from_the_start: list[str] = []
        self.detail: list[str] = []
        self.was: list[Move] = []  # The steps that the note compares: the old, and then the new.
        self.moves: list[Move] = []
        self.comparing = True
        self.warnings: list[str] = []
        self.illegal: list[str] = []
        self.kept = dict(battle.journal.kept)
        self.next_id = battle.journal.next_id + 1  # The first free id is the amendment's own.
        self.edits: dict[int, list[Edit]] = {}
        self.setup = None
        self.renamed: Renamed = ()
        for edit in edits:
            if edit.kind == "setup" and edit.order:
                self._correct_setup(edit.order)
            else:
                self.edits.setdefault(edit.number, []).append(edit)
        self.start = 0 if self.setup else _run_start(battle, min(self.edits) - 1)
        before = battle.moment(self.start)
        self.before, self.first_post = before.state, self.system.standing(before.state).post
        self.old = dict(enumerate(battle.replay(before), self.start + 1))
        self.now = battle.opening(self.setup) if self.setup else before
        self.steps = [*battle.steps[: self.start]]

    def _correct_setup(self, order: Order) -> None:
        before = self.setup or self.battle.setup
        outcome = self.system.step(self.system.start(before), order)
        if outcome.state.setup == before:
            raise Unreadable(
                f"`{outcome.public}` changes no sheet or house rule, so it corrects nothing "
                "from the start.",
                "To put a step first, use: amend 1 insert COMMAND",
            )
        self.setup = outcome.state.setup
        self.renamed += outcome.renamed
        about = f" ({worded(outcome.about)})" if outcome.about else ""
        self.detail.append(f"From the start: {outcome.public}{about}.")
        changes = standing_changed(self.system, self.system.start(before), outcome.state)
        words = (told_in(outcome) or " ".join(changes)).removesuffix(".")
        self.from_the_start.append(f"From the start: {words or 'a correction'}.")

    def run(self) -> None:
        old = self.battle.steps
        last = len(old) if self.setup else max(self.edits) + _MOST_COMPARED
        for numbers in self._groups():
            self.comparing = numbers[0] <= last
            self.was += map(self._old_move, numbers if self.comparing else ())
            if self._is_own_work(numbers):
                self._play_afresh([old[number - 1] for number in numbers])
                continue
            for number in numbers:
                self._visit(number, old[number - 1])
            if old[numbers[0] - 1].source is Source.AUTO:
                self._play_afresh([])
        self._insert_before(len(old) + 1, Source.PLAYER)
        self._play_afresh([])

    def _old_move(self, number: int) -> Move:
        state = self.old[number - 1].outcome.state if number - 1 in self.old else self.before
        edited = any(edit.kind != "insert" for edit in self.edits.get(number, ()))
        return state, self.old[number].outcome, edited

    def _groups(self) -> Iterator[range]:
        """The steps still to play: each run that played by itself, and the others singly."""
        old, number = self.battle.steps, self.start + 1
        while number <= len(old):
            end = number + 1
            if old[number - 1].source is Source.AUTO:
                while end <= len(old) and old[end - 1].source is Source.AUTO:
                    end += 1
            yield range(number, end)
            number = end

    def _is_own_work(self, numbers: range) -> bool:
        """Whether these steps played by themselves, and nothing holds them to what they were."""
        automatic = self.old[numbers[0]].step.source is Source.AUTO
        held = (number in self.edits or self.old[number].step.id in self.kept for number in numbers)
        return automatic and not any(held)

    def _play_afresh(self, old: list[Step]) -> None:
        for index, outcome in enumerate(follow_ups(self.system, self.now.state)):
            same = index < len(old) and old[index].line == outcome.recorded
            self._keep(old[index] if same else self._new(None, Source.AUTO), outcome)

    def _visit(self, number: int, step: Step) -> None:
        # A moderator's hand pins a turn that played by itself, so it is not played afresh.
        source = Source.JOINED if step.source is Source.AUTO else step.source
        if source is Source.PLAYER:
            self._play_afresh([])
        self._insert_before(number, source)
        edit = next((e for e in self.edits.get(number, ()) if e.kind != "insert"), None)
        was = self.old[number].outcome.public
        if edit is None:
            self._replay(number, source)
        elif edit.order is None:
            self.detail.append(f"Step {number} is deleted: {was}.")
        else:
            outcome = self._try(number, edit.order)
            self.detail.append(f"Step {number} is now: {outcome.public}. It was: {was}.")
            self._keep(self._new(edit.order, source), outcome, edited=True)

    def _insert_before(self, number: int, source: Source) -> None:
        for edit in self.edits.get(number, ()):
            if edit.kind == "insert" and edit.order:
                outcome = self._try(number, edit.order, " insert")
                self.detail.append(f"Added before step {number}: {outcome.public}.")
                step = self._new(edit.order, Source.JOINED if edit.joined else source)
                self._keep(step, outcome, edited=True)

    def _try(self, number: int, order: Order, how: str = "") -> Played[Any]:
        try:
            return self.system.step(self.now.state, order)
        except Problem as problem:
            cause = f"At step {number}: {problem.cause}"
            if type(problem) is Refusal:  # `force` belongs inside the amendment.
                anyway = f"To do it anyway: amend {number}{how} force {order.text}"
                raise Impossible(cause, f"{problem.fix} {anyway}".strip()) from problem
            raise evolve(problem, cause=cause, span=None) from problem

    def _replay(self, number: int, source: Source) -> None:
        step, was = self.old[number].step, self.old[number].outcome
        if self.edits.get(number) and step.source is Source.PLAYER:
            self._play_afresh([])
        try:
            outcome = self.system.step(self.now.state, step.order, self.renamed)
        except Problem as problem:
            if not self.old[number].stale:
                if step.source is not Source.AUTO:
                    self.illegal.append(f"Step {number} ({step.line}): {problem}")
                return
            outcome = in_spite_of_the_rules(self.system, self.now.state, step)
        if outcome.about != was.about and step.source is not Source.AUTO:
            change = f"{_met(outcome.about)}; before, {_met(was.about)}"
            what = "is an override that hides the change" if outcome.override else "now meets"
            self.warnings.append(f"Step {number} ({outcome.public}) {what}: {change}.")
        if step.id in self.kept:
            step, outcome = self._still_kept(step, outcome, was)
        self._keep(step if step.source is source else evolve(step, source=source), outcome)

    def _still_kept(
        self, step: Step, outcome: Played[Any], was: Played[Any]
    ) -> tuple[Step, Played[Any]]:
        """A saved result stands while its step meets the same thing. Its words do not."""
        new = self._new(step.order, step.source)
        if outcome.about == was.about:
            self.kept[new.id] = evolve(self.kept[step.id], post=None)
        return new, as_kept(self.system, outcome, self.kept.get(new.id))

    def _new(self, order: Order | None, source: Source) -> Step:
        self.next_id += 1
        return Step(self.next_id - 1, ROOT, "", source, order.enclosure if order else None)

    def _keep(self, step: Step, outcome: Played[Any], *, edited: bool = False) -> None:
        if self.comparing:
            self.moves.append((self.now.state, outcome, edited))
        same = step.line == outcome.recorded
        self.steps.append(step if same else evolve(step, line=outcome.recorded))
        self.now = self.now.after(outcome)

    def amendment(self, note: tuple[str, ...]) -> Amendment:
        old, journal = self.battle.steps, self.battle.journal
        untouched = {step.id: step for step in old}
        same = {step.id for step in self.steps if untouched.get(step.id) is step}
        return Amendment(
            id=journal.next_id,
            parent=journal.cursor,
            first=shared_start(old, self.steps),
            removed=tuple(step.id for step in old if step.id not in same),
            added=tuple((at, step) for at, step in enumerate(self.steps) if step.id not in same),
            note=note,
            setup=self.setup,
            detail=tuple(self.detail),
        )
