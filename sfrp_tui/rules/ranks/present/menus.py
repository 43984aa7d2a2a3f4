"""What can be done now, with the forms that let a player who never types make any move."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import partial

from attrs import evolve

from sfrp_tui.core.command.action import Action
from sfrp_tui.core.command.play import Outcome
from sfrp_tui.core.text import counted
from sfrp_tui.core.view.board import Row, Tone
from sfrp_tui.core.view.choices import Choice, Field, Form, Menu, Submenu
from sfrp_tui.kit.menus import RosterMenus, greyed, pick, submenu
from sfrp_tui.kit.roster import RESPONSE
from sfrp_tui.kit.tracked import AnyTracked
from sfrp_tui.rules.ranks.commands.clauses import NOTHING, spelled
from sfrp_tui.rules.ranks.commands.moves import (
    Defend,
    Dodge,
    Free,
    FreeBlock,
    Guard,
    Release,
    Take,
    UseTechnique,
    hostile_passives,
)
from sfrp_tui.rules.ranks.commands.overrides import CancelMove, Dispel
from sfrp_tui.rules.ranks.engine.play import RanksPlay
from sfrp_tui.rules.ranks.engine.values import alterable, speed
from sfrp_tui.rules.ranks.model.ladder import FREE_FORM_DRAIN, Drain
from sfrp_tui.rules.ranks.model.sheet import SPEED, Hold, Range, Sheet, Tactic, Technique
from sfrp_tui.rules.ranks.model.state import Attack, Details, Move, Passive, State
from sfrp_tui.rules.ranks.present.previews import FALL, overview, preview
from sfrp_tui.rules.ranks.present.wording import gist, rank_name

_UNPAID = Details(paying=())
_USUAL, _NO, _YES = "as it needs", "no", "yes"
_EVERY_ENEMY = "every enemy"
_MAGNITUDE = Field("magnitude", "Magnitude", "4", help="Every 4 points make a rank.")
_DAMAGE = Field("magnitude", "Damage", "4", help=f"{_MAGNITUDE.help} For several strikes: 4, 4, 8")
_CALLED = Field("called", "Called")
_SPAWN = Field("from", "Spawns at", options=("3", "under"), help="Metres from the target.")


class Menus(RosterMenus[State, RanksPlay]):
    def in_post(self) -> Menu:
        due = self.state.attacks_on(self.state.active)
        return self._response(due) if self.state.stage == RESPONSE else self._action()

    def preview(self, action: Action[RanksPlay], outcome: Outcome[State]) -> str:
        return preview(outcome)

    def extras(self, tracked: Iterable[AnyTracked]) -> Iterator[Choice]:
        yield from super().extras(tracked)
        for number, each in enumerate(self.state.pending, 1):
            label = f"Cancel {each.move.name} at {self.state.name(each.target)}"
            yield Choice(label, CancelMove(number).spell(self.play))
        for passive in self.state.passives:
            yield Choice(f"Dispel {passive.name}", Dispel(passive.name).spell(self.play))

    @property
    def sheet(self) -> Sheet:
        return self.state.sheet(self.state.active)

    def _among(self, label: str, ways: dict[str, Action[RanksPlay]]) -> Choice:
        """One choice if there is one way to do it, and otherwise a menu of the ways."""
        tried = [self.offer(name, way) for name, way in ways.items()]
        if not tried[1:]:
            return evolve(tried[0], label=label)
        legal = [each.label for each in tried if not each.refusal]
        if not legal:
            return Choice(label, refusal=tried[0].refusal)
        outcomes = {way: self.system.apply(self.state, ways[way]) for way in legal}
        return submenu(label, overview(outcomes), lambda: tried)

    def _by_technique(self, actions: Sequence[UseTechnique | Defend]) -> Iterator[Choice]:
        for name in dict.fromkeys(each.technique.name for each in actions):
            ways = [each for each in actions if each.technique.name == name]
            yield self._among(name, {self._label(each.details, ways): each for each in ways})

    def _label(self, way: Details, among: Sequence[UseTechnique | Defend]) -> str:
        aims = {each.details.targets for each in among if each.details.tactic is way.tactic}
        at = len(aims) > 1 and ("all" if way.targets[1:] else self.state.name(way.targets[0]))
        parts = (way.rank, way.tactic, at and f"at {at}", way.maintained and "maintained")
        return " ".join(part for part in parts if part)

    def _action(self) -> Menu:
        uses = [each for each in UseTechnique.candidates(self.play) if not each.details.against]
        free = submenu("Free-form", _free_cost(self.state), self._free_forms)
        choices = (
            *self._by_technique(uses),
            self._needs_slot(free),
            _distance_form(self.state),
            self._release(),
            self._breaks(),
            *self._in_detail([*dict.fromkeys(each.technique for each in uses)], defending=False),
            self._end_turn(),
        )
        slots = counted(self.play.me.slots, "slot")
        return Menu(f"{self.state.name(self.state.active)}: {slots} left", choices)

    def _end_turn(self) -> Choice:
        """This is the last chance to release a passive whose upkeep would take the last stamina."""
        choice, later = self.end_turn(), RanksPlay(self.state)
        later.open_post()
        if later.me.stamina:
            return choice
        return evolve(choice, preview="you fall to upkeep next turn", tone=Tone.BAD)

    def _needs_slot(self, choice: Choice) -> Choice:
        """Grey out a choice that leads only to moves, by trying one that needs nothing else."""
        move = Dodge(_UNPAID) if self.state.stage == RESPONSE else Free(Tactic.EFFECT, (), _UNPAID)
        return self._greyed_unless(choice, move)

    def _greyed_unless(self, choice: Choice, trial: Action[RanksPlay]) -> Choice:
        refusal = self.offer("", trial).refusal
        return Choice(choice.label, refusal=refusal) if refusal else choice

    def _free_forms(self) -> Iterator[Choice]:
        yield from (_free_form(self.state, each) for each in Tactic if not each.defends)
        if self.sheet.maintains_free_form:
            yield Choice("Standing block", ask=_free_guard(self.state))

    def _in_detail(self, techniques: Sequence[Technique], *, defending: bool) -> Iterator[Choice]:
        if techniques:
            each = partial(_technique_form, self.state, defending=defending)
            menu = submenu("In detail", "cards and more", lambda: map(each, techniques))
            yield self._needs_slot(menu)

    def _release(self) -> Choice:
        if not (releases := [*Release.candidates(self.play)]):
            return greyed("Release passive", "You have none.", "none")
        return self._among("Release passive", {each.passive: each for each in releases})

    def _breaks(self) -> Choice:
        label = "Defeat passive"
        if not (hostile := hostile_passives(self.state)):
            return greyed(label, "No enemy has one.", "no enemy has one")
        return self._needs_slot(submenu(label, "with a block", lambda: map(self._break, hostile)))

    def _break(self, passive: Passive) -> Choice:
        uses = [
            each
            for each in UseTechnique.candidates(self.play)
            if each.details.against == passive.name
        ]
        blocks = (*self._by_technique(uses), Choice("Free block", ask=_free_break(passive)))
        menu = Menu(passive.name, blocks, _terms(passive.move))
        return Choice(passive.name, preview=rank_name(passive.move.rank), ask=Submenu(lambda: menu))

    def _response(self, due: list[Attack]) -> Menu:
        (take, take_all), (dodge, late) = Take.candidates(self.play), Dodge.candidates(self.play)
        move = due[0].move
        form = _free_block(self.state, supportive=bool(move.counter))
        block = Choice("Free block", preview=_free_cost(self.state), ask=form)
        choices = (
            self.offer("Take it", take),
            self.offer("Dodge", dodge),
            *self._by_technique([*Defend.candidates(self.play)]),
            self._greyed_unless(block, FreeBlock(0)),
            self.offer("Dodge, too late", late),
            *self._in_detail(self.sheet.techniques, defending=True),
            self._release(),
            *(self.offer(f"Behind {each.passive}", each) for each in Guard.candidates(self.play)),
            evolve(self.offer("Take all", take_all), ends=True),
        )
        more = f" (+{len(due) - 1})" if due[1:] else ""
        return Menu(f"Answer {move.name}{more}", choices, tuple(self._notes(due[0])))

    def _notes(self, attack: Attack) -> Iterator[Row]:
        move, name = attack.move, self.state.name(attack.owner)
        theirs, mine = speed(self.state, attack.owner), speed(self.state, self.state.active)
        yield Row(rank_name(move.rank).capitalize(), f"{gist(move)}, {move.range}", Tone.ALERT)
        yield from _terms(move)
        if theirs or mine:
            yield Row("Speed", f"yours {mine}, {name} {theirs}", Tone.QUIET)


def _terms(move: Move) -> tuple[Row, ...]:
    return (Row("To defend", move.counter, Tone.ALERT),) if move.counter else ()


def _free_cost(state: State) -> str:
    """The least that a free-form action drains."""
    me = state.fighters[state.active]
    least = Drain(FREE_FORM_DRAIN, me.drain).total
    return f"{least}+ STA" if least < me.stamina else f"{FALL}, {least}+ STA"


def _switch(key: str, label: str) -> Field:
    return pick(key, label, (_NO, _YES))


def _paying(state: State) -> Field:
    options = (_USUAL, *state.sheet(state.active).deck, NOTHING)
    return pick("paying", "Cards spent", options, "The wrong type makes the move fail.")


def _others(state: State, *, enemies: bool) -> tuple[str, ...]:
    me = state.active
    living = (each.id for each in state.fighters if each.id != me and not each.out)
    return tuple(
        state.name(who) for who in living if (state.side(who) != state.side(me)) == enemies
    )


def _gap(state: State) -> int:
    """The metres to the enemy whom a form names first."""
    first = _others(state, enemies=True)[0]
    who = next(seat.id for seat in state.setup.seats if seat.name == first)
    return state.fighters[state.active].distances[who]


def _target(state: State, *, friendly: bool, area: bool) -> Field:
    friends = (state.name(state.active), *_others(state, enemies=False))
    enemies = _others(state, enemies=True)
    if area and enemies[1:] and _EVERY_ENEMY not in enemies:
        enemies += (_EVERY_ENEMY,)
    return pick("at", "At", friends + enemies if friendly else enemies + friends)


def _form(state: State, prompt: str, opening: str, *fields: Field | None) -> Form:
    """Each field's key is the keyword of its clause, and one left alone adds nothing."""
    return Form(
        prompt,
        tuple(field for field in fields if field),
        lambda got: " ".join(filter(None, (opening, *_clauses(state, got)))),
    )


