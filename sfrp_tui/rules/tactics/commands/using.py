"""Skills and throws."""

from functools import partial

from attrs import evolve

from sfrp_tui.core.command.action import Command
from sfrp_tui.core.command.names import quoted
from sfrp_tui.core.command.words import Words
from sfrp_tui.core.errors import Impossible
from sfrp_tui.core.text import counted
from sfrp_tui.kit.grid import distance
from sfrp_tui.rules.tactics.commands.acting import (
    Deed,
    act,
    cost_of,
    in_turn,
    insist,
    present,
    read_target,
    victim,
)
from sfrp_tui.rules.tactics.engine import skills
from sfrp_tui.rules.tactics.engine.conditions.entry import Act
from sfrp_tui.rules.tactics.engine.play import TacticsPlay
from sfrp_tui.rules.tactics.engine.senses import in_reach, out_of_view
from sfrp_tui.rules.tactics.engine.unit import Unit
from sfrp_tui.rules.tactics.model.sheet import Aim, Cost, Item, Skill, Weapon
from sfrp_tui.rules.tactics.model.state import Prepared, Strike
from sfrp_tui.rules.tactics.model.stats import Stat


def candidates(unit: Unit, skill: Skill) -> list[Unit]:
    """Whom the skill is meant for, in range or not."""
    if skill.target is Aim.ENEMY:
        return unit.foes()
    allies = [other for other in unit.others() if not unit.opposes(other.id)]
    return [unit, *allies] if skill.target is Aim.ALLY else [unit]


def _read_use(play: TacticsPlay, words: Words) -> Deed:
    unit = play.poster
    skill = words.name({each.name: each for each in unit.sheet.skills}, "skill", ("at", "on"))
    likely = [foe for foe in unit.foes() if not skills.out_of_range(unit, skill, foe)]
    target = read_target(play, words, likely if skill.target is Aim.ENEMY else [unit])
    at = "" if target == unit.id else f" at {play.spelled(target)}"
    return Command(f"use {quoted(skill.name)}{at}", partial(_use, skill, target))


def _use(skill: Skill, who: int, play: TacticsPlay) -> None:
    unit = play.poster
    target = (victim if skill.target is Aim.ENEMY else present)(play, who)
    _vet_skill(play, skill, target)
    on = "" if who == unit.id else f" on {target.name}"
    cost = Cost(None if skill.kind.rhetoric else skill.ap, skill.vigor)
    earlier = act(play, f"{'begins' if skill.delay else 'uses'} {skill.name}{on}", cost)
    if skill.element and not skill.element_counts:
        play.warn(f"The rules give the {skill.element} in {skill.name} no effect of its own.")
    if skill.cooldown:
        turns = skill.cooldown + sum(rule.slows_cooldowns for rule in unit.rules)
        play.update(unit.id, cooldowns=unit.fighter.cooldowns | {skill.name: turns})
    play.run_hooks(unit.id, lambda rule: rule.on_action)
    if skill.delay and not unit.acts_free:
        wait = 1 + sum(rule.slows_charging for rule in unit.rules)
        play.update(unit.id, prepared=Prepared(skill.name, who, wait))
        play.gain(unit.id, skill.delay)
    else:
        skills.send(play, unit.id, skill, who, earlier)


def _vet_skill(play: TacticsPlay, skill: Skill, target: Unit) -> None:
    unit = play.poster
    insist(play, unit.cannot(Act.ACT))
    if skill.passive:
        play.refuse(f"{skill.name} is passive: it always applies.")
    if left := unit.fighter.cooldowns.get(skill.name):
        play.refuse(f"{skill.name} is ready again in {counted(left, 'turn')}.")
    if skill.target is not Aim.ENEMY and target.id not in (u.id for u in candidates(unit, skill)):
        play.refuse(f"{skill.name} is for {'an ally' if skill.target is Aim.ALLY else 'its user'}.")
    for reason in skills.obstacles(unit, skill, target):
        play.refuse(reason)
    if skill.kind.rhetoric and unit.ap < skill.ap and not unit.acts_free:
        play.refuse(f"That needs {skill.ap} AP or more, and {unit.name} has {unit.ap}.")


def throwables(unit: Unit) -> dict[str, Item | Weapon]:
    things: tuple[Item | Weapon, ...] = (*unit.sheet.items, *filter(None, [unit.sheet.weapon]))
    return {thing.name: thing for thing in things}


def left_of(unit: Unit, item: Item) -> int:
    return max(0, item.count - unit.fighter.thrown.get(item.name, 0))


def _read_throw(play: TacticsPlay, words: Words) -> Deed:
    unit = play.poster
    thing = words.name(throwables(unit), "thing to throw", ("at",))
    likely = [foe for foe in unit.foes() if in_reach(unit, foe.square, unit.amount("throw"))]
    target = read_target(play, words, likely)
    text = f"throw {quoted(thing.name)} at {play.spelled(target)}"
    return Command(text, partial(_throw, thing, target))


def _throw(thing: Item | Weapon, who: int, play: TacticsPlay) -> None:
    unit, target = play.poster, victim(play, who)
    strike = Strike(
        name=thing.name,
        attacker=unit.id,
        target=who,
        damage=thing.damage,
        explosion=isinstance(thing, Item) and thing.explosion,
        throw_speed=thing.reflex + unit.stat(Stat.MIGHT),
        small=thing.small,
    )
    insist(play, unit.cannot(Act.ACT) or unit.vetoed(strike))
    if isinstance(thing, Weapon):
        if unit.weapon is None:
            raise Impossible(f"{unit.name} does not hold {thing.name}. Use `pickup`.")
        play.update(unit.id, weapon_at=target.square)
    else:
        if not left_of(unit, thing):
            play.refuse(f"{unit.name} has no {thing.name} left.")
        gone = min(thing.count, unit.fighter.thrown.get(thing.name, 0) + 1)
        play.update(unit.id, thrown=unit.fighter.thrown | {thing.name: gone})
    insist(play, _out_of_throw(unit, target))
    earlier = act(play, f"throws {thing.name} at {target.name}", cost_of(unit, "Throw"))
    play.run_hooks(unit.id, lambda rule: rule.on_action)
    play.ask_about(evolve(strike, earlier=earlier), "Strike")


def _out_of_throw(unit: Unit, target: Unit) -> str:
    far, reach = distance(unit.square, target.square), unit.amount("throw")
    if far > reach:
        return f"{target.name} is {far} tiles away, and a throw reaches {reach}."
    if not in_reach(unit, target.square, reach):
        return f"A wall stands between {unit.name} and {target.name}."
    return out_of_view(unit, target)


VERBS = (
    in_turn(
        "use SKILL [at TARGET]",
        "Use a skill from the sheet: an Art, Kumite, Kit, Insult, Charm or any other.",
        _read_use,
        "Attack",
    ),
    in_turn("throw THING [at TARGET]", "Throw an item, or your weapon.", _read_throw, "Attack"),
)
