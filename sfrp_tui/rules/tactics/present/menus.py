"""What the poster can do now: the system's candidates, sorted into menus."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from itertools import starmap
from typing import Any, TypeVar

from attrs import evolve

from sfrp_tui.core.command.action import Action
from sfrp_tui.core.command.events import worded
from sfrp_tui.core.errors import Impossible
from sfrp_tui.core.text import counted
from sfrp_tui.core.view.board import Row, Square, Tone
from sfrp_tui.core.view.choices import Choice, Field, Form, Menu, OnMap, Submenu
from sfrp_tui.kit.grid import distance, square_name
from sfrp_tui.kit.roster import SUMMARY, End, RosterSystem
from sfrp_tui.rules.tactics.commands.answers import Answer
from sfrp_tui.rules.tactics.commands.attacking import CHOSEN_CLASSES, Attack
from sfrp_tui.rules.tactics.commands.moving import Face, Flee, Jump, Move, Run, Walk
from sfrp_tui.rules.tactics.commands.using import Throw, Use
from sfrp_tui.rules.tactics.engine import skills
from sfrp_tui.rules.tactics.engine.attacks import BASIC, CHAIN, CLASSES, NORMAL, AttackClass
from sfrp_tui.rules.tactics.engine.checks import CHECKS
from sfrp_tui.rules.tactics.engine.play import TacticsPlay
from sfrp_tui.rules.tactics.engine.unit import Unit
from sfrp_tui.rules.tactics.model.state import State, Task
from sfrp_tui.rules.tactics.model.stats import Stat
from sfrp_tui.rules.tactics.present import previews, status
from sfrp_tui.rules.tactics.present.wording import odds

ACTION_SECONDS = 10
_SENSES = {
    "hide": "Hide",
    "scan": "Scan",
    "listen": "Listen",
    "smell": "Smell",
    "pickup": "Pick up",
}
A = TypeVar("A")
Aimed = TypeVar("Aimed", Attack, Use, Throw)

_TOUCH = Form(
    "What do you touch?",
    (Field("text", "It", help="Such as: opens the gate"),),
    lambda got: f"touch {got['text']}",
)


class Menus:
    def __init__(self, system: RosterSystem[State, TacticsPlay], state: State) -> None:
        self.system, self.state = system, state
        self.play = system.reading(state)
        self.me = self.play.poster
        self.actions = [*system.candidates(state)]

    def top(self) -> Menu:
        state = self.state
        if state.over:
            return Menu(self.system.result(state), ())
        if task := self.play.due:
            return self._check(task)
        if state.stage == SUMMARY:
            return Menu("The post is finished", (self.system.pass_on(state),))
        near = ", ".join(foe.name for foe in CLASSES["Spin"].targets(self.me)) or "nobody"
        reach = f"{near} in reach" if state.turn.opening is None else "a Flurry is open"
        choices = (
            _opens("Attack", reach, partial(self._attacks, BASIC)),
            _opens("Move", "walk, run, jump or turn", self._moves),
            self._from_sheet("Skills", "The sheet has none.", Use, lambda use: use.skill.name),
            self._from_sheet("Throw", "There is nothing to throw.", Throw, lambda t: t.thing.name),
            _opens("More", "hide, search, flee", self._more),
            self._end(),
        )
        return Menu(f"{self.me.name}: {self.me.ap} AP, chain {state.turn.chain}/{CHAIN}", choices)

    def _all(self, verb: type[A]) -> list[A]:
        return [action for action in self.actions if isinstance(action, verb)]

    def _offer(self, label: str, action: Action[Any], squares: Iterable[Square] = ()) -> Choice:
        preview = previews.of_result if isinstance(action, Answer) else previews.of_action
        choice = self.system.offer(self.state, label, action, partial(preview, self.play))
        return self._marked(evolve(choice, squares=frozenset(squares)), action)

    def _marked(self, choice: Choice, action: Action[Any]) -> Choice:
        if choice.refusal or not previews.fells(self.play, self.system.apply(self.state, action)):
            return choice
        return evolve(choice, preview=f"defeats {self.me.name}; {choice.preview}", tone=Tone.BAD)

    def _check(self, task: Task) -> Menu:
        due = self.play.terms_of(task)
        lit = [self.state.fighters[who].square for who in (task.actor, task.subject)]
        notes = (
            Row("", worded(due), Tone.ALERT),
            *(Row("", text) for text in odds(due)),
            Row("", CHECKS[task.name].hint(self.play, task), Tone.QUIET),
        )
        return Menu(
            f"{task.name} {'reroll' if task.rerolled else 'check'}",
            tuple(self._offer(each.results[0].title(), each, lit) for each in self._all(Answer)),
            tuple(note for note in notes if note.text),
        )

    def _end(self) -> Choice:
        resting = self.state.turn.idle and self.me.has_full_ap
        choice = self._marked(self.system.pass_on(self.state), End())
        return evolve(choice, label="Skip and rest") if resting else choice

    def _attacks(self, way: AttackClass, *, flurry: bool = False) -> Menu:
        # In the air only two types can be used, and on the ground they never can.
        aloft = self.me.has("Mid-Air") and not (way.vaults or flurry)
        attacks = [a for a in self._all(Attack) if (a.way, a.flurry) == (way, flurry)]
        kinds = dict.fromkeys(each.kind for each in attacks if each.kind.airborne == aloft)
        choices = [self._aimed(k.name, [a for a in attacks if a.kind is k]) for k in kinds]
        if way is BASIC and flurry:
            spin = partial(self._attacks, CLASSES["Spin"], flurry=True)
            choices.append(_opens("Spin", "all around", spin))
        elif way is BASIC:
            choices += (self._class(each) for each in CHOSEN_CLASSES.values() if each is not BASIC)
            if self.state.turn.opening is not None:
                combo = partial(self._attacks, BASIC, flurry=True)
                choices.insert(0, _opens("Flurry", "outside the chain", combo))
        return Menu("Flurry" if flurry else f"{way.name} attack", tuple(choices))

    def _class(self, way: AttackClass) -> Choice:
        if way.grips or way.needs_grip:
            plain = [each for each in self._all(Attack) if (each.kind, each.way) == (NORMAL, way)]
            return self._aimed(way.name, plain)
        return _opens(f"{way.name} class", way.text, partial(self._attacks, way))

    def _from_sheet(
        self, title: str, lack: str, verb: type[Aimed], name_of: Callable[[Aimed], str]
    ) -> Choice:
        named: dict[str, list[Aimed]] = {}
        for action in self._all(verb):
            named.setdefault(name_of(action), []).append(action)
        if not named:
            return Choice(title, refusal=Impossible(lack, brief="none"))
        choices = partial(starmap, self._aimed, named.items())
        return _opens(title, ", ".join(named), lambda: Menu(title, tuple(choices())))

    def _aimed(self, label: str, actions: Sequence[Attack | Use | Throw]) -> Choice:
        """The choice itself where one target will do, and otherwise a list of them."""
        here = self.me.square
        units = (self.me if a.target is None else self.play.unit(a.target) for a in actions)
        aims = sorted(
            zip(actions, units, strict=True), key=lambda aim: distance(here, aim[1].square)
        )
        choices = [self._aim(action, target) for action, target in aims]
        possible = [choice for choice in choices if not choice.refusal]
        if not choices:
            return Choice(
                label, refusal=Impossible("There is nobody to aim at.", brief="no target")
            )
        if len(possible) > 1:
            names = " or ".join(choice.label for choice in possible)
            opener = _opens(label, names, lambda: Menu(f"{label}: at whom?", tuple(choices)))
            return evolve(opener, squares=possible[0].squares)
        choice = (possible or choices)[0]
        return evolve(
            choice, label=f"{label}: {choice.label}" if possible and choices[1:] else label
        )

    def _aim(self, action: Attack | Use | Throw, target: Unit) -> Choice:
        if not isinstance(action, Attack):
            lit = skills.caught(action.skill, target) if isinstance(action, Use) else [target]
            return self._offer(target.name, action, (unit.square for unit in lit))
        reach = (at for at in self.state.setup.grid if action.way.covers(self.me, at))
        choice = self._offer(target.name, action, {*reach} - {self.me.square})
        told = action.kind.brief and choice.preview and not action.way.grips
        return evolve(choice, preview=f"{choice.preview}; {action.kind.brief}") if told else choice

    def _move(self, move: type[Move]) -> Choice:
        label, half = move.verb().title(), move.gait.half(self.me)
        fresh = self.me.has_full_ap and not self.me.fighter.full_move and move is not Jump
        full = move.gait.full(self.me) if fresh else half

        def choose(square: Square) -> Choice:
            return self._offer(f"{label} to {square_name(square)}", move(square), [square])

        tried = {each.square: choose(each.square) for each in self._all(move)}
        reached = [at for at, choice in tried.items() if not choice.refusal]
        if not reached:
            refusals = (choice.refusal for choice in tried.values())
            return Choice(label, refusal=next(refusals, Impossible("There is nowhere to go.")))
        tiles = counted(half, "tile") + (f", or {full} for all AP" if full > half else "")
        ask = OnMap(f"{label} where?", reached[0], choose)
        return Choice(label, preview=tiles, ask=ask, squares=frozenset(reached))

    def _moves(self) -> Menu:
        turns = (self._offer(f"Turn {each.way}", each) for each in self._all(Face))
        choices = (*map(self._move, (Walk, Run, Jump)), *turns)
        return Menu(f"Move from {status.place(self.me)}", choices)

    def _more(self) -> Menu:
        choices = (
            *(self._offer(_SENSES[a.verb()], a) for a in self.actions if a.verb() in _SENSES),
            Choice("Touch", preview="open, close or work something", ask=_TOUCH),
            *(self._offer("Flee", each) for each in self._all(Flee)),
        )
        seconds = ACTION_SECONDS + self.me.stat(Stat.REFLEX)
        clock = f"Action time, if you play to a clock: {seconds} s"
        return Menu("More", choices, (Row("", clock, Tone.QUIET),))


def _opens(label: str, preview: str, menu: Callable[[], Menu]) -> Choice:
    return Choice(label, preview=preview, ask=Submenu(menu))
