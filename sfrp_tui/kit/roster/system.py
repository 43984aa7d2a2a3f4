"""The parts of a rule system that follow from having a roster."""

from abc import abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from typing import Any, TypeVar

from attrs import evolve

from sfrp_tui.core.command.action import Action
from sfrp_tui.core.command.names import quoted
from sfrp_tui.core.command.play import Outcome
from sfrp_tui.core.command.words import with_outright_negative
from sfrp_tui.core.errors import Unreadable
from sfrp_tui.core.system import RuleSystem
from sfrp_tui.core.text import listed
from sfrp_tui.core.view.board import Meter, Pane, Row, Standing
from sfrp_tui.core.view.choices import Choice, Field, Form
from sfrp_tui.core.view.report import Section
from sfrp_tui.kit.roster.model import OVER, SUMMARY, RosterState
from sfrp_tui.kit.roster.passing import End, Forfeit, Next, Skip
from sfrp_tui.kit.roster.play import AnyPlay, StateT
from sfrp_tui.kit.roster.tracked import AnyTracked, TrackedNumber

PlayT = TypeVar("PlayT", bound=AnyPlay)


class RosterSystem(RuleSystem[StateT, PlayT]):
    tracked: Sequence[AnyTracked] = ()

    @abstractmethod
    def fighter_json(self, state: StateT, who: int) -> Mapping[str, object]: ...

    def reading(self, state: StateT) -> PlayT:
        """A play for asking questions of a state."""
        return self.play_type(state)

    def open_battle(self, play: PlayT) -> None:
        play.begin_post()
        play.settle()

    def perform(self, play: PlayT, action: Action[PlayT]) -> None:
        super().perform(play, action)
        play.settle()

    def passing(self, state: StateT) -> Action[PlayT]:
        """The action that finishes this post or, once it is finished, opens the next."""
        return Next() if state.stage == SUMMARY else End()

    def upgraded_step(self, line: str) -> str:
        numbers = (each.name for each in self.tracked if isinstance(each, TrackedNumber))
        return with_outright_negative(line, numbers)

    def standing(self, state: StateT) -> Standing:
        seat, stage = state.setup.seats[state.active], OVER if state.over else state.stage
        finished = stage in (SUMMARY, OVER)
        return Standing(state.post, seat.name, state.round, stage, finished, state.over, seat.mine)

    def headline(self, state: StateT) -> str:
        return " vs ".join(map(listed, state.teams))

    def describe(self, setup: Any) -> Sequence[str]:
        return [f"Rules: {self.title}.", f"Fighters: {self.headline(self.first_state(setup))}."]

    def check(self, state: StateT) -> None:
        ids = [*range(len(state.setup.sheets))]
        listings = ([s.id for s in state.setup.seats], [f.id for f in state.fighters])
        if any(listing != ids for listing in listings):
            raise Unreadable("Its fighters do not match their sheets.")
        if not {state.active, *state.posted} <= {*ids} or state.stage not in self.stages:
            raise Unreadable("It does not say whose turn it is, or in which stage.")

    def as_json(self, state: StateT) -> Mapping[str, object]:
        return {
            "stage": self.standing(state).stage,
            "active": state.name(state.active),
            "round": state.round,
            "winners": [*state.winners],
            "combatants": {
                state.name(each.id): {"side": state.side(each.id), "out": each.out}
                | dict(self.fighter_json(state, each.id))
                for each in state.fighters
            },
        }

    def pane(
        self, state: StateT, who: int, meters: Iterable[Meter], rows: Iterable[Row], brief: str = ""
    ) -> Pane:
        out, teams = state.fighters[who].out, any(team[1:] for team in state.teams)
        return Pane(
            f"fighter-{who}",
            state.name(who),
            tuple(meters),
            tuple(rows),
            brief=out or brief,
            side=f"Side {state.side(who) + 1}" if teams else "",
            active=who == state.active and not state.over,
            out=bool(out),
        )

    def pass_on(self, state: StateT) -> Choice:
        """The choice that goes with `passing`."""
        if state.stage == SUMMARY:
            return evolve(self.offer(state, "Next post", Next(), _whose_post), ends=True)
        return evolve(self.offer(state, "End turn", End(), _closing), ends=True)

    def title_of(self, state: StateT) -> str:
        """The title of the current post's Summary."""
        return f"{state.name(state.active)} - Turn {state.round}"

    def result(self, state: StateT) -> str:
        """How the battle ended, or nothing while it lasts."""
        if winners := state.winners:
            return f"{listed(winners)} {'win' if winners[1:] else 'wins'}."
        return "The battle is a draw." if state.over else ""

    def result_section(self, state: StateT) -> tuple[Section, ...]:
        return (Section("Result", (self.result(state),)),) if state.over else ()

    def extras(self, state: StateT) -> Sequence[Choice]:
        names = tuple(seat.name for seat in state.setup.seats)
        who = Field("name", "Fighter", state.name(state.active), names, fixed=True)
        note = Form("Add a note", (Field("text", "Note"),), lambda got: f"note {got['text']}")
        sheet = Field("name", "Sheet", state.setup.sheets[state.active].name)
        return [
            *(_set_choice(who, each) for each in self.tracked),
            _naming("Defeat a fighter", "defeat", who),
            _naming("Revive a fighter", "revive", who),
            _naming("Take in a corrected sheet", "resheet", sheet),
            Choice(note.prompt, ask=note),
            self.offer(state, "Skip this turn", Skip()),
            self.offer(state, "Forfeit", Forfeit()),
        ]


def _whose_post(outcome: Outcome[StateT]) -> str:
    state: RosterState = outcome.state
    return f"{state.name(state.active)}, round {state.round}"


def _closing(outcome: Outcome[StateT]) -> str:
    return " ".join(outcome.lines) or "show the Summary"


def _naming(label: str, verb: str, field: Field) -> Choice:
    return Choice(label, ask=Form(label, (field,), lambda got: f"{verb} {quoted(got['name'])}"))


def _set_choice(who: Field, tracked: AnyTracked) -> Choice:
    def compose(got: Mapping[str, str]) -> str:
        return f"set {quoted(got['name'])} {tracked.name} {got['value']}"

    is_list = "|" in tracked.usage and " " not in tracked.usage
    options = tuple(tracked.usage.split("|")) if is_list else ()
    value = Field("value", "Value", options=options, help=f"Write: {tracked.usage}")
    label = f"Set {tracked.name}"
    return Choice(label, ask=Form(label, (who, value), compose))
