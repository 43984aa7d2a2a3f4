"""The parts of a rule system that follow from having a roster.

A system extends `RosterSetup`, `RosterFighter` and `RosterState` with its own fields, `RosterPlay`
with the hooks listed at its end, `RosterMenus` and `RosterSystem`. tests/roster/brawl.py is the
smallest game that does.

A fighter's id is their place in `seats`, `sheets` and `fighters`. Nobody is ever removed: one who
is `out` stays, and posts no more.
"""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from typing import Any, Protocol, TypeVar

from sfrp_tui.core.command.action import Action
from sfrp_tui.core.command.events import Told
from sfrp_tui.core.errors import Impossible, Unreadable
from sfrp_tui.core.system import RuleSystem
from sfrp_tui.core.text import listed
from sfrp_tui.core.view.board import Board, Meter, Pane, Row, Standing
from sfrp_tui.core.view.choices import Choice, Menu
from sfrp_tui.core.view.report import Report, Section, sections_of
from sfrp_tui.kit.commands import roster_verbs
from sfrp_tui.kit.menus import RosterMenus
from sfrp_tui.kit.roster import RESPONSE, SUMMARY, PlayT, RosterState, StateT
from sfrp_tui.kit.tracked import AnyTracked, TrackedNumber
from sfrp_tui.kit.verbs import RosterAction
from sfrp_tui.kit.wording import result

ShownT = TypeVar("ShownT", contravariant=True)

OVER = "over"


class View(Protocol[ShownT]):
    """How a system shows a state. Each one's `present/board.py` is this."""

    # A line of a Summary's Status. Its groups are tracked numbers, and `name` unless it is always
    # the poster's.
    STATUS_LINE: re.Pattern[str]

    def board(self, state: ShownT) -> Board: ...

    def closing(self, state: ShownT) -> Iterable[Section]:
        """What a Summary has after the post's events. A section with no lines is left out."""

    def fighter_json(self, state: ShownT, who: int) -> Mapping[str, object]: ...

    def battle_json(self, state: ShownT) -> Mapping[str, object]:
        """Whatever else the JSON has, after the fighters."""


class RosterSystem(RuleSystem[StateT, PlayT]):
    verbs: Sequence[type[RosterAction[Any]]]
    own_verbs: Sequence[type[RosterAction[Any]]]  # The roster's are added to these.
    tracked: Sequence[AnyTracked]
    menus: type[RosterMenus[StateT, PlayT]]
    view: View[StateT]

    def __init__(self) -> None:
        every = (*roster_verbs(self.tracked), *self.own_verbs)
        self.verbs = sorted(every, key=lambda verb: (verb.override, verb.group))
        self._offered = {
            moment: [verb for verb in self.verbs if moment in verb.offered]
            for moment in (RESPONSE, *self.stages)
        }

    def open_battle(self, play: PlayT) -> None:
        play.begin_post()
        play.settle()

    def perform(self, play: PlayT, action: Action[PlayT]) -> None:
        super().perform(play, action)
        play.settle()

    def candidates(self, state: StateT) -> Iterator[Action[PlayT]]:
        play = self.play_type(state)
        for verb in () if state.over else self._offered[RESPONSE if play.waiting else state.stage]:
            yield from verb.candidates(play)

    def board(self, state: StateT) -> Board:
        return self.view.board(state)

    def menu(self, state: StateT) -> Menu:
        return self.menus(self, state).now()

    def extras(self, state: StateT) -> Sequence[Choice]:
        return [*self.menus(self, state).extras(self.tracked)]

    def report(self, state: StateT, post: Sequence[Told]) -> Report:
        ending = Section("Result", (result(state),) if state.over else ())
        closing = (*self.view.closing(state), ending)
        sections = (*sections_of(post), *(each for each in closing if each.lines))
        return Report(f"{state.name(state.active)} - Turn {state.round}", sections)

    def as_posted(self, state: StateT, summary: Report) -> StateT:
        play, status = self.play_type(state), [s for s in summary.sections if s.heading == "Status"]
        lines = (line for each in status for line in each.lines)
        for found in filter(None, map(self.view.STATUS_LINE.match, lines)):
            posted = found.groupdict()
            who = play.ids.get(posted.get("name") or state.name(state.active))
            if who is not None and not state.fighters[who].out:
                self._hold_to(play, who, posted)
        held: StateT = play.state
        return held

    def _hold_to(self, play: PlayT, who: int, posted: Mapping[str, str | None]) -> None:
        for each in self.tracked:
            number = posted.get(each.name)
            if number and isinstance(each, TrackedNumber) and int(number) != each.get(play, who):
                with suppress(Impossible):  # Today's replay may have left them another sheet.
                    each.store(play, who, int(number))
        play.reconcile(who)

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
                | dict(self.view.fighter_json(state, each.id))
                for each in state.fighters
            },
            **self.view.battle_json(state),
        }


def pane(
    state: RosterState, who: int, meters: Iterable[Meter], rows: Iterable[Row], brief: str = ""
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
