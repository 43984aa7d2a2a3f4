"""Declaring a melee attack, a skill or a throw."""

from collections.abc import Iterable, Iterator
from itertools import product
from typing import Self

from attrs import evolve

from sfrp_tui.core.command.action import verb
from sfrp_tui.core.command.names import matching, quoted
from sfrp_tui.core.command.words import Words
from sfrp_tui.core.errors import Impossible
from sfrp_tui.core.frozen import frozen
from sfrp_tui.core.text import counted, listed
from sfrp_tui.core.view.board import Square
from sfrp_tui.kit.grid import distance
from sfrp_tui.rules.tactics.commands.base import InTurn, act, insist, read_target, victim
from sfrp_tui.rules.tactics.commands.moving import RUN, travel, vet_move
from sfrp_tui.rules.tactics.engine import skills, strikes
from sfrp_tui.rules.tactics.engine.attacks import (
    BASIC,
    CHAIN,
    CLASSES,
    NORMAL,
    TYPES,
    AttackClass,
    AttackType,
)
from sfrp_tui.rules.tactics.engine.events import Did, Incident, Limit, Obstacle, Why
from sfrp_tui.rules.tactics.engine.play import TacticsPlay
from sfrp_tui.rules.tactics.engine.senses import arc_of, in_reach, out_of_range, out_of_view
from sfrp_tui.rules.tactics.engine.unit import Unit
from sfrp_tui.rules.tactics.model.sheet import Aim, Cost, Item, Skill, Stat, Weapon
from sfrp_tui.rules.tactics.model.state import Act, Arc, Prepared, Strike

CHOSEN_CLASSES = {name: each for name, each in CLASSES.items() if not each.automatic}
_WHERE = {Arc.FRONT: "in front of", Arc.SIDE: "beside", Arc.BACK: "behind"}