def _clauses(state: State, got: Mapping[str, str]) -> list[str]:
    bare = [got[key].strip() for key in ("magnitude", "range") if key in got]
    names = {seat.name for seat in state.setup.seats}
    clauses = []
    for key, text in ((key, text.strip()) for key, text in got.items()):
        if key in ("solid", "maintained", "failed"):
            clauses.append(key if text == _YES else "")
        elif key == "at" and text == _EVERY_ENEMY and text not in names:
            clauses.append(f"at {spelled(*_others(state, enemies=True))}")
        elif key == "paying" and text in (_USUAL, NOTHING):
            clauses.append(f"paying {NOTHING}" if text == NOTHING else "")
        elif key in ("at", "called", "paying") and text:
            clauses.append(f"{key} {spelled(text)}")
        elif key in ("rank", "as", "of", "from", "size") and text:
            clauses.append(f"{key} {text}")
    return bare + clauses


def _free_form(state: State, tactic: Tactic) -> Choice:
    # The form opens on something that can reach the first enemy.
    far = tactic is not Tactic.BOOST and _gap(state) > state.sheet(state.active).reach
    ranges = (Range.PROJECTILE, Range.MELEE) if far else (Range.MELEE, Range.PROJECTILE)
    alters = Field("of", "Alters", SPEED, (*alterable(state),), help="Commas join several.")
    size = "1x1x1" if far else ""
    form = _form(
        state,
        f"Free-form {tactic}",
        f"free {tactic}",
        _DAMAGE if tactic is Tactic.ATTACK else _MAGNITUDE,
        alters if tactic.alters else None,
        _target(state, friendly=tactic is Tactic.BOOST, area=True),
        pick("range", "Range", (*ranges, Range.AREA)),
        Field("size", "Size", size, ("1x1x1", "beam"), help="Length x width x height."),
        _SPAWN,
        _CALLED,
        _switch("solid", "Solid or liquid"),
        _maintained(state),
        _paying(state),
    )
    return Choice(tactic.title(), preview=f"{tactic.card} card, {_free_cost(state)}", ask=form)


