"""Answering what the battle waits for: a roll's result, or that nobody reacts."""

import re
from collections.abc import Iterable
from typing import ClassVar, Self

from attrs import evolve, field

from sfrp_tui.core.command.action import verb
from sfrp_tui.core.command.words import Words
from sfrp_tui.core.errors import Impossible
from sfrp_tui.core.frozen import frozen
from sfrp_tui.kit.roster import RESPONSE
from sfrp_tui.kit.verbs import RosterAction, a_number
from sfrp_tui.rules.skills.engine import resolving, turn
from sfrp_tui.rules.skills.engine.events import Passed
from sfrp_tui.rules.skills.engine.play import SkillsPlay
from sfrp_tui.rules.skills.model.entries import Sum, summed
from sfrp_tui.rules.skills.model.sheet import Priority
from sfrp_tui.rules.skills.model.state import Step, Task, Use

MOST_PERFECTS = 999
_MOST_RESULTS = 100  # Of one roll.
_DICE = re.compile(r"(\d+)d(\d+)", re.IGNORECASE)


class _Answer(RosterAction[SkillsPlay]):
    offered, group = (RESPONSE,), "Answers"
    step: ClassVar[Step] = Step.ROLL
    what: ClassVar[str] = "attack roll"

    @classmethod
    def candidates(cls, play: SkillsPlay) -> Iterable[Self]:
        return cls.answers(play, play.agenda[0]) if play.agenda[0].step is cls.step else ()

    @classmethod
    def answers(cls, play: SkillsPlay, task: Task) -> Iterable[Self]:
        return (cls(),)

    def answered(self, play: SkillsPlay) -> Task:
        """Take the waiting task, which must be of this verb's step."""
        play.must_be_clear(but_for=self.step)
        if not play.agenda:
            raise Impossible(f"No {self.what} is waiting.")
        play.about = play.question(play.agenda[0])
        return play.agenda.pop(0)

    def enter_roll(self, play: SkillsPlay, perfects: int | None) -> None:
        roll = self.answered(play)
        resolving.enter_roll(play, roll, perfects)
        play.agenda += turn.offers_at(play, roll, Priority.FOLLOWUP)


def counts_perfects(play: SkillsPlay, use: Use) -> bool:
    """Whether every Perfect makes a difference, and not only those that reach a Critical."""
    return any("p" in clause.terms for clause in play.skill(use).clauses)


@verb
@frozen
class Hit(_Answer):
    usage, help = "hit [PERFECTS]", "The attack roll succeeded."

    perfects: int = 0

    @classmethod
    def answers(cls, play: SkillsPlay, task: Task) -> Iterable[Self]:
        use = task.its_use
        perfects = {0, *(critical.value or 0 for critical in play.skill(use).criticals)}
        if counts_perfects(play, use):
            perfects.update(range((resolving.pool(play, use).total or 0) + 1)[:_MOST_RESULTS])
        return map(cls, sorted(perfects))

    @classmethod
    def parse(cls, play: SkillsPlay, words: Words) -> Self:
        perfects = words.number("the Perfects rolled", 0, MOST_PERFECTS) if words else 0
        words.accept("perfects", "perfect")
        return cls(perfects)

    def spell(self, play: SkillsPlay) -> str:
        return f"hit {self.perfects}"

    def apply(self, play: SkillsPlay) -> None:
        self.enter_roll(play, self.perfects)


@verb
class Miss(_Answer):
    usage, help = "miss", "The attack roll failed."

    def apply(self, play: SkillsPlay) -> None:
        self.enter_roll(play, None)


@verb
@frozen
class Rolled(_Answer):
    usage, help = "rolled N", "Enter an amount that had to be rolled."
    step, what = Step.CLAUSE, "amount"

    total: int = field(metadata=a_number("the total"))

    @classmethod
    def answers(cls, play: SkillsPlay, task: Task) -> Iterable[Self]:
        """Every total that its dice can give."""
        assert task.clause
        amount, named = task.clause.amount, resolving.named_amounts(play, task)
        least = summed(_DICE.sub(r"\1", amount), named)
        most = summed(_DICE.sub(lambda dice: str(int(dice[1]) * int(dice[2])), amount), named)
        low, high = sorted((least.total, most.total)) if least and most else (0, 0)
        return map(cls, range(low, high + 1)[:_MOST_RESULTS])

    def apply(self, play: SkillsPlay) -> None:
        task = self.answered(play)
        dice = task.clause.amount if task.clause else ""
        play.do_next([evolve(task, amount=Sum(((self.total, dice),), rolled=True))])


@verb
class Pass(_Answer):
    usage, help = "pass", "Let a reaction go unused."
    step, what = Step.OFFER, "reaction"

    def apply(self, play: SkillsPlay) -> None:
        task = self.answered(play)
        name, skill = play.name(task.who), task.its_use.skill
        if task.forced:
            play.refuse(f"{skill} is forced: {name} must use it.", brief="it is forced")
        play.emit(Passed(name, skill))
