"""Snowballs: the smallest rule system that uses all that the core offers.

Each kid throws up to two snowballs a turn, and whoever has no warmth left goes home.
A snowman takes its turns by itself.
"""

from attrs import evolve, frozen

from sfrp_tui.core.command.names import quoted
from sfrp_tui.core.command.play import Command, Play, Verb
from sfrp_tui.core.errors import Unreadable
from sfrp_tui.core.files.plan import SHEET, FileKind, HouseRule
from sfrp_tui.core.files.table import as_number
from sfrp_tui.core.system import RuleSystem
from sfrp_tui.core.view.board import Board, Meter, Pane, Standing
from sfrp_tui.core.view.choices import Menu
from sfrp_tui.core.view.report import Event, Report, Section, sections_of
from sfrp_tui.core.view.terms import Term


@frozen
class Kid:
    name: str
    warmth: int = 10
    snowman: bool = False


def read_kid(table):
    kid = Kid(table.name("kid"), table.number("warmth", 10, 1), table.flag("snowman"))
    table.finish()
    return kid


@frozen
class Setup:
    kids: tuple[Kid, ...]
    chill: int = 2  # The warmth that one snowball takes.


@frozen
class State:
    setup: Setup
    warmth: tuple[int, ...]
    post: int = 1
    poster: int = 0
    stage: str = "action"
    thrown: int = 0
    events: tuple[Event, ...] = ()


class Turn(Play[State]):
    def kids(self):
        return {kid.name: at for at, kid in enumerate(self.state.setup.kids)}

    def set_warmth(self, at, value):
        warmth = self.state.warmth
        self.change(warmth=(*warmth[:at], value, *warmth[at + 1 :]))


def read_throw(turn, words):
    words.accept("at")
    at = words.name(turn.kids(), "kid")
    name = turn.state.setup.kids[at].name

    def run(turn):
        if turn.state.thrown >= 2:
            turn.refuse("A kid has two snowballs a turn.")
        before = turn.state.warmth[at]
        turn.set_warmth(at, max(before - turn.state.setup.chill, 0))
        turn.change(thrown=turn.state.thrown + 1)
        turn.say(f"Hit {name}. Warmth {before} -> {turn.state.warmth[at]}")

    return Command(f"throw at {quoted(name)}", run)


def read_set(turn, words):
    at, value = words.leading(turn.kids(), "kid"), words.number("the warmth")

    def run(turn):
        turn.about = f"was {turn.state.warmth[at]}"
        turn.set_warmth(at, value)

    return Command(f"set {quoted(turn.state.setup.kids[at].name)} {value}", run)


def read_join(turn, words):
    words.file_name(SHEET)
    if not turn.order.enclosure:
        raise Unreadable("That sheet cannot be read from here.")
    kid = turn.order.enclosure.value

    def run(turn):
        setup = evolve(turn.state.setup, kids=(*turn.state.setup.kids, kid))
        turn.change(setup=setup, warmth=(*turn.state.warmth, kid.warmth))
        turn.say(f"{kid.name} joins.")

    return Command(f"join {quoted(kid.name)}", run)


def end_turn(turn):
    turn.change(stage="summary")


def pass_turn(turn):
    state = turn.state
    poster = (state.poster + 1) % len(state.warmth)
    turn.change(post=state.post + 1, poster=poster, stage="action", thrown=0, events=())


class Snowballs(RuleSystem[State, Turn]):
    name, title, blurb = "toy", "Snowballs", "A snowball fight."
    stages = ("action", "summary")
    setup_type, state_type, play_type = Setup, State, Turn
    files = (FileKind(SHEET, "kids", Kid, read_kid),)
    house_rules = (HouseRule("chill", "Chill", "The warmth that one snowball takes.", "2"),)
    verbs = (
        Verb("throw at KID", "Throw a snowball.", read_throw, ("action",)),
        Verb("end", "Finish the turn.", lambda *_: Command("end", end_turn), ("action",)),
        Verb("next", "Pass the turn on.", lambda *_: Command("next", pass_turn), ("summary",)),
        Verb("set KID WARMTH", "Overrule a number.", read_set, override=True),
        Verb("join SHEET", "Add a kid.", read_join, encloses=SHEET),
    )

    def create(self, plan):
        kids = tuple(entrant.sheet for entrant in plan.entrants)
        return Setup(kids, as_number(plan.rules.get("chill", 2)))

    def start(self, setup):
        return State(setup, tuple(kid.warmth for kid in setup.kids))

    def follow_up(self, state):
        if not state.setup.kids[state.poster].snowman or state.stage != "action":
            return ()
        others = (at for at in range(len(state.warmth)) if at != state.poster)
        warmest = state.setup.kids[max(others, key=state.warmth.__getitem__)]
        return ["end" if state.thrown else f"throw at {quoted(warmest.name)}"]

    def check(self, state):
        if len(state.warmth) != len(state.setup.kids):
            raise Unreadable("Give each kid one warmth.")

    def standing(self, state):
        return Standing(
            post=state.post,
            poster=state.setup.kids[state.poster].name,
            round=(state.post - 1) // len(state.warmth) + 1,
            stage=state.stage,
            finished=state.stage == "summary",
            over=sum(map(bool, state.warmth)) < 2,
        )

    def headline(self, state):
        return " vs ".join(kid.name for kid in state.setup.kids)

    def board(self, state):
        kids = enumerate(zip(state.setup.kids, state.warmth, strict=True))
        return Board(
            tuple(
                Pane(str(at), kid.name, (Meter("Warmth", warmth, kid.warmth),), ())
                for at, (kid, warmth) in kids
            )
        )

    def menu(self, state):
        throws = [f"throw at {quoted(kid.name)}" for kid in state.setup.kids]
        commands = [*throws, "end"] if state.stage == "action" else ["next"]
        return Menu("What now?", tuple(self.offer(state, text, text) for text in commands))

    def report(self, state):
        now = self.standing(state)
        status = Section("Status", (f"Warmth {state.warmth[state.poster]}",))
        return Report(f"{now.poster} - Turn {now.round}", (*sections_of(state.events), status))

    def as_json(self, state):
        names = (kid.name for kid in state.setup.kids)
        return {"stage": state.stage, "warmth": dict(zip(names, state.warmth, strict=True))}

    def terms(self):
        return (Term("Warmth", "Stat", "A kid with none left goes home."),)


SYSTEM = Snowballs()
