"""Correcting the past: change some steps, replay the rest, and say what that did."""

from collections.abc import Iterator, Sequence
from typing import Any, Literal

from attrs import evolve, frozen

from sfrp_tui.core.battle.battle import READ_ONLY, Battle, Result, follow_ups, marked, shared_start
from sfrp_tui.core.battle.changes import changes_between
from sfrp_tui.core.battle.journal import ROOT, Amendment, Source, Step
from sfrp_tui.core.battle.posts import reviewed
from sfrp_tui.core.command.order import Order
from sfrp_tui.core.command.play import Outcome
from sfrp_tui.core.errors import Impossible, Problem, Unreadable
from sfrp_tui.core.text import sentence

_MOST_NAMED = 5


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
    if rewrite.illegal:
        more = len(rewrite.illegal) - _MOST_NAMED
        raise Impossible(
            "That correction would make a later step illegal.\n"
            + "\n".join(rewrite.illegal[:_MOST_NAMED] + [f"And {more} more."] * (more > 0))
            + "\nCorrect those steps with it, joined by &, such as: amend 3 dodge & 7 delete"
        )
    note = (
        *rewrite.told,
        *([f"Reason: {sentence(reason)}"] if reason else []),
        *(changes_between(battle.system, battle.state, rewrite.state) or ["No number changes."]),
    )
    journal = evolve(battle.journal, next_id=rewrite.next_id).append(rewrite.amendment(note))
    amended = evolve(
        battle,
        state=rewrite.state,
        journal=journal,
        steps=tuple(rewrite.steps),
        marks=rewrite.marks,
        posts=reviewed(battle.posts, journal.path()),
    )
    return Result(amended, note, tuple(rewrite.warnings))


def _check(battle: Battle, edits: Sequence[Edit]) -> None:
    count = len(battle.steps)
    for edit in edits:
        if edit.kind != "setup" and not 1 <= edit.number <= count + (edit.kind == "insert"):
            raise Unreadable(f"There is no step {edit.number}. The log has {count}.")
        if battle.checkpoint and edit.number <= battle.checkpoint.mark.steps:
            raise Impossible(READ_ONLY)
    changed = [edit.number for edit in edits if edit.kind in ("replace", "delete")]
    if len(set(changed)) < len(changed):
        raise Unreadable("One step is changed twice. Give each step one correction.")


def _run_start(battle: Battle, index: int) -> int:
    """Back to the start of a turn that played by itself, since an edit pins the whole of it."""
    floor = battle.checkpoint.mark.steps if battle.checkpoint else 0
    automatic = [step.source is Source.AUTO for step in battle.steps] + [False]
    while index > floor and automatic[index] and automatic[index - 1]:
        index -= 1
    return index


