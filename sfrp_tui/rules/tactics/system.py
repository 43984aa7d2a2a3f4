"""The tactics rules, as the rest of the program meets them."""

from collections.abc import Sequence
from typing import Any

from sfrp_tui.core.command.action import verbs_in
from sfrp_tui.core.command.names import find
from sfrp_tui.core.command.words import Words
from sfrp_tui.core.errors import Unreadable
from sfrp_tui.core.files.plan import Option, Plan
from sfrp_tui.core.text import shortened
from sfrp_tui.core.view.board import Square
from sfrp_tui.core.view.report import Report
from sfrp_tui.kit.battlefield import grid_options, read_layout, read_squares
from sfrp_tui.kit.grid import (
    ORTHOGONAL,
    Direction,
    Grid,
    direction_to,
    distance,
    read_direction,
    square_name,
)
from sfrp_tui.kit.roster import seats_of, sheets_of
from sfrp_tui.kit.system import RosterSystem
from sfrp_tui.rules.tactics import commands
from sfrp_tui.rules.tactics.commands.overrides import TRACKED
from sfrp_tui.rules.tactics.engine.checks import CHECKS
from sfrp_tui.rules.tactics.engine.conditions import CONDITIONS
from sfrp_tui.rules.tactics.engine.play import TacticsPlay
from sfrp_tui.rules.tactics.engine.position import position
from sfrp_tui.rules.tactics.engine.turn import ATTACK_STEPS, STEPS
from sfrp_tui.rules.tactics.model.sheet import GRADES, SHEET_STATS, Ground, Sheet
from sfrp_tui.rules.tactics.model.state import HOUSE_RULES, Fighter, Setup, Start, State, Task, Tile
from sfrp_tui.rules.tactics.present import board
from sfrp_tui.rules.tactics.present.advice import advice
from sfrp_tui.rules.tactics.present.menus import Menus
from sfrp_tui.rules.tactics.present.terms import terms
from sfrp_tui.rules.tactics.sheets.reader import SHEET_FILE

GRID = Grid(8, 5)
OPTIONS = (
    *grid_options(GRID),
    Option(
        "facing",
        "Facing",
        "Which way a fighter faces at first. By default, toward the nearest enemy.",
        "each",
        tuple(way.value for way in ORTHOGONAL),
        metavar="NAME=DIRECTION",
    ),
    Option("oil", "Oil tiles", "Slippery, and they burn: C2,D2-D4.", "list", metavar="SQUARE,..."),
    Option("fire", "Fire tiles", "They set a unit Burning.", "list", metavar="SQUARE,..."),
)


