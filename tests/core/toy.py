"""Snowballs: the smallest rule system that uses all that the core offers.

Each kid throws up to two snowballs a turn, and whoever has no warmth left goes home.
A snowman takes its turns by itself.
"""

from attrs import evolve, frozen

from sfrp_tui.core.command.action import Action
from sfrp_tui.core.command.events import Event, worded
from sfrp_tui.core.command.names import quoted
from sfrp_tui.core.command.play import Play
from sfrp_tui.core.errors import Unreadable
from sfrp_tui.core.files.plan import SHEET, FileKind, HouseRule
from sfrp_tui.core.files.table import as_number
from sfrp_tui.core.system import RuleSystem
from sfrp_tui.core.view.board import Board, Meter, Pane, Standing
from sfrp_tui.core.view.choices import Menu
from sfrp_tui.core.view.report import Report, Section, sections_of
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


class Turn(Play[State]):
    def kids(self):
        return {kid.name: at for at, kid in enumerate(self.state.setup.kids)}

    def set_warmth(self, at, value):
        warmth = self.state.warmth
        self.change(warmth=(*warmth[:at], value, *warmth[at + 1 :]))


@frozen
class Chilled(Event):
    name: str
    before: int
    after: int


@frozen
class Had(Event):
    warmth: int


@frozen
class Joined(Event):
    name: str


worded.register(Chilled, lambda hit: f"Hit {hit.name}. Warmth {hit.before} -> {hit.after}")
worded.register(Had, lambda event: f"was {event.warmth}")
worded.register(Joined, lambda event: f"{event.name} joins.")


@frozen
class Throw(Action):
    usage, help, stages = "throw at KID", "Throw a snowball.", ("action",)

    at: int

    @classmethod
    def parse(cls, turn, words):
        words.accept("at")
        return cls(words.name(turn.kids(), "kid"))

    def spell(self, turn):
        return f"throw at {quoted(turn.state.setup.kids[self.at].name)}"

    def apply(self, turn):
        state = turn.state
        if state.thrown >= 2:
            turn.refuse("A kid has two snowballs a turn.")
        before, after = state.warmth[self.at], max(state.warmth[self.at] - state.setup.chill, 0)
        turn.set_warmth(self.at, after)
        turn.change(thrown=state.thrown + 1)
        turn.emit(Chilled(state.setup.kids[self.at].name, before, after))


@frozen
class Set(Action):
    usage, help, override = "set KID WARMTH", "Overrule a number.", True

    at: int
    warmth: int

    @classmethod
    def parse(cls, turn, words):
        return cls(words.leading(turn.kids(), "kid"), words.number("the warmth"))

    def spell(self, turn):
        return f"set {quoted(turn.state.setup.kids[self.at].name)} {self.warmth}"

    def apply(self, turn):
        turn.about = Had(turn.state.warmth[self.at])
        turn.set_warmth(self.at, self.warmth)


@frozen
class Join(Action):
    usage, help, encloses = "join SHEET", "Add a kid.", SHEET

    kid: Kid

    @classmethod
    def parse(cls, turn, words):
        words.file_name(SHEET)
        if not words.enclosed:
            raise Unreadable("That sheet cannot be read from here.")
        return cls(words.enclosed)

    def spell(self, turn):
        return f"join {quoted(self.kid.name)}"

    def apply(self, turn):
        setup = evolve(turn.state.setup, kids=(*turn.state.setup.kids, self.kid))
        turn.change(setup=setup, warmth=(*turn.state.warmth, self.kid.warmth))
        turn.emit(Joined(self.kid.name))


@frozen
class End(Action):
    usage, help, stages = "end", "Finish the turn.", ("action",)

    def apply(self, turn):
        turn.change(stage="summary")


@frozen
class Next(Action):
    usage, help, stages = "next", "Pass the turn on.", ("summary",)

    def apply(self, turn):
        state = turn.state
        poster = (state.poster + 1) % len(state.warmth)
        turn.change(post=state.post + 1, poster=poster, stage="action", thrown=0)
        turn.new_post()


class Snowballs(RuleSystem[State, Turn]):
    name, title, blurb = "toy", "Snowballs", "A snowball fight."
    stages = ("action", "summary")
    setup_type, state_type, play_type = Setup, State, Turn
    files = (FileKind(SHEET, "kids", Kid, read_kid),)
    house_rules = (HouseRule("chill", "Chill", "The warmth that one snowball takes.", "2"),)
    verbs = (Throw, End, Next, Set, Join)

    def create(self, plan):
        kids = tuple(entrant.sheet for entrant in plan.entrants)
        return Setup(kids, as_number(plan.rules.get("chill", 2)))

    def first_state(self, setup):
        return State(setup, tuple(kid.warmth for kid in setup.kids))

    def follow_up(self, state):
        if not state.setup.kids[state.poster].snowman or state.stage != "action":
            return ()
        others = (at for at in range(len(state.warmth)) if at != state.poster)
        return [End() if state.thrown else Throw(max(others, key=state.warmth.__getitem__))]

    def candidates(self, state):
        throws = map(Throw, range(len(state.warmth)))
        return [*throws, End()] if state.stage == "action" else [Next()]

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
        offers = (self.offer(state, self.spell(state, a), a) for a in self.candidates(state))
        return Menu("What now?", tuple(offers))

    def report(self, state, post):
        now = self.standing(state)
        status = Section("Status", (f"Warmth {state.warmth[state.poster]}",))
        return Report(f"{now.poster} - Turn {now.round}", (*sections_of(post), status))

    def as_json(self, state):
        names = (kid.name for kid in state.setup.kids)
        return {"stage": state.stage, "warmth": dict(zip(names, state.warmth, strict=True))}

    def terms(self):
        return (Term("Warmth", "Stat", "A kid with none left goes home."),)


SYSTEM = Snowballs()