@verb
@frozen
class Attack(InTurn):
    usage, group = "attack [TYPE] [as CLASS] [at TARGET]", "Attack"
    help = f"A melee attack. Types: {', '.join(TYPES)}. Classes: {', '.join(CHOSEN_CLASSES)}."

    kind: AttackType
    way: AttackClass
    target: int | None = None  # A Spin has none.
    flurry: bool = False

    @classmethod
    def candidates(cls, play: TacticsPlay) -> Iterator[Self]:
        foes = [foe.id for foe in play.enemies(play.me.id)]
        flurries = (False,) if play.state.turn.opening is None else (False, True)
        for flurry, way, kind in product(flurries, CHOSEN_CLASSES.values(), TYPES.values()):
            if (kind.in_flurry and way.in_flurry) if flurry else not kind.flurry_only:
                for target in (None,) if way.sweeps else foes:
                    yield cls(kind, way, target, flurry)

    @classmethod
    def parse(cls, play: TacticsPlay, words: Words) -> "Attack":
        kind, way = NORMAL, BASIC
        first = words.left.partition(" ")[0]
        names_target = matching(words.left, play.ids) and not matching(first, TYPES)
        if first.lower() not in ("", "as", "at", "on") and not names_target:
            kind = words.leading(TYPES, "attack type")
        if words.accept("as"):
            way = words.leading(CHOSEN_CLASSES, "attack class")
        return Attack(kind, way, flurry=cls is Flurry).aimed(play, words)

    def aimed(self, play: TacticsPlay, words: Words) -> "Attack":
        if self.way.sweeps:
            return self
        unit, opening = play.poster, play.state.turn.opening
        if self.flurry and opening is not None:
            likely = [play.unit(opening)]
        elif self.kind.rushes:
            likely = [foe for foe in unit.foes() if self._run_up(unit, foe.square)]
        else:
            likely = self.way.targets(unit)
        return evolve(self, target=read_target(play, words, likely))

    def spell(self, play: TacticsPlay) -> str:
        way = "" if self.way is BASIC else f" as {self.way.name}"
        at = "" if self.target is None else f" at {play.spelled(self.target)}"
        return f"{'flurry' if self.flurry else 'attack'} {self.kind.name}{way}{at}"

    def take(self, play: TacticsPlay, unit: Unit) -> None:
        kind, way = self.kind, self.way
        insist(play, unit.cannot(Act.ACT))
        self._vet_form(play, unit)
        if self.target is not None:
            insist(play, out_of_view(unit, victim(play, self.target)))
            if kind.rushes:
                self._rush(play, unit, play.unit(self.target))
                unit = play.poster
        targets = way.targets(unit) if self.target is None else [play.unit(self.target)]
        if not targets:
            raise Impossible(f"No enemy is within {unit.name}'s reach.", brief="nobody in reach")
        blows = [strikes.melee(unit, each.id, kind, way) for each in targets]
        for blow, each in zip(blows, targets, strict=True):
            insist(play, veto := unit.vetoed(blow))
            if not veto:
                self._vet_place(play, unit, each)
        names = tuple(each.name for each in targets)
        action = Incident(Did.FLURRY if self.flurry else Did.ATTACK, unit.name, blows[0], names)
        earlier = act(play, action, unit.sheet.actions.get(kind.name, kind.cost))
        chain = play.state.turn.chain if self.flurry else play.state.turn.chain + 1
        play.mark(chain=chain, chain_ended=play.state.turn.chain_ended or kind.final)
        play.run_hooks(unit.id, lambda rule: rule.on_action)
        for blow in blows:
            play.ask_about(evolve(blow, earlier=earlier, flurry=self.flurry), "Strike")
        kind.on_use(play, blows[0])
        if way.vaults:
            (play.lose if unit.has("Mid-Air") else play.gain)(unit.id, "Mid-Air")
        if kind.tiring:
            play.shift(unit.id, Why.BATTLE_FATIGUE, fatigue=unit.amount("battle_fatigue"))

    def _vet_form(self, play: TacticsPlay, unit: Unit) -> None:
        turn, kind, name = play.state.turn, self.kind, unit.name
        if self.flurry:
            if turn.opening is None or self.target not in (None, turn.opening):
                cause = "A Flurry follows a Combo check that succeeded against its target."
                play.refuse(cause, brief="no combo")
            if not (kind.in_flurry and self.way.in_flurry):
                names = listed((each.name for each in TYPES.values() if each.in_flurry), "or")
                play.refuse(f"A Flurry is {names}, to the front or as a Spin.")
        elif kind.flurry_only:
            play.refuse(f"{kind.name} is made only in a Flurry.")
        elif turn.chain_ended and not unit.acts_free:
            play.refuse(f"{name}'s chain has ended with a Heavy attack.", brief="chain ended")
        elif turn.chain >= CHAIN and not unit.acts_free:
            play.refuse(
                f"A chain holds {CHAIN} attacks, and {name} has made them.", brief="chain full"
            )
        if kind.airborne and not unit.has("Mid-Air"):
            play.refuse(f"{name} must be Mid-Air.", "Jump first.", brief="not Mid-Air")
        if self.way.vaults and not unit.has("Mid-Air"):
            insist(play, unit.cannot(Act.MOVE))
        if kind.rushes and self.way.sweeps:
            raise Impossible(
                "A Rush needs one target, so it cannot be a Spin.", brief="not as a Spin"
            )

    def _vet_place(self, play: TacticsPlay, unit: Unit, target: Unit) -> None:
        far, reach, name = distance(unit.square, target.square), self.way.reach(unit), target.name
        if self.way.needs_grip and not unit.grips(target.id):
            play.refuse(f"{unit.name} needs a grip on {name}.", brief="needs a grip")
        elif far > reach:
            insist(play, Obstacle(Limit.TOO_FAR, unit.name, name, unit.name, far=far, reach=reach))
        elif (arc := arc_of(unit, target.square)) not in self.way.arcs:
            where = f"{name} is {_WHERE[arc]} {unit.name}."
            play.refuse(where, "Turn, or use another class.", brief=f"at the {arc}")
        elif not in_reach(unit, target.square, reach):
            play.refuse(f"A wall shields {name}.", brief=Limit.WALL)

    def _run_up(self, unit: Unit, square: Square) -> list[Square]:
        """The way straight ahead to where a Rush first reaches the square, if it needs one."""
        ahead = [unit.fighter.facing.beyond(unit.square, n) for n in range(RUN.full(unit) + 1)]
        for steps, at in enumerate(ahead):
            if at in unit.state.setup.grid and self.way.covers(unit.moved_to(at), square):
                return ahead[1 : steps + 1]
        return []

    def _rush(self, play: TacticsPlay, unit: Unit, target: Unit) -> None:
        if path := self._run_up(unit, target.square):
            vet_move(play, path)
            play.tell(Did.RUSH, unit.id, squares=(path[-1],), number=len(path))
            travel(play, RUN, path)
        elif self.way.covers(unit, target.square):
            cause = f"{target.name} is in reach already, so there is no room to rush."
            play.refuse(cause, brief="too near")
        else:
            tiles = counted(RUN.full(unit), "tile")
            play.refuse(f"Running {tiles} ahead does not reach {target.name}.", brief="not in line")


