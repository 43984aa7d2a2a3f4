"""What the poster can do now: the system's candidates, sorted into menus."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cached_property, partial
from itertools import starmap
from typing import TypeVar

from attrs import evolve

from sfrp_tui.core.command.action import Action
from sfrp_tui.core.command.events import worded
from sfrp_tui.core.command.play import Outcome
from sfrp_tui.core.errors import Impossible
from sfrp_tui.core.text import counted
from sfrp_tui.core.view.board import Row, Square, Tone
from sfrp_tui.core.view.choices import Choice, Field, Menu, OnMap, Submenu
from sfrp_tui.kit.grid import distance, square_name
from sfrp_tui.kit.menus import RosterMenus, events_of, form, greyed, pick, submenu
from sfrp_tui.kit.tracked import AnyTracked
from sfrp_tui.rules.tactics.commands.answers import CALLABLE, DropCheck, EnterResults
from sfrp_tui.rules.tactics.commands.attacking import CHOSEN_CLASSES, Attack, Throw, UseSkill
from sfrp_tui.rules.tactics.commands.moving import Face, Flee, Jump, Run, Travel, Walk
from sfrp_tui.rules.tactics.commands.overrides import TILES
from sfrp_tui.rules.tactics.commands.senses import PickUp, Sense
from sfrp_tui.rules.tactics.engine import skills
from sfrp_tui.rules.tactics.engine.attacks import BASIC, CHAIN, CLASSES, NORMAL, AttackClass
from sfrp_tui.rules.tactics.engine.checks import CHECKS
from sfrp_tui.rules.tactics.engine.conditions import CONDITIONS
from sfrp_tui.rules.tactics.engine.play import TacticsPlay
from sfrp_tui.rules.tactics.engine.unit import Unit
from sfrp_tui.rules.tactics.model.sheet import SHEET_STATS, Stat
from sfrp_tui.rules.tactics.model.state import HOUSE_RULES, State, Task
from sfrp_tui.rules.tactics.present import previews
from sfrp_tui.rules.tactics.present.board import place
from sfrp_tui.rules.tactics.present.wording import odds

ACTION_SECONDS = 10
Aimed = TypeVar("Aimed", Attack, UseSkill, Throw)

_TOUCH = form(
    "What do you touch?", "touch {text}", Field("text", "It", help="Such as: opens the gate")
)


class Menus(RosterMenus[State, TacticsPlay]):
    @cached_property
    def me(self) -> Unit:
        return self.play.poster

    @cached_property
    def attacks(self) -> list[Attack]:
        return [*Attack.candidates(self.play)]

    def in_post(self) -> Menu:
        state = self.state
        if task := self.play.waiting:
            return self._check(task)
        near = ", ".join(foe.name for foe in CLASSES["Spin"].targets(self.me)) or "nobody"
        reach = f"{near} in reach" if state.turn.opening is None else "a Flurry is open"
        resting = state.turn.idle and self.me.has_full_ap
        choices = (
            _opens("Attack", reach, partial(self._attacks, BASIC)),
            _opens("Move", "walk, run, jump or turn", self._moves),
            self._from_sheet("Skills", "The sheet has none.", UseSkill, lambda use: use.skill.name),
            self._from_sheet("Throw", "There is nothing to throw.", Throw, lambda t: t.thing.name),
            _opens("More", "hide, search, flee", self._more),
            self.end_turn("Skip and rest" if resting else "End turn"),
        )
        return Menu(f"{self.me.name}: {self.me.ap} AP, chain {state.turn.chain}/{CHAIN}", choices)

    def preview(self, action: Action[TacticsPlay], outcome: Outcome[State]) -> str:
        words = previews.of_result if isinstance(action, EnterResults) else previews.of_action
        return words(self.play, outcome)

    def defeated(self, action: Action[TacticsPlay], outcome: Outcome[State]) -> int | None:
        return self.me.id if previews.fells(self.play, outcome) else None

    def marked(self, choice: Choice, who: int) -> Choice:
        return evolve(choice, preview=f"defeats {self.me.name}; {choice.preview}")

    def extras(self, tracked: Iterable[AnyTracked]) -> Iterator[Choice]:
        who = self.who()
        by = Field("by", "By", options=who.options, help="The other unit, where there is one.")
        turns = Field("turns", "Turns", help="Leave it empty for the usual length.")
        held = pick("held", "Condition", sorted(n for n, c in CONDITIONS.items() if not c.follows))
        stat, steps = pick("stat", "Stat", SHEET_STATS), Field("steps", "Steps", "+1")
        check, tile = pick("check", "Check", CALLABLE), pick("tile", "Tile", TILES)
        square = Field("square", "Square", square_name(self.me.square))
        rules = (f"{rule.key}={value}" for rule in HOUSE_RULES for value, _ in rule.values)
        yield form("Give a condition", "afflict {name} {held}{by}{turns}", who, held, by, turns)
        yield form("End a condition", "cure {name} {held}", who, held)
        yield form("Change a stat", "boost {name} {stat} {steps}{turns}", who, stat, steps, turns)
        yield form("Call for a check", "check {check} on {name}{by}", check, who, by)
        yield form("Change a tile", "tile {square} {tile}", square, tile)
        yield form("Change a house rule", "rule {rule}", pick("rule", "Rule", rules))
        yield self.system.offer(self.state, "Drop this check", DropCheck(), events_of)
        yield from super().extras(tracked)

    def _check(self, task: Task) -> Menu:
        due = self.play.terms_of(task)
        lit = [self.state.fighters[who].square for who in (task.actor, task.subject)]
        notes = (
            Row("", worded(due), Tone.ALERT),
            *(Row("", text) for text in odds(due)),
            Row("", CHECKS[task.name].hint(self.play, task), Tone.QUIET),
        )
        answers = EnterResults.candidates(self.play)
        return Menu(
            f"{task.name} {'reroll' if task.rerolled else 'check'}",
            tuple(self.offer(each.results[0].title(), each, squares=lit) for each in answers),
            tuple(note for note in notes if note.text),
        )

    def _attacks(self, way: AttackClass, *, flurry: bool = False) -> Menu:
        # In the air only two types can be used, and on the ground they never can.
        aloft = self.me.has("Mid-Air") and not (way.vaults or flurry)
        attacks = [a for a in self.attacks if (a.way, a.flurry) == (way, flurry)]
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
            plain = [each for each in self.attacks if (each.kind, each.way) == (NORMAL, way)]
            return self._aimed(way.name, plain)
        return _opens(f"{way.name} class", way.text, partial(self._attacks, way))

    def _from_sheet(
        self, title: str, lack: str, verb: type[Aimed], name_of: Callable[[Aimed], str]
    ) -> Choice:
        named: dict[str, list[Aimed]] = {}
        for action in verb.candidates(self.play):
            named.setdefault(name_of(action), []).append(action)
        if not named:
            return greyed(title, lack, "none")
        return submenu(title, ", ".join(named), lambda: starmap(self._aimed, named.items()))

    def _aimed(self, label: str, actions: Sequence[Attack | UseSkill | Throw]) -> Choice:
        """The choice itself where one target will do, and otherwise a list of them."""
        here = self.me.square
        units = (self.me if a.target is None else self.play.unit(a.target) for a in actions)
        aims = sorted(
            zip(actions, units, strict=True), key=lambda aim: distance(here, aim[1].square)
        )
        choices = [self._aim(action, target) for action, target in aims]
        possible = [choice for choice in choices if not choice.refusal]
        if not choices:
            return greyed(label, "There is nobody to aim at.", "no target")
        if len(possible) > 1:
            names = " or ".join(choice.label for choice in possible)
            opener = submenu(label, names, lambda: choices, f"{label}: at whom?")
            return evolve(opener, squares=possible[0].squares)
        choice = (possible or choices)[0]
        return evolve(
            choice, label=f"{label}: {choice.label}" if possible and choices[1:] else label
        )

    def _aim(self, action: Attack | UseSkill | Throw, target: Unit) -> Choice:
        if not isinstance(action, Attack):
            lit = skills.caught(action.skill, target) if isinstance(action, UseSkill) else [target]
            return self.offer(target.name, action, squares=(unit.square for unit in lit))
        reach = (at for at in self.state.setup.grid if action.way.covers(self.me, at))
        choice = self.offer(target.name, action, squares={*reach} - {self.me.square})
        told = action.kind.brief and choice.preview and not action.way.grips
        return evolve(choice, preview=f"{choice.preview}; {action.kind.brief}") if told else choice

    def _move(self, move: type[Travel]) -> Choice:
        label, half = move.verb().title(), move.gait.half(self.me)
        fresh = self.me.has_full_ap and not self.me.fighter.full_move and move is not Jump
        full = move.gait.full(self.me) if fresh else half

        def choose(square: Square) -> Choice:
            return self.offer(f"{label} to {square_name(square)}", move(square), squares=[square])

        tried = {each.square: choose(each.square) for each in move.candidates(self.play)}
        reached = [at for at, choice in tried.items() if not choice.refusal]
        if not reached:
            refusals = (choice.refusal for choice in tried.values())
            return Choice(label, refusal=next(refusals, Impossible("There is nowhere to go.")))
        tiles = counted(half, "tile") + (f", or {full} for all AP" if full > half else "")
        ask = OnMap(f"{label} where?", reached[0], choose)
        return Choice(label, preview=tiles, ask=ask, squares=frozenset(reached))

    def _moves(self) -> Menu:
        turns = (self.offer(f"Turn {each.way}", each) for each in Face.candidates(self.play))
        choices = (*map(self._move, (Walk, Run, Jump)), *turns)
        return Menu(f"Move from {place(self.me)}", choices)

    def _more(self) -> Menu:
        verbs = (each for each in self.system.verbs if issubclass(each, Sense))
        senses = (action for verb in verbs for action in verb.candidates(self.play))
        choices = (
            *(self.offer(_label(each), each) for each in senses),
            evolve(_TOUCH, label="Touch", preview="open, close or work something"),
            self.offer("Flee", Flee()),
        )
        seconds = ACTION_SECONDS + self.me.stat(Stat.REFLEX)
        clock = f"Action time, if you play to a clock: {seconds} s"
        return Menu("More", choices, (Row("", clock, Tone.QUIET),))


def _label(action: Action[TacticsPlay]) -> str:
    return "Pick up" if isinstance(action, PickUp) else action.verb().title()


def _opens(label: str, preview: str, menu: Callable[[], Menu]) -> Choice:
    return Choice(label, preview=preview, ask=Submenu(menu))
