"""The smallest game that the roster kit can carry: punch until one side is left."""

from sfrp_tui.core.battle import history
from sfrp_tui.core.battle.battle import Battle
from sfrp_tui.core.command.events import Quoted
from sfrp_tui.core.files.plan import SHEET, Entrant, FileKind, Plan
from sfrp_tui.core.frozen import frozen
from sfrp_tui.core.view.board import Board, Meter
from sfrp_tui.core.view.choices import Menu
from sfrp_tui.kit.menus import RosterMenus, events_of
from sfrp_tui.kit.roster import (
    ACTION,
    RosterFighter,
    RosterPlay,
    RosterSetup,
    RosterState,
    seats_of,
    sheets_of,
)
from sfrp_tui.kit.system import RosterSystem, pane
from sfrp_tui.kit.tracked import TrackedNumber, TrackedOption
from sfrp_tui.kit.verbs import RosterAction


@frozen
class Sheet:
    name: str
    health: int = 2


@frozen(kw_only=True)
class Setup(RosterSetup):
    sheets: tuple[Sheet, ...]


@frozen(kw_only=True)
class Fighter(RosterFighter):
    health: int
    speed: int = 0
    angry: bool = False
    hand: str = "left"


@frozen(kw_only=True)
class State(RosterState):
    setup: Setup
    fighters: tuple[Fighter, ...]


class BrawlPlay(RosterPlay[State, Fighter]):
    def turn_order(self):
        return [each.id for each in sorted(self.state.fighters, key=lambda each: -each.speed)]

    def open_post(self):
        self.emit(Quoted(f"{self.name(self.me.id)} steps up."))

    def leave_stage(self, stage):
        self.emit(Quoted("The bell rings."))

    def review(self):
        for fighter in self.living():
            if fighter.health <= 0:
                self.put_out(fighter.id)

    def on_revive(self, who):
        self.update(who, health=1)


@frozen
class Punch(RosterAction):
    usage, help, stages = "punch NAME, ...", "Hit them.", (ACTION,)
    offered = stages

    targets: tuple[int, ...]

    @classmethod
    def candidates(cls, play):
        return [cls((each.id,)) for each in play.enemies(play.me.id)]

    @classmethod
    def parse(cls, play, words):
        return cls(tuple(words.names(play.ids, "fighter")))

    def spell(self, play):
        return f"punch {play.spelled(*self.targets)}"

    def apply(self, play):
        for who in self.targets:
            play.update(who, health=play.fighter(who).health - 1)


class View:
    def board(self, state):
        meters = ([Meter("Health", each.health, None)] for each in state.fighters)
        return Board(tuple(pane(state, who, each, ()) for who, each in enumerate(meters)))

    def closing(self, state):
        return ()

    def fighter_json(self, state, who):
        return {"health": state.fighters[who].health}

    def battle_json(self, state):
        return {}


class Menus(RosterMenus):
    def in_post(self):
        punches = (self.offer("Punch", each) for each in Punch.candidates(self.play))
        return Menu("Brawl", (*punches, self.end_turn()))

    def preview(self, action, outcome):
        return events_of(outcome)


class Brawl(RosterSystem[State, BrawlPlay]):
    name, title, blurb = "brawl", "Brawl", "Punches."
    setup_type, state_type, play_type = Setup, State, BrawlPlay
    stages = BrawlPlay.stages
    files = (FileKind(SHEET, "brawl", Sheet, lambda table: Sheet(table.name("fighter"))),)
    tracked = (
        TrackedNumber("health", most=lambda play, who: play.state.setup.sheets[who].health),
        TrackedNumber("speed"),
        TrackedOption("angry"),
        TrackedOption("hand", ("left", "right")),
    )
    own_verbs, view, menus = (Punch,), View(), Menus

    def create(self, plan):
        return Setup(seats=seats_of(plan), sheets=sheets_of(plan, Sheet))

    def first_state(self, setup):
        fighters = (Fighter(id=who, health=each.health) for who, each in enumerate(setup.sheets))
        return State(setup=setup, fighters=tuple(fighters))


BRAWL = Brawl()


def setup_of(*teams):
    """Each team is its names, joined by commas."""
    entrants = (
        Entrant(name, side, Sheet(name), mine=side == 0)
        for side, team in enumerate(teams)
        for name in team.split(",")
    )
    return BRAWL.create(Plan("duel", tuple(entrants)))


def after(*commands, teams=("Ash", "Bryn"), fetch=None):
    battle = Battle.begin(BRAWL, setup_of(*teams))
    for command in commands:
        battle = history.run(battle, command, fetch).battle
    return battle
