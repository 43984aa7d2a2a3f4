"""SFRP as a rule system: where the shared code meets this folder."""

from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from typing import Any

from sfrp_tui.core.command.action import Action
from sfrp_tui.core.command.events import Told
from sfrp_tui.core.command.words import with_outright_negative
from sfrp_tui.core.files.plan import SHEET, FileKind, Plan
from sfrp_tui.core.system import Played, RuleSystem
from sfrp_tui.core.view.board import Board, Standing
from sfrp_tui.core.view.choices import Choice, Menu
from sfrp_tui.core.view.dossier import Dossier, Memo
from sfrp_tui.core.view.facts import Fact
from sfrp_tui.core.view.pasted import Pasted, Post
from sfrp_tui.core.view.report import Report
from sfrp_tui.core.view.terms import Term
from sfrp_tui.rules.sfrp import creation, soundness
from sfrp_tui.rules.sfrp.commands import table, viruses
from sfrp_tui.rules.sfrp.commands.flow import Next
from sfrp_tui.rules.sfrp.commands.guests import Incoming
from sfrp_tui.rules.sfrp.engine.hooks import book
from sfrp_tui.rules.sfrp.engine.play import Play
from sfrp_tui.rules.sfrp.engine.position import position
from sfrp_tui.rules.sfrp.engine.turn.duel import Duel
from sfrp_tui.rules.sfrp.guests.unheard import guests_of, is_unheard
from sfrp_tui.rules.sfrp.horde.scene import Horde
from sfrp_tui.rules.sfrp.model import format_1
from sfrp_tui.rules.sfrp.model.house import RULES
from sfrp_tui.rules.sfrp.model.setup import Setup
from sfrp_tui.rules.sfrp.model.sheet import Sheet
from sfrp_tui.rules.sfrp.model.state import HORDE, HORDE_NAME, Stage, State
from sfrp_tui.rules.sfrp.model.virus import Bestiary
from sfrp_tui.rules.sfrp.notation import incoming
from sfrp_tui.rules.sfrp.notation.sheets import CardCollection, read_collection, read_sheet
from sfrp_tui.rules.sfrp.notation.viruses import read_bestiary
from sfrp_tui.rules.sfrp.present import wording  # noqa: F401  # It registers the events' words.
from sfrp_tui.rules.sfrp.present.as_json import as_json
from sfrp_tui.rules.sfrp.present.facts import facts, turn_of
from sfrp_tui.rules.sfrp.present.summary import summary

book.SCENES.update(duel=Duel(), horde=Horde())


