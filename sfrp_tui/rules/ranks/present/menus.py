"""What can be done now."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from typing import TypeVar

from attrs import evolve

from sfrp_tui.core.command.action import Action
from sfrp_tui.core.errors import Impossible
from sfrp_tui.core.text import counted
from sfrp_tui.core.view.board import Row, Tone
from sfrp_tui.core.view.choices import Choice, Menu, Submenu
from sfrp_tui.kit.roster import SUMMARY, RosterSystem
from sfrp_tui.rules.ranks.commands.candidates import hostile_passives
from sfrp_tui.rules.ranks.commands.moves import (
    Block,
    Defend,
    Dodge,
    Free,
    Guard,
    Release,
    Take,
    Use,
)
from sfrp_tui.rules.ranks.engine.play import RanksPlay
from sfrp_tui.rules.ranks.engine.values import speed
from sfrp_tui.rules.ranks.model.sheet import Tactic, Technique
from sfrp_tui.rules.ranks.model.state import RESPONSE, Attack, Details, Move, Passive, State
from sfrp_tui.rules.ranks.present import forms
from sfrp_tui.rules.ranks.present.previews import falls, overview, preview
from sfrp_tui.rules.ranks.present.wording import gist, rank_name

T = TypeVar("T")

_UNPAID = Details(paying=())


class Menus:
    def __init__(self, system: RosterSystem[State, RanksPlay], state: State) -> None:
        self.system, self.state, self.me = system, state, state.active
        self.sheet, self.candidates = state.sheet(self.me), [*system.candidates(state)]

    def now(self) -> Menu:
        state = self.state
        if state.over:
            return Menu(self.system.result(state), ())
        if state.stage == SUMMARY:
            return Menu("The post is finished", (self.system.pass_on(state),))
        if state.stage == RESPONSE:
            return self._response(state.attacks_on(self.me))
        return self._action()

    def _listed(self, verb: type[T]) -> list[T]:
        return [each for each in self.candidates if isinstance(each, verb)]

    def _offer(self, label: str, action: Action[RanksPlay]) -> Choice:
        choice = self.system.offer(self.state, label, action, preview)
        fatal = not choice.refusal and falls(self.system.apply(self.state, action))
        return evolve(choice, tone=Tone.BAD) if fatal else choice

    def _among(self, label: str, ways: dict[str, Action[RanksPlay]]) -> Choice:
        """One choice if there is one way to do it, and otherwise a menu of the ways."""
        tried = [self._offer(*way) for way in ways.items()]
        if not tried[1:]:
            return evolve(tried[0], label=label)
        legal = [each.label for each in tried if not each.refusal]
        if not legal:
            return Choice(label, refusal=tried[0].refusal)
        outcomes = {way: self.system.apply(self.state, ways[way]) for way in legal}
        return _submenu(label, lambda: tried, overview(outcomes))

    def _by_technique(self, actions: Sequence[Use | Defend]) -> Iterator[Choice]:
        for name in dict.fromkeys(each.technique.name for each in actions):
            ways = [each for each in actions if each.technique.name == name]
            yield self._among(name, {self._label(each.details, ways): each for each in ways})

    def _label(self, way: Details, among: Sequence[Use | Defend]) -> str:
        aims = {each.details.targets for each in among if each.details.tactic is way.tactic}
        at = len(aims) > 1 and ("all" if way.targets[1:] else self.state.name(way.targets[0]))
        parts = (way.rank, way.tactic, at and f"at {at}", way.maintained and "maintained")
        return " ".join(part for part in parts if part)

    def _action(self) -> Menu:
        uses = [each for each in self._listed(Use) if not each.details.against]
        free = _submenu("Free-form", self._free_forms, forms.free_cost(self.state))
        choices = (
            *self._by_technique(uses),
            self._needs_slot(free),
            forms.distance(self.state),
            self._release(),
            self._breaks(),
            *self._in_detail([*dict.fromkeys(each.technique for each in uses)], defending=False),
            self._end_turn(),
        )
        slots = counted(self.state.fighters[self.me].slots, "slot")
        return Menu(f"{self.state.name(self.me)}: {slots} left", choices)

    def _end_turn(self) -> Choice:
        """This is the last chance to release a passive whose upkeep would take the last stamina."""
        choice, later = self.system.pass_on(self.state), RanksPlay(self.state)
        later.open_post()
        if later.me.stamina:
            return choice
        return evolve(choice, preview="you fall to upkeep next turn", tone=Tone.BAD)

    def _needs_slot(self, choice: Choice) -> Choice:
        """Grey out a choice that leads only to moves, by trying one that needs nothing else."""
        move = Dodge(_UNPAID) if self.state.stage == RESPONSE else Free(Tactic.EFFECT, (), _UNPAID)
        return self._greyed(choice, move)

    def _greyed(self, choice: Choice, trial: Action[RanksPlay]) -> Choice:
        refusal = self.system.offer(self.state, "", trial, preview).refusal
        return Choice(choice.label, refusal=refusal) if refusal else choice

    def _free_forms(self) -> Iterator[Choice]:
        yield from (forms.free_form(self.state, each) for each in Tactic if not each.defends)
        if self.sheet.maintains_free_form:
            yield Choice("Standing block", ask=forms.free_guard(self.state))

    def _in_detail(self, techniques: Sequence[Technique], *, defending: bool) -> Iterator[Choice]:
        if techniques:
            each = partial(forms.in_detail, self.state, defending=defending)
            menu = _submenu("In detail", lambda: map(each, techniques), "cards and more")
            yield self._needs_slot(menu)

    def _release(self) -> Choice:
        if not (releases := self._listed(Release)):
            return Choice("Release passive", refusal=Impossible("You have none.", brief="none"))
        return self._among("Release passive", {each.passive: each for each in releases})

    def _breaks(self) -> Choice:
        label = "Defeat passive"
        if not (hostile := hostile_passives(self.state)):
            return Choice(label, refusal=Impossible("No enemy has one.", brief="no enemy has one"))
        return self._needs_slot(_submenu(label, lambda: map(self._break, hostile), "with a block"))

    def _break(self, passive: Passive) -> Choice:
        uses = [each for each in self._listed(Use) if each.details.against == passive.name]
        blocks = (*self._by_technique(uses), Choice("Free block", ask=forms.free_break(passive)))
        menu = Menu(passive.name, blocks, _terms(passive.move))
        return Choice(passive.name, preview=rank_name(passive.move.rank), ask=Submenu(lambda: menu))

    def _response(self, due: list[Attack]) -> Menu:
        move, (take, take_all), (dodge, late) = due[0].move, self._listed(Take), self._listed(Dodge)
        form = forms.free_block(self.state, supportive=bool(move.counter))
        block = Choice("Free block", preview=forms.free_cost(self.state), ask=form)
        choices = (
            self._offer("Take it", take),
            self._offer("Dodge", dodge),
            *self._by_technique(self._listed(Defend)),
            self._greyed(block, Block(0)),
            self._offer("Dodge, too late", late),
            *self._in_detail(self.sheet.techniques, defending=True),
            self._release(),
            *(self._offer(f"Behind {each.passive}", each) for each in self._listed(Guard)),
            evolve(self._offer("Take all", take_all), ends=True),
        )
        more = f" (+{len(due) - 1})" if due[1:] else ""
        return Menu(f"Answer {move.name}{more}", choices, tuple(self._notes(due[0])))

    def _notes(self, attack: Attack) -> Iterator[Row]:
        move, name = attack.move, self.state.name(attack.owner)
        theirs, mine = speed(self.state, attack.owner), speed(self.state, self.me)
        yield Row(rank_name(move.rank).capitalize(), f"{gist(move)}, {move.range}", Tone.ALERT)
        yield from _terms(move)
        if theirs or mine:
            yield Row("Speed", f"yours {mine}, {name} {theirs}", Tone.QUIET)


def _terms(move: Move) -> tuple[Row, ...]:
    return (Row("To defend", move.counter, Tone.ALERT),) if move.counter else ()


def _submenu(label: str, choices: Callable[[], Iterable[Choice]], hint: str = "") -> Choice:
    return Choice(label, preview=hint, ask=Submenu(lambda: Menu(label, tuple(choices()))))
