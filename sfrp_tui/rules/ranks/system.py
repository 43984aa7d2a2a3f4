"""The Ranks rule system, as the rest of the tracker meets it."""

import re
from collections.abc import Sequence
from typing import Any

from sfrp_tui.core.command.action import verbs_in
from sfrp_tui.core.errors import Unreadable
from sfrp_tui.core.files.plan import Option, Plan
from sfrp_tui.core.files.table import as_number
from sfrp_tui.core.view.report import Report
from sfrp_tui.core.view.terms import Term
from sfrp_tui.kit.roster import RESPONSE, Seat, seats_of, sheets_of
from sfrp_tui.kit.system import RosterSystem
from sfrp_tui.rules.ranks import commands
from sfrp_tui.rules.ranks.commands.overrides import TRACKED
from sfrp_tui.rules.ranks.engine.play import RanksPlay
from sfrp_tui.rules.ranks.engine.position import position
from sfrp_tui.rules.ranks.model.sheet import Sheet
from sfrp_tui.rules.ranks.model.state import Fighter, Setup, State
from sfrp_tui.rules.ranks.present import board
from sfrp_tui.rules.ranks.present.advice import advice
from sfrp_tui.rules.ranks.present.menus import Menus
from sfrp_tui.rules.ranks.present.terms import TERMS
from sfrp_tui.rules.ranks.sheets.reader import SHEET_FILE

_NEGATIVE = re.compile(r"^((?:force )?set .+? (?:bonus|points) .+? )(-\d+)(?=$| # )")
ENEMIES_APART, ALLIES_APART = 10, 1
DISTANCE = Option(
    "distance",
    "Distance",
    f"How many metres apart the sides begin (default {ENEMIES_APART}).",
    metavar="METRES",
)


class Ranks(RosterSystem[State, RanksPlay]):
    name = "ranks"
    title = "Ranks"
    blurb = "Techniques in nine ranks, paid for with Battle Cards and stamina."
    stages = RanksPlay.stages
    setup_type, state_type, play_type = Setup, State, RanksPlay
    own_verbs, tracked = verbs_in(commands), TRACKED
    view, menus = board, Menus
    files = (SHEET_FILE,)
    options = (DISTANCE,)
    position = staticmethod(position)

    def create(self, plan: Plan) -> Setup:
        given = [text for text in plan.options.get(DISTANCE.name, ()) if text.strip()]
        try:
            distance = as_number(given[-1]) if given else ENEMIES_APART
        except Unreadable as problem:
            raise Unreadable("The distance is in metres.", str(problem)) from problem
        return Setup(seats=seats_of(plan), sheets=sheets_of(plan, Sheet), distance=distance)

    def first_state(self, setup: Setup) -> State:
        def apart(one: Seat, other: Seat) -> int:
            return 0 if one == other else ALLIES_APART if one.side == other.side else setup.distance

        fighters = (
            Fighter(
                id=seat.id,
                stamina=sheet.stamina,
                slots=sheet.slots,
                distances=tuple(apart(seat, other) for other in setup.seats),
                drain=sheet.drain,
            )
            for seat, sheet in zip(setup.seats, setup.sheets, strict=True)
        )
        return State(setup=setup, fighters=tuple(fighters))

    def describe(self, setup: Setup) -> Sequence[str]:
        return [*super().describe(setup), f"The sides begin {setup.distance} m apart."]

    def check(self, state: State) -> None:
        super().check(state)
        ids = {each.id for each in state.fighters}
        named = {who for each in state.pending for who in (each.owner, each.target)}
        named |= {who for each in state.passives for who in (each.owner, *each.targets)}
        if not named <= ids or any(len(each.distances) != len(ids) for each in state.fighters):
            raise Unreadable("A move or a distance in it refers to a fighter that it lacks.")
        moves = [each.move for each in state.pending] + [each.move for each in state.passives]
        techniques = (each for sheet in state.setup.sheets for each in sheet.techniques)
        if any(move.tactic.has_damage and not move.strikes for move in moves) or not all(
            each.versions and each.tactics and each.strikes > 0 for each in techniques
        ):
            raise Unreadable("A move in it has no rank, tactic or damage.")
        if state.stage == RESPONSE and not (state.over or state.attacks_on(state.active)):
            raise Unreadable("It is in a Response with nothing to answer.")
        if not state.over and len(state.sides_left) < 2:
            raise Unreadable("It goes on with nobody left to fight.")

    def upgraded_step(self, line: str) -> str:
        """In format 1, a negative bonus or number of points was the value and not a change."""
        return _NEGATIVE.sub(r"\1to \2", line)

    def terms(self) -> Sequence[Term]:
        return TERMS

    def advise(self, kind: str, value: Any) -> Report:
        alone = Setup(seats=(Seat(0, value.name, 0),), sheets=(value,), distance=0)
        return advice(self.start(alone))


SYSTEM = Ranks()
