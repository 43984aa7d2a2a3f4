"""Skills on their way, and what they do when they arrive."""

from sfrp_tui.core.text import sentence
from sfrp_tui.kit.grid import distance
from sfrp_tui.rules.tactics.engine import ground
from sfrp_tui.rules.tactics.engine.conditions import CONDITIONS
from sfrp_tui.rules.tactics.engine.conditions.entry import Act
from sfrp_tui.rules.tactics.engine.ledger import Ledger
from sfrp_tui.rules.tactics.engine.senses import in_reach, out_of_view
from sfrp_tui.rules.tactics.engine.unit import Unit
from sfrp_tui.rules.tactics.model.sheet import Aim, Kind, Skill
from sfrp_tui.rules.tactics.model.state import Strike
from sfrp_tui.rules.tactics.model.stats import MOST_AP, Stat


def strike_of(unit: Unit, skill: Skill, target: int, earlier: int = 0) -> Strike:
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


def out_of_range(unit: Unit, skill: Skill, target: Unit) -> str:
    far = distance(unit.square, target.square)
    if far > skill.range:
        return f"{target.name} is {far} tiles away, and {skill.name} reaches {skill.range}."
    if not skill.kind.rhetoric and not in_reach(unit, target.square, skill.range):
        return f"A wall stands between {unit.name} and {target.name}."
    return out_of_view(unit, target)


def unmoved(unit: Unit, skill: Skill, target: Unit) -> str:
    """Why rhetoric has no hold on the target, if it has none."""
    if skill.kind is Kind.INSULT and target.ap <= 0:
        return f"An Insult needs a target with AP, and {target.name} has none."
    if skill.kind is Kind.CHARM and target.ap >= MOST_AP:
        return f"A Charm needs a target with less than {MOST_AP} AP."
    if not skill.kind.rhetoric:
        return ""
    earshot = target.stat(Stat.EARSHOT)
    unheard = f"{target.name} cannot hear {unit.name}: their earshot is {earshot}."
    return target.cannot(Act.HEED) or unheard * (distance(unit.square, target.square) > earshot)


def caught(skill: Skill, target: Unit) -> list[Unit]:
    """The target, and those of its side who stand in the zone around it."""
    return [target, *(near for near in target.within(skill.zone) if not target.opposes(near.id))]


def obstacles(unit: Unit, skill: Skill, target: Unit) -> list[str]:
    """What keeps the skill from the target, both as it is begun and as it is let go."""
    vetoes = (unit.vetoed(strike_of(unit, skill, each.id)) for each in caught(skill, target))
    reasons = (out_of_range(unit, skill, target) or unmoved(unit, skill, target), *vetoes)
    return [reason for reason in reasons if reason]


def send(play: Ledger, who: int, skill: Skill, target: int, earlier: int = 0) -> None:
    for each in caught(skill, play.unit(target)):
        strike = strike_of(play.unit(who), skill, each.id, earlier)
        if each.id != target and (reason := unmoved(play.unit(who), skill, each)):
            play.say(reason)
        elif skill.kind.rhetoric:
            play.ask_about(strike, "Rhetoric Wit")
        else:
            play.ask_about(strike, "Effect" if strike.friendly else "Strike")


def release(play: Ledger, prepared: Strike) -> None:
    """Let go a skill that was charged or aimed."""
    unit, target = play.unit(prepared.attacker), play.unit(prepared.target)
    skill = unit.sheet.skill(prepared.name)
    if skill is None:
        play.say(f"{prepared.name} is lost: it is no longer on {unit.name}'s sheet.")
    elif target.fighter.out:
        play.say(f"{skill.name} is lost. {target.name} is {target.fighter.out}.")
    elif reason := unit.cannot(Act.ACT) or next(iter(obstacles(unit, skill, target)), ""):
        play.say(f"{skill.name} is lost. {reason}")
    else:
        play.say(f"{unit.name} lets go {skill.name}.")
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
        play.say(f"Reminder ({skill.name}): {sentence(skill.text)}")


def _nourish(play: Ledger, who: int, skill: Skill) -> None:
    spoiler = next((rule.name for rule in play.unit(who).rules if rule.spoils_food), "")
    if skill.food and spoiler:
        play.harm(who, skill.food, f"{skill.name}, {spoiler}")
    play.shift(who, skill.name, vitality=skill.heals, vigor=0 if spoiler else skill.food)
    if play.fighter(who).vitality:
        play.lose(who, "Defeated")