class _Rewrite:
    """Replays a battle from its first edit, building the new list of steps as it goes."""

    def __init__(self, battle: Battle, edits: Sequence[Edit]) -> None:
        self.battle, self.system = battle, battle.system
        self.told: list[str] = []
        self.warnings: list[str] = []
        self.illegal: list[str] = []
        self.next_id = battle.journal.next_id + 1  # The first free id is the amendment's own.
        self.edits: dict[int, list[Edit]] = {}
        self.setup = None
        for edit in edits:
            if edit.kind == "setup" and edit.order:
                self._correct_setup(edit.order)
            else:
                self.edits.setdefault(edit.number, []).append(edit)
        self.start = 0 if self.setup else _run_start(battle, min(self.edits) - 1)
        self.state, self.marks = (
            (self.system.start(self.setup), ()) if self.setup else battle.replayed(self.start)
        )
        self.steps = [*battle.steps[: self.start]]

    def _correct_setup(self, order: Order) -> None:
        before = self.setup or self.battle.setup
        outcome = self.system.step(self.system.start(before), order)
        if outcome.state.setup == before:
            raise Unreadable(
                f"`{outcome.public}` changes no sheet or house rule, so it corrects nothing "
                "from the start. To put a step first, use: amend 1 insert COMMAND"
            )
        self.setup = outcome.state.setup
        about = f" ({outcome.about})" * bool(outcome.about)
        self.told.append(f"From the start: {outcome.public}{about}.")

    def run(self) -> None:
        old = self.battle.steps
        for numbers in self._groups():
            if self._is_own_work(numbers):
                self._play_afresh([old[number - 1] for number in numbers])
                continue
            for number in numbers:
                self._visit(number, old[number - 1])
            if old[numbers[0] - 1].source is Source.AUTO:
                self._play_afresh([])
        self._insert_before(len(old) + 1, Source.PLAYER)
        self._play_afresh([])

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
        """Whether these steps played by themselves and the moderator is leaving them alone."""
        automatic = self.battle.steps[numbers[0] - 1].source is Source.AUTO
        return automatic and not any(number in self.edits for number in numbers)

    def _play_afresh(self, old: list[Step]) -> None:
        for index, (_, outcome) in enumerate(follow_ups(self.system, self.state)):
            same = index < len(old) and old[index].line == outcome.recorded
            self._keep(old[index] if same else self._new(None, Source.AUTO), outcome)

    def _visit(self, number: int, step: Step) -> None:
        # A moderator's hand pins a turn that played by itself, so it is not played afresh.
        source = Source.JOINED if step.source is Source.AUTO else step.source
        if source is Source.PLAYER:
            self._play_afresh([])
        self._insert_before(number, source)
        edit = next((e for e in self.edits.get(number, ()) if e.kind != "insert"), None)
        if edit is None:
            self._replay(number, step, source)
        elif edit.order is None:
            self.told.append(f"Step {number} is deleted: {self._public(number)}.")
        else:
            outcome = self._try(number, edit.order)
            self.told.append(f"Step {number} is now: {outcome.public}.")
            self.told[-1] += f" It was: {self._public(number)}."
            self._keep(self._new(edit.order, source), outcome)

    def _insert_before(self, number: int, source: Source) -> None:
        for edit in self.edits.get(number, ()):
            if edit.kind == "insert" and edit.order:
                outcome = self._try(number, edit.order, " insert")
                self.told.append(f"Added before step {number}: {outcome.public}.")
                self._keep(self._new(edit.order, Source.JOINED if edit.joined else source), outcome)

    def _try(self, number: int, order: Order, how: str = "") -> Outcome[Any]:
        try:
            return self.system.step(self.state, order)
        except Unreadable as problem:
            raise Unreadable(f"At step {number}: {problem}") from problem
        except Impossible as problem:
            raise Impossible(f"At step {number}: {problem}") from problem
        except Problem as problem:
            hint = f"To do it anyway: amend {number}{how} force {order.text}"
            raise Impossible(f"At step {number}: {problem} {hint}") from problem

    def _replay(self, number: int, step: Step, source: Source) -> None:
        if step.source is Source.PLAYER:
            self._play_afresh([])
        try:
            outcome = self.system.step(self.state, step.order)
        except Problem as problem:
            if step.source is not Source.AUTO:
                self.illegal.append(f"Step {number} ({step.line}): {problem}")
            return
        if outcome.about != step.about and step.source is not Source.AUTO:
            change = f"{outcome.about or 'nothing'}; before, {step.about or 'nothing'}"
            what = "is an override that hides the change" if outcome.override else "now meets"
            self.warnings.append(f"Step {number} ({outcome.public}) {what}: {change}.")
        self._keep(step if step.source is source else evolve(step, source=source), outcome)

    def _public(self, number: int) -> str:
        state = self.battle.state_at(number - 1)
        return self.system.step(state, self.battle.steps[number - 1].order).public

    def _new(self, order: Order | None, source: Source) -> Step:
        self.next_id += 1
        return Step(self.next_id - 1, ROOT, "", "", source, order.enclosure if order else None)

    def _keep(self, step: Step, outcome: Outcome[Any]) -> None:
        if (step.line, step.about) != (outcome.recorded, outcome.about):
            step = evolve(step, line=outcome.recorded, about=outcome.about)
        if step.source is Source.PLAYER:
            self.marks = marked(self.marks, len(self.steps), self.state)
        self.steps.append(step)
        self.state = outcome.state

    def amendment(self, note: tuple[str, ...]) -> Amendment:
        old, journal = self.battle.steps, self.battle.journal
        kept = {id(step) for step in old} & {id(step) for step in self.steps}
        return Amendment(
            id=journal.next_id,
            parent=journal.cursor,
            first=shared_start(old, self.steps),
            removed=tuple(step.id for step in old if id(step) not in kept),
            added=tuple((at, step) for at, step in enumerate(self.steps) if id(step) not in kept),
            note=note,
            setup=self.setup,
        )
