"""Answering what the battle waits for: a roll's result, or that nobody reacts."""

from typing import Self

from attrs import evolve, frozen

from sfrp_tui.core.command.action import Action
from sfrp_tui.core.command.words import Words
from sfrp_tui.core.errors import Impossible
from sfrp_tui.rules.skills.commands.actions import React
from sfrp_tui.rules.skills.engine import agenda, resolving
from sfrp_tui.rules.skills.engine.play import SkillsPlay
from sfrp_tui.rules.skills.model.effects import Sum
from sfrp_tui.rules.skills.model.events import Passed
from sfrp_tui.rules.skills.model.sheet import Priority
from sfrp_tui.rules.skills.model.state import Step, Task

MOST_PERFECTS = 999


@frozen
class Answer(Action[SkillsPlay]):
    group = "Answers"

    def answered(self, play: SkillsPlay, step: Step, what: str) -> Task:
        """Take the waiting task, which must be of this step."""
        play.must_be_clear(but_for=step)
        if not play.agenda:
            raise Impossible(f"No {what} is waiting.")
        play.about = play.question(play.agenda[0])
        return play.agenda.pop(0)

    def enter_roll(self, play: SkillsPlay, perfects: int | None) -> None:
        roll = self.answered(play, Step.ROLL, "attack roll")
        resolving.enter_roll(play, roll, perfects)
        play.agenda += agenda.offers_at(play, roll, Priority.FOLLOWUP)


@frozen
class Hit(Answer):
    usage, help = "hit [PERFECTS]", "The attack roll succeeded."

    perfects: int = 0

    @classmethod
    def parse(cls, play: SkillsPlay, words: Words) -> Self:
        perfects = words.number("the Perfects rolled", 0, MOST_PERFECTS) if words else 0
        words.accept("perfects", "perfect")
        return cls(perfects)

    def spell(self, play: SkillsPlay) -> str:
        return f"hit {self.perfects}"

    def apply(self, play: SkillsPlay) -> None:
        self.enter_roll(play, self.perfects)


class Miss(Answer):
    usage, help = "miss", "The attack roll failed."

    def apply(self, play: SkillsPlay) -> None:
        self.enter_roll(play, None)


@frozen
class Rolled(Answer):
    usage, help = "rolled N", "Enter an amount that had to be rolled."

    total: int

    @classmethod
    def parse(cls, play: SkillsPlay, words: Words) -> Self:
        return cls(words.number("the total"))

    def spell(self, play: SkillsPlay) -> str:
        return f"rolled {self.total}"

    def apply(self, play: SkillsPlay) -> None:
        task = self.answered(play, Step.CLAUSE, "amount")
        dice = task.clause.amount if task.clause else ""
        play.do_next([evolve(task, amount=Sum(((self.total, dice),), rolled=True))])


class Pass(Answer):
    usage, help = "pass", "Let a reaction go unused."

    def apply(self, play: SkillsPlay) -> None:
        task = self.answered(play, Step.OFFER, "reaction")
        name, skill = play.name(task.who), task.its_use.skill
        if task.forced:
            play.refuse(f"{skill} is forced: {name} must use it.", brief="it is forced")
        play.emit(Passed(name, skill))


VERBS = (Hit, Miss, Rolled, React, Pass)
