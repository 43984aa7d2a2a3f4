"""Skills on their way, and what they do when they arrive."""

from collections.abc import Iterator

from sfrp_tui.kit.grid import distance
from sfrp_tui.kit.roster import WentOut
from sfrp_tui.rules.tactics.engine import ground
from sfrp_tui.rules.tactics.engine.conditions import CONDITIONS
from sfrp_tui.rules.tactics.engine.events import Cause, Did, Incident, Limit, Obstacle
from sfrp_tui.rules.tactics.engine.ledger import Ledger
from sfrp_tui.rules.tactics.engine.senses import out_of_range
from sfrp_tui.rules.tactics.engine.unit import Unit
from sfrp_tui.rules.tactics.model.sheet import MOST_AP, Aim, Kind, Skill, Stat
from sfrp_tui.rules.tactics.model.state import Act, Strike


def _strike_of(unit: Unit, skill: Skill, target: int, earlier: int = 0) -> Strike:
    melee = skill.range <= 1 and not skill.kind.rhetoric
    return Strike(
        name=skill.name,
        attacker=unit.id,
        target=target,
        damage=skill.damage,
        kind=skill.kind,
        element=skill.element,
        melee=melee,
        armed=melee and skill.kind is Kind.KUMITE and unit.weapon is not None,
        explosion=skill.explosion,
        friendly=skill.target is not Aim.ENEMY,
        earlier=earlier,
    )


def _unmoved(unit: Unit, skill: Skill, target: Unit) -> Obstacle | None:
    """Why rhetoric has no hold on the target, if it has none."""
    if not skill.kind.rhetoric:
        return None
    if skill.kind is Kind.INSULT and target.ap <= 0:
        return Obstacle(Limit.NO_AP, unit.name, target.name)
    if skill.kind is Kind.CHARM and target.ap >= MOST_AP:
        return Obstacle(Limit.FULL_AP, unit.name, target.name)
    earshot = target.stat(Stat.EARSHOT)
    if distance(unit.square, target.square) > earshot and not target.forbidder(Act.HEED):
        return Obstacle(Limit.UNHEARD, unit.name, target.name, reach=earshot)
    return target.cannot(Act.HEED)


def meant_for(unit: Unit, skill: Skill) -> list[int]:
    """Whom the skill may be aimed at, in range or not."""
    if skill.target is Aim.ENEMY:
        return [foe.id for foe in unit.foes()]
    allies = [other.id for other in unit.others() if not unit.opposes(other.id)]
    return [unit.id, *allies] if skill.target is Aim.ALLY else [unit.id]


def caught(skill: Skill, target: Unit) -> list[Unit]:
    """The target, and those of its side who stand in the zone around it."""
    return [target, *(near for near in target.within(skill.zone) if not target.opposes(near.id))]


def out_of_reach(unit: Unit, skill: Skill, target: Unit) -> Obstacle | None:
    return out_of_range(unit, target, skill.range, skill.name, through_walls=skill.kind.rhetoric)


def obstacles(unit: Unit, skill: Skill, target: Unit) -> Iterator[Obstacle]:
    """What keeps the skill from the target, both as it is begun and as it is let go."""
    vetoes = (unit.vetoed(_strike_of(unit, skill, each.id)) for each in caught(skill, target))
    return filter(
        None, (out_of_reach(unit, skill, target) or _unmoved(unit, skill, target), *vetoes)
    )


def send(play: Ledger, who: int, skill: Skill, target: int, earlier: int = 0) -> None:
    for each in caught(skill, play.unit(target)):
        strike = _strike_of(play.unit(who), skill, each.id, earlier)
        if each.id != target and (reason := _unmoved(play.unit(who), skill, each)):
            play.emit(reason)
        elif skill.kind.rhetoric:
            play.ask_about(strike, "Rhetoric Wit")
        else:
            play.ask_about(strike, "Effect" if strike.friendly else "Strike")


def release(play: Ledger, prepared: Strike) -> None:
    """Let go a skill that was charged or aimed."""
    unit, target = play.unit(prepared.attacker), play.unit(prepared.target)
    skill = unit.sheet.skill(prepared.name)
    if skill is None:
        cause: Cause = Obstacle(Limit.NOT_ON_SHEET, unit.name)
    elif target.fighter.out:
        cause = WentOut(target.name, target.fighter.out)
    else:
        cause = unit.cannot(Act.ACT) or next(obstacles(unit, skill, target), "")
    play.tell(Did.LOSE_SKILL if cause else Did.RELEASE, unit.id, prepared.name, cause=cause)
    if skill and not cause:
        send(play, unit.id, skill, target.id)


def arrive(play: Ledger, strike: Strike) -> None:
    """A skill that no attack carries: help, or rhetoric that has been cast."""
    if strike.damage:
        play.harm(strike.target, strike.damage, strike.name)
    apply(play, strike)


def apply(play: Ledger, strike: Strike) -> None:
    """All that a skill does besides damage."""
    skill, who = play.unit(strike.attacker).skill_of(strike), strike.target
    if skill is None:
        return
    for name in skill.cures:
        for cured in CONDITIONS[name].brings if CONDITIONS[name].passing else (name,):
            play.lose(who, cured)
    _nourish(play, who, skill)
    for stat, steps in skill.boosts.items():
        play.boost(who, skill.name, Stat(stat), steps, skill.turns or 1)
    for name in skill.applies:
        # What a skill lays on a unit, such as a grip of vines, does not hang on its user.
        alone = who == strike.attacker or CONDITIONS[name].lasts_while
        play.gain(who, name, None if alone else strike.attacker, skill.turns)
    if skill.ground:
        ground.spill(play, play.fighter(who).square, skill.ground)
    if skill.element == "fire":
        ground.ignite(play, play.fighter(who).square)
    if skill.text:
        play.tell(Did.REMIND, strike.attacker, skill.name, cause=skill.text)


def _nourish(play: Ledger, who: int, skill: Skill) -> None:
    spoiler = next((rule.name for rule in play.unit(who).rules if rule.spoils_food), "")
    if skill.food and spoiler:
        play.harm(who, skill.food, Incident(Did.SPOIL, thing=skill.name, cause=spoiler))
    play.shift(who, skill.name, vitality=skill.heals, vigor=0 if spoiler else skill.food)
    if play.fighter(who).vitality:
        play.lose(who, "Defeated")
