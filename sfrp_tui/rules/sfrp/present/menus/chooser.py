"""Turning the listed actions into choices. Each preview or refusal comes from trying one."""

from collections.abc import Callable, Iterable, Sequence
from functools import cached_property
from typing import TypeVar

from attrs import evolve

from sfrp_tui.core.command.action import Action
from sfrp_tui.core.command.play import Outcome
from sfrp_tui.core.errors import Problem
from sfrp_tui.core.system import RuleSystem
from sfrp_tui.core.view.board import Tone
from sfrp_tui.core.view.choices import Choice, Menu, Submenu
from sfrp_tui.rules.sfrp.commands.base import FighterAction
from sfrp_tui.rules.sfrp.engine.play import Play
from sfrp_tui.rules.sfrp.model.fighter import Fighter
from sfrp_tui.rules.sfrp.model.sheet import Sheet
from sfrp_tui.rules.sfrp.model.state import State
from sfrp_tui.rules.sfrp.present.previews.results import Preview, danger, joined, recounted

_DIGITS = 9

T = TypeVar("T")
Look = Callable[[State, Outcome[State]], Preview]


class Chooser:
    """Makes choices for one fighter at one moment. Unless one is given, it is the poster."""

    def __init__(
        self, system: RuleSystem[State, Play], state: State, fighter: Fighter | None = None
    ) -> None:
        self.system, self.state, self._fighter = system, state, fighter

    @property
    def fighter(self) -> Fighter:
        return self._fighter or self.state[self.state.poster]

    @property
    def sheet(self) -> Sheet:
        return self.state.sheet(self.fighter)

    @property
    def digits(self) -> int:
        """How many of the fighter's choices can have a key. Each guest's post takes one."""
        state = self.state
        return _DIGITS - sum(each.standing and state.is_guest(each) for each in state.fighters)

    @cached_property
    def _candidates(self) -> list[Action[Play]]:
        every = self.system.candidates(self.state)
        return [a for a in every if not isinstance(a, FighterAction) or a.who == self.fighter.id]

    def of(self, kind: type[T]) -> list[T]:
        """The candidates of one verb."""
        return [action for action in self._candidates if isinstance(action, kind)]

    def at(self, state: State, fighter: Fighter | None = None) -> "Chooser":
        return Chooser(self.system, state, fighter)

    def spell(self, action: Action[Play]) -> str:
        return self.system.spell(self.state, action)

    def choice(
        self, label: str, action: Action[Play], look: Look | str = recounted, *, ends: bool = False
    ) -> Choice:
        """Whatever its preview, one that would defeat anyone on the poster's side says so first."""
        actor = self._fighter.name if self._fighter else ""
        choice = Choice(label, self.spell(action), actor=actor, ends=ends)
        try:
            outcome = self.system.apply(self.state, action)
        except Problem as problem:
            return evolve(choice, refusal=problem)
        text, brief, tone = Preview(look) if isinstance(look, str) else look(self.state, outcome)
        if warning := danger(self.state, outcome):
            # The label of the choice that ends a stage may be all of it that is in view.
            choice = evolve(choice, label=f"{label} (fatal)" if ends else label)
            text, brief, tone = joined(warning, text), warning, Tone.BAD
        return evolve(choice, preview=text, brief=brief, tone=tone)


def submenu(label: str, preview: str, title: str, make: Callable[[], Iterable[Choice]]) -> Choice:
    return Choice(label, preview=preview, ask=Submenu(lambda: Menu(title, tuple(make()))))


def leading_to(tried: Iterable[Choice], title: str, make: Callable[[], Iterable[Choice]]) -> Choice:
    """A submenu that looks like the first of `tried` that is open. If none is, their refusal."""
    refused = []
    for choice in tried:
        if not choice.refusal:
            return evolve(choice, command="", ask=submenu("", "", title, make).ask)
        refused.append(choice)
    return refused[0]


def folded(
    names: Sequence[str], room: int, label: str, make: Callable[[str], Choice]
) -> list[Choice]:
    """A choice for each name. The last place holds those that there are no digits left for."""
    if len(names) <= (room := max(room, 1)):
        return [*map(make, names)]
    rest = names[room - 1 :]
    others = submenu(label, joined(*rest), label, lambda: map(make, rest))
    return [*map(make, names[: room - 1]), others]
