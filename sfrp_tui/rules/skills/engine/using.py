"""Using a skill: what stands in its way, and paying for it and putting it on the agenda."""

from collections.abc import Callable, Iterator
from itertools import chain

from attrs import evolve

from sfrp_tui.core.errors import Refusal
from sfrp_tui.core.text import fold, sentence
from sfrp_tui.kit.grid import distance
from sfrp_tui.rules.skills.engine import aiming
from sfrp_tui.rules.skills.engine.events import Declared, Unchecked
from sfrp_tui.rules.skills.engine.play import SkillsPlay
from sfrp_tui.rules.skills.model.entries import Fact, Reach, Requirement, SkillEntry, Whom
from sfrp_tui.rules.skills.model.sheet import BUDGETS, ActionType, Tag
from sfrp_tui.rules.skills.model.state import Step, Task, Use

_ANY_WEAPON = ("weapon", *(f"{kind} weapon" for kind in Reach))


def _wielding(play: SkillsPlay, who: int, name: str) -> bool:
    held = play.weapons(who)
    return any(name in ("weapon", f"{each.kind} weapon", fold(each.name)) for each in held)


def _adjacent(play: SkillsPlay, who: int, name: str) -> bool:
    here = play.fighter(who).square
    near = (each.id for each in play.living() if distance(here, each.square) == 1)
    return any(play.counts_as(Whom(name), who, other) for other in near)


def _bears(play: SkillsPlay, who: int, name: str) -> bool:
    names = [each.name for each in play.fighter(who).conditions]
    return name in map(fold, names) or (name == "incapacitated" and bool(play.helpless(who)))


_FACTS: dict[Fact, Callable[[SkillsPlay, int, str], bool]] = {
    Fact.WIELDING: _wielding,
    Fact.INFECTED: lambda play, who, _: play.fighter(who).infected,
    Fact.ARTS_UNIT: lambda play, who, _: play.fighter(who).arts_unit,
    Fact.STANCE: lambda play, who, _: bool(play.running_with(who, Tag.STANCE)),
    Fact.HURT: lambda play, who, _: play.fighter(who).hp * 2 < play.sheet(who).hp,
    Fact.ADJACENT: _adjacent,
    Fact.CONDITION: _bears,
}


def checkable(play: SkillsPlay, need: Requirement) -> bool:
    """A name that no sheet knows is prose, such as "self is outdoors"."""
    if need.fact is Fact.CONDITION:
        return fold(need.name) in map(fold, play.condition_names())
    if need.fact is Fact.WIELDING:
        owned = (fold(each.name) for sheet in play.state.setup.sheets for each in sheet.weapons)
        return fold(need.name) in (*_ANY_WEAPON, *owned)
    return need.fact is not None


def unmet(play: SkillsPlay, use: Use, who: int, *, of_target: bool) -> Iterator[Refusal]:
    for need in play.skill(use).require:
        due = need.of_target == of_target and checkable(play, need)
        if due and need.fact and _FACTS[need.fact](play, who, fold(need.name)) == need.negated:
            yield Refusal(sentence(f"Requires: {need}"), brief="requirement not met")


def action_faults(play: SkillsPlay, who: int, action: ActionType) -> Iterator[Refusal]:
    if why := play.helpless(who):
        yield Refusal(f"{play.name(who)} is {why}.", brief=why)
    if action is not ActionType.REACTION and play.state.closed:
        yield Refusal("This turn has ended.", "Close it with `end`.", brief="turn has ended")
    if action in BUDGETS and not getattr(play.fighter(who), BUDGETS[action]):
        yield Refusal(f"No {action.noun} left.", brief=f"no {action.noun} left")


def obstacles(play: SkillsPlay, use: Use) -> Iterator[Refusal]:
    """Why it cannot be used now, however it is aimed."""
    skill, user = play.skill(use), play.fighter(use.user)
    yield from action_faults(play, user.id, skill.action)
    if skill.cost > user.sp:
        cause = f"It costs {skill.cost} SP; {play.name(user.id)} has {user.sp}."
        yield Refusal(cause, brief=f"needs {skill.cost} SP")
    if use.aim.boost > user.morale:
        cause = f"The Boost costs {use.aim.boost} morale; {play.name(user.id)} has {user.morale}."
        yield Refusal(cause, brief=f"needs {use.aim.boost} morale")
    if skill.boost and skill.boost.value and use.aim.boost not in (0, skill.boost.value):
        yield Refusal(f"This Boost costs exactly {skill.boost.value} morale.")
    yield from _tag_faults(play, use)
    yield from unmet(play, use, user.id, of_target=False)