@verb
class Flurry(Attack):
    usage = "flurry [TYPE] [as Spin] [at TARGET]"
    help = "The attack that a Combo check has earned. It does not count toward the chain."
    offered = ()  # Like `grapple` and `slam`, it is only a way to write an Attack.


@verb
class Grapple(Attack):
    usage, help = "grapple [at TARGET]", "Try to grip an adjacent unit."
    offered = ()

    @classmethod
    def parse(cls, play: TacticsPlay, words: Words) -> Attack:
        return Attack(NORMAL, CLASSES[cls.verb().title()]).aimed(play, words)


@verb
class Slam(Grapple):
    usage, help = "slam [at TARGET]", "Slam a unit that you grip."


@verb
@frozen
class UseSkill(InTurn):
    usage, group = "use SKILL [at TARGET]", "Attack"
    help = "Use a skill from the sheet: an Art, Kumite, Kit, Insult, Charm or any other."

    skill: Skill
    target: int

    @classmethod
    def candidates(cls, play: TacticsPlay) -> Iterable[Self]:
        active = (each for each in play.poster.sheet.skills if not each.passive)
        return (cls(each, who) for each in active for who in skills.meant_for(play.poster, each))

    @classmethod
    def parse(cls, play: TacticsPlay, words: Words) -> Self:
        unit = play.poster
        skill = words.name({each.name: each for each in unit.sheet.skills}, "skill", ("at", "on"))
        likely = (foe for foe in unit.foes() if not skills.out_of_reach(unit, skill, foe))
        return cls(skill, read_target(play, words, likely if skill.target is Aim.ENEMY else [unit]))

    def spell(self, play: TacticsPlay) -> str:
        at = "" if self.target == play.state.active else f" at {play.spelled(self.target)}"
        return f"use {quoted(self.skill.name)}{at}"

    def take(self, play: TacticsPlay, unit: Unit) -> None:
        skill, who = self.skill, self.target
        target = victim(play, who) if skill.target is Aim.ENEMY else play.present(who)
        self._vet(play, unit, target)
        others = () if target.id == unit.id else (target.name,)
        action = Incident(Did.BEGIN if skill.delay else Did.USE, unit.name, skill.name, others)
        earlier = act(play, action, Cost(None if skill.kind.rhetoric else skill.ap, skill.vigor))
        if skill.element and not skill.element_counts:
            play.warn(Incident(Did.LEAVE_ELEMENT, unit.name, skill.name, cause=skill.element))
        if skill.cooldown:
            turns = skill.cooldown + sum(rule.slows_cooldowns for rule in unit.rules)
            play.update(unit.id, cooldowns=unit.fighter.cooldowns | {skill.name: turns})
        play.run_hooks(unit.id, lambda rule: rule.on_action)
        if skill.delay and not unit.acts_free:
            wait = 1 + sum(rule.slows_charging for rule in unit.rules)
            play.update(unit.id, prepared=Prepared(skill.name, target.id, wait))
            play.gain(unit.id, skill.delay)
        else:
            skills.send(play, unit.id, skill, target.id, earlier)

    def _vet(self, play: TacticsPlay, unit: Unit, target: Unit) -> None:
        skill = self.skill
        insist(play, unit.cannot(Act.ACT))
        if skill.passive:
            play.refuse(f"{skill.name} is passive: it always applies.")
        if left := unit.fighter.cooldowns.get(skill.name):
            ready = f"ready again in {counted(left, 'turn')}"
            play.refuse(f"{skill.name} is {ready}.", brief=ready)
        if skill.target is not Aim.ENEMY and target.id not in skills.meant_for(unit, skill):
            play.refuse(
                f"{skill.name} is for {'an ally' if skill.target is Aim.ALLY else 'its user'}."
            )
        for obstacle in skills.obstacles(unit, skill, target):
            insist(play, obstacle)
        if skill.kind.rhetoric and unit.ap < skill.ap and not unit.acts_free:
            lack = f"needs {skill.ap} AP"
            play.refuse(f"That {lack} or more, and {unit.name} has {unit.ap}.", brief=lack)


