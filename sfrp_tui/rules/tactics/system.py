"""The tactics rules, as the rest of the program meets them."""

from collections.abc import Hashable, Iterable, Mapping, Sequence

from sfrp_tui.core.command.action import Action
from sfrp_tui.core.command.events import Told
from sfrp_tui.core.files.plan import Plan
from sfrp_tui.core.view.board import Board
from sfrp_tui.core.view.choices import Choice, Menu
from sfrp_tui.core.view.report import Report, sections_of
from sfrp_tui.core.view.terms import Term
from sfrp_tui.kit.roster import RosterSystem
from sfrp_tui.rules.tactics import commands
from sfrp_tui.rules.tactics.commands.answers import Cancel
from sfrp_tui.rules.tactics.commands.tracked import TRACKED
from sfrp_tui.rules.tactics.engine import setting_up
from sfrp_tui.rules.tactics.engine.play import TacticsPlay, position
from sfrp_tui.rules.tactics.model.house_rules import HOUSE_RULES
from sfrp_tui.rules.tactics.model.sheet import Sheet
from sfrp_tui.rules.tactics.model.state import Setup, State
from sfrp_tui.rules.tactics.present import board, reference, summary
from sfrp_tui.rules.tactics.present.forms import override_forms
from sfrp_tui.rules.tactics.present.menus import Menus
from sfrp_tui.rules.tactics.present.sheet_report import advice
from sfrp_tui.rules.tactics.present.summary import as_posted
from sfrp_tui.rules.tactics.sheets.reader import SHEET_FILE


class Tactics(RosterSystem[State, TacticsPlay]):
    name = "tactics"
    title = "Tactics"
    blurb = "Action points, facing and conditions on a grid. You enter each check's result."
    stages = TacticsPlay.stages
    setup_type = Setup
    state_type = State
    play_type = TacticsPlay
    verbs = commands.VERBS
    tracked = TRACKED
    files = (SHEET_FILE,)
    options = setting_up.OPTIONS
    house_rules = HOUSE_RULES

    def create(self, plan: Plan) -> Setup:
        return setting_up.create(plan)

    def first_state(self, setup: Setup) -> State:
        return setting_up.first_state(setup)

    def check(self, state: State) -> None:
        super().check(state)
        setting_up.check(state)

    def candidates(self, state: State) -> Iterable[Action[TacticsPlay]]:
        return () if state.over else commands.candidates(self.reading(state).poster)

    def position(self, state: State) -> Hashable:
        return position(state)

    def board(self, state: State) -> Board:
        play = self.reading(state)
        panes = (
            self.pane(state, unit.id, board.meters(unit), board.rows(play, unit), board.brief(unit))
            for unit in map(play.unit, range(len(state.fighters)))
        )
        return Board(tuple(panes), notices=board.notices(play), map=board.map_of(play))

    def menu(self, state: State) -> Menu:
        return Menus(self, state).top()

    def extras(self, state: State) -> Sequence[Choice]:
        cancel = self.offer(state, "Drop this check", Cancel())
        return [*override_forms(state), cancel, *super().extras(state)]

    def report(self, state: State, post: Sequence[Told]) -> Report:
        closing = summary.closing(self.reading(state))
        sections = (*sections_of(post), *closing, *self.result_section(state))
        return Report(self.title_of(state), sections)

    def as_posted(self, state: State, summary: Report) -> State:
        return as_posted(self.reading(state), summary)

    def fighter_json(self, state: State, who: int) -> Mapping[str, object]:
        return summary.unit_json(self.reading(state).unit(who))

    def as_json(self, state: State) -> Mapping[str, object]:
        return {**super().as_json(state), **summary.battle_json(self.reading(state))}

    def describe(self, setup: Setup) -> Sequence[str]:
        rules = ", ".join(f"{key}={value}" for key, value in setup.rules.items())
        grid = f"Map: {setup.grid.width}x{setup.grid.height}."
        return [*super().describe(setup), grid, f"House rules: {rules}."]

    def advise(self, kind: str, value: Sheet) -> Report:
        return advice(value)

    def terms(self) -> Sequence[Term]:
        return reference.terms()


SYSTEM = Tactics()
