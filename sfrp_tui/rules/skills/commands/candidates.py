"""What might be done now. A skill is aimed by one decision after another."""

import re
from collections.abc import Iterator
from enum import IntEnum, auto
from itertools import combinations

from attrs import evolve

from sfrp_tui.core.command.action import Action
from sfrp_tui.kit.roster import SUMMARY, End, Next
from sfrp_tui.rules.skills.commands.actions import Move, React, Spend, Stop, UseSkill, Wield
from sfrp_tui.rules.skills.commands.answers import Hit, Miss, Pass, Rolled
from sfrp_tui.rules.skills.engine import aiming, clauses, legality, resolving
from sfrp_tui.rules.skills.engine.play import SkillsPlay
from sfrp_tui.rules.skills.model.effects import summed
from sfrp_tui.rules.skills.model.entries import Whom
from sfrp_tui.rules.skills.model.state import Step, Task, Use

_MOST_BOOSTS = 8
_MOST_RESULTS = 100  # Of one roll.
_DICE = re.compile(r"(\d+)d(\d+)", re.IGNORECASE)


class Decision(IntEnum):
    """In the order that they are made."""

    WEAPON = auto()
    BOOST = auto()
    ORIGIN = auto()
    DIRECTION = auto()
    SHIFT = auto()
    TARGETS = auto()


def candidates(play: SkillsPlay) -> Iterator[Action[SkillsPlay]]:
    for action in unaimed(play):
        if isinstance(action, UseSkill):
            use = aiming.armed(play, action.use(play))
            barred = any(legality.obstacles(play, use))
            aims = () if barred else _aims(play, use, Decision.WEAPON)
            yield from (evolve(action, aim=each.aim) for each in aims)
        else:
            yield action


def unaimed(play: SkillsPlay) -> Iterator[Action[SkillsPlay]]:
    """The candidates in the menu's order, with each skill once and not yet aimed."""
    if task := play.waiting:
        yield from _answers(play, task)
    elif play.state.over:
        return
    elif play.state.stage != SUMMARY:
        yield from _own_turn(play)
    for fighter in play.living() if play.state.stage != SUMMARY else ():
        # Only the players can see these triggers coming.
        unseen = (s for s in play.sheet(fighter.id).skills if s.trigger and not s.trigger.happening)
        yield from (React(fighter.id, skill.name) for skill in unseen)
    if not task:
        yield Next() if play.state.stage == SUMMARY else End()


def _own_turn(play: SkillsPlay) -> Iterator[Action[SkillsPlay]]:
    me, sheet = play.me, play.sheet(play.me.id)
    running = [each.use.skill for each in play.running(me.id)]
    for skill in sheet.skills:
        if skill.name in running:
            if skill.ammo and skill.ammo.spend:
                yield Spend(me.id, skill.name)
            yield Stop(skill.name)
        elif not skill.trigger:
            yield UseSkill(me.id, skill.name)
    paths, left = play.grid.paths(me.square, play.occupants()), play.movement(me.id)
    yield from (Move(at) for at, path in paths.items() if 0 < len(path) <= left)
    owned = tuple(weapon.name for weapon in sheet.weapons)
    if owned[1:] or owned != me.weapons:
        yield from map(Wield, dict.fromkeys((*((name,) for name in owned), owned, ())))


def counts_perfects(play: SkillsPlay, use: Use) -> bool:
    """Whether every Perfect makes a difference, and not only those that reach a Critical."""
    return any("p" in clause.terms for clause in play.skill(use).clauses)


def _answers(play: SkillsPlay, task: Task) -> list[Action[SkillsPlay]]:
    use = task.its_use
    if task.step is Step.OFFER:
        return [React(use.user, use.skill), Pass()]
    if task.clause:  # Every total that its dice can give.
        amount, named = task.clause.amount, clauses.named_amounts(play, task)
        least = summed(_DICE.sub(r"\1", amount), named)
        most = summed(_DICE.sub(lambda dice: str(int(dice[1]) * int(dice[2])), amount), named)
        low, high = sorted((least.total, most.total)) if least and most else (0, 0)
        return [*map(Rolled, range(low, high + 1)[:_MOST_RESULTS])]
    perfects = {0, *(critical.value or 0 for critical in play.skill(use).criticals)}
    if counts_perfects(play, use):
        perfects.update(range((resolving.pool(play, use).total or 0) + 1)[:_MOST_RESULTS])
    return [*map(Hit, sorted(perfects)), Miss()]


def options(play: SkillsPlay, use: Use, decision: Decision) -> Iterator[Use]:
    """The use with each way of deciding this. There are none if the skill does not raise it."""
    skill, morale = play.skill(use), play.fighter(use.user).morale
    area, boost, most = skill.range, skill.boost, skill.target.most
    match decision:
        case Decision.WEAPON:
            yield from (use.aimed(weapon=each.name) for each in aiming.weapons_for(play, use))
        case Decision.BOOST if boost:
            costs = [boost.value] if boost.value else range(1, _MOST_BOOSTS + 1)
            yield from (use.aimed(boost=cost) for cost in (0, *costs) if cost <= morale)
        case Decision.ORIGIN if area and area.placed:
            yield from (use.aimed(origin=at) for at in sorted(aiming.within_reach(play, use)))
        case Decision.DIRECTION if area and area.pointed:
            yield from (use.aimed(direction=way) for way in aiming.directions(area))
        case Decision.SHIFT if area and area.pointed:
            yield from (use.aimed(shift=shift) for shift in sorted(aiming.shifts(area), key=abs))
        case Decision.TARGETS if most and skill.target.whom is Whom.SQUARE:
            squares = sorted(aiming.covered(play, use))
            yield from (use.aimed(squares=(at,)) for at in squares)
            # Several squares differ from one only by who stands on them.
            taken = [at for at in squares if not play.is_free(at)]
            for size in range(2, min(most, len(taken)) + 1):
                yield from (use.aimed(squares=each) for each in combinations(taken, size))
        case Decision.TARGETS if most:
            lawful = legality.lawful_targets(play, use)
            for size in range(1, min(most, len(lawful)) + 1):
                yield from (use.aimed(targets=each) for each in combinations(lawful, size))


def _aims(play: SkillsPlay, use: Use, decision: Decision) -> Iterator[Use]:
    if decision is Decision.TARGETS:
        yield from options(play, use, decision) if play.skill(use).target.most else (use,)
    else:
        for each in [*options(play, use, decision)] or [use]:
            yield from _aims(play, each, Decision(decision + 1))
