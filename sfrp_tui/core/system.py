"""What a rule system provides. In return it gets history, saves, exports and the screen."""

import re
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cached_property
from typing import Any, Generic

from attrs import evolve

from sfrp_tui.core.command.order import Order
from sfrp_tui.core.command.play import Command, Outcome, Play, PlayT, StateT, Verb
from sfrp_tui.core.command.words import CURSOR, Completing, Words
from sfrp_tui.core.errors import Impossible, Problem, Refusal, Unreadable
from sfrp_tui.core.files.plan import FileKind, HouseRule, Option, Plan
from sfrp_tui.core.text import listed, sentence
from sfrp_tui.core.view.board import Board, Standing
from sfrp_tui.core.view.choices import Choice, Menu
from sfrp_tui.core.view.pasted import Line, Post
from sfrp_tui.core.view.report import Report
from sfrp_tui.core.view.terms import Term

NOTES = "Notes"
_HOW_TO_TYPE = re.compile(r"(?<=\.) [^.`]*`.*")  # How a refusal ends. It is not for the thread.


def _read_note(_: Play[Any], words: Words) -> Command[Any]:
    text = words.rest("the text of the note")
    return Command(f"note {text}", lambda play: play.say(f"Note: {text}", NOTES))


NOTE: Verb[Any] = Verb("note TEXT", "Add a line of your own to the Summary.", _read_note)


class RuleSystem(ABC, Generic[StateT, PlayT]):
    """Every method is pure: no files, no clock, and no dice but those seeded in the state."""

    name: str
    title: str
    blurb: str  # One sentence for the home screen.
    kinds: tuple[str, ...] = ("duel",)
    stages: tuple[str, ...]  # Of one post, in order.
    takes_guests: bool = False
    setup_type: type
    state_type: type[StateT]
    play_type: type[PlayT]
    verbs: Sequence[Verb[PlayT]]
    files: Sequence[FileKind[Any]]  # The first is the character sheet.
    options: Sequence[Option] = ()
    house_rules: Sequence[HouseRule] = ()

    @abstractmethod
    def create(self, plan: Plan) -> Any:
        """The setup of a new battle: every definition that it will be played by."""

    @abstractmethod
    def start(self, setup: Any) -> StateT: ...

    @abstractmethod
    def standing(self, state: StateT) -> Standing: ...

    @abstractmethod
    def headline(self, state: StateT) -> str:
        """Who is fighting, such as "Ash vs Bryn"."""

    @abstractmethod
    def board(self, state: StateT) -> Board: ...

    @abstractmethod
    def menu(self, state: StateT) -> Menu: ...

    @abstractmethod
    def report(self, state: StateT) -> Report:
        """The Summary of the current post, as far as it has got."""

    @abstractmethod
    def as_json(self, state: StateT) -> Mapping[str, object]: ...

    def terms(self) -> Sequence[Term]:
        return ()

    def extras(self, state: StateT) -> Sequence[Choice]:
        """Overrides and other rare things. They are in the palette but not in the menu."""
        return ()

    def describe(self, setup: Any) -> Sequence[str]:
        """Lines that head the log: the fighters, the area and the house rules."""
        return ()

    def advise(self, kind: str, value: Any) -> Report | None:
        """What `sfrp check` has to say about a file that reads without fault."""
        return None

    def posts_in(self, state: StateT, lines: Sequence[Line], poster: str) -> Sequence[Post[StateT]]:
        """The opponents' posts in a pasted text. `poster` is whose it is, if the player said."""
        raise Unreadable(f"{self.title} cannot read a pasted post. Give its steps as commands.")

    def takes_pastes(self, state: StateT) -> bool:
        """Whether someone in this battle writes their posts elsewhere."""
        return False

    def expects_paste(self, state: StateT) -> bool:
        """Whether the next thing to do is to take in such a post."""
        return False

    def follow_up(self, state: StateT) -> Iterable[str]:
        """Commands that would play by themselves now, best first. The first legal one does."""
        return ()

    def check(self, state: StateT) -> None:
        """Raise Unreadable if a state that came from a file refers to something it lacks."""

    def perform(self, play: PlayT, verb: Verb[PlayT], command: Command[PlayT]) -> None:
        """Run a command that has been understood."""
        stage = self.standing(play.state).stage
        if verb.stages and stage not in verb.stages:
            stages = listed((name.title() for name in verb.stages), "or")
            raise Impossible(f"`{verb.name}` belongs in the {stages} stage; this is {stage}.")
        command.run(play)

    @cached_property
    def verb_table(self) -> dict[str, Verb[PlayT]]:
        verbs = (*self.verbs, NOTE)
        return {name: verb for verb in verbs for name in (verb.name, *verb.aliases)}

    def read_verb(self, words: Words) -> Verb[PlayT]:
        first = words.left.partition(" ")[0]
        if verb := self.verb_table.get(first.lower()):
            words.skip(len(first))
            return verb
        if not words:
            raise Unreadable(f"Type a command, such as `{self.verbs[0].usage}`.")
        return words.leading(self.verb_table, "command")

    def step(self, state: StateT, order: Order) -> Outcome[StateT]:
        """The one way in which a state changes. Raises a Problem, and then nothing has."""
        play, words = self.play_type(state, order), Words(order.text)
        verb = self.read_verb(words)
        command = verb.read(play, words)
        words.finish(verb.usage)
        self.perform(play, verb, command)
        public = command.public or command.text
        if play.overruled:
            reason = f" Reason: {sentence(order.note)}" if order.note else ""
            broken = " ".join(_HOW_TO_TYPE.sub("", refusal.cause) for refusal in play.overruled)
            rules = "" if command.public else f" Set aside: {broken}"
            play.say(f"Override: {public}.{rules}{reason}", NOTES)
        elif verb.override:
            before = f" ({play.about})" if play.about else ""
            reason = f" Reason: {sentence(order.note)}" if order.note else ""
            play.say(f"Override: {public}{before}.{reason}", NOTES)
        elif order.note:
            play.say(f"Note on {public}: {order.note}", NOTES)
        return Outcome(
            play.state,
            order.line(command.text),
            order.line(public),
            tuple(play.lines),
            tuple(play.warnings),
            play.about,
            verb.override or bool(play.overruled),
        )

    def offer(
        self,
        state: StateT,
        label: str,
        command: str,
        preview: Callable[[Outcome[StateT]], str] | None = None,
    ) -> Choice:
        """A choice whose preview or refusal comes from really trying its command."""
        choice = Choice(label, command)
        try:
            outcome = self.step(state, Order.read(command))
        except (Refusal, Unreadable) as problem:
            return evolve(choice, refusal=problem)
        return evolve(choice, preview=preview(outcome) if preview else " ".join(outcome.lines))

    def complete(self, state: StateT, text: str) -> Completing:
        """What may come next in a half-typed command."""
        try:
            self.step(state, Order(text + CURSOR))
        except Completing as completing:
            return completing
        except Problem:
            pass  # What is typed so far leads nowhere.
        return Completing("", ())


AnySystem = RuleSystem[Any, Any]
