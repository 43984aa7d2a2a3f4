"""Declaring a skill: it is checked, paid for, and put on the agenda."""

from collections.abc import Iterator
from itertools import chain

from attrs import evolve

from sfrp_tui.rules.skills.engine import aiming, legality
from sfrp_tui.rules.skills.engine.play import SkillsPlay
from sfrp_tui.rules.skills.model.entries import SkillEntry, Whom
from sfrp_tui.rules.skills.model.events import Declared, Unchecked
from sfrp_tui.rules.skills.model.sheet import BUDGETS, ActionType
from sfrp_tui.rules.skills.model.state import Step, Task, Use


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
    yield from [need for need in skill.require if not legality.checkable(play, need)]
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
    unmet = {who: [*legality.unmet(play, use, who, of_target=True)] for who in use.aim.targets}
    if any(unmet.values()) and (skill.target.most is None or skill.target.whom is Whom.SQUARE):
        use, unmet = use.aimed(targets=tuple(who for who in unmet if not unmet[who])), {}  # Spared.
    faults = [
        *legality.obstacles(play, use),
        *aiming.aim_faults(play, use),
        *chain(*unmet.values()),
    ]
    play.refuse_for(faults)
    beyond = [who for who in use.aim.targets if faults and not aiming.in_range(play, use, who)]
    return evolve(use, id=play.new_id(), beyond=tuple(beyond), forced=bool(faults))
