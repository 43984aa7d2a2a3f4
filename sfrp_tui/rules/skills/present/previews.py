"""Choices whose previews come from really playing their commands."""

from collections.abc import Callable
from typing import TypeAlias

from attrs import frozen

from sfrp_tui.core.command.order import Order
from sfrp_tui.core.errors import Problem
from sfrp_tui.core.system import Played
from sfrp_tui.core.view.board import Tone
from sfrp_tui.core.view.choices import Choice
from sfrp_tui.kit.roster import RosterSystem
from sfrp_tui.rules.skills.engine import resolving
from sfrp_tui.rules.skills.engine.agenda import use_of
from sfrp_tui.rules.skills.engine.turn import SkillsPlay
from sfrp_tui.rules.skills.model.state import State, Step
from sfrp_tui.rules.skills.present.words import changes

System: TypeAlias = RosterSystem[State, SkillsPlay]

UNOPPOSED = "(if nobody reacts)"


@frozen
class Offering:
    system: System
    scene: SkillsPlay

    def choice(self, label: str, command: str, lead: str = "") -> Choice:
        """`lead` starts the preview, which goes on with what would change and what comes next."""
        return self._offer(label, command, lambda outcome: (outcome, self._preview(lead, outcome)))

    def result(self, label: str, command: str) -> Choice:
        """The result of a roll, previewed beyond any reaction that may be let go."""
        return self._offer(label, command, self._unopposed)

    def _offer(
        self, label: str, command: str, look: Callable[[Played[State]], tuple[Played[State], str]]
    ) -> Choice:
        scene, task = self.scene, self.scene.waiting
        try:
            last, preview = look(self.system.step(scene.state, Order.read(command)))
        except Problem as problem:
            return Choice(label, command, refusal=problem)
        who = use_of(task).user if task else scene.me.id
        if last.state.fighters[who].out and not scene.fighter(who).out:
            brief = f"defeats {scene.name(who)}"
            return Choice(label, command, preview, tone=Tone.BAD, brief=brief)
        return Choice(label, command, preview)

    def _unopposed(self, outcome: Played[State]) -> tuple[Played[State], str]:
        last = outcome
        while (tasks := last.state.agenda) and tasks[0].step is Step.OFFER and not tasks[0].forced:
            last = self.system.step(last.state, Order("pass"))
        preview = self._preview("", last, "no change")
        return last, preview if last is outcome else f"{preview} {UNOPPOSED}"

    def _preview(self, lead: str, outcome: Played[State], idle: str = "") -> str:
        otherwise = idle or " ".join(outcome.lines[-1:])
        after = self.system.reading(outcome.state)
        parts = [*changes(self.scene.state, outcome.state), *_upcoming(after)]
        return " · ".join(filter(None, (lead, *parts))) or otherwise


def _upcoming(scene: SkillsPlay) -> list[str]:
    if not (task := scene.waiting):
        return []
    use, name = use_of(task), scene.name(task.who)
    if task.step is Step.ROLL:
        dice = resolving.pool(scene, use)
        return [f"roll {f'{dice.total}d' if dice else scene.skill(use).attack} at {name}"]
    if task.step is Step.OFFER:
        return [f"{name} {'must' if task.forced else 'may'} use {use.skill}"]
    return [f"roll {task.clause}"]