def _tag_faults(play: SkillsPlay, use: Use) -> Iterator[Refusal]:
    skill, user = play.skill(use), play.fighter(use.user)
    if Tag.ACTIVATED in skill.tags and (active := play.running_with(user.id, Tag.ACTIVATED)):
        cause = f"{active[0].use.skill} is active, and only one skill can be."
        yield Refusal(cause, "Stop it first.", brief=f"{active[0].use.skill} is active")
    if Tag.WEAPON in skill.tags and play.weapon(use) not in aiming.weapons_for(play, use):
        kind = f"{skill.range.weapon} " if skill.range and skill.range.weapon else ""
        instead = f", which {use.aim.weapon} is not" if use.aim.weapon else ""
        yield Refusal(f"It needs an equipped {kind}weapon{instead}.", brief=f"needs a {kind}weapon")
    if Tag.ARTS in skill.tags and not (user.arts_unit or user.infected):
        yield Refusal("Arts need an arts unit, or an infected caster.", brief="needs an arts unit")


def qualifies(play: SkillsPlay, use: Use, who: int) -> bool:
    """Whether its tags and its Require entry let it be used on them, whatever it costs."""
    needs = (*unmet(play, use, use.user, of_target=False), *unmet(play, use, who, of_target=True))
    return not needs and not any(_tag_faults(play, use))


def lawful_targets(play: SkillsPlay, use: Use) -> list[int]:
    return [
        who
        for who in aiming.described(play, use)
        if aiming.in_range(play, use, who) and not any(unmet(play, use, who, of_target=True))
    ]


def can_be_aimed(play: SkillsPlay, use: Use) -> bool:
    """Whether some lawful aim has a target."""
    for laid in aiming.placements(play, use):
        if play.skill(use).target.whom is not Whom.SQUARE:
            if lawful_targets(play, laid):
                return True
        elif any(not aiming.square_fault(play, laid, at) for at in aiming.covered(play, laid)):
            return True
    return False


def possible(play: SkillsPlay, use: Use) -> bool:
    use = aiming.armed(play, use)
    return not any(obstacles(play, use)) and can_be_aimed(play, use)


def declare(play: SkillsPlay, use: Use) -> list[Task]:
    """Returns the tasks that resolve it."""
    use = _checked(play, aiming.with_targets(play, use))
    skill, user, name = play.skill(use), play.fighter(use.user), play.name(use.user)
    sp, morale = max(0, user.sp - skill.cost), max(0, user.morale - use.aim.boost)
    pay(play, user.id, skill.action, sp=sp, morale=morale)
    targets, paid = tuple(map(play.name, use.aim.targets)), ((user.sp, sp), (user.morale, morale))
    play.emit(Declared(name, skill, use.charge, use.aim, targets, *paid))
    for entry in _unchecked(play, use):
        play.emit(Unchecked(name, skill.name, entry))
    spend = [Task(step=Step.SPEND, who=use.user, use=use)] if use.charge else []
    return [Task(step=Step.BEGIN, who=use.user, use=use), *spend]


def pay(play: SkillsPlay, who: int, action: ActionType, **changes: object) -> None:
    """Spend the action, along with other changes to the fighter."""
    if budget := BUDGETS.get(action):
        changes[budget] = max(0, getattr(play.fighter(who), budget) - 1)
    play.update(who, **changes)


def _unchecked(play: SkillsPlay, use: Use) -> Iterator[SkillEntry]:
    skill = play.skill(use)
    if skill.trigger and not skill.trigger.happening and not use.charge:
        yield skill.trigger
    yield from [need for need in skill.require if not checkable(play, need)]
    if not skill.target.understood:
        yield skill.target
    if skill.range and skill.range.reminder:
        yield skill.range
    if skill.description and not use.charge:
        yield SkillEntry(skill.description)


def _checked(play: SkillsPlay, use: Use) -> Use:
    for who in (use.user, *use.aim.targets):
        play.must_fight(who)
    skill = play.skill(use)
    lacks = {who: [*unmet(play, use, who, of_target=True)] for who in use.aim.targets}
    if any(lacks.values()) and (skill.target.most is None or skill.target.whom is Whom.SQUARE):
        use, lacks = use.aimed(targets=tuple(who for who in lacks if not lacks[who])), {}  # Spared.
    faults = [*obstacles(play, use), *aiming.aim_faults(play, use), *chain(*lacks.values())]
    play.heed(*faults)
    beyond = [who for who in use.aim.targets if faults and not aiming.in_range(play, use, who)]
    return evolve(use, id=play.new_id(), beyond=tuple(beyond), forced=bool(faults))
