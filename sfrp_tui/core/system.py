"""What a rule system provides. In return it gets history, saves, exports and the screen."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping, Sequence
from functools import cached_property
from typing import Any, Generic, cast

from attrs import evolve

from sfrp_tui.core.command.action import Action, Note
from sfrp_tui.core.command.events import NOTES, Noted, Overridden, Told
from sfrp_tui.core.command.names import Renamed
from sfrp_tui.core.command.order import NO_ORDER, Order
from sfrp_tui.core.command.play import Outcome, PlayT, StateT
from sfrp_tui.core.command.words import CURSOR, Completing, Words
from sfrp_tui.core.errors import Impossible, Problem, Unreadable
from sfrp_tui.core.files.plan import FileKind, HouseRule, Option, Plan
from sfrp_tui.core.frozen import frozen
from sfrp_tui.core.text import listed
from sfrp_tui.core.view.board import Board, Standing
from sfrp_tui.core.view.choices import Choice, Menu
from sfrp_tui.core.view.dossier import Dossier, Memo
from sfrp_tui.core.view.facts import Fact
from sfrp_tui.core.view.pasted import Pasted, Post
from sfrp_tui.core.view.report import Report
from sfrp_tui.core.view.terms import Term


@frozen(kw_only=True)
class Played(Outcome[StateT]):
    """The outcome of a command, with the command written out."""

    recorded: str  # With names in full.
    public: str  # The same, as anyone may see it.
    override: bool = False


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
    verbs: Sequence[type[Action[PlayT]]]
    files: Sequence[FileKind[Any]]  # The first is the character sheet.
    options: Sequence[Option] = ()
    house_rules: Sequence[HouseRule] = ()

    @abstractmethod
    def create(self, plan: Plan) -> Any:
        """The setup of a new battle: every definition that it will be played by."""

    @abstractmethod
    def first_state(self, setup: Any) -> StateT:
        """The fighters as they arrive, before `open_battle`."""

    def open_battle(self, play: PlayT) -> None:
        """Do what happens by itself before the first command."""

    def candidates(self, state: StateT) -> Iterable[Action[PlayT]]:
        """Each distinct thing that the poster might try now, overrides apart.

        Menus show these, the refused ones with their cause, and `legal` keeps those that apply.
        """
        return ()

    def position(self, state: StateT) -> Hashable:
        """A key that is equal for states which play on alike, however each was reached."""
        return cast(Hashable, state)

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
    def report(self, state: StateT, post: Sequence[Told]) -> Report:
        """The Summary of the open post, whose events so far are given."""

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

    def posts_in(self, state: StateT, pasted: Pasted) -> Sequence[Post[StateT]]:
        """The opponents' posts in a pasted text."""
        raise Unreadable(f"{self.title} cannot read a pasted post. Give its steps as commands.")

    def shown_by(self, command: str, before: Callable[[], StateT]) -> Dossier | None:
        """What a recorded command shows of an opponent. The state is replayed only if needed."""
        return None

    def checked_memo(self, memo: Memo) -> Memo:
        """The memo in its usual spelling. Raises Unreadable if it could not be used."""
        return memo

    def takes_pastes(self, state: StateT) -> bool:
        """Whether someone in this battle writes their posts elsewhere."""
        return False

    def expects_paste(self, state: StateT) -> bool:
        """Whether the next thing to do is to take in such a post."""
        return False

    def follow_up(self, state: StateT) -> Iterable[Action[PlayT]]:
        """Actions that would play by themselves now, best first. The first legal one does."""
        return ()

    def facts(self, before: StateT, outcome: Played[StateT]) -> Iterable[Fact]:
        """What a step did, for a correction note. With none, the note quotes the step's lines."""
        return ()

    def turn_of(self, state: StateT, name: str = "") -> str:
        """What that note calls the open post, or this fighter's if it is written elsewhere."""
        now = self.standing(state)
        return f"{now.poster}'s turn {now.round}"

    def secrets(self, setup: Any) -> Iterable[str]:
        """Names that others are not to learn until a post shows them, such as those of cards."""
        return ()

    def check(self, state: StateT) -> None:
        """Raise Unreadable if a state that came from a file refers to something it lacks."""

    def upgraded_state(self, values: dict[str, Any]) -> dict[str, Any]:
        """A state's table from a format 1 save, as today's model has it."""
        return values

    def upgraded_step(self, line: str) -> str:
        """The same for a recorded command."""
        return line

    def as_posted(self, state: StateT, summary: Report) -> StateT:
        """The state at the end of a post, with the numbers that its saved Summary gives."""
        return state

    def perform(self, play: PlayT, action: Action[PlayT]) -> None:
        """Check the stage, and apply the action. A system adds whatever follows every action."""
        if action.stages and (stage := self.standing(play.state).stage) not in action.stages:
            stages = listed((name.title() for name in action.stages), "or")
            raise Impossible(f"`{action.verb()}` belongs in the {stages} stage; this is {stage}.")
        action.apply(play)

    # The rest is the same for every system. First, what needs no text.

    def opening(self, setup: Any) -> Outcome[StateT]:
        play = self.play_type(self.first_state(setup))
        self.open_battle(play)
        return play.outcome()

    def start(self, setup: Any) -> StateT:
        return self.opening(setup).state

    def apply(self, state: StateT, action: Action[PlayT], forced: bool = False) -> Outcome[StateT]:
        """The one way in which a state changes. Raises a Problem, and then nothing has."""
        play = self.play_type(state, forced)
        self.perform(play, action)
        return play.outcome()

    def successors(self, state: StateT) -> Iterator[tuple[Action[PlayT], Outcome[StateT]]]:
        """Each legal action with its outcome, so that a search applies none twice."""
        for action in self.candidates(state):
            try:
                outcome = self.apply(state, action)
            except Problem:
                continue
            yield action, outcome

    def legal(self, state: StateT) -> Iterator[Action[PlayT]]:
        return (action for action, _ in self.successors(state))

    # Then, text at the edge.

    @cached_property
    def verb_table(self) -> dict[str, type[Action[PlayT]]]:
        verbs: list[type[Action[PlayT]]] = [*self.verbs, Note]
        return {name: verb for verb in verbs for name in (verb.verb(), *verb.aliases)}

    def read_verb(self, words: Words) -> type[Action[PlayT]]:
        first = words.left.partition(" ")[0]
        if verb := self.verb_table.get(first.lower()):
            words.skip(len(first))
            return verb
        if not words:
            raise Unreadable(f"Type a command, such as `{self.verbs[0].usage}`.")
        return words.leading(self.verb_table, "command")

    def parse(
        self, state: StateT, text: str, enclosed: object = None, renamed: Renamed = ()
    ) -> Action[PlayT]:
        """`enclosed` is the content of the file that the command names."""
        words = Words(text, enclosed, renamed)
        verb = self.read_verb(words)
        action = verb.parse(self.play_type(state), words)
        words.finish(verb.usage)
        return action

    def spell(self, state: StateT, action: Action[PlayT]) -> str:
        return action.spell(self.play_type(state))

    def step(self, state: StateT, order: Order, renamed: Renamed = ()) -> Played[StateT]:
        """An order recorded before a sheet was corrected may spell the names in `renamed`."""
        enclosed = order.enclosure.value if order.enclosure else None
        return self.take(state, self.parse(state, order.text, enclosed, renamed), order)

    def take(self, state: StateT, action: Action[PlayT], order: Order = NO_ORDER) -> Played[StateT]:
        """Apply an action as a step of the journal. Any override or note joins the post."""
        play = self.play_type(state, order.forced)
        text, disguise = action.spell(play), action.spell_in_public(play)
        self.perform(play, action)
        public, overruled = disguise or text, tuple(play.overruled)
        if overruled:  # A refusal could name what the disguise hides.
            play.emit(Overridden(public, None, () if disguise else overruled, order.note), NOTES)
        elif action.override:
            play.emit(Overridden(public, play.about, (), order.note), NOTES)
        elif order.note:
            play.emit(Noted(order.note, public), NOTES)
        return Played(
            play.state,
            tuple(play.told),
            play.about,
            overruled,
            play.post_starts,
            play.renamed,
            recorded=order.line(text),
            public=order.line(public),
            override=action.override or bool(overruled),
        )

    def offer(
        self,
        state: StateT,
        label: str,
        action: Action[PlayT],
        preview: Callable[[Played[StateT]], str] | None = None,
    ) -> Choice:
        """A choice whose preview or refusal comes from really trying its action."""
        choice = Choice(label, self.spell(state, action))
        try:
            outcome = self.take(state, action)
        except Problem as problem:
            return evolve(choice, refusal=problem)
        return evolve(choice, preview=preview(outcome) if preview else " ".join(outcome.lines))

    def complete(self, state: StateT, text: str) -> Completing:
        """What may come next in a half-typed command."""
        try:
            self.parse(state, text + CURSOR)
        except Completing as completing:
            return completing
        except Problem:
            pass  # What is typed so far leads nowhere.
        return Completing("", ())


AnySystem = RuleSystem[Any, Any]
