"""A kit for rule systems in which fighters with sheets take posts in turn until one side is left.

A system extends five classes, and names its own types as it does:

    @frozen(kw_only=True)
    class Setup(RosterSetup):
        sheets: tuple[Sheet, ...]  # By fighter id. A sheet needs only a `name`.

    @frozen(kw_only=True)
    class Fighter(RosterFighter):
        health: int

    @frozen(kw_only=True)
    class State(RosterState):
        setup: Setup
        fighters: tuple[Fighter, ...]

    class GamePlay(RosterPlay[State, Fighter]):
        stages = ("action", SUMMARY)

        def review(self) -> None:  # One of the hooks listed at the end of RosterPlay.
            for fighter in self.living():
                if fighter.health == 0:
                    self.put_out(fighter.id, "defeated")

    class Game(RosterSystem[State, GamePlay]):
        stages = GamePlay.stages
        tracked = (TrackedNumber("health"),)
        verbs = (Attack, *POST_VERBS, *override_verbs(tracked))

        def create(self, plan: Plan) -> Setup:
            return Setup(seats=seats_of(plan), sheets=sheets_of(plan, Sheet))

        def first_state(self, setup: Setup) -> State:
            fighters = (Fighter(id=seat.id, health=10) for seat in setup.seats)
            return State(setup=setup, fighters=tuple(fighters))

A fighter's id is their place in `seats`, `sheets` and `fighters`. Nobody is ever removed: one who
is `out` stays, and posts no more.

The system still writes `candidates`, `board`, `menu` and `report`, helped by `pane`, `pass_on`,
`title_of` and `result_section`. It fills in `fighter_json`, and may add to `as_json`, `extras` and
`describe`.
"""

from sfrp_tui.kit.roster.model import (
    OVER,
    SUMMARY,
    RosterFighter,
    RosterSetup,
    RosterState,
    Seat,
    seats_of,
    sheets_of,
)
from sfrp_tui.kit.roster.overrides import Override, override_verbs
from sfrp_tui.kit.roster.passing import POST_VERBS, End, Forfeit, Next, Skip
from sfrp_tui.kit.roster.play import RosterPlay
from sfrp_tui.kit.roster.system import RosterSystem
from sfrp_tui.kit.roster.tracked import (
    Setting,
    Tracked,
    TrackedFlag,
    TrackedNumber,
    TrackedOption,
    TrackedValue,
    replaced,
    tracked_flag,
    tracked_number,
    tracked_option,
)

__all__ = [
    "OVER",
    "POST_VERBS",
    "SUMMARY",
    "End",
    "Forfeit",
    "Next",
    "Override",
    "RosterFighter",
    "RosterPlay",
    "RosterSetup",
    "RosterState",
    "RosterSystem",
    "Seat",
    "Setting",
    "Skip",
    "Tracked",
    "TrackedFlag",
    "TrackedNumber",
    "TrackedOption",
    "TrackedValue",
    "override_verbs",
    "replaced",
    "seats_of",
    "sheets_of",
    "tracked_flag",
    "tracked_number",
    "tracked_option",
]