class Sfrp(RuleSystem[State, Play]):
    name = "sfrp"
    title = "Star Force RP"
    blurb = "Duels between Wave Warriors, and virus hordes, by the SFRP v7 rules."
    kinds = ("duel", "horde")
    stages = (Stage.RESPONSE.value, Stage.ACTION.value, Stage.SUMMARY.value)
    takes_guests = True
    setup_type, state_type, play_type = Setup, State, Play
    files = (
        FileKind(SHEET, "sheets", Sheet, read_sheet),
        FileKind("viruses", "viruses", Bestiary, read_bestiary, marker="viruses"),
        FileKind("cards", "cards", CardCollection, read_collection, marker="collection"),
    )
    verbs = table.VERBS
    options = creation.OPTIONS
    house_rules = RULES

    def create(self, plan: Plan) -> Setup:
        return creation.create(plan)

    def first_state(self, setup: Setup) -> State:
        return creation.first_state(setup)

    def open_battle(self, play: Play) -> None:
        creation.open_battle(play)

    def perform(self, play: Play, action: Action[Play]) -> None:
        table.perform(play, action)

    def candidates(self, state: State) -> Iterable[Action[Play]]:
        return table.candidates(state)

    def position(self, state: State) -> Hashable:
        return position(state)

    def secrets(self, setup: Setup) -> Iterable[str]:
        return (card.name for member in setup.members for card in member.sheet.cards)

    def upgraded_state(self, values: dict[str, Any]) -> dict[str, Any]:
        return format_1.upgraded_state(values)

    def upgraded_step(self, line: str) -> str:
        return with_outright_negative(incoming.upgraded(line), ("speed", "priority"))

    def follow_up(self, state: State) -> Iterable[Action[Play]]:
        if state.skipped:
            return (Next(),)
        return viruses.next_actions(state) if state.thread.auto else ()

    def takes_pastes(self, state: State) -> bool:
        return any(map(state.posts_elsewhere, state.fighters))

    def expects_paste(self, state: State) -> bool:
        theirs = state.poster != HORDE and state.posts_elsewhere(state[state.poster])
        return is_unheard(state) or (theirs and state.stage is Stage.RESPONSE)

    def check(self, state: State) -> None:
        soundness.check(state)

    def standing(self, state: State) -> Standing:
        over = state.stage is Stage.OVER
        return Standing(
            post=state.post,
            poster=state.name_of(state.poster),
            round=state.round,
            stage=state.stage.value,
            finished=over or state.stage is Stage.SUMMARY,
            over=over,
            mine=state.poster == HORDE or state.is_mine(state[state.poster]),
            awaited=_awaited(state),
        )

    def headline(self, state: State) -> str:
        sides: dict[int, list[str]] = {}
        for member in state.setup.members:
            sides.setdefault(member.side, []).append(member.sheet.name)
        horde = [f"the {HORDE_NAME}"] if state.setup.kind == "horde" else []
        return " vs ".join([*(" & ".join(names) for names in sides.values()), *horde])

    def describe(self, setup: Setup) -> Sequence[str]:
        lines = [
            f"{member.sheet.name}: side {member.side + 1}, starts on {member.start}, "
            + (
                "a guest with no sheet."
                if member.guest
                else f"{member.sheet.hp} HP, Defense {member.sheet.defense}."
            )
            for member in setup.members
        ]
        rules = ", ".join(setup.house.changed()) or "all at their defaults"
        return [*lines, f"Natural panels: {', '.join(setup.panels)}.", f"House rules: {rules}."]

    def report(self, state: State, post: Sequence[Told]) -> Report:
        return summary(state, post)

    def facts(self, before: State, outcome: Played[State]) -> Iterable[Fact]:
        return facts(before, outcome)

    def turn_of(self, state: State, name: str = "") -> str:
        return turn_of(state, next((each for each in state.fighters if each.name == name), None))

    def as_json(self, state: State) -> Mapping[str, object]:
        return as_json(state)

    # Many commands need none of the rest, so each part loads on first use.

    def board(self, state: State) -> Board:
        from sfrp_tui.rules.sfrp.present.panes import board

        return board(state)

    def menu(self, state: State) -> Menu:
        from sfrp_tui.rules.sfrp.present.menus import chooser, stages

        return stages.menu(chooser.Chooser(self, state))

    def extras(self, state: State) -> Sequence[Choice]:
        from sfrp_tui.rules.sfrp.present.menus import chooser, extras

        return extras.extras(chooser.Chooser(self, state))

    def as_posted(self, state: State, summary: Report) -> State:
        from sfrp_tui.rules.sfrp.forum.post.as_posted import as_posted

        return as_posted(state, summary)

    def advise(self, kind: str, value: object) -> Report | None:
        from sfrp_tui.rules.sfrp.workshop.advice import advice

        return advice(value) if isinstance(value, Sheet) else None

    def posts_in(self, state: State, pasted: Pasted) -> Sequence[Post[State]]:
        from sfrp_tui.rules.sfrp.forum.post.finding import posts_in

        return posts_in(self.step, state, pasted)

    def shown_by(self, command: str, before: Callable[[], State]) -> Dossier | None:
        if "incoming " not in command:
            return None
        from sfrp_tui.rules.sfrp.forum.post.memos import memos_of

        state = before()
        match self.parse(state, command):
            case Incoming(attacker=who, entry=entry):
                return Dossier(state[who].name, (*memos_of(entry),))
        return None

    def checked_memo(self, memo: Memo) -> Memo:
        from sfrp_tui.rules.sfrp.forum.post.memos import checked

        return checked(memo)

    def terms(self) -> Sequence[Term]:
        from sfrp_tui.rules.sfrp.present.reference import terms

        return terms()


def _awaited(state: State) -> str | None:
    """A guest whose turn has passed, while nothing of their post has been pasted or answered."""
    if not state.away or state.stage is not Stage.RESPONSE or state.to_answer():
        return None
    if state.answered:
        return None
    return next((g.name for g in guests_of(state) if state.away_of(g.id).pasted < g.turn), None)


SYSTEM = Sfrp()