class Tactics(RosterSystem[State, TacticsPlay]):
    name = "tactics"
    title = "Tactics"
    blurb = "Action points, facing and conditions on a grid. You enter each check's result."
    stages = TacticsPlay.stages
    setup_type, state_type, play_type = Setup, State, TacticsPlay
    own_verbs, tracked = verbs_in(commands), TRACKED
    view, menus = board, Menus
    files = (SHEET_FILE,)
    options = OPTIONS
    house_rules = HOUSE_RULES
    position, terms = staticmethod(position), staticmethod(terms)

    def create(self, plan: Plan) -> Setup:
        seats, (grid, squares) = seats_of(plan), read_layout(plan, GRID)
        facings = [
            _toward(square, [squares[other.id] for other in seats if other.side != seat.side])
            for seat, square in zip(seats, squares, strict=True)
        ]
        for text in plan.options.get("facing", ()):
            name, equals, way = text.rpartition("=")
            if not equals:
                raise Unreadable(
                    f'"{shortened(text)}" names no fighter.', "Write it as NAME=north."
                )
            who, words = find(name.strip(), {s.name: s.id for s in seats}, "fighter"), Words(way)
            facings[who] = read_direction(words, ORTHOGONAL)
            words.finish("NAME=north")
        return Setup(
            seats=seats,
            sheets=sheets_of(plan, Sheet),
            grid=grid,
            starts=tuple(map(Start, squares, facings)),
            tiles=_tiles(plan, grid),
            rules=_rules(plan),
        )

    def first_state(self, setup: Setup) -> State:
        fighters = (
            Fighter(
                id=who,
                square=start.square,
                facing=start.facing,
                vitality=sheet.vitality,
                vigor=sheet.vigor,
                willpower=sheet.willpower,
                pool=sheet.ap,
            )
            for who, (sheet, start) in enumerate(zip(setup.sheets, setup.starts, strict=True))
        )
        return State(setup=setup, fighters=tuple(fighters), tiles=setup.tiles)

    def check(self, state: State) -> None:
        super().check(state)
        setup, grid = state.setup, state.setup.grid
        grid.check()
        if len(setup.starts) != len(setup.sheets) or not all(map(_is_whole, setup.sheets)):
            raise Unreadable(
                "One of its sheets lacks a stat, or names an unknown condition or grade."
            )
        if not all(f.square in grid and f.facing in ORTHOGONAL for f in state.fighters):
            raise Unreadable("A fighter stands off the map, or faces along a diagonal.")
        held = [each for fighter in state.fighters for each in fighter.conditions]
        if any(each.name not in CONDITIONS for each in held):
            raise Unreadable("It names a condition that these rules do not have.")
        if not all(map(_can_run, state.agenda)) or any(
            t.name not in CHECKS for t in state.agenda[:1]
        ):
            raise Unreadable("It waits for a check that these rules do not have.")
        strikes = [task.strike for task in state.agenda if task.strike]
        strikes += [missile.strike for missile in state.missiles]
        named = {
            state.turn.opening,
            *(each.source for each in held),
            *(f.prepared.target for f in state.fighters if f.prepared),
            *(who for fighter in state.fighters for who in fighter.unseen_by),
            *(who for task in state.agenda for who in (task.actor, task.subject)),
            *(who for strike in strikes for who in (strike.attacker, strike.target)),
        }
        if not named <= {None, *range(len(state.fighters))}:
            raise Unreadable("It refers to a fighter who is not in the battle.")

    def upgraded_state(self, values: dict[str, Any]) -> dict[str, Any]:
        """Format 1 gave a melee attack a name, which was made of its type and its class."""
        agenda = [
            task | {"strike": task["strike"] | {"name": ""}}
            if task.get("strike", {}).get("type")
            else task
            for task in values.get("agenda", ())
        ]
        return values | {"agenda": agenda}

    def describe(self, setup: Setup) -> Sequence[str]:
        rules = ", ".join(f"{key}={value}" for key, value in setup.rules.items())
        grid = f"Map: {setup.grid.width}x{setup.grid.height}."
        return [*super().describe(setup), grid, f"House rules: {rules}."]

    def advise(self, kind: str, value: Sheet) -> Report:
        return advice(value)


def _toward(square: Square, enemies: list[Square]) -> Direction:
    return direction_to(square, min(enemies, key=lambda at: distance(at, square)), ORTHOGONAL)


def _tiles(plan: Plan, grid: Grid) -> tuple[Tile, ...]:
    tiles: dict[Square, Tile] = {}
    for ground in (Ground.OIL, Ground.FIRE):
        for square in read_squares(grid, plan.options.get(ground, ())):
            if square in grid.walls or square in tiles:
                raise Unreadable(
                    f"{square_name(square)} cannot be two things.", "Keep one of them."
                )
            tiles[square] = Tile(square, ground)
    return tuple(tiles.values())


def _rules(plan: Plan) -> dict[str, str]:
    known = {rule.key: rule for rule in HOUSE_RULES}
    rules = {rule.key: rule.default for rule in HOUSE_RULES}
    for key, value in plan.rules.items():
        rule = find(key, known, "house rule")
        rules[rule.key] = find(value, {name: name for name, _ in rule.values}, "value")
    return rules


def _is_whole(sheet: Sheet) -> bool:
    named = {name for s in sheet.skills for name in (*s.applies, *s.cures, s.delay) if name}
    return (
        sheet.stats.keys() == SHEET_STATS.keys()
        and named <= CONDITIONS.keys()
        and all(skill.boosts.keys() <= SHEET_STATS.keys() for skill in sheet.skills)
        and (sheet.weapon is None or sheet.weapon.grade in tuple(GRADES))
    )


def _can_run(task: Task) -> bool:
    if task.name in CHECKS:
        return task.strike is not None or not CHECKS[task.name].in_attack
    return task.name in STEPS and (task.strike is not None or task.name not in ATTACK_STEPS)


SYSTEM = Tactics()
