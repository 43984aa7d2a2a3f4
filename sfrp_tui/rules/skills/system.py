"""The skills system, as the shared code meets it."""

from collections.abc import Hashable, Iterable, Mapping, Sequence
from typing import Any

from sfrp_tui.core.command.action import Action
from sfrp_tui.core.command.events import Told, worded
from sfrp_tui.core.files.plan import SHEET, FileKind, Plan
from sfrp_tui.core.view.board import Board
from sfrp_tui.core.view.choices import Choice, Menu
from sfrp_tui.core.view.report import Report
from sfrp_tui.core.view.terms import Term
from sfrp_tui.kit.grid import Grid, grid_options, read_layout, square_name
from sfrp_tui.kit.roster import POST_VERBS, RosterSystem, seats_of, sheets_of
from sfrp_tui.rules.skills.commands import actions, answers, overrides
from sfrp_tui.rules.skills.commands.candidates import candidates
from sfrp_tui.rules.skills.engine.play import SkillsPlay
from sfrp_tui.rules.skills.engine.position import position
from sfrp_tui.rules.skills.engine.turn import TurnPlay
from sfrp_tui.rules.skills.model import format_1
from sfrp_tui.rules.skills.model.sheet import Sheet
from sfrp_tui.rules.skills.model.state import Fighter, Setup, State
from sfrp_tui.rules.skills.present import board, menus, summary
from sfrp_tui.rules.skills.present.previews import Previewer
from sfrp_tui.rules.skills.present.terms import TERMS
from sfrp_tui.rules.skills.sheets import saved_state
from sfrp_tui.rules.skills.sheets.reader import read_sheet

DEFAULT_GRID = Grid(8, 6)  # It fits beside the menu at 80x24.


class Skills(RosterSystem[State, SkillsPlay]):
    name = "skills"
    title = "Skills"
    blurb = "Tagged skills on a square grid, with reactions, areas and aftereffects."
    stages = SkillsPlay.stages
    setup_type, state_type, play_type = Setup, State, TurnPlay
    tracked = overrides.TRACKED
    verbs = (*actions.VERBS, *answers.VERBS, *POST_VERBS, *overrides.VERBS)
    files = (FileKind(SHEET, "skills", Sheet, read_sheet),)
    options = grid_options(DEFAULT_GRID)

    def create(self, plan: Plan) -> Setup:
        seats, sheets = seats_of(plan), sheets_of(plan, Sheet)
        grid, squares = read_layout(plan, DEFAULT_GRID)
        return Setup(seats=seats, sheets=sheets, grid=grid, squares=squares)

    def first_state(self, setup: Setup) -> State:
        fighters = (
            Fighter(
                id=who,
                square=square,
                hp=sheet.hp,
                sp=sheet.sp,
                morale=sheet.morale,
                actions=sheet.actions,
                quick_actions=sheet.quick_actions,
                reactions=sheet.reactions,
                weapons=tuple(weapon.name for weapon in sheet.weapons if weapon.equipped),
                infected=sheet.infected,
                arts_unit=sheet.arts_unit,
            )
            for who, (sheet, square) in enumerate(zip(setup.sheets, setup.squares, strict=False))
        )
        return State(setup=setup, fighters=tuple(fighters))

    def candidates(self, state: State) -> Iterable[Action[SkillsPlay]]:
        return candidates(self.reading(state))

    def position(self, state: State) -> Hashable:
        return position(state)

    def upgraded_state(self, values: dict[str, Any]) -> dict[str, Any]:
        return format_1.upgraded_state(values)

    def as_posted(self, state: State, summary: Report) -> State:
        return format_1.as_posted(state, summary)

    def board(self, state: State) -> Board:
        return board.board(self, state)

    def menu(self, state: State) -> Menu:
        return menus.menu(Previewer(self, self.reading(state)))

    def extras(self, state: State) -> Sequence[Choice]:
        return [*super().extras(state), *menus.extras(Previewer(self, self.reading(state)))]

    def report(self, state: State, post: Sequence[Told]) -> Report:
        return summary.report(self, state, post)

    def fighter_json(self, state: State, who: int) -> Mapping[str, object]:
        return summary.fighter_json(self.reading(state), who)

    def as_json(self, state: State) -> Mapping[str, object]:
        play, grid = self.reading(state), state.setup.grid
        walls = [*map(square_name, grid.walls)]
        return {
            **super().as_json(state),
            "waiting": worded(play.question(play.waiting)) if play.waiting else "",
            "grid": {"width": grid.width, "height": grid.height, "walls": walls},
        }

    def describe(self, setup: Setup) -> Sequence[str]:
        grid, placed = setup.grid, zip(setup.seats, setup.squares, strict=False)
        walls = f", with walls on {', '.join(map(square_name, grid.walls))}" if grid.walls else ""
        starts = ", ".join(f"{seat.name} on {square_name(square)}" for seat, square in placed)
        return [*super().describe(setup), f"Grid: {grid.width}x{grid.height}{walls}. {starts}."]

    def terms(self) -> Sequence[Term]:
        return TERMS

    def advise(self, kind: str, value: Any) -> Report | None:
        return summary.advice(value)

    def check(self, state: State) -> None:
        super().check(state)
        saved_state.check(state)


SYSTEM = Skills()