def _maintained(state: State) -> Field | None:
    able = state.sheet(state.active).maintains_free_form
    return _switch("maintained", "Maintained") if able else None


def _free_block(state: State, *, supportive: bool) -> Form:
    misses = _switch("failed", "Misses its terms") if supportive else None
    fields = (_MAGNITUDE, _CALLED, misses, _maintained(state), _paying(state))
    return _form(state, "Free-form block", "block", *fields)


def _free_guard(state: State) -> Form:
    kept = pick("maintained", "Maintained", (_YES,))
    return _form(state, "Free-form block", "free block", _MAGNITUDE, _CALLED, kept)


def _free_break(passive: Passive) -> Form:
    return Form(
        f"Free-form block against {passive.name}",
        (_MAGNITUDE,),
        lambda got: f"free block {got['magnitude']} melee against {spelled(passive.name)}",
    )


def _technique_form(state: State, technique: Technique, *, defending: bool) -> Choice:
    """Every choice that a technique leaves, the unwise ones included."""
    ranks = tuple(version.rank for version in technique.versions)
    aimed = not defending and technique.range is not Range.SELF
    friendly = technique.tactics[0] in (Tactic.BOOST, Tactic.BLOCK)
    alters = Field("of", "Alters", options=technique.alters, help="Leave empty for the first ones.")
    form = _form(
        state,
        technique.name,
        f"{'defend with' if defending else 'use'} {spelled(technique.name)}",
        pick("rank", "Rank", ranks) if ranks[1:] else None,
        pick("as", "Tactic", technique.tactics) if technique.tactics[1:] else None,
        _target(state, friendly=friendly, area=technique.range is Range.AREA) if aimed else None,
        alters if technique.alters[1:] and not defending else None,
        _SPAWN if technique.spawns and aimed else None,
        _switch("maintained", "Maintained") if technique.hold is Hold.OPEN else None,
        _switch("failed", "It does not work") if defending else None,
        _paying(state),
    )
    return Choice(technique.name, preview=", ".join(technique.tactics), ask=form)


def _distance_form(state: State) -> Choice:
    others = _others(state, enemies=True) + _others(state, enemies=False)
    now = _gap(state)
    metres = Field("metres", "Metres", str(now), help="0 is physical contact. Moving is free.")
    form = Form(
        "How far are you now?",
        (metres, pick("from", "From", others)) if others[1:] else (metres,),
        lambda got: f"distance {got['metres']} from {spelled(got.get('from', others[0]))}",
    )
    return Choice("Distance", preview=f"{now} m from {others[0]}", ask=form)
