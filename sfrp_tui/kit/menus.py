"""The menus of a game with a roster, and the choices that they are built from."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import Generic

from attrs import evolve

from sfrp_tui.core.command.action import Action
from sfrp_tui.core.command.events import worded
from sfrp_tui.core.command.names import quoted
from sfrp_tui.core.command.play import Outcome
from sfrp_tui.core.errors import Impossible, Problem
from sfrp_tui.core.system import RuleSystem
from sfrp_tui.core.view.board import Square, Tone
from sfrp_tui.core.view.choices import Choice, Field, Form, Menu, Submenu
from sfrp_tui.kit.commands import End, Forfeit, Next, Skip
from sfrp_tui.kit.roster import SUMMARY, PlayT, StateT
from sfrp_tui.kit.tracked import AnyTracked
from sfrp_tui.kit.wording import result


class RosterMenus(ABC, Generic[StateT, PlayT]):
    """The menus of one state. A system sorts its verbs' candidates into them."""

    finished = "The post is finished"  # The title at the Summary.

    def __init__(self, system: RuleSystem[StateT, PlayT], state: StateT) -> None:
        self.system, self.state, self.play = system, state, system.play_type(state)

    @abstractmethod
    def in_post(self) -> Menu:
        """The menu while the post is open, or a question waits."""

    @abstractmethod
    def preview(self, action: Action[PlayT], outcome: Outcome[StateT]) -> str: ...

    def defeated(self, action: Action[PlayT], outcome: Outcome[StateT]) -> int | None:
        """Whoever makes this choice, if it puts them out."""
        who = self.state.active
        return who if outcome.state.fighters[who].out and not self.play.me.out else None

    def marked(self, choice: Choice, who: int) -> Choice:
        """Such a choice, with a warning if its preview gives none."""
        return choice

    def now(self) -> Menu:
        if self.state.over:
            return Menu(result(self.state), ())
        if self.state.stage == SUMMARY and not self.play.waiting:
            choice = self.system.offer(self.state, "Next post", Next(), _whose_post)
            return Menu(self.finished, (evolve(choice, ends=True),))
        return self.in_post()

    def offer(
        self,
        label: str,
        action: Action[PlayT],
        preview: Callable[[Outcome[StateT]], str] | None = None,
        squares: Iterable[Square] = (),
    ) -> Choice:
        """A choice that is really tried, and marked if it defeats whoever makes it."""
        choice = Choice(label, action.spell(self.play), squares=frozenset(squares))
        try:
            outcome = self.system.take(self.state, action)
        except Problem as problem:
            return evolve(choice, refusal=problem)
        text = preview(outcome) if preview else self.preview(action, outcome)
        choice, who = evolve(choice, preview=text), self.defeated(action, outcome)
        return choice if who is None else self.marked(evolve(choice, tone=Tone.BAD), who)

    def end_turn(self, label: str = "End turn") -> Choice:
        choice = self.offer(label, End(), self.preview_end)
        return evolve(choice, preview=choice.preview or "show the Summary", ends=True)

    def preview_end(self, outcome: Outcome[StateT]) -> str:
        return events_of(outcome)

    def who(self) -> Field:
        names = tuple(seat.name for seat in self.state.setup.seats)
        return Field("name", "Fighter", self.state.name(self.state.active), names, fixed=True)

    def extras(self, tracked: Iterable[AnyTracked]) -> Iterator[Choice]:
        who, state = self.who(), self.state
        for each in tracked:
            value = Field("value", "Value", options=each.options, help=f"Write: {each.usage}")
            yield form(f"Set {each.name}", f"set {{name}} {each.name} {{value}}", who, value)
        sheet = Field("name", "Sheet", state.setup.sheets[state.active].name)
        yield form("Defeat a fighter", "defeat {name}", who)
        yield form("Revive a fighter", "revive {name}", who)
        yield form("Take in a corrected sheet", "resheet {name}", sheet)
        yield form("Add a note", "note {text}", Field("text", "Note"))
        yield self.system.offer(state, "Skip this turn", Skip(), events_of)
        yield self.system.offer(state, "Forfeit", Forfeit(), events_of)


def _whose_post(outcome: Outcome[StateT]) -> str:
    return f"{outcome.state.name(outcome.state.active)}, round {outcome.state.round}"


def events_of(outcome: Outcome[StateT], last: int = 0) -> str:
    """A preview that words the events for the post, or only the last so many."""
    events = [each.event for each in outcome.told if each.in_post]
    return " ".join(map(worded, events[-last:]))


def submenu(
    label: str, preview: str, choices: Callable[[], Iterable[Choice]], title: str = ""
) -> Choice:
    menu = Submenu(lambda: Menu(title or label, tuple(choices())))
    return Choice(label, preview=preview, ask=menu)


def greyed(label: str, cause: str, brief: str) -> Choice:
    """The place of a choice that has nothing to act on."""
    return Choice(label, refusal=Impossible(cause, brief=brief))


def pick(key: str, label: str, options: Iterable[str], help_text: str = "") -> Field:
    names = tuple(map(str, options))
    return Field(key, label, names[0], names, fixed=True, help=help_text)


def form(label: str, template: str, *fields: Field) -> Choice:
    """A choice whose fields are written into a command, by their keys.

    `name` and `condition` are quoted as names. `by` and `turns` are clauses that may be left out.
    """

    def compose(got: Mapping[str, str]) -> str:
        names = {key: quoted(got[key]) for key in ("name", "condition") if key in got}
        by, turns = got.get("by", "").strip(), got.get("turns", "").strip()
        clauses = {"by": by and f" by {quoted(by)}", "turns": turns and f" for {turns}"}
        return template.format_map({**got, **names, **clauses})

    return Choice(label, ask=Form(label, fields, compose))