@verb
@frozen
class Throw(InTurn):
    usage, help, group = "throw THING [at TARGET]", "Throw an item, or your weapon.", "Attack"

    thing: Item | Weapon
    target: int

    @classmethod
    def candidates(cls, play: TacticsPlay) -> Iterable[Self]:
        foes = play.enemies(play.me.id)
        return (cls(thing, foe.id) for thing in play.poster.sheet.gear for foe in foes)

    @classmethod
    def parse(cls, play: TacticsPlay, words: Words) -> Self:
        unit = play.poster
        thing = words.name({each.name: each for each in unit.sheet.gear}, "thing to throw", ("at",))
        likely = (foe for foe in unit.foes() if in_reach(unit, foe.square, unit.amount("throw")))
        return cls(thing, read_target(play, words, likely))

    def spell(self, play: TacticsPlay) -> str:
        return f"throw {quoted(self.thing.name)} at {play.spelled(self.target)}"

    def take(self, play: TacticsPlay, unit: Unit) -> None:
        thing, target = self.thing, victim(play, self.target)
        strike = Strike(
            name=thing.name,
            attacker=unit.id,
            target=target.id,
            damage=thing.damage,
            explosion=isinstance(thing, Item) and thing.explosion,
            throw_speed=thing.reflex + unit.stat(Stat.MIGHT),
            small=thing.small,
        )
        insist(play, unit.cannot(Act.ACT) or unit.vetoed(strike))
        if isinstance(thing, Weapon):
            if unit.weapon is None:
                cause = f"{unit.name} does not hold {thing.name}."
                raise Impossible(cause, "Use `pickup`.", brief="not in hand")
            play.update(unit.id, weapon_at=target.square)
        else:
            if not unit.stock[thing.name]:
                play.refuse(f"{unit.name} has no {thing.name} left.", brief="none left")
            gone = min(thing.count, unit.fighter.thrown.get(thing.name, 0) + 1)
            play.update(unit.id, thrown=unit.fighter.thrown | {thing.name: gone})
        insist(play, out_of_range(unit, target, unit.amount("throw")))
        action = Incident(Did.THROW, unit.name, thing.name, (target.name,))
        earlier = act(play, action, unit.cost("Throw"))
        play.run_hooks(unit.id, lambda rule: rule.on_action)
        play.ask_about(evolve(strike, earlier=earlier), "Strike")
