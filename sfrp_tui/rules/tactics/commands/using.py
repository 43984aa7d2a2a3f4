"""Skills and throws."""

from typing import Self

from attrs import evolve, frozen

from sfrp_tui.core.command.names import quoted
from sfrp_tui.core.command.words import Words
from sfrp_tui.core.errors import Impossible
from sfrp_tui.core.text import counted
from sfrp_tui.rules.tactics.commands.acting import InTurn, act, insist, present, read_target, victim
from sfrp_tui.rules.tactics.engine import skills
from sfrp_tui.rules.tactics.engine.play import TacticsPlay
from sfrp_tui.rules.tactics.engine.senses import in_reach, out_of_range
from sfrp_tui.rules.tactics.engine.unit import Unit
from sfrp_tui.rules.tactics.model.events import Did, Incident
from sfrp_tui.rules.tactics.model.sheet import Aim, Cost, Item, Skill, Weapon
from sfrp_tui.rules.tactics.model.state import Act, Prepared, Strike
from sfrp_tui.rules.tactics.model.stats import Stat


@frozen
class Use(InTurn):
    usage, group = "use SKILL [at TARGET]", "Attack"
    help = "Use a skill from the sheet: an Art, Kumite, Kit, Insult, Charm or any other."

    skill: Skill
    target: int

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
        skill = self.skill
        target = (victim if skill.target is Aim.ENEMY else present)(play, self.target)
        self._vet(play, unit, target)
        others = () if target.id == unit.id else (target.name,)
        deed = Incident(Did.BEGIN if skill.delay else Did.USE, unit.name, skill.name, others)
        earlier = act(play, deed, Cost(None if skill.kind.rhetoric else skill.ap, skill.vigor))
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


@frozen
class Throw(InTurn):
    usage, help, group = "throw THING [at TARGET]", "Throw an item, or your weapon.", "Attack"

    thing: Item | Weapon
    target: int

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
            if not unit.left_of(thing):
                play.refuse(f"{unit.name} has no {thing.name} left.", brief="none left")
            gone = min(thing.count, unit.fighter.thrown.get(thing.name, 0) + 1)
            play.update(unit.id, thrown=unit.fighter.thrown | {thing.name: gone})
        insist(play, out_of_range(unit, target, unit.amount("throw")))
        deed = Incident(Did.THROW, unit.name, thing.name, (target.name,))
        earlier = act(play, deed, unit.cost("Throw"))
        play.run_hooks(unit.id, lambda rule: rule.on_action)
        play.ask_about(evolve(strike, earlier=earlier), "Strike")
