"""The skills system, as the shared code meets it."""

from collections.abc import Iterator, Sequence
from typing import Any

from sfrp_tui.core.command.action import verbs_in
from sfrp_tui.core.errors import Unreadable
from sfrp_tui.core.files.plan import Plan
from sfrp_tui.core.view.report import Report
from sfrp_tui.core.view.terms import Term
from sfrp_tui.kit.battlefield import grid_options, read_layout
from sfrp_tui.kit.grid import Grid, square_name
from sfrp_tui.kit.roster import seats_of, sheets_of
from sfrp_tui.kit.system import RosterSystem
from sfrp_tui.rules.skills import commands
from sfrp_tui.rules.skills.commands.overrides import TRACKED
from sfrp_tui.rules.skills.engine.play import SkillsPlay
from sfrp_tui.rules.skills.engine.position import position
from sfrp_tui.rules.skills.engine.turn import TurnPlay
from sfrp_tui.rules.skills.model.entries import Does
from sfrp_tui.rules.skills.model.format_1 import upgraded_state
from sfrp_tui.rules.skills.model.sheet import Sheet
from sfrp_tui.rules.skills.model.state import Fighter, Setup, State, Step, Task, Use
from sfrp_tui.rules.skills.present import board
from sfrp_tui.rules.skills.present.advice import advice
from sfrp_tui.rules.skills.present.menus import Menus
from sfrp_tui.rules.skills.present.terms import TERMS
from sfrp_tui.rules.skills.sheets.faults import faults
from sfrp_tui.rules.skills.sheets.reader import SHEET_FILE

DEFAULT_GRID = Grid(8, 6)  # It fits beside the menu at 80x24.

_NEEDS = {Step.CLAUSE: "clause", Step.DAMAGE: "amount", Step.MOVE: "square"}
_ASKING = (Step.ROLL, Step.OFFER, Step.CLAUSE)


class Skills(RosterSystem[State, SkillsPlay]):
    name = "skills"
    title = "Skills"
    blurb = "Tagged skills on a square grid, with reactions, areas and aftereffects."
    stages = SkillsPlay.stages
    setup_type, state_type, play_type = Setup, State, TurnPlay
    own_verbs, tracked = verbs_in(commands), TRACKED
    view, menus = board, Menus
    files = (SHEET_FILE,)
    options = grid_options(DEFAULT_GRID)
    position, upgraded_state = staticmethod(position), staticmethod(upgraded_state)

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

    def describe(self, setup: Setup) -> Sequence[str]:
        grid, placed = setup.grid, zip(setup.seats, setup.squares, strict=False)
        walls = f", with walls on {', '.join(map(square_name, grid.walls))}" if grid.walls else ""
        starts = ", ".join(f"{seat.name} on {square_name(square)}" for seat, square in placed)
        return [*super().describe(setup), f"Grid: {grid.width}x{grid.height}{walls}. {starts}."]

    def terms(self) -> Sequence[Term]:
        return TERMS

    def advise(self, kind: str, value: Any) -> Report:
        return advice(value)

    def check(self, state: State) -> None:
        super().check(state)
        state.setup.grid.check()
        if fault := next(_faults(state), ""):
            raise Unreadable(fault)


def _faults(state: State) -> Iterator[str]:
    setup, ids = state.setup, set(range(len(state.fighters)))
    for skill in (skill for sheet in setup.sheets for skill in sheet.skills):
        yield from (f"Its skill {skill.name} is at fault. {why}" for _, why in faults(skill))
    squares = (*setup.squares, *(each.square for each in state.fighters))
    if len(setup.squares) != len(ids) or not all(map(setup.grid.is_open, squares)):
        yield "A fighter has no square, or stands off the grid or in a wall."
    if not ids.issuperset(_fighters_named(state)):
        yield "It refers to a fighter who is not in it."
    if not all(setup.sheets[use.user].skill_named.get(use.skill) for use in _uses(state)):
        yield "It refers to a skill that is not on its user's sheet."
    chains = [(each.use, each.link) for each in state.aftereffects]
    chains += ((t.use, t.link or 0) for t in state.agenda if t.use and t.step is Step.AFTER)
    for use, link in chains:
        owner = setup.sheets[use.user].skill_named.get(use.skill)
        if use.charge or not owner or not 1 <= link <= len(owner.aftereffects):
            yield f"It waits for an Aftereffect that {use.skill} does not have."
    waiting = state.agenda[:1]
    if not all(map(_whole, state.agenda)) or any(task.step not in _ASKING for task in waiting):
        yield "A skill that it is resolving is not all there."


def _uses(state: State) -> list[Use]:
    tasks = (task.use for task in state.agenda if task.use)
    return [
        *tasks,
        *(each.use for each in state.running),
        *(each.use for each in state.aftereffects),
    ]


def _fighters_named(state: State) -> Iterator[int]:
    yield from (task.who for task in state.agenda)
    yield from (who for each in state.running for who in each.holds)
    yield from (each.source for fighter in state.fighters for each in fighter.conditions)
    for use in _uses(state):
        yield from (use.user, *use.aim.targets)
        if use.cause:
            yield use.cause.subject


def _whole(task: Task) -> bool:
    return all(
        (
            getattr(task, _NEEDS.get(task.step, "step")),
            task.use or task.step in (Step.DAMAGE, Step.MOVE),
            task.step is not Step.OFFER or (task.use and task.use.cause),
            not task.clause or task.clause.does is not Does.DICE,
        )
    )


SYSTEM = Skills()
