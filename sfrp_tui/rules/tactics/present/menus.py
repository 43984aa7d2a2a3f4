"""What the poster can do now."""

from collections.abc import Callable, Iterable
from functools import partial

from attrs import evolve

from sfrp_tui.core.command.names import quoted
from sfrp_tui.core.errors import Impossible
from sfrp_tui.core.text import counted
from sfrp_tui.core.view.board import Row, Square, Tone
from sfrp_tui.core.view.choices import Choice, Field, Form, Menu, OnMap, Submenu
from sfrp_tui.kit.grid import ORTHOGONAL, distance, square_name
from sfrp_tui.kit.roster import SUMMARY, RosterSystem
from sfrp_tui.rules.tactics.commands.answers import command_for
from sfrp_tui.rules.tactics.commands.attacking import CHOSEN_CLASSES, Attack
from sfrp_tui.rules.tactics.commands.moving import RUN, TURNS, WALK, Gait
from sfrp_tui.rules.tactics.commands.using import candidates, throwables
from sfrp_tui.rules.tactics.engine import skills
from sfrp_tui.rules.tactics.engine.attacks import BASIC, CHAIN, CLASSES, NORMAL, TYPES, AttackClass
from sfrp_tui.rules.tactics.engine.checks import CHECKS
from sfrp_tui.rules.tactics.engine.play import TacticsPlay
from sfrp_tui.rules.tactics.engine.unit import Unit
from sfrp_tui.rules.tactics.model.sheet import Skill
from sfrp_tui.rules.tactics.model.state import State, Task
from sfrp_tui.rules.tactics.present import previews, status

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

    def top(self) -> Menu:
        state = self.state
        if state.over:
            return Menu(self.system.result(state), ())
        if task := self.play.due:
            return self._check(task)
        if state.stage == SUMMARY:
            return Menu("The post is finished", (self.system.pass_on(state),))
        choices = (
            _opens("Attack", self._attack_brief(), partial(self._attacks, BASIC)),
            _opens("Move", "walk, run, jump or turn", self._moves),
            self._skills(),
            self._throws(),
            _opens("More", "hide, search, flee", self._more),
            self._end(),
        )
        return Menu(f"{self.me.name}: {self.me.ap} AP, chain {state.turn.chain}/{CHAIN}", choices)

    def _offer(self, label: str, command: str, squares: Iterable[Square] = ()) -> Choice:
        preview = partial(previews.of_action, self.state)
        choice = self.system.offer(self.state, label, command, preview)
        return evolve(choice, squares=frozenset(squares))

    def _check(self, task: Task) -> Menu:
        check, preview = CHECKS[task.name], partial(previews.of_result, self.state)
        lit = frozenset(self.state.fighters[who].square for who in (task.actor, task.subject))
        choices = (
            self.system.offer(self.state, result.title(), command_for(result), preview)
            for result in check.results
        )
        notes = (
            Row("", self.play.question(task), Tone.ALERT),
            *(Row("", text) for text in self.play.odds(task)),
            Row("", check.hint(self.play, task), Tone.QUIET),
        )
        return Menu(
            f"{task.name} {'reroll' if task.rerolled else 'check'}",
            tuple(evolve(choice, squares=lit) for choice in choices),
            tuple(note for note in notes if note.text),
        )

    def _end(self) -> Choice:
        resting = self.state.turn.idle and self.me.has_full_ap
        choice = self.system.pass_on(self.state)
        return evolve(choice, label="Skip and rest") if resting else choice

    def _attack_brief(self) -> str:
        if self.state.turn.opening is not None:
            return "a Flurry is open"
        near = Attack(NORMAL, CLASSES["Spin"]).targets(self.me)
        return f"{', '.join(foe.name for foe in near) or 'nobody'} in reach"

    def _attacks(self, way: AttackClass, *, flurry: bool = False) -> Menu:
        kinds = [k for k in TYPES.values() if (k.in_flurry if flurry else not k.flurry_only)]
        # In the air only two types can be used, and on the ground they never can.
        aloft = self.me.has("Mid-Air") and not (way.vaults or flurry)
        attacks = [Attack(k, way, flurry) for k in kinds if k.airborne == aloft]
        choices = [self._attack(attack, attack.kind.name) for attack in attacks]
        if way is BASIC and flurry:
            spin = partial(self._attacks, CLASSES["Spin"], flurry=True)
            choices.append(_opens("Spin", "all around", spin))
        elif way is BASIC:
            choices += map(self._class, filter(lambda c: c is not BASIC, CHOSEN_CLASSES.values()))
            if self.state.turn.opening is not None:
                combo = partial(self._attacks, BASIC, flurry=True)
                choices.insert(0, _opens("Flurry", "outside the chain", combo))
        return Menu("Flurry" if flurry else f"{way.name} attack", tuple(choices))

    def _class(self, way: AttackClass) -> Choice:
        if way.grips or way.needs_grip:
            return self._attack(Attack(NORMAL, way), way.name)
        return _opens(f"{way.name} class", way.text, partial(self._attacks, way))

    def _attack(self, attack: Attack, label: str) -> Choice:
        reach = [at for at in self.state.setup.grid if attack.covers(self.me, at)]
        lit = [at for at in reach if at != self.me.square]

        def offer(label: str, foe: Unit) -> Choice:
            choice = self._offer(label, attack.command(quoted(foe.name)), lit)
            told = attack.kind.brief and choice.preview and not attack.way.grips
            return (
                evolve(choice, preview=f"{choice.preview}; {attack.kind.brief}") if told else choice
            )

        return self._aimed(label, self.me.foes()[: 1 if attack.way.sweeps else None], offer)

    def _aimed(
        self, label: str, targets: list[Unit], offer: Callable[[str, Unit], Choice]
    ) -> Choice:
        """The choice itself where one target will do, and otherwise a list of them."""
        targets = sorted(targets, key=lambda unit: distance(unit.square, self.me.square))
        choices = [offer(unit.name, unit) for unit in targets]
        possible = [choice for choice in choices if not choice.refusal]
        if not choices:
            return Choice(label, refusal=Impossible("There is nobody to aim at."))
        if len(possible) > 1:
            names = " or ".join(choice.label for choice in possible)
            opener = _opens(label, names, lambda: Menu(f"{label}: at whom?", tuple(choices)))
            return evolve(opener, squares=possible[0].squares)
        choice = (possible or choices)[0]
        named = possible and choices[1:]
        return evolve(choice, label=f"{label}: {choice.label}" if named else label)

    def _move(self, label: str, half: int, full: int, *, on_the_spot: bool = False) -> Choice:
        start, grid = self.me.square, self.state.setup.grid

        def choose(square: Square) -> Choice:
            name = square_name(square)
            return self._offer(f"{label} to {name}", f"{label.lower()} to {name}", [square])

        facing = self.me.fighter.facing
        ways = (facing, *(way for way in ORTHOGONAL if way not in (facing, facing.turned(4))))
        far = range(1, min(max(full, 1), max(grid.width, grid.height)) + 1)
        line = [at for way in ways for n in far if (at := way.beyond(start, n)) in grid]
        tried = {at: choose(at) for at in [start] * on_the_spot + line}
        reached = [at for at, choice in tried.items() if not choice.refusal]
        if not reached:
            refusals = (choice.refusal for choice in tried.values())
            return Choice(label, refusal=next(refusals, Impossible("There is nowhere to go.")))
        tiles = counted(half, "tile") + f", or {full} for all AP" * (full > half)
        ask = OnMap(f"{label} where?", reached[0], choose)
        return Choice(label, preview=tiles, ask=ask, squares=frozenset(reached))

    def _moves(self) -> Menu:
        leap, fresh = RUN.half(self.me), self.me.has_full_ap and not self.me.fighter.full_move
        farthest = Gait.full if fresh else Gait.half
        choices = (
            *(
                self._move(gait.name.title(), gait.half(self.me), farthest(gait, self.me))
                for gait in (WALK, RUN)
            ),
            self._move("Jump", leap, leap, on_the_spot=True),
            *(self._offer(f"Turn {way}", f"turn {way}") for way in TURNS),
        )
        return Menu(f"Move from {status.place(self.me)}", choices)

    def _skills(self) -> Choice:
        skills = [skill for skill in self.me.sheet.skills if not skill.passive]
        if not skills:
            return Choice("Skills", refusal=Impossible("The sheet has none."))
        names = ", ".join(skill.name for skill in skills)
        return _opens("Skills", names, lambda: Menu("Skills", tuple(map(self._skill, skills))))

    def _skill(self, skill: Skill) -> Choice:
        def offer(label: str, target: Unit) -> Choice:
            lit = (unit.square for unit in skills.caught(skill, target))
            return self._offer(label, f"use {quoted(skill.name)} at {quoted(target.name)}", lit)

        return self._aimed(skill.name, candidates(self.me, skill), offer)

    def _throws(self) -> Choice:
        names = [*throwables(self.me)]
        if not names:
            return Choice("Throw", refusal=Impossible("There is nothing to throw."))
        return _opens(
            "Throw", ", ".join(names), lambda: Menu("Throw", tuple(map(self._throw, names)))
        )

    def _throw(self, name: str) -> Choice:
        def offer(label: str, foe: Unit) -> Choice:
            return self._offer(label, f"throw {quoted(name)} at {quoted(foe.name)}", [foe.square])

        return self._aimed(name, self.me.foes(), offer)

    def _more(self) -> Menu:
        choices = (
            *(self._offer(verb.title(), verb) for verb in ("hide", "scan", "listen", "smell")),
            self._offer("Pick up", "pickup"),
            Choice("Touch", preview="open, close or work something", ask=_TOUCH),
            self._offer("Flee", "flee"),
        )
        clock = f"Action time, if you play to a clock: {status.action_time(self.me)} s"
        return Menu("More", choices, (Row("", clock, Tone.QUIET),))


def _opens(label: str, preview: str, menu: Callable[[], Menu]) -> Choice:
    return Choice(label, preview=preview, ask=Submenu(menu))
